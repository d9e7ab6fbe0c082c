import { listedEntities, withMembers } from '../house/groups';
import { select } from '../house/targets';
import type { Change } from '../templates/view';
import { domainOf, fieldOf } from '../values';
import type { Walk } from './walk';

/** Whether a routine's call could alter the very entity whose change started it: itself, or by a scene or script. */
export function mayUndo({ house }: Walk, action: string, data: unknown, { entityId }: Change): boolean {
  const { named, found, all, unbounded } = select(house, data);
  const reached = [...withMembers(house, [...named, ...found]), house.registry.scriptBehind(action)];
  const isAimedAtIt =
    (all || unbounded) && (action.startsWith('homeassistant.') || domainOf(entityId) === domainOf(action));
  const sets = (id: string) => id === entityId || listedEntities(house.attributes(id)).includes(entityId);
  if (isAimedAtIt || reached.some(sets) || (action === 'scene.apply' && fieldOf(fieldOf(data, 'entities'), entityId)))
    return true;
  const { routines } = house;
  const scripts = reached.filter((id) => id.startsWith('script.'));
  return scripts.some((script) => routines.mentioning(entityId).some((id) => routines.withCallers(id).has(script)));
}
