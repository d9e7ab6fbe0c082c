import { guardOf } from '../devices/guards';
import type { Fields } from '../facts';
import { expandGroups, listedEntities } from '../house/groups';
import { entitiesOf, select } from '../house/targets';
import { textsOf } from '../templates/text';
import {
  ANYTHING,
  domainOf,
  fieldOf,
  fieldsOf,
  isFields,
  isText,
  listOf,
  optionsOf,
  overlay,
  own,
  Vague,
  words,
} from '../values';
import { perform } from './call';
import { operate } from './entity';
import { change } from './reactions';
import { operationsOf } from './services';
import { extend, handed, type Trail } from './trail';
import type { Walk } from './walk';

/** Integrations whose scenes list no members, but which have nothing except lights and shades. */
const LIGHTING = words('hue lifx_cloud nanoleaf wiz wled hunterdouglas_powerview');

export function activateScene(walk: Walk, from: Trail, entityId: string): void {
  const { house } = walk;
  const trail = { ...from, routine: entityId };
  change(walk, trail, entityId, undefined);
  if (!house.facts.states.has(entityId)) return;

  const members = listedEntities(house.attributes(entityId));
  const stored = fieldsOf(fieldsOf(house.facts.definitions.scenes.get(entityId)).entities);
  const source = house.registry.source(entityId);
  if (members.length === 0 && LIGHTING.has(source)) {
    const lights = house.registry.inDomain('light').filter((id) => house.registry.source(id) === source);
    for (const light of lights) operate(walk, trail, light, 'toggle', {});
  } else if (members.length === 0) {
    walk.cannotRead(trail, entityId, `activates ${entityId}, whose members cannot be read`);
  } else if (
    String(
      Object.keys(stored)
        .map((id) => id.toLowerCase())
        .sort(),
    ) === String([...new Set(members)].sort())
  ) {
    // The stored states come from a file, which is only known to be the loaded one when the members agree.
    walk.followed.set(entityId, stored);
    applyScene(walk, { ...trail, steered: false }, stored);
  } else {
    // Its states cannot be read, so it may be what locks these.
    if (!from.guessed) walk.secured.push(...members.filter((member) => guardOf(house, member)));
    for (const member of members) reproduce(walk, { ...trail, guessed: true, steered: false }, member, ANYTHING);
  }
}

export function createScene(walk: Walk, from: Trail, data: unknown): void {
  const trail = extend(from, 'scene.create', { delayed: true });
  applyScene(walk, trail, fieldOf(data, 'entities'));
  if (from.steered) findOverwrite(walk, trail, fieldOf(data, 'scene_id'));
  const snapshot = select(walk.house, { entity_id: fieldOf(data, 'snapshot_entities') });
  if (snapshot.unbounded) walk.cannotRead(trail, 'scene.create', 'makes a scene of entities that a template chooses');
  for (const entityId of entitiesOf(walk.house, snapshot, snapshot.named.map(domainOf))) {
    reproduce(walk, { ...trail, guessed: true, steered: false }, entityId, ANYTHING);
  }
}

/** A routine may hold a snapshot of a locked door, with which it means to lock that door again. */
function findOverwrite(walk: Walk, trail: Trail, sceneId: unknown): void {
  const { house } = walk;
  for (const entityId of listOf(textsOf(sceneId)).map((id) => `scene.${id}`.toLowerCase())) {
    const guard = listedEntities(house.attributes(entityId)).find((member) => guardOf(house, member));
    if (!guard) continue;
    const reason = `replace ${entityId}, which may be what secures ${guard}`;
    walk.opens(trail, { risk: 'security', entityId, effect: `replace ${entityId}`, reason });
  }
}

/** Follows a record of wanted states, by entity id. */
export function applyScene(walk: Walk, trail: Trail, entities: unknown): void {
  for (const option of optionsOf(entities)) {
    if (option instanceof Vague)
      walk.cannotRead(handed(trail), 'a templated scene', 'sets states that a template chooses');
    for (const [entityId, wanted] of Object.entries(fieldsOf(option))) {
      for (const each of optionsOf(wanted)) reproduce(walk, trail, entityId.trim().toLowerCase(), each);
    }
  }
}

