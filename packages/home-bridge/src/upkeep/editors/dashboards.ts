import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import { badRequest } from '../../errors';
import { isFields } from '../../json';
import type { Editor, Stored, Thing } from '../editor';
import { send, unless, type Workshop } from '../workshop';
import { nameIn, slugOf, takenError } from './new-ids';
import { changedKeys } from './registry-config';
import { withIds } from './step-names';

/* A dashboard is stored in two parts, its row in the sidebar and its pages, which are one config here. */

/** The dashboard that every house has. It has no row until Home Assistant gives it one. */
const DEFAULT = 'lovelace';

const MADE_UP =
  'Home Assistant makes this dashboard up by itself. Giving it views replaces all of that, so prefer a new dashboard.';

const rowsOf = async ({ house }: Workshop) =>
  (await unless(['unknown_command'], house.query<Fields[]>({ type: 'lovelace/dashboards/list' }))) ?? [];

const rowOf = async (shop: Workshop, id: string) => (await rowsOf(shop)).find(({ url_path }) => url_path === id);

const addressOf = (id: string) => ({ url_path: id === DEFAULT ? null : id });

/** The pages have a title of their own, which goes by `page_title` beside the row's. */
function split({ title, icon, show_in_sidebar = true, require_admin = false, page_title, ...pages }: Fields) {
  const row = { title, icon: icon ?? null, show_in_sidebar, require_admin };
  return { row, pages: page_title === undefined ? pages : { title: page_title, ...pages } };
}

async function list(shop: Workshop): Promise<Thing[]> {
  const things = (await rowsOf(shop)).map(({ url_path, title }) => ({ id: String(url_path), name: String(title) }));
  return things.some(({ id }) => id === DEFAULT) ? things : [{ id: DEFAULT, name: 'Overview' }, ...things];
}

async function read(shop: Workshop, { id }: Thing): Promise<Stored | undefined> {
  const asked = shop.house.query<Fields>({ type: 'lovelace/config', ...addressOf(id) });
  const [row, stored] = await Promise.all([
    rowOf(shop, id),
    unless(['config_not_found', 'unknown_command', 'error'], asked),
  ]);
  if (!row) return id === DEFAULT ? { config: stored ?? {}, note: stored ? undefined : MADE_UP } : undefined;
  const { title, icon, show_in_sidebar, require_admin, mode, filename } = row;
  const { title: page_title, ...pages } = stored ?? {};
  const fields = Object.entries({ title, icon, show_in_sidebar, require_admin, page_title, ...pages });
  const config = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  return mode === 'yaml' ? { config, elsewhere: `It is written in YAML, so edit it in ${filename}.` } : { config };
}

/** Every dashboard with its config. */
export async function allDashboards(shop: Workshop): Promise<(Thing & Stored)[]> {
  const things = await list(shop);
  return Promise.all(things.map(async (thing) => ({ ...thing, config: {}, ...(await read(shop, thing)) })));
}

function requireShape(value: unknown, path: string): void {
  if (!isFields(value)) throw badRequest('invalid', `${path} must be an object.`);
  for (const key of ['views', 'sections', 'cards'].filter(
    (name) => value[name] !== undefined && value[name] !== null,
  )) {
    const list = value[key];
    if (!Array.isArray(list)) throw badRequest('invalid', `${path}/${key} must be a list.`);
    list.forEach((item, index) => {
      requireShape(item, `${path}/${key}/${index}`);
      if (key === 'cards' && !item.type)
        throw badRequest('invalid', `The card at ${path}/cards/${index} needs a "type".`);
    });
  }
}

export const dashboards: Editor = {
  list,
  read,

  async place(draft, config, wanted) {
    const name = nameIn(config, 'title');
    const given = wanted ?? (typeof config.url_path === 'string' ? config.url_path : undefined);
    const slug = (await slugOf(draft.shop, given ?? name)).replaceAll('_', '-');
    const ids = (await draft.list('dashboard')).map(({ id }) => id);
    // A path of one word could clash with one of Home Assistant's own pages.
    const id = slug.includes('-') ? slug : `dashboard-${slug}`;
    if (ids.includes(id) || (given !== undefined && ids.includes(given))) throw takenError(given ?? id);
    return { id, name };
  },

  async prepare(draft, { url_path, ...config }, { id }, before) {
    if (before && url_path !== undefined && url_path !== id)
      throw badRequest('invalid', "A dashboard's path cannot change.");
    if (id !== DEFAULT) nameIn(config, 'title');
    if (!before?.views || !isDeepStrictEqual(config.views, before.views)) requireShape(config, '');
    return withIds(draft, config, { before, isDashboard: true });
  },

  async holders(_draft, { id }) {
    if (id === DEFAULT)
      throw badRequest('invalid', 'The default dashboard cannot be deleted. Set its views to null to empty it.');
    return [];
  },

  async write(shop, { id, before, after }) {
    const row = before && (await rowOf(shop, id));
    const address = { dashboard_id: row?.id };
    if (!after) return void (await send(shop, { type: 'lovelace/dashboards/delete', ...address }));
    const [was, is] = [split(before ?? {}), split(after)];
    if (!before) {
      const { icon, ...rest } = is.row;
      await send(shop, {
        type: 'lovelace/dashboards/create',
        url_path: id,
        allow_single_word: true,
        ...rest,
        ...(icon ? { icon } : {}),
      });
    } else if (row && !isDeepStrictEqual(was.row, is.row)) {
      await send(shop, { type: 'lovelace/dashboards/update', ...address, ...changedKeys(was.row, is.row) });
    }
    const [old, config] = before && !row ? [before, after] : [was.pages, is.pages];
    if (isDeepStrictEqual(old, config)) return undefined;
    // With no pages of its own, Home Assistant makes them up.
    const isEmpty = Object.keys(config).length === 0;
    await send(shop, {
      ...addressOf(id),
      ...(isEmpty ? { type: 'lovelace/config/delete' } : { type: 'lovelace/config/save', config }),
    });
    return undefined;
  },
};
