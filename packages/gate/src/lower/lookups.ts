import type { EntityEntry } from '../facts';
import { membersOf } from '../house/groups';
import { areaOf, type House } from '../house/house';
import { ANY_TEXT, ANYTHING, oneOf, someOf, type Value } from '../jinja';
import { domainOf, fieldsOf, isText, listOf, own } from '../values';
import type { Site } from './model';

/* What a template can learn about the house without reading a state. */

type Asker = Pick<Site, 'ask'>;

const ON_OR_OFF = oneOf(['on', 'off']);

export function possibleStates(site: Asker, entityId: string): Value {
  if (!/^input_(?:boolean|select)\./.test(entityId)) return ANY_TEXT;
  return site.ask(`states ${entityId}`, ({ house, isSteady }) => {
    const { options } = house.attributes(entityId);
    if (!house.facts.states.has(entityId)) return ANY_TEXT;
    if (entityId.startsWith('input_boolean.')) return ON_OR_OFF;
    return Array.isArray(options) && options.length > 0 && isSteady(entityId) ? oneOf(options) : ANY_TEXT;
  });
}

/** The text in a helper that only a person or a judged call can change. Undefined if a routine can, or it is a password. */
export function steadyText(site: Asker, entityId: string): string | undefined {
  return site.ask(`text ${entityId}`, ({ house, isSteady }) =>
    isSteady(entityId) && house.attributes(entityId).mode !== 'password' ? textIn(house, entityId) : undefined,
  );
}

export const textIn = (house: House, entityId: string) => house.facts.states.get(entityId)?.state ?? 'unknown';

/** `reshapesHouse` watches these. */
const FIXED = /^(?:device_class|friendly_name|entity_id)$/;

export function attributeOf(site: Asker, entityId: string, name: string): Value {
  if (!FIXED.test(name)) return ANYTHING;
  return site.ask(`attribute ${entityId} ${name}`, ({ house }) => {
    const value = own(house.attributes(entityId), name);
    // A sensor may list whichever doors are ajar, `scene.create` replaces a scene, and a template may work out a name.
    const varies =
      name === 'entity_id'
        ? (/^(?:binary_)?sensor\./.test(entityId) && !isGroup(house, entityId)) ||
          (entityId.startsWith('scene.') && !house.attributes(entityId).id)
        : name === 'friendly_name' && house.registry.source(entityId) === 'template';
    return varies || !house.facts.states.has(entityId) ? ANYTHING : value;
  });
}

const isGroup = (house: House, entityId: string) =>
  entityId.startsWith('group.') || house.registry.source(entityId) === 'group';

export function entitiesIn(site: Asker, domain: string | undefined): readonly string[] {
  return site.ask(`entities ${domain ?? '*'}`, ({ house }) =>
    domain === undefined ? [...house.facts.states.keys()] : house.registry.inDomain(domain),
  );
}

/** What `expand` replaces an entity by: a group by its members, and a zone by whoever is in it. */
export function expansionOf(site: Asker, entityId: string): readonly string[] | undefined {
  return site.ask(`members ${entityId}`, ({ house }) => {
    if (domainOf(entityId) === 'zone') return house.registry.inDomain('person');
    if (!isGroup(house, entityId)) return undefined;
    return [
      ...new Set([...membersOf(house, entityId), ...listOf(house.attributes(entityId).entity_id).filter(isText)]),
    ];
  });
}

type Lookup = (house: House, text: string) => Value;

const inPlaces = (house: House, kind: string, ids: readonly string[]) =>
  someOf(ids.flatMap((id) => house.registry.inPlace(`${kind}:${id}`) ?? []));

/** Home Assistant takes a room's id or name, or the id of an entity or device in it. */
function areasMeant(house: House, text: string): string[] {
  const device = house.facts.devices.find(({ id }) => id === text);
  const parent = house.facts.devices.find(({ id }) => id === device?.parent_device_id);
  const holders = [areaOf(house, house.registry.entityId(text.toLowerCase())), device?.area_id, parent?.area_id];
  return [...house.placeIndex.find('area', text), ...holders.filter(isText)];
}

function floorsMeant(house: House, text: string): string[] {
  const areas = areasMeant(house, text);
  const floors = house.facts.areas.filter(({ area_id }) => areas.includes(area_id)).map(({ floor_id }) => floor_id);
  return [...house.placeIndex.find('floor', text), ...floors.filter(isText)];
}

const areasWhere = (house: House, test: (area: House['facts']['areas'][number]) => unknown) =>
  someOf(house.facts.areas.filter(test).map(({ area_id }) => area_id));

/** The helpers that a caller can make, and whose config entries take the name that it gives them. */
const TITLED_BY_ITS_MAKER = /^(?:group|template|threshold|utility_meter)$/;

/**
 * A config entry's title comes before an integration's name, and the gate is not told titles. A helper's entities are first named
 * after its title, with a tariff added or a device's name taken off. Other entries are titled as their device is named.
 */
function mayBeTitled({ facts: { entities, devices } }: House, title: string): string[] {
  const named = new Set(devices.filter((device) => fieldsOf(device).name === title).map(({ id }) => id));
  const fits = (name: string) => name.includes(title.toLowerCase()) || title.toLowerCase().includes(name);
  const bearsIt = ({ platform, original_name, device_id }: EntityEntry) =>
    named.has(device_id ?? '') || (TITLED_BY_ITS_MAKER.test(platform) && fits((original_name ?? '').toLowerCase()));
  const entries = new Set(entities.filter(bearsIt).map(({ config_entry_id }) => config_entry_id));
  return entities.flatMap(({ entity_id, config_entry_id: id }) => (id && entries.has(id) ? [entity_id] : []));
}

/** Each answer may be wider than the truth. */
const LOOKUPS: Readonly<Record<string, Lookup>> = {
  areas: (house) => areasWhere(house, () => true),
  area_id: (house, text) => oneOf([...areasMeant(house, text), null]),
  area_entities: (house, text) => inPlaces(house, 'area', areasMeant(house, text)),
  floor_id: (house, text) => oneOf([...floorsMeant(house, text), null]),
  floor_areas: (house, text) => areasWhere(house, (area) => floorsMeant(house, text).includes(String(area.floor_id))),
  floor_entities: (house, text) => inPlaces(house, 'floor', floorsMeant(house, text)),
  label_areas: (house, text) =>
    areasWhere(house, ({ labels }) => house.placeIndex.find('label', text).some((id) => labels?.includes(id))),
  label_entities: (house, text) => inPlaces(house, 'label', house.placeIndex.find('label', text)),
  device_entities: (house, text) => inPlaces(house, 'device', [text]),
  // Any other text is a device's name, which the gate is not told.
  device_id: (house, text) =>
    house.registry.entry(text) ? oneOf([house.registry.entry(text)?.device_id ?? null, null]) : ANYTHING,
  integration_entities: (house, text) => {
    const ids = Object.entries(house.facts.sources).filter(([, source]) => fieldsOf(source).domain === text);
    return ids.length > 0 ? someOf([...new Set([...ids.map(([id]) => id), ...mayBeTitled(house, text)])]) : ANYTHING;
  },
};

/** Bounds on what a template function such as `area_entities` returns. */
export function lookUpIn(house: House, name: string, text = ''): Value {
  const lookup = own(LOOKUPS, name);
  return lookup ? lookup(house, text) : ANYTHING;
}

export function lookUp(site: Asker, name: string, text = ''): Value {
  return own(LOOKUPS, name) ? site.ask(`${name} ${text}`, ({ house }) => lookUpIn(house, name, text)) : ANYTHING;
}