function reproduce(walk: Walk, trail: Trail, sceneMember: string, wanted: unknown): void {
  const attributes = isFields(wanted) || wanted instanceof Vague ? wanted : { state: wanted };
  const states = textsOf(fieldOf(attributes, 'state'))?.map((state) => own(BOOLEANS, state) ?? state);
  for (const entityId of expandGroups(walk.house, [sceneMember], (id) => id.startsWith('group.'))) {
    for (const state of states ?? [undefined]) {
      const member = { entityId, state, attributes };
      const steered = trail.steered && !agreesInDetail(walk, member);
      for (const [service, data] of callsFor(walk, member)) {
        const aimed = overlay(data, { ...NO_TARGET, entity_id: entityId });
        perform(walk, { ...trail, steered }, `${domainOf(entityId)}.${service}`, aimed, fieldsOf(attributes));
      }
    }
  }
}

const BOOLEANS: Readonly<Record<string, string>> = { true: 'on', false: 'off' };
const NO_TARGET: Fields = { device_id: null, area_id: null, floor_id: null, label_id: null, exclude: null };

interface Wanted {
  readonly entityId: string;
  /** Undefined when it could be any. */
  readonly state: string | undefined;
  readonly attributes: unknown;
}

type Call = readonly [service: string, data: unknown];

/** The service that brings about each state. Home Assistant ignores any other state. */
const SERVICES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  lock: { locked: 'lock', locking: 'lock', unlocked: 'unlock', unlocking: 'unlock', open: 'open', opening: 'open' },
  alarm_control_panel: {
    disarmed: 'alarm_disarm',
    triggered: 'alarm_trigger',
    ...Object.fromEntries(
      ['away', 'home', 'night', 'vacation', 'custom_bypass'].map((mode) => [`armed_${mode}`, `alarm_arm_${mode}`]),
    ),
  },
  valve: { open: 'open_valve', opening: 'open_valve' },
  vacuum: {
    cleaning: 'start',
    on: 'start',
    docked: 'return_to_base',
    returning: 'return_to_base',
    idle: 'stop',
    off: 'stop',
    paused: 'pause',
  },
  timer: { active: 'start', paused: 'pause', idle: 'cancel' },
  ...Object.fromEntries(
    [...words('light switch input_boolean fan humidifier automation remote alert')].map((domain) => [
      domain,
      { on: 'turn_on', off: 'turn_off' },
    ]),
  ),
};

/** The calls that Home Assistant makes to bring an entity to a scene's state. */
function callsFor(walk: Walk, wanted: Wanted): Call[] {
  const { entityId, state, attributes } = wanted;
  const domain = domainOf(entityId);
  const value = state ?? ANYTHING;
  const table = own(SERVICES, domain);
  if (table) {
    const services = state === undefined ? Object.values(table) : [own(table, state)].filter(isText);
    return [...new Set(services)].map((service) => [service, attributes]);
  }
  if (domain === 'cover') return coverCalls(wanted);
  if (domain.endsWith('select')) {
    const options = fieldOf(attributes, 'options');
    const rewrites =
      domain === 'input_select' &&
      isFields(attributes) &&
      options !== undefined &&
      JSON.stringify(options) !== JSON.stringify(walk.house.attributes(entityId).options);
    return [['select_option', { option: value }], ...(rewrites ? [['set_options', {}] as const] : [])];
  }
  if (domain === 'media_player')
    return [
      ['toggle', {}],
      ['play_media', attributes],
    ];
  const service = ['set_value', 'set_datetime', 'set_hvac_mode', 'set_operation_mode'].find((name) =>
    operationsOf(domain).has(name),
  );
  // A thermostat ignores a mode that it lacks, and takes the other settings all the same.
  return service ? [[service, { value, hvac_mode: ANYTHING }]] : [];
}

function coverCalls({ state, attributes }: Wanted): Call[] {
  if (state !== undefined && !/^(?:open|opening|closed|closing)$/.test(state)) return [];
  const position = fieldOf(attributes, 'current_position');
  const tilt = fieldOf(attributes, 'current_tilt_position');
  const calls: Call[] = [[state?.startsWith('clos') ? 'close_cover' : 'open_cover', {}]];
  // The position wins over the state: `closed` at 60 opens.
  if (isSet(position)) calls.push(['set_cover_position', { position }]);
  if (isSet(tilt)) calls.push(['set_cover_tilt_position', { tilt_position: tilt }]);
  return calls;
}

const isSet = (value: unknown) => value !== undefined && value !== null;

/** Home Assistant leaves a shut cover alone when the scene agrees with it in every detail, so nothing is pulsed. */
function agreesInDetail(walk: Walk, { entityId, state, attributes }: Wanted): boolean {
  const now = walk.house.attributes(entityId);
  const agrees = (key: string) => (fieldOf(attributes, key) ?? null) === (now[key] ?? null);
  return state === 'closed' && agrees('current_position') && agrees('current_tilt_position');
}
