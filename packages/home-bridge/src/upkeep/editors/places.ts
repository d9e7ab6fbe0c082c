import type { Fields } from '@three-ws/gate';
import { HomeBridgeError } from '../../errors';
import type { HouseView } from '../../house/view';
import type { Draft } from '../draft';
import type { Editor } from '../editor';
import { among } from '../find-thing';
import type { ConfigKind } from '../types';
import { send } from '../workshop';
import { freeId, nameIn, slugOf } from './new-ids';
import { changedKeys, configOf, withRegistryIds } from './registry-config';

interface PlaceKind {
  readonly kind: 'area' | 'floor' | 'label';
  readonly rows: (view: HouseView) => ReadonlyMap<string, { readonly name: string }>;
  readonly blank: Fields;
  /** The kinds of thing that can be in it, and the key that says so. */
  readonly heldBy: readonly ConfigKind[];
  readonly key: string;
}

/** Home Assistant would let go of the members itself, but then nothing would know how to put them back. */
async function holdersOf(draft: Draft, { heldBy, key }: PlaceKind, placeId: string) {
  const holders = [];
  const holds = (config: Fields | undefined) => [config?.[key]].flat().includes(placeId);
  for (const kind of heldBy) {
    // Only what the batch has touched lacks details.
    for (const thing of (await draft.list(kind)).filter(({ details }) => !details || holds(details))) {
      const { config } = (await draft.read(kind, thing)) ?? {};
      if (!config || !holds(config)) continue;
      const held = config[key];
      holders.push({
        kind,
        id: thing.id,
        config: { [key]: Array.isArray(held) ? held.filter((id) => id !== placeId) : null },
      });
    }
  }
  return holders;
}

function placeEditor(place: PlaceKind): Editor {
  const { kind, rows, blank } = place;
  const registry = `config/${kind}_registry` as const;
  return {
    public: true,

    list: ({ house }) =>
      [...rows(house)].map(([id, row]) => {
        const { name, ...details } = configOf(row, blank);
        return { id, name: row.name, details };
      }),

    find({ house }, text) {
      const aliases = [...rows(house)].flatMap(([id, row]) =>
        [row.name, configOf(row, blank).aliases ?? []].flat().map((name) => ({ id, name: String(name), row })),
      );
      const isOwn = ({ name, row }: (typeof aliases)[number]) => name === row.name;
      const id = (among(aliases.filter(isOwn), text, kind) ?? among(aliases, text, kind))?.id;
      const row = rows(house).get(id ?? '');
      return id && row ? { id, name: row.name } : undefined;
    },

    async read({ house }, { id }) {
      const row = rows(house).get(id);
      return row && { config: configOf(row, blank) };
    },

    async place(draft, config, wanted) {
      const name = nameIn(config, 'name');
      const ids = new Set((await draft.list(kind)).map(({ id }) => id));
      return { id: await freeId(draft, { name, wanted }, (id) => ids.has(id)), name };
    },

    prepare(draft, config, _thing, before) {
      nameIn(config, 'name');
      return withRegistryIds(draft, `The ${kind}`, config, blank, before);
    },

    holders: (draft, { id }) => holdersOf(draft, place, id),

    async write(shop, { id, name, before, after }) {
      const address = { [`${kind}_id`]: id };
      let stored = before;
      if (!stored) {
        // An id is made from the first name and never changes. A slug drops the "~", which keeps that name free.
        const first = (await slugOf(shop, name)) === id ? name : `${id} ~`;
        const made = await send<Fields>(shop, { type: `${registry}/create`, name: first });
        if (made[`${kind}_id`] !== id) {
          await send(shop, { type: `${registry}/delete`, [`${kind}_id`]: made[`${kind}_id`] });
          throw new HomeBridgeError('call_failed', `The id ${id} has just been taken.`, { reason: 'changed' });
        }
        stored = configOf(made, blank);
      }
      if (after) await send(shop, { type: `${registry}/update`, ...address, ...changedKeys(stored, after) });
      else await send(shop, { type: `${registry}/delete`, ...address });
      await shop.house.catchUpOnNames();
      return undefined;
    },
  };
}

export const areas = placeEditor({
  kind: 'area',
  rows: (view) => view.areas,
  blank: {
    name: null,
    floor_id: null,
    icon: null,
    picture: null,
    aliases: [],
    labels: [],
    temperature_entity_id: null,
    humidity_entity_id: null,
  },
  heldBy: ['entity', 'device'],
  key: 'area_id',
});

export const floors = placeEditor({
  kind: 'floor',
  rows: (view) => view.floors,
  blank: { name: null, level: null, icon: null, aliases: [] },
  heldBy: ['area'],
  key: 'floor_id',
});

export const labels = placeEditor({
  kind: 'label',
  rows: (view) => view.labels,
  blank: { name: null, color: null, icon: null, description: null },
  heldBy: ['entity', 'device', 'area'],
  key: 'labels',
});
