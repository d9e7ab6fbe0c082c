import {
  guardOf,
  hazardOf,
  mayOpenOnClose,
  namesADoor,
  namesAShade,
  namesAWindow,
  securesByControl,
} from '../../devices';
import { isRoutine, operationsOf } from '../../ha/domains';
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
  const near = new Set([...edited].flatMap((id) => [id, ...was.registry.siblings(id), ...is.registry.siblings(id)]));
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
    left.has(String([now(control), now(door)])) || allowed.has(door) || isListed(control) ? [] : [control],
  );
  const created = [...edited].filter((id) => is.facts.states.has(id) && !was.facts.states.has(id));
  return [
    ...[...weaker, ...untied, ...reclassed].map((id) => unguard(id, `make the gate stop guarding ${id}`)),
    ...[...renamed.keys(), ...created].filter(isListed).map((id) => unguard(id, `move the owner's word on ${id}`)),
  ];
}
