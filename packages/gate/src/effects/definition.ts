import { readRoutine } from '../routines/routine';
import { ANYTHING, fieldsOf } from '../values';
import type { Intent } from '../verdict';
import { securedBy } from './defeat';
import { operate } from './entity';
import { runRoutine } from './run';
import { activateScene, applyScene } from './scene';
import { START } from './trail';
import { Walk } from './walk';

type Saving = Extract<Intent, { config: unknown }>;

/** A definition that is being saved is judged as if it ran, with any trigger and any variables. */
export function judgeDefinition(walk: Walk, { kind, config, replaces }: Saving): void {
  const id = `new ${kind}`;
  const trail = { ...START, path: [id], wary: true, unchecked: true, delayed: true };
  const routine = readRoutine(config);
  if (kind === 'scene') applyScene(walk, trail, fieldsOf(config).entities ?? ANYTHING);
  else if (routine) runRoutine(walk, trail, { id, routine, variables: ANYTHING });
  else walk.cannotRead(trail, id, 'has no steps that can be read');
  // A script that hangs, or answers differently, changes what its callers do.
  if (replaces) for (const user of walk.house.routines.withCallers(replaces)) protect(walk, id, replaces, user);
}

/** What opens or secures the house is the owner's to change, whatever they have allowed it to do. */
function protect(walk: Walk, id: string, replaced: string, entityId: string): void {
  const { house } = walk;
  const routine = house.routines.get(entityId);
  const old = new Walk(house, { surveying: true });
  const trail = { ...START, steered: false };
  if (entityId.startsWith('scene.')) activateScene(old, trail, entityId);
  else operate(old, trail, entityId, 'turn_on', {});
  const secured = routine ? securedBy(walk, { entityId, routine }) : old.secured[0];
  const marked = walk.isAllowed(entityId) || old.openedAllowed;
  if (old.findings.size === 0 && !secured && !marked) return;

  walk.followed.set(entityId, routine?.config);
  const unread = !secured && !marked && [...old.findings.values()].every((finding) => finding.risk === 'unknown');
  walk.add({
    risk: unread ? 'unknown' : 'security',
    targets: [entityId],
    path: [id, `replace ${replaced}`],
    reason: `would ${entityId === replaced ? 'replace' : 'replace a part of'} ${entityId}, which ${secured ? 'secures' : 'can open'} the house`,
    allow: [],
  });
}
