import { guardOf } from '../devices/guards';
import type { House, Lever } from '../house/house';
import { Multimap } from '../multimap';
import { ANYTHING } from '../values';
import { isControl, openingOf } from './openings';
import { runRoutine } from './run';
import { START, type Trail } from './trail';
import { Walk } from './walk';

const OPENING_ACTIONS = /^(?:unlock|open|open_cover|set_cover_(?:tilt_)?position|disarm)$/;

/** A lock or door made from a template opens by working some control. Working that control opens it just the same. */
export function findLevers(walk: Walk, trail: Trail, entityId: string, states: readonly string[] | undefined): void {
  const { house } = walk;
  if (walk.purpose.probing) return;
  house.memo.levers ??= leversOf(house);
  for (const { opens, state } of house.memo.levers.get(entityId)) {
    const guard = guardOf(house, opens);
    const pulled = !states || state === undefined || states.includes(state);
    if (guard && pulled && !trail.path.includes(opens))
      walk.opens(trail, openingOf(guard, opens, `the drive of ${opens}`));
  }
}

function leversOf(house: House): Multimap<Lever> {
  const levers = new Multimap<Lever>();
  for (const [opens, actions] of house.links.actions) {
    for (const [name, routine] of guardOf(house, opens) ? actions : []) {
      if (!OPENING_ACTIONS.test(name)) continue;
      const probe = new Walk(house).probe('changes');
      runRoutine(probe, START, { id: opens, routine, variables: ANYTHING });
      const controls = probe.changes.filter(({ entityId }) => isControl(entityId));
      // A relay can be shown as a light. Beside a control, a light is only a light.
      for (const { entityId, state } of controls.length > 0 ? controls : probe.changes) {
        if (/^(?:light|fan|siren)\./.test(entityId) || isControl(entityId)) levers.add(entityId, { opens, state });
      }
    }
  }
  return levers;
}
