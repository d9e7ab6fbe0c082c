import { areaOf, domainOf, type Fields, own } from '@three-ws/gate';
import { fold } from '@three-ws/names';
import { badRequest } from '../../errors';
import type { LiveState } from '../../house/view';
import { isFields } from '../../json';
import { fieldsOf } from '../../reads/entry';
import type { Draft } from '../draft';
import { nameIn } from './new-ids';

/** The attributes that a scene can bring back. The others only describe the entity, and some hold tokens. */
const SCENE_ATTRIBUTES: Readonly<Record<string, readonly string[]>> = {
  light: ['brightness', 'effect', 'color_mode'],
  cover: ['current_position', 'current_tilt_position'],
  fan: ['percentage', 'preset_mode', 'oscillating', 'direction'],
  climate: ['temperature', 'target_temp_low', 'target_temp_high', 'preset_mode', 'fan_mode', 'swing_mode', 'humidity'],
  humidifier: ['humidity', 'mode'],
  media_player: ['volume_level', 'is_volume_muted', 'source', 'sound_mode'],
  water_heater: ['temperature', 'away_mode'],
};

/** Fields of a service that a scene accepts and then ignores, each with the attribute that it reads. */
const IGNORED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  light: { brightness_pct: 'brightness, from 0 to 255', kelvin: 'color_temp_kelvin', color_name: 'rgb_color' },
  cover: { position: 'current_position', tilt_position: 'current_tilt_position' },
};

function requireEffective(entityId: string, state: Fields, stored: unknown): void {
  if (!('state' in state)) throw badRequest('invalid', `entities: ${entityId} needs a "state".`);
  for (const [field, attribute] of Object.entries(own(IGNORED, domainOf(entityId)) ?? {})) {
    if (field in state && state[field] !== fieldsOf(stored)[field])
      throw badRequest('invalid', `entities: a scene ignores ${field}. Give ${entityId} ${attribute}.`);
  }
}

function presentState({ shop }: Draft, entityId: string): Fields {
  const live = shop.house.states.get(entityId);
  if (!live || live.state === 'unavailable' || live.state === 'unknown') {
    throw badRequest('invalid', `${entityId} has no state to take just now. Give it one, or leave it out.`);
  }
  const { state, attributes } = live;
  const colour = attributes.color_mode === 'color_temp' ? 'color_temp_kelvin' : `${attributes.color_mode}_color`;
  const kept = [...(own(SCENE_ATTRIBUTES, domainOf(entityId)) ?? []), colour].filter(
    (key) => (attributes[key] ?? null) !== null,
  );
  return { state, ...Object.fromEntries(kept.map((key) => [key, attributes[key]])) };
}

/** The lamps of the room that has this name, or else the name itself. */
function lampsOr({ shop: { house } }: Draft, name: string): string[] {
  const room = [...house.areas.values()].find((area) => fold(area.name) === fold(name));
  const isItsLamp = ({ entity_id, state, attributes }: LiveState) =>
    entity_id.startsWith('light.') &&
    state !== 'unavailable' &&
    !attributes.entity_id &&
    areaOf(house.house, entity_id) === room?.area_id;
  const lamps = room ? [...house.states.values()].filter(isItsLamp) : [];
  return lamps.length > 0 ? lamps.map(({ entity_id }) => entity_id) : [name];
}

/** A list of entities, or "current" as one's state, takes them as they are now. */
export function checkedScene(draft: Draft, config: Fields, before: Fields | null): Fields {
  nameIn(config, 'name');
  const { entities } = config;
  const members = Array.isArray(entities)
    ? entities.flatMap((name) => lampsOr(draft, String(name))).map((id) => [id, 'current'])
    : isFields(entities) && Object.entries(entities);
  if (!members || members.some(([id]) => typeof id !== 'string')) {
    throw badRequest('invalid', 'A scene needs "entities": each with its state, or a list to take as they are now.');
  }
  const stored = isFields(before?.entities) ? before.entities : {};
  const resolved = members.map(([name, state]) => {
    const id = Object.hasOwn(stored, name) ? name : draft.entityId(name);
    if (isFields(state)) requireEffective(id, state, stored[id]);
    return [id, state === 'current' && stored[id] !== state ? presentState(draft, id) : state];
  });
  return { ...config, entities: Object.fromEntries(resolved) };
}
