import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { domainOf, type Fields } from '@three-ws/gate';
import { badRequest, HomeBridgeError } from '../../errors';
import type { EntityRecord, HouseView } from '../../house/view';
import type { Draft } from '../draft';
import type { Editor, Revision, Thing } from '../editor';
import { among } from '../find-thing';
import { hasReason, send, type Workshop } from '../workshop';
import { isSlug, takenError } from './new-ids';
import { changedKeys, configOf, withRegistryIds } from './registry-config';

const LOAD_MS = 5_000;
const POLL_MS = 5;
/** Home Assistant stores any other too, and the switch stays a switch. */
const SWITCH_CLASSES: readonly unknown[] = ['outlet', 'switch', null];

/** An entity for which nobody has set anything. */
export const BLANK_ENTRY = {
  name: null,
  icon: null,
  area_id: null,
  labels: [],
  aliases: [],
  device_class: null,
  hidden_by: null,
  disabled_by: null,
} as const;

export function nameOfEntity({ states, entities }: HouseView, entityId: string): string {
  const entry = entities.get(entityId);
  return String(states.get(entityId)?.attributes.friendly_name ?? entry?.name ?? entry?.original_name ?? entityId);
}

const thingOf = (view: HouseView, id: string): Thing => ({ id, entityId: id, name: nameOfEntity(view, id) });

export async function registryRow({ house }: Workshop, entityId: string): Promise<Fields | undefined> {
  const query = { type: 'config/entity_registry/get_entries', entity_ids: [entityId] } as const;
  return (await house.query<Record<string, Fields | null>>(query))[entityId] ?? undefined;
}

export async function updateEntry(shop: Workshop, entityId: string, before: Fields, after: Fields): Promise<void> {
  const { entity_id, aliases, ...changes } = changedKeys(before, after);
  // Null among the stored aliases stands for the entity's own name, by which Assist must go on knowing it.
  const ownName = aliases ? [(await registryRow(shop, entityId))?.aliases].flat().filter((one) => one === null) : [];
  // An undo may bring back a mark that an integration had set, and only the user's own can be written.
  const marks = ['hidden_by', 'disabled_by'].filter((key) => changes[key]).map((key) => [key, 'user']);
  await send(shop, {
    type: 'config/entity_registry/update',
    entity_id: entityId,
    ...changes,
    ...Object.fromEntries(marks),
    ...(Array.isArray(aliases) && { aliases: [...ownName, ...aliases] }),
    ...(entity_id !== undefined && { new_entity_id: entity_id }),
  });
}

/** Waits for the live copy to show something. Editors answer first, and load afterwards. */
export async function whenLoaded<Found>({ house }: Workshop, look: () => Found): Promise<NonNullable<Found>> {
  let giveUpAt: number | undefined;
  for (;;) {
    await house.catchUpOnNames();
    const found = look();
    if (found) return found;
    giveUpAt ??= performance.now() + LOAD_MS;
    if (house.stale) throw new HomeBridgeError('outcome_unknown', 'The connection fell before it could be read back.');
    if (performance.now() > giveUpAt) {
      const message =
        "Home Assistant did not load it. Check its log, and that configuration.yaml includes the editor's file.";
      throw new HomeBridgeError('call_failed', message, { reason: 'not_loaded' });
    }
    await sleep(POLL_MS);
  }
}

/**
 * Gives a new entity the id and settings that were judged. Home Assistant puts a device's name before some ids, and
 * brings back the room and name of a deleted entity that had the same key.
 */
export async function adopt(shop: Workshop, { entityId, entry }: Revision, isIt: (row: EntityRecord) => boolean) {
  const { entity_id } = await whenLoaded(shop, () => [...shop.house.entities.values()].find(isIt));
  const before = configOf((await registryRow(shop, entity_id)) ?? {}, { entity_id, ...BLANK_ENTRY });
  const after = { ...BLANK_ENTRY, ...entry, entity_id: entityId };
  if (!isDeepStrictEqual(before, after)) await updateEntry(shop, entity_id, before, after);
  if (!before.disabled_by && !after.disabled_by) await whenLoaded(shop, () => shop.house.states.get(entityId ?? ''));
}

function checkedId(draft: Draft, from: string, asked: unknown): string {
  const domain = domainOf(from);
  const id = String(asked).trim().toLowerCase();
  if (!id.startsWith(`${domain}.`) || !isSlug(id.slice(domain.length + 1))) {
    throw badRequest('invalid', `entity_id must be "${domain}." and then small letters, digits and single "_".`);
  }
  if (id !== from && draft.hasEntity(id)) throw takenError(id);
  return id;
}

export const entities: Editor = {
  public: true,
  instead:
    'Entities come from integrations and helpers. To be rid of one, set its disabled_by to "user", or delete its helper or routine.',

  list: ({ house }) =>
    [...house.entities.values()].map(({ entity_id, area_id, labels, hidden_by, disabled_by }) => ({
      ...thingOf(house, entity_id),
      details: { area_id, labels, hidden_by, disabled_by },
    })),

  find({ house, reader }, text) {
    if (house.entities.has(text)) return thingOf(house, text);
    try {
      return thingOf(house, reader.resolveEntity(text));
    } catch (error) {
      const disabled = [...house.entities.keys()].filter((id) => !house.states.has(id)).map((id) => thingOf(house, id));
      const found = hasReason(error, 'not_found') && among(disabled, text, 'entity');
      if (found) return found;
      throw error;
    }
  },

  async read(shop, { id }) {
    const row = await registryRow(shop, id);
    const config = configOf(row ?? {}, { entity_id: id, ...BLANK_ENTRY });
    if (row) return { config };
    const elsewhere = 'It has no unique_id, so Home Assistant keeps no settings for it. Give it one in its YAML.';
    return shop.house.states.has(id) ? { config, elsewhere } : undefined;
  },

  async prepare(draft, asked, { id }, before) {
    const config = await withRegistryIds(draft, 'An entity', asked, { entity_id: id, ...BLANK_ENTRY }, before);
    const isNewClass = config.device_class !== before?.device_class;
    if (isNewClass && domainOf(id) === 'switch' && !SWITCH_CLASSES.includes(config.device_class)) {
      const message = `A switch's device_class is "outlet" or "switch". A person can show it as a light or a fan, with "Show as" in its settings.`;
      throw badRequest('invalid', message);
    }
    return { ...config, entity_id: checkedId(draft, id, config.entity_id) };
  },

  async forGate(draft, { id, before, after }) {
    const needsRow = before?.device_class !== after?.device_class || before?.disabled_by !== after?.disabled_by;
    const row = needsRow ? await registryRow(draft.shop, draft.liveId(id)) : undefined;
    return typeof row?.original_device_class === 'string' ? { ownClass: row.original_device_class } : {};
  },

  async write(shop, { id, newId, before, after }) {
    await updateEntry(shop, id, before ?? {}, after ?? {});
    if (newId) await whenLoaded(shop, () => shop.house.entities.has(newId) && !shop.house.states.has(id));
    return undefined;
  },
};
