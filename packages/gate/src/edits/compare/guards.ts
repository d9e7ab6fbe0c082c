import {
  DOOR_SENSORS,
  guardOf,
  hazardOf,
  mayOpenOnClose,
  namesADoor,
  namesAShade,
  namesAWindow,
  securesByControl,
} from '../../devices';
import { hiddenDoors } from '../../guesses/yaml';
import { isRoutine, operationsOf } from '../../ha/domains';
import { withMembers } from '../../house/groups';
import { type House, indexHouse } from '../../house/house';
import { isRule } from '../../lower/model';
import { entityOf } from '../../lower/reads';
import { plainFinding } from '../../policy/findings';
import type { Graph } from '../../solve/graph';
import { domainOf, kept } from '../../values';
import type { Finding } from '../../verdict';
import { stepsVoucher } from '../../vouchers';
import { shownName } from '../names';
import type { Comparison } from './comparison';

/* An entity's profile is all that marks it as a way in, such as its class, its name or its wrapper. An edit that takes anything from it needs a person. */

const unguard = (entity: string, because: string) =>
  plainFinding({ effect: 'unguard', risk: 'security', entity, because }, [`edit of ${entity}`]);

/** The owner's word on the door or sensor ends the tie anyway. */
const untie = (control: string, door: string): Finding => ({
  ...unguard(control, `make the gate stop guarding ${control}, which may work or feed ${door}`),
  allow: [door],
});

function profileOf(house: House, id: string): string[] {
  if (!house.facts.states.has(id)) return [];
  const [guard, closing] = [guardOf(house, id), mayOpenOnClose(house, id)];
  const marks = [
    ...(guard ? [guard] : []),
    ...(closing ? [`close ${closing}`] : []),
    ...(house.facts.guarded.has(id) ? ['marked'] : []),
    ...(house.wrappings.get(id).some(({ wrapper }) => wrapper !== id && guardOf(house, wrapper)) ? ['wrapped'] : []),
  ];
  let mayBeADoor = guard === 'door' || house.facts.guarded.has(id);
  for (const service of operationsOf(domainOf(id))) {
    const hazard = hazardOf(house, id, service, true);
    if (hazard) marks.push(`${service} harms`);
    if (securesByControl(house, id, service)) marks.push(`${service} secures`);
    mayBeADoor ||= hazard?.effect === 'open' || hazard?.byName === true;
  }
  // People go by its name, on every card and when they speak.
  const name = String(house.attributes(id).friendly_name ?? '');
  if (mayBeADoor && (namesADoor(name, true) || namesAWindow(name))) marks.push('called a door');
  if (mayBeADoor && !namesAShade(name)) marks.push('not called a blind');
  return marks;
}

export const isWayIn = (house: House, id: string): boolean =>
  !house.facts.allowed.has(id) && profileOf(house, id).length > 0;

const ties = new WeakMap<Graph, readonly (readonly [control: string, door: string])[]>();

/** Each control that drives a door, shows its state or is suspected of either, with that door or sensor. */
function tiesIn(graph: Graph) {
  return kept(ties, graph, () =>
    graph.listeners.keys().flatMap((id) =>
      graph.listeners.get(id).flatMap(({ kind, trigger, run }) => {
        const [act] = kind === 'link' ? run.root.then : [];
        const effects = act && !isRule(act) && act.kind === 'effects' ? act.effects : [];
        const isTie = effects.some((effect) => effect.kind === 'opens' || effect.kind === 'unread');
        return [...((isTie && trigger?.reads.keys()) || [])].map((key) => [entityOf(key) ?? key, id] as const);
      }),
    ),
  );
}

/** The house as it would be with these disabled entities enabled, which a later edit may do. */
function withLoaded(house: House, ids: readonly string[]): House {
  const { facts, registry } = house;
  const states = new Map(facts.states);
  for (const entry of ids.flatMap((id) => (states.has(id) ? [] : (registry.entry(id) ?? [])))) {
    const device = facts.devices.find(({ id }) => id === entry.device_id);
    states.set(entry.entity_id, { state: 'unknown', attributes: { friendly_name: shownName(entry, device) } });
  }
  return indexHouse({ ...facts, states });
}

export function lostGuards({ before, after, edited, renamed, reclassed = new Set() }: Comparison): Finding[] {
  const [was, is] = [before.house, after.house];
  const { now } = before;
  const { allowed, guarded } = was.facts;
  const isListed = (id: string) => allowed.has(id) || allowed.has(stepsVoucher(id)) || guarded.has(id);

  // What a control is taken for depends on its device and on what else is there.
  const around = (id: string) => [...was.registry.siblings(id), ...is.registry.siblings(id), ...withMembers(was, [id])];
  const near = new Set([...edited].flatMap((id) => [id, ...around(id)]));
  const untouched = new Set(is.facts.devices);
  for (const device of was.facts.devices.filter((row) => !untouched.has(row)))
    for (const id of was.registry.inPlace(`device:${device.id}`) ?? []) near.add(id);
  const disabled = [...near].filter((id) => was.registry.entry(id) && !was.facts.states.has(id));
  const [wasLoaded, isLoaded] =
    disabled.length > 0 ? [withLoaded(was, disabled), withLoaded(is, disabled.map(now))] : [was, is];
  const isWeaker = (id: string) => {
    const [earlier, later] = was.facts.states.has(id) ? [was, is] : [wasLoaded, isLoaded];
    const marks = profileOf(earlier, id);
    // A helper's options say how it works and what it shows.
    const left =
      marks.length === 0 || (!isRoutine(id) && after.rewritten.has(now(id))) ? [] : profileOf(later, now(id));
    return marks.some((mark) => !left.includes(mark));
  };

  const weaker = [...near].filter((id) => !allowed.has(id) && isWeaker(id));
  const left = new Set(tiesIn(after.graph).map(String));
  const untied = tiesIn(before.graph).flatMap(([control, door]) =>
    left.has(String([now(control), now(door)])) || allowed.has(door) || isListed(control) ? [] : [untie(control, door)],
  );
  const created = [...edited].filter((id) => is.facts.states.has(id) && !was.facts.states.has(id));
  return [
    ...untied,
    ...[...weaker, ...reclassed].map((id) => unguard(id, `make the gate stop guarding ${id}`)),
    ...[...renamed.keys(), ...created].filter(isListed).map((id) => unguard(id, `move the owner's word on ${id}`)),
  ];
}

/** What a sensor or door written in YAML follows cannot be read, and a template helper can be put under any id that is free. */
export function ofHiddenInputs({ before, after, edited }: Comparison): Finding[] {
  const isReplaced = (id: string) =>
    /^(?:(?:binary_)?sensor|device_tracker|person)\./.test(id) &&
    before.house.facts.states.has(id) &&
    (!after.house.facts.states.has(id) || after.rewritten.has(id));
  const replaced = [...edited].filter(isReplaced);
  const hidden = replaced.length > 0 ? before.blindSpots.map(({ entityId }) => entityId) : [];
  const doors = replaced.length > 0 ? hiddenDoors(before.house) : [];
  const isDoorSensor = (id: string) => DOOR_SENSORS.has(String(before.house.attributes(id).device_class));
  return replaced.flatMap((id) =>
    [...hidden, ...(isDoorSensor(id) ? doors : [])].map((reader) => {
      const because = `would remove or rewrite ${id}, which may feed ${reader}, which is written in YAML and can open the house`;
      const found = { effect: 'unread', risk: 'unknown', unread: { kind: 'entity', name: reader }, because } as const;
      return { ...plainFinding(found, [`edit of ${id}`, reader]), allow: [reader] };
    }),
  );
}
