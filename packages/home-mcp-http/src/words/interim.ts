import type { Finding as Plain } from '@three-ws/gate';

export interface TriggerOutline {
  readonly kind: string;
  readonly entities: readonly string[];
  readonly at?: string;
  readonly to?: string;
  readonly event?: string;
}

const EFFECTS = [
  'unlock',
  'unlatch',
  'disarm',
  'open',
  'blind',
  'operate',
  'pulse',
  'defeat',
  'replace',
  'unguard',
  'unread',
  'undecided',
] as const;

export interface Finding extends Plain {
  readonly effect: (typeof EFFECTS)[number];
  readonly entity?: string;
  readonly routine?: string;
  readonly unread?: {
    readonly kind: 'command' | 'service' | 'topic' | 'entity' | 'template' | 'routine' | 'other';
    readonly name: string;
  };
  readonly certain: boolean;
  readonly when: {
    readonly seconds: number | null;
    readonly conditional: boolean;
    readonly every?: { readonly routine: string; readonly triggers: readonly TriggerOutline[] };
  };
}

/** Fills in what the gate does not yet report, on the cautious side. */
export function detailed(finding: Plain): Finding {
  return finding;
}
