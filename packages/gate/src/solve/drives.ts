import { guardOf, hazardOf } from '../devices';
import { CONTROLS, HELPERS } from '../ha/domains';
import { OPENING_ACTIONS, SECURING_ACTIONS } from '../ha/wrappers';
import { membersOf, withMembers } from '../house/groups';
import type { House } from '../house/house';
import { actionsIn } from '../house/links';
import { idsIn } from '../house/mentions';
import { Budget } from '../limits';
import { openingOf } from '../lower/expansion';
import { actsIn, link, OUTLINE, onChangeOf, runOfAction } from '../lower/links';
import type { Change, Consequence, Effect, Listener, Run, Stimulus, Trigger } from '../lower/model';
import { detailsKey } from '../lower/reads';
import { split } from '../lower/service-names';
import { triggerFrom } from '../lower/triggers';
import { shiftOf } from '../lower/views';
import { domainOf } from '../values';
import type { Graph } from './graph';

/* A door that is made from a template or a group opens by working something else, its drive. Working that opens it just the same. */

/** With `isService`, `entityId` is the name of a notifier's service. */
type Drive = Pick<Effect & { kind: 'changes' }, 'entityId' | 'states'> & { readonly isService?: boolean };

/** What working an entity opens, and which of its actions do that. */
interface Opener {
  readonly door: string;
  readonly opening: Consequence;
  opensBy(action: string): boolean;
  securesBy(action: string): boolean;
}

const [ON, OFF] = [/^turn_on$/, /^turn_off$/];

