import { createHash } from 'node:crypto';
import type { Hold, Intent, Risk, Verdict } from '@three-ws/gate';
import type { Pending } from '../errors';

const GRAVEST_FIRST: readonly Risk[] = ['security', 'physical', 'unknown'];

export function describeIntents(intents: readonly Intent[]): string {
  return [...new Set(intents.map(describeIntent))].join(', ');
}

function describeIntent(intent: Intent): string {
  if (intent.kind === 'call') return `${intent.domain}.${intent.service}`;
  if (intent.kind === 'edit') return `edit ${[...new Set(intent.changes.map(({ kind }) => kind))].join(', ')}`;
  return intent.kind === 'event' ? `event ${intent.type}` : `save ${intent.kind}`;
}

/** What a person would have to approve for these intents to run. Undefined if the gate passes them all. */
export function pendingFor(intents: readonly Intent[], verdicts: readonly Verdict[]): Pending | undefined {
  const holds = verdicts.filter((verdict): verdict is Hold => !verdict.allowed);
  const [gravest] = holds.toSorted((a, b) => GRAVEST_FIRST.indexOf(a.risk) - GRAVEST_FIRST.indexOf(b.risk));
  if (!gravest) return undefined;
  const grounds = verdicts.map((verdict) => (verdict.allowed ? verdict.plan : verdict.basis));
  return {
    allowed: false,
    action: describeIntents(intents),
    risk: gravest.risk,
    targets: [...new Set(holds.flatMap((hold) => hold.targets))],
    path: gravest.path,
    findings: holds.flatMap((hold) => hold.findings),
    basis: createHash('sha256')
      .update(JSON.stringify([intents, grounds]))
      .digest('base64url'),
  };
}
