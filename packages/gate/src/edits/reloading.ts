import { analysing } from '../analysis';
import type { House } from '../house/house';
import { shiftOf } from '../lower/views';
import type { Task } from '../task';
import { domainOf } from '../values';
import type { Intent } from '../verdict';
import type { Change } from './edit';

/* What Home Assistant does to a routine as it loads it afresh, put as the calls that would do the same. */

/** Whether a trigger's `for` may be counting, as in "lock it once it has been unlocked for five minutes". */
function* mayBeCounting(house: House, id: string): Task<boolean> {
  const { graph } = yield* analysing(house);
  return graph.listeners.get(id).some(({ trigger }) =>
    (trigger?.isLate && !trigger.outline.kind.startsWith('calendar') ? trigger.outline.entities : []).some(
      (entityId) => {
        const change = { entityId, state: house.facts.states.get(entityId)?.state, isAttributesOnly: false };
        return trigger?.fires(shiftOf(graph.site, { keys: graph.keysOf(entityId), change }));
      },
    ),
  );
}

/** `initial_state` is applied at each reload, and Home Assistant also reads "off" and 0 as false. */
const mayStartOff = (config: Change['after']) => config !== null && (config.initial_state ?? true) !== true;

export function* callsOfReloading(house: House, { kind, id, after }: Change): Task<Intent[]> {
  const domain = domainOf(id);
  const live = house.facts.states.get(id);
  const getsNewId = kind === 'entity' && after?.entity_id !== id;
  if (!live || !/^(?:automation|script)$/.test(domain) || (kind !== domain && !getsNewId)) return [];
  // Under a new id it takes whatever state was last stored for that id, and some releases switch it on.
  const isUnsettled = getsNewId && domain === 'automation';
  const isOn = domain === 'automation' && live.state === 'on';
  const stops =
    Number(live.attributes.current) > 0 ||
    (isOn && (isUnsettled || mayStartOff(after) || (yield* mayBeCounting(house, id))));
  const services = [...(stops ? ['turn_off'] : []), ...(isUnsettled && !isOn ? ['turn_on'] : [])];
  return services.map((service) => ({ kind: 'call', domain, service, data: { entity_id: id } }));
}