function openerOf(house: House, entityId: string): Opener | undefined {
  const wrapping = house.wrappings.get(entityId).find(({ wrapper }) => wrapper !== entityId && guardOf(house, wrapper));
  const door = wrapping?.wrapper ?? entityId;
  const [guard, hop] = [guardOf(house, door), `the drive of ${door}`];
  if (guard) {
    const [opens, secures] = !wrapping
      ? [OPENING_ACTIONS, SECURING_ACTIONS]
      : wrapping.inverted
        ? [OFF, ON]
        : [ON, OFF];
    const opening = openingOf(guard, door, hop);
    return { door, opening, opensBy: (action) => opens.test(action), securesBy: (action) => secures.test(action) };
  }
  // A switch or button that is called "Garage Door Opener".
  const opensBy = (action: string) => /^(?:open|operate)$/.test(String(hazardOf(house, entityId, action)?.effect));
  return ['turn_on', 'press'].some(opensBy)
    ? { door, opening: openingOf('door', door, hop), opensBy, securesBy: () => false }
    : undefined;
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

/** What a run, and the runs that follow from it, are sure to do. */
function effectsFrom(graph: Graph, first: Run, next: (effect: Effect) => readonly Run[]): Effect[] {
  const runs = new Set([first]);
  const found: Effect[] = [];
  for (const run of runs) {
    for (const effect of actsIn(run.root).flatMap((act) => graph.effectsOf(run, act))) {
      if (effect.guess) continue;
      found.push(effect);
      for (const later of effect.kind === 'runs' ? [graph.runOf(effect)] : next(effect)) runs.add(later);
    }
  }
  return found;
}

/** A text message works a gate with a SIM card, while a phone's notice only tells of it. */
const SENDS_A_COMMAND = /^notify\.(?!mobile_app|persistent_notification|notify$|send_message$)/;

function drivesIn(graph: Graph, action: Run): Drive[] {
  const { house } = graph;
  const changesIn = (effects: readonly Effect[]) => effects.filter((effect) => effect.kind === 'changes');
  // A dimmer is no relay, unless the door shows its state.
  const shown = idsIn(house.registry.optionsOf(action.id)?.state);
  const isRelay = ({ entityId }: Drive) =>
    (entityId.startsWith('light.') && shown.includes(entityId)) ||
    CONTROLS.has(domainOf(entityId)) ||
    /^(?:cover|remote)\./.test(entityId) ||
    (entityId.startsWith('scene.') && !house.attributes(entityId).entity_id) ||
    String(house.attributes(entityId).supported_color_modes) === 'onoff';
  const own = effectsFrom(graph, action, () => []);
  const all = changesIn(own).some(isRelay) ? own : effectsFrom(graph, action, (effect) => answering(graph, effect));
  const helpers = changesIn(own).filter(({ entityId }) => HELPERS.has(domainOf(entityId)));
  const relays = changesIn(all).filter(isRelay);
  if (relays.length > 0) return [...helpers, ...relays];
  // With no relay in sight, whatever else it works must be the one.
  const shownRelays = changesIn(all).filter(({ entityId }) => /^(?:light|fan|siren|notify)\./.test(entityId));
  const services = all.flatMap((effect) => (effect.kind === 'fires' && effect.hop) || []);
  const notifiers = services.filter((name) => SENDS_A_COMMAND.test(name));
  return [
    ...helpers,
    ...shownRelays,
    ...notifiers.map((entityId) => ({ entityId, states: undefined, isService: true })),
  ];
}

function drivesOf(graph: Graph, entityId: string, isChosen: (action: string) => boolean): Drive[] {
  const { site, house } = graph;
  const options = house.registry.source(entityId) === 'template' && house.registry.optionsOf(entityId);
  site.budget = new Budget();
  const states = ['on', 'off'].filter((state) => isChosen(`turn_${state}`));
  const drives = options
    ? actionsIn(options)
        .filter(isChosen)
        .flatMap((action) => drivesIn(graph, runOfAction(site, entityId, options, action)))
    : [...withMembers(house, states.length > 0 ? membersOf(house, entityId) : [])].map((id) => ({
        entityId: id,
        states,
      }));
  // A guard is held by itself.
  return drives.filter((drive) => !guardOf(house, drive.entityId));
}

function whenWorked({ entityId, states, isService }: Drive): Trigger {
  const [domain, service] = split(entityId);
  if (isService)
    return triggerFrom({ outline: OUTLINE, events: { types: ['call_service'], data: { domain, service } } });
  const isWorked = ({ state }: Change) => state === undefined || !states?.length || states.includes(state);
  return onChangeOf([detailsKey(entityId)], isWorked);
}

function listenersOf(graph: Graph, entityId: string, { door, opening, opensBy, securesBy }: Opener): Listener[] {
  const [opens, secures] = [drivesOf(graph, entityId, opensBy), drivesOf(graph, entityId, securesBy)];
  const isSameWay = (one: Drive, other: Drive) =>
    one.entityId === other.entityId &&
    (!one.states?.length || !other.states?.length || one.states.some((state) => other.states?.includes(state)));
  // "Vent" opens the door as well as "Open" does, so every option counts but the one that shuts it.
  const whenOpened = (drive: Drive) => {
    if (!/^(?:(?:input_)?(?:select|number)|cover)\./.test(drive.entityId)) return whenWorked(drive);
    const shut = secures.filter((other) => other.entityId === drive.entityId && !isSameWay(drive, other));
    const isShut = (state = '') => shut.some(({ states }) => states?.includes(state));
    return onChangeOf([detailsKey(drive.entityId)], ({ state }) => !isShut(state));
  };
  const onlySecuring = secures.filter((drive) => !opens.some((other) => isSameWay(drive, other)));
  return [
    ...opens.map((drive) => link(door, whenOpened(drive), [opening])),
    ...onlySecuring.map((drive) => link(door, whenWorked(drive), [{ kind: 'secures', entityId: door }])),
  ];
}

export function driveListeners(graph: Graph): Listener[] {
  const { house } = graph;
  const isMadeUp = (id: string) =>
    house.registry.source(id) === 'template' || (id.startsWith('switch.') && membersOf(house, id).length > 0);
  return ['lock', 'cover', 'valve', 'alarm_control_panel', 'switch', 'button']
    .flatMap((domain) => house.registry.inDomain(domain).filter(isMadeUp))
    .flatMap((id) => {
      const opener = openerOf(house, id);
      return opener ? listenersOf(graph, id, opener) : [];
    });
}
