import { guardOf, hazardOf } from '../devices';
import { CONTROLS, HELPERS } from '../ha/domains';
import { OPENING_ACTIONS } from '../ha/wrappers';
import { membersOf, withMembers } from '../house/groups';
import type { House } from '../house/house';
import { actionsIn } from '../house/links';
import { Budget } from '../limits';
import { openingOf } from '../lower/expansion';
import { actsIn, link, onChangeOf, runOfAction } from '../lower/links';
import type { Change, Consequence, Effect, Listener, Run, Stimulus } from '../lower/model';
import { detailsKey } from '../lower/reads';
import { shiftOf } from '../lower/views';
import { domainOf } from '../values';
import type { Graph } from './graph';

/* A door that is made from a template or a group opens by working something else, its drive. Working that opens it just the same. */

type Drive = Pick<Effect & { kind: 'changes' }, 'entityId' | 'states'>;

/** What working an entity opens, and which of its actions do that. */
interface Opener {
  readonly door: string;
  readonly opening: Consequence;
  opensBy(action: string): boolean;
}

function openerOf(house: House, entityId: string): Opener | undefined {
  const wrapping = house.wrappings.get(entityId).find(({ wrapper }) => wrapper !== entityId && guardOf(house, wrapper));
  const door = wrapping?.wrapper ?? entityId;
  const [guard, hop] = [guardOf(house, door), `the drive of ${door}`];
  if (guard) {
    const opensBy = (action: string) =>
      wrapping ? action === (wrapping.inverted ? 'turn_off' : 'turn_on') : OPENING_ACTIONS.test(action);
    return { door, opening: openingOf(guard, door, hop), opensBy };
  }
  // A switch or button that is called "Garage Door Opener".
  const opensBy = (action: string) => /^(?:open|operate)$/.test(String(hazardOf(house, entityId, action)?.effect));
  return ['turn_on', 'press'].some(opensBy) ? { door, opening: openingOf('door', door, hop), opensBy } : undefined;
}

/** A helper or an event works nothing by itself, so the automations that answer it are part of the action. */
function answering(graph: Graph, effect: Effect): Run[] {
  const heard = (stimulus: Stimulus) =>
    graph.watchers
      .any(stimulus.keys.filter((key) => !key.includes('*')))
      .filter(({ kind, trigger }) => kind === 'automation' && trigger?.fires(shiftOf(graph.site, stimulus)))
      .map(({ run }) => run);
  if (effect.kind === 'fires' && effect.hop?.startsWith('event '))
    return heard({ keys: graph.keysOfEvent(effect.type), event: effect });
  if (effect.kind !== 'changes' || !HELPERS.has(domainOf(effect.entityId))) return [];
  const { entityId, states = [undefined] } = effect;
  return states.flatMap((state) =>
    heard({ keys: graph.keysOf(entityId), change: { entityId, state, isAttributesOnly: false } }),
  );
}

/** What a run, and the runs that follow from it, are sure to be aimed at. */
function changesBy(graph: Graph, first: Run, next: (effect: Effect) => readonly Run[]): Drive[] {
  const runs = new Set([first]);
  const found: Drive[] = [];
  for (const run of runs) {
    for (const effect of actsIn(run.root).flatMap((act) => graph.effectsOf(run, act))) {
      if (effect.guess) continue;
      if (effect.kind === 'changes') found.push(effect);
      for (const later of effect.kind === 'runs' ? [graph.runOf(effect)] : next(effect)) runs.add(later);
    }
  }
  return found;
}

function drivesIn(graph: Graph, action: Run): Drive[] {
  const isRelay = ({ entityId }: Drive) => CONTROLS.has(domainOf(entityId)) || entityId.startsWith('cover.');
  const own = changesBy(graph, action, () => []);
  const changed = own.some(isRelay) ? own : changesBy(graph, action, (effect) => answering(graph, effect));
  // A relay can be shown as a light. Beside a relay, a light is only a light.
  const isShownRelay = ({ entityId }: Drive) => /^(?:light|fan|siren)\./.test(entityId);
  return [
    ...own.filter(({ entityId }) => HELPERS.has(domainOf(entityId))),
    ...changed.filter(changed.some(isRelay) ? isRelay : isShownRelay),
  ];
}

function drivesOf(graph: Graph, entityId: string, { opensBy }: Opener): Drive[] {
  const { site, house } = graph;
  const options = house.registry.source(entityId) === 'template' && house.registry.optionsOf(entityId);
  if (options) {
    site.budget = new Budget();
    const actions = actionsIn(options).filter(opensBy);
    return actions.flatMap((action) => drivesIn(graph, runOfAction(site, entityId, options, action)));
  }
  const states = ['on', 'off'].filter((state) => opensBy(`turn_${state}`));
  return [...withMembers(house, membersOf(house, entityId))].map((member) => ({ entityId: member, states }));
}

export function driveListeners(graph: Graph): Listener[] {
  const { house } = graph;
  const isMadeUp = (id: string) =>
    house.registry.source(id) === 'template' || (id.startsWith('switch.') && membersOf(house, id).length > 0);
  return ['lock', 'cover', 'valve', 'alarm_control_panel', 'switch', 'button']
    .flatMap((domain) => house.registry.inDomain(domain).filter(isMadeUp))
    .flatMap((id) => {
      const opener = openerOf(house, id);
      // A guard is held by itself.
      const drives = opener ? drivesOf(graph, id, opener).filter(({ entityId }) => !guardOf(house, entityId)) : [];
      return drives.flatMap(({ entityId, states }) => {
        const isWorked = ({ state }: Change) => !states?.length || state === undefined || states.includes(state);
        return opener ? link(opener.door, onChangeOf([detailsKey(entityId)], isWorked), [opener.opening]) : [];
      });
    });
}
