import type { Finding } from '@three-ws/gate';

/* What a finding's path tells about it. */

const GUARDS = /^(?:lock|cover|valve|alarm_control_panel|camera)\./;

/** The bridge holds a template that could, and gives the reading as its one hop. */
export const readsASecret = ({ effect, path }: Finding) => effect === 'unread' && path[0]?.startsWith('read ') === true;

/** It comes of a card that an edit would put on a dashboard, or aim at something else. */
export const isOnDashboard = ({ path }: Finding) => path[0]?.startsWith('dashboard ') === true;

/** It comes of a definition that is being saved, which has no id yet: the path begins with `new script`. */
export const savedKindOf = ({ path }: Finding) => /^new (automation|script|scene)$/.exec(path[0] ?? '')?.[1];

/** A lock, door, alarm or camera, and not a switch or button that works one. */
export const isGuard = (entityId: string) => GUARDS.test(entityId);

/** The last service on the path: `unlock` of `unlock on lock.front`, or an integration's own, such as `nuki.lock_n_go`. */
export const serviceOf = ({ path }: Finding) => path.at(-1)?.split(' ')[0] ?? '';

/** The gate calls `zwave_js.set_lock_usercode` on a lock "unlock", though nothing moves and the new code stays. */
export function isByIntegration(finding: Finding): boolean {
  const service = serviceOf(finding);
  return /^\w+\.\w+$/.test(service) && finding.path.at(-1) === `${service} on ${finding.entity}`;
}
