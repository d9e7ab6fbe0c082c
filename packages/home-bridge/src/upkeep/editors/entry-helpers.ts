import { isDeepStrictEqual } from 'node:util';
import { domainOf, type Fields, jinja } from '@three-ws/gate';
import { badRequest } from '../../errors';
import { filledIn } from '../../house/helper-options';
import type { EntityRecord } from '../../house/view';
import { isFields } from '../../json';
import { fieldsOf } from '../../reads/entry';
import { textsIn } from '../../secrets/sources';
import type { Draft } from '../draft';
import type { Revision, Thing } from '../editor';
import { sessionOf, unless, type Workshop } from '../workshop';
import { adopt, registryRow, updateEntry, whenLoaded } from './entities';
import { type Form, fillIn, withForm } from './forms';
import { changedKeys } from './registry-config';
import { requireCompiling, requireValid } from './routine-config';
import { withIds } from './step-names';

/* Groups, templates, thresholds and utility meters, which Home Assistant makes and changes only through forms. */

const NAMES_ENTITIES = ['entities', 'entity_id', 'source'];

/** A sensor group has a "type" of its own, such as "mean", which goes by `statistic` here. */
function optionsIn({ type, name, group_type, template_type, statistic, ...options }: Fields): Fields {
  return statistic === undefined ? options : { ...options, type: statistic };
}

/** The domain of a new helper's entity. */
export function entryHelperDomain(draft: Draft, config: Fields): string {
  if (config.type === 'threshold') return 'binary_sensor';
  if (config.type === 'utility_meter') return [config.tariffs ?? []].flat().length > 0 ? 'select' : 'sensor';
  const [member] = [config.entities ?? []].flat();
  const given = config.type === 'template' ? (config.template_type ?? 'sensor') : config.group_type;
  if (typeof given === 'string' && /^[a-z_]+$/.test(given)) return given;
  if (config.type === 'template' || typeof member !== 'string') {
    throw badRequest(
      'invalid',
      config.type === 'group' ? 'A group needs "entities".' : 'template_type is a domain, such as "sensor".',
    );
  }
  return domainOf(draft.entityId(member)).replace(/^(?:input_)?number$/, 'sensor');
}

async function titleOf({ house }: Workshop, { platform, config_entry_id }: EntityRecord): Promise<unknown> {
  const entries = await house.query<Fields[]>({ type: 'config_entries/get', domain: platform });
  return entries.find(({ entry_id }) => entry_id === config_entry_id)?.title;
}

/** What the options form leaves out because it is set once. Without it, a deleted helper could not be made again. */
async function setOnce(shop: Workshop, { platform, entity_id }: EntityRecord, entryId: string): Promise<Fields> {
  if (platform === 'template') return { device_class: (await registryRow(shop, entity_id))?.original_device_class };
  if (platform !== 'utility_meter') return {};
  const path = `/api/diagnostics/config_entry/${encodeURIComponent(entryId)}`;
  const report = await unless(['http_404', 'http_500'], sessionOf(shop).rest.json('GET', path));
  return fieldsOf(fieldsOf(fieldsOf(report?.data).config_entry).options);
}

export async function readEntryHelper(shop: Workshop, entity: EntityRecord, entryId: string): Promise<Fields> {
  const { platform, entity_id } = entity;
  const [title, fixed, form] = await Promise.all([
    titleOf(shop, entity),
    setOnce(shop, entity, entryId),
    withForm(shop, { handler: entryId, isOptions: true }, async ({ fields }) => ({
      // Saving the form stores its defaults, which must not look like a change.
      ...Object.fromEntries(fields.filter((field) => 'default' in field).map((field) => [field.name, field.default])),
      ...filledIn(fields),
    })),
  ]);
  const { type: statistic, name, ...options } = { ...fixed, ...form };
  const subtype = platform === 'group' || platform === 'template' ? { [`${platform}_type`]: domainOf(entity_id) } : {};
  const config = { type: platform, name: entity.name ?? title, ...subtype, ...options, statistic };
  const isSet = (value: unknown) => value !== undefined && value !== null && !isDeepStrictEqual(value, {});
  return Object.fromEntries(Object.entries(config).filter(([, value]) => isSet(value)));
}

const creationForm = (config: Fields): Form => ({
  handler: String(config.type),
  choice: config.group_type ?? config.template_type,
});

function optionsForm({ house }: Workshop, entityId: string): Form | undefined {
  const handler = house.entities.get(entityId)?.config_entry_id;
  return handler ? { handler, isOptions: true } : undefined;
}

