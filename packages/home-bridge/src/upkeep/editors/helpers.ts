import { domainOf, type Fields } from '@three-ws/gate';
import { nearest } from '@three-ws/names';
import { COLLECTION_HELPERS, ENTRY_HELPERS } from '../../connection/surface';
import { badRequest } from '../../errors';
import type { HouseView } from '../../house/view';
import type { Editor, Revision, Stored, Thing } from '../editor';
import { send, type Workshop } from '../workshop';
import { adopt, nameOfEntity, whenLoaded } from './entities';
import { entryHelperDomain, prepareEntryHelper, readEntryHelper, writeEntryHelper } from './entry-helpers';
import { freeId, nameIn, objectIdIn, slugOf } from './new-ids';

type Collection = (typeof COLLECTION_HELPERS)[number];

const TYPES: readonly string[] = [...COLLECTION_HELPERS, ...ENTRY_HELPERS];
const IN_YAML = 'It is written in YAML, so edit it in configuration.yaml or its package.';
const AS_ENTITY = 'Its name, icon, room and labels can be changed here, as kind "entity".';

const collectionOf = (type: unknown): Collection | undefined => COLLECTION_HELPERS.find((name) => name === type);

function typeOf({ states, entities, sources }: HouseView, entityId: string): string | undefined {
  const source =
    entities.get(entityId)?.platform ?? (states.has(entityId) ? (sources[entityId]?.domain ?? domainOf(entityId)) : '');
  return TYPES.includes(source) ? source : undefined;
}

function list({ house }: Workshop): Thing[] {
  const entries = new Set<unknown>();
  // A meter with tariffs has several entities, and goes by its dropdown, which sorts first.
  return [...new Set([...house.states.keys(), ...house.entities.keys()])].sort().flatMap((id) => {
    const type = typeOf(house, id);
    const entry = house.entities.get(id)?.config_entry_id;
    if (!type || entries.has(entry) || house.states.get(id)?.attributes.restored) return [];
    if (entry) entries.add(entry);
    return [{ id, entityId: id, name: nameOfEntity(house, id), details: { type } }];
  });
}

const itemsOf = ({ house }: Workshop, type: Collection) => house.query<Fields[]>({ type: `${type}/list` });

async function read(shop: Workshop, { id }: Thing): Promise<Stored | undefined> {
  const { house } = shop;
  const type = typeOf(house, id);
  const entry = house.entities.get(id);
  if (!type) return undefined;
  if (entry?.config_entry_id) return { config: await readEntryHelper(shop, entry, entry.config_entry_id) };
  const collection = collectionOf(type);
  const item = collection && (await itemsOf(shop, collection)).find((one) => one.id === entry?.unique_id);
  if (item) {
    const { id: _key, ...config } = item;
    return { config: { type, ...config } };
  }
  const { friendly_name, editable, ...attributes } = house.states.get(id)?.attributes ?? {};
  const elsewhere = entry ? `${IN_YAML} ${AS_ENTITY}` : IN_YAML;
  return { config: { type, name: friendly_name, ...attributes }, elsewhere };
}

async function writeItem(shop: Workshop, collection: Collection, revision: Revision): Promise<void> {
  const { id, name, before, after } = revision;
  const { type, ...fields } = after ?? {};
  let key: unknown = shop.house.entities.get(id)?.unique_id;
  if (!before) {
    // Its first name gives it its key and its entity id.
    const objectId = id.slice(collection.length + 1);
    const first = (await slugOf(shop, name)) === objectId ? name : objectId;
    ({ id: key } = await send<Fields>(shop, { ...fields, name: first, type: `${collection}/create` }));
    await adopt(shop, revision, (row) => row.platform === collection && row.unique_id === key);
    if (first === name) return;
  }
  await send(shop, { ...fields, [`${collection}_id`]: key, type: `${collection}/${after ? 'update' : 'delete'}` });
  await whenLoaded(shop, () => after || !shop.house.entities.has(id));
}

function requireType({ type }: Fields, before: Fields | null): void {
  if (before && type !== before.type) throw badRequest('invalid', "A helper's type cannot change. Create another.");
  if (TYPES.includes(String(type))) return;
  throw badRequest('invalid', `A helper needs "type", one of ${TYPES.join(', ')}.`, nearest(String(type), TYPES));
}

export const helpers: Editor = {
  list,
  read,

  async place(draft, config, wanted) {
    requireType(config, null);
    const name = nameIn(config, 'name');
    const domain = collectionOf(config.type) ?? entryHelperDomain(draft, config);
    const isTaken = (objectId: string) => draft.hasEntity(`${domain}.${objectId}`);
    const id = `${domain}.${await freeId(draft, { name, wanted: objectIdIn(domain, wanted) }, isTaken)}`;
    return { id, entityId: id, name };
  },

  async prepare(draft, config, thing, before) {
    requireType(config, before);
    nameIn(config, 'name');
    // Home Assistant would take "Green, Black" for one option.
    if (config.type === 'input_select' && !Array.isArray(config.options))
      throw badRequest('invalid', 'It needs "options", as a list.');
    // Beside the command's own keys, these would address another helper.
    const { id, [`${config.type}_id`]: key, ...fields } = config;
    return collectionOf(config.type) ? fields : prepareEntryHelper(draft, fields, thing, before);
  },

  forGate: async ({ shop }, { name, before }) => (before ? {} : { firstSlug: await slugOf(shop, name) }),

  async write(shop, revision) {
    const collection = collectionOf((revision.after ?? revision.before)?.type);
    await (collection ? writeItem(shop, collection, revision) : writeEntryHelper(shop, revision));
    return undefined;
  },
};
