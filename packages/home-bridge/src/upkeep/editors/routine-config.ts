import { isDeepStrictEqual } from 'node:util';
import { domainOf, type Fields, own } from '@three-ws/gate';
import { badRequest } from '../../errors';
import { isFields } from '../../json';
import { withBlueprintExpanded } from '../../writes/blueprints';
import type { Draft } from '../draft';
import type { Thing } from '../editor';
import { dueTime } from '../waiting-id';
import { nameIn } from './new-ids';
import { withIds } from './step-names';

/** Each part that Home Assistant can validate without saving, with the keys under which it may be stored. */
const PARTS = {
  automation: {
    triggers: ['triggers', 'trigger'],
    conditions: ['conditions', 'condition'],
    actions: ['actions', 'action'],
  },
  script: { actions: ['sequence'] },
} as const;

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

type Validation = Record<string, { valid: boolean; error: string | null }>;

export async function requireValid({ shop }: Draft, parts: Fields): Promise<void> {
  const results = await shop.house.query<Validation>({ type: 'validate_config', ...parts });
  const problems = Object.entries(results).flatMap(([part, { valid, error }]) => (valid ? [] : [`${part}: ${error}`]));
  if (problems.length > 0) throw badRequest('invalid', `It is not valid. ${problems.join('; ')}`);
}

/** Home Assistant takes `trigger` for `triggers`, but not both, so a new spelling takes the old one's place. */
function inOneSpelling(config: Fields, before: Fields | null): Fields {
  const outdated = Object.values(PARTS.automation).flatMap((keys) =>
    keys.every((key) => key in config)
      ? keys.filter((key) => before && isDeepStrictEqual(config[key], before[key]))
      : [],
  );
  return Object.fromEntries(Object.entries(config).filter(([key]) => !outdated.some((old) => old === key)));
}

export async function checkedRoutine(
  draft: Draft,
  kind: keyof typeof PARTS,
  asked: Fields,
  thing: Thing,
  before: Fields | null,
): Promise<Fields> {
  if (before && dueTime(thing.id))
    throw badRequest('invalid', 'A waiting call cannot be changed. Delete it, and make another.');
  const config = withIds(draft, inOneSpelling(asked, before), { before, itself: thing.entityId });
  const keys: string[] = Object.values(PARTS[kind]).flat();
  const overriding = keys.find(
    (key) => config.use_blueprint && key in config && !(before?.use_blueprint && key in before),
  );
  if (overriding) {
    const message = `It comes from a blueprint, which "${overriding}" would override. Change use_blueprint.input, or set use_blueprint to null to detach it.`;
    throw badRequest('invalid', message);
  }
  const loaded = await withBlueprintExpanded(draft.shop.house, kind, config);
  const parts = Object.entries(PARTS[kind]).map(([part, [key, old = key]]) => [part, loaded[key] ?? loaded[old]]);
  if (parts.some(([part, value]) => value === undefined && part !== 'conditions')) {
    throw badRequest(
      'invalid',
      kind === 'script' ? 'A script needs "sequence".' : 'An automation needs "triggers" and "actions".',
    );
  }
  await requireValid(draft, Object.fromEntries(parts));
  return config;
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

/** A list of entities, or "current" as one's state, takes them as they are now. */
export function checkedScene(draft: Draft, config: Fields, before: Fields | null): Fields {
  nameIn(config, 'name');
  const { entities } = config;
  const members = Array.isArray(entities)
    ? entities.map((id) => [id, 'current'])
    : isFields(entities) && Object.entries(entities);
  if (!members || members.some(([id]) => typeof id !== 'string')) {
    throw badRequest('invalid', 'A scene needs "entities": each with its state, or a list to take as they are now.');
  }
  const stored = isFields(before?.entities) ? before.entities : {};
  const resolved = members.map(([name, state]) => {
    const id = Object.hasOwn(stored, name) ? name : draft.entityId(name);
    if (isFields(state) && !('state' in state)) throw badRequest('invalid', `entities: ${id} needs a "state".`);
    return [id, state === 'current' && stored[id] !== state ? presentState(draft, id) : state];
  });
  return { ...config, entities: Object.fromEntries(resolved) };
}
