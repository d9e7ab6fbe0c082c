import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { COLLECTION_HELPERS } from '../../src/connection/surface';

const SETTINGS =
  'name icon area_id labels aliases device_class original_device_class hidden_by disabled_by device_id'.split(' ');

const byKey = (rows, key, keep = (row) => row) => Object.fromEntries(rows.map((row) => [row[key], keep(row)]));
const sorted = (list) => list?.toSorted();
const undated = ({ created_at, modified_at, ...row }) => ({
  ...row,
  labels: sorted(row.labels),
  aliases: sorted(row.aliases),
});

async function helperOptions(house, entry) {
  const flows = 'config/config_entries/options/flow';
  const { flow_id, data_schema } = await house.rest('POST', flows, { handler: entry.entry_id });
  await house.rest('DELETE', `${flows}/${flow_id}`);
  const values = (fields) =>
    byKey(fields, 'name', (field) =>
      field.schema ? values(field.schema) : (field.description?.suggested_value ?? null),
    );
  return [`${entry.domain} ${entry.title}`, values(data_schema)];
}

/** Everything that an edit could touch, read from Home Assistant and its files without the bridge. */
export async function everythingStored(house) {
  const list = (name) => house.send({ type: `${name}/list` });
  const folder = await house.configFolder();
  const file = async (name) => parse(await readFile(join(folder, `${name}.yaml`), 'utf8'), { version: '1.1' }) ?? [];
  const entity_ids = (await list('config/entity_registry')).map(({ entity_id }) => entity_id);
  const entries = await house.send({ type: 'config/entity_registry/get_entries', entity_ids });
  const helpers = await house.send({ type: 'config_entries/get', type_filter: ['helper'] });
  const pages = ({ url_path }) => house.send({ type: 'lovelace/config', url_path }).catch(() => null);
  const dashboards = [{ url_path: null }, ...(await list('lovelace/dashboards'))];
  return {
    automations: byKey(await file('automations'), 'id'),
    scripts: await file('scripts'),
    scenes: byKey(await file('scenes'), 'id'),
    // A helper that is made again is a new config entry, with new ids of its own.
    entities: byKey(Object.values(entries), 'entity_id', (row) =>
      undated(Object.fromEntries(SETTINGS.map((key) => [key, row[key]]))),
    ),
    devices: byKey(await list('config/device_registry'), 'id', undated),
    areas: byKey(await list('config/area_registry'), 'area_id', undated),
    floors: byKey(await list('config/floor_registry'), 'floor_id', undated),
    labels: byKey(await list('config/label_registry'), 'label_id', undated),
    collections: await Promise.all(COLLECTION_HELPERS.map(async (type) => byKey(await list(type), 'id'))),
    helpers: Object.fromEntries(
      await Promise.all(
        helpers.filter(({ domain }) => domain !== 'switch_as_x').map((entry) => helperOptions(house, entry)),
      ),
    ),
    dashboards: Object.fromEntries(
      await Promise.all(dashboards.map(async (row) => [row.url_path, { ...row, pages: await pages(row) }])),
    ),
  };
}

/** The JSON Pointers at which two values differ. */
export function differences(before, after, path = '') {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (!before || !after || typeof before !== 'object' || typeof after !== 'object') return [path];
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) =>
    differences(before[key], after[key], `${path}/${key}`),
  );
}