export async function prepareEntryHelper(draft: Draft, asked: Fields, thing: Thing, before: Fields | null) {
  const config: Record<string, unknown> = { ...asked };
  const subtype = `${asked.type}_type`;
  if (asked.type === 'group' || asked.type === 'template') config[subtype] ??= domainOf(thing.id);
  for (const [key, value] of Object.entries(asked)) {
    if (isDeepStrictEqual(value, before?.[key])) continue;
    const stored = [before?.[key]].flat();
    const idOf = (name: unknown) => (stored.includes(name) ? name : draft.entityId(String(name)));
    if (key === 'device_id') config[key] = await draft.idOf('device', value);
    else if (asked.type !== 'template' && NAMES_ENTITIES.includes(key)) {
      config[key] = key === 'entities' ? [value].flat().map(idOf) : idOf(value);
    } else if (key !== 'additional_options' && [value].flat().some(isFields)) {
      config[key] = withIds(draft, { [key]: [value].flat() }, { before, itself: thing.id })[key];
      await requireValid(draft, { actions: config[key] });
    }
  }

  await requireCompiling(draft.shop, textsIn(changedKeys(before ?? {}, asked)).filter(jinja.isTemplate));

  const form = (before && optionsForm(draft.shop, draft.liveId(thing.id))) || creationForm(config);
  const fields = await withForm(draft.shop, form, async (opened) => opened.fields);
  const [was, is] = [optionsIn(before ?? {}), optionsIn(config)];
  const names = fields.map(({ name }) => (name === 'type' ? 'statistic' : name));
  const stray = Object.keys({ ...was, ...is }).find(
    (key) => !fields.some(({ name }) => name === key) && !isDeepStrictEqual(was[key], is[key]),
  );
  const fixed = before && config[subtype] !== before[subtype] ? subtype : stray;
  if (fixed === 'icon')
    throw badRequest('invalid', `icon belongs to its entity: update kind "entity" with id ${thing.id}.`);
  if (fixed) {
    const why = before ? 'is unknown, or can only be set when the helper is created' : 'is not one of its keys';
    throw badRequest('invalid', `${JSON.stringify(fixed.slice(0, 60))} ${why}.`, names);
  }
  const missing = fields.find(
    (field) => field.required && field.name !== 'name' && !(field.name in is) && !('default' in field),
  );
  if (!missing) return config;
  const choices = [fieldsOf(fieldsOf(missing.selector).select).options ?? []].flat();
  const offer = choices.length > 0 ? `: ${choices.map((one) => (isFields(one) ? one.value : one)).join(', ')}` : '';
  throw badRequest('invalid', `It needs "${names[fields.indexOf(missing)]}"${offer}.`, names);
}

export async function writeEntryHelper(shop: Workshop, revision: Revision): Promise<void> {
  const { house } = shop;
  const { id, before, after } = revision;
  const form = optionsForm(shop, id);
  if (after && !before) {
    const made = await fillIn(shop, creationForm(after), { name: after.name, ...optionsIn(after) });
    const { entry_id } = fieldsOf(made.result);
    await adopt(shop, revision, (row) => row.config_entry_id === entry_id && domainOf(row.entity_id) === domainOf(id));
    // One that is made again may have options which the first form does not ask for.
    const isLeftOver = (key: string) => !(key in fieldsOf(made.options));
    if (Object.keys(optionsIn(after)).some(isLeftOver))
      await fillIn(shop, { handler: String(entry_id), isOptions: true }, optionsIn(after));
    return;
  }
  const entity = house.entities.get(id);
  if (!form || !entity || !before) throw badRequest('not_found', `${id} is gone.`);
  if (!after) {
    await sessionOf(shop).rest.json('DELETE', `/api/config/config_entries/entry/${encodeURIComponent(form.handler)}`);
  } else {
    if (!isDeepStrictEqual(optionsIn(before), optionsIn(after))) await fillIn(shop, form, optionsIn(after));
    // Home Assistant leaves a member hidden when it leaves the group that hid it, so undoing would not show it again.
    const dropped = [before.hide_members ? before.entities : []]
      .flat()
      .filter((one) => ![after.entities].flat().includes(one));
    for (const member of dropped.map(String)) {
      if (house.entities.get(member)?.hidden_by === 'integration')
        await updateEntry(shop, member, {}, { hidden_by: null });
    }
    // No form has the name, so it is set where Home Assistant's own page sets it.
    const name =
      after.name === before.name ? entity.name : after.name === (await titleOf(shop, entity)) ? null : after.name;
    if (name !== entity.name) await updateEntry(shop, id, {}, { name });
  }
  const isLoaded = () => house.states.has(id) && !house.states.get(id)?.attributes.restored;
  await whenLoaded(shop, () => (after ? isLoaded() || entity.disabled_by : !house.entities.has(id)));
}
