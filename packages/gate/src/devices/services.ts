import type { Risk } from '../verdict';
import { rowsOf } from './rows';

export type ServiceEffect =
  /** A question, a message or housekeeping. */
  | { readonly does: 'nothing' }
  /** Changes only entities of these domains: its targets, or with none its own integration's. */
  | { readonly does: 'adjusts'; readonly domains: string[] }
  /** Does what this service of an entity domain does, with the same targets and data. */
  | { readonly does: 'same as'; readonly action: string }
  /** Arms in the `mode` of its data. If it is forced, or its data says `force`, it bypasses open sensors. */
  | { readonly does: 'arms'; readonly isForced: boolean }
  | { readonly does: 'opens'; readonly effect: 'unlock' | 'disarm' | 'open' | 'blind' | 'operate'; readonly risk: Risk }
  /** The caller's data decides, so it is never vouched for by name. */
  | { readonly does: 'anything' };

/** `unread` and `core` are absent: the table knows of those services, and says nothing for them. */
const EFFECTS = new Map<string, ServiceEffect>([
  ['nothing', { does: 'nothing' }],
  ['anything', { does: 'anything' }],
  ['arms', { does: 'arms', isForced: false }],
  ['arms by force', { does: 'arms', isForced: true }],
  ['unlocks', { does: 'opens', effect: 'unlock', risk: 'security' }],
  ['disarms', { does: 'opens', effect: 'disarm', risk: 'security' }],
  ['blinds', { does: 'opens', effect: 'blind', risk: 'security' }],
  ['operates', { does: 'opens', effect: 'operate', risk: 'physical' }],
]);

export function serviceLabelOf(domain: string, service: string): string | undefined {
  return rowsOf(domain).find(
    ({ kinds, tests }) => kinds.includes('service') && tests.flat().some(({ whole }) => whole.test(service)),
  )?.label;
}

/** What an integration's own service does, or undefined if only the owner can say. */
export function serviceOf(domain: string, service: string): ServiceEffect | undefined {
  const label = serviceLabelOf(domain, service) ?? 'unread';
  if (label.startsWith('adjusts ')) return { does: 'adjusts', domains: label.split(' ').slice(1) };
  if (label.startsWith('same as ')) return { does: 'same as', action: label.slice('same as '.length) };
  return EFFECTS.get(label);
}
