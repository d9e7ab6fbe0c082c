import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import { badRequest } from '../../errors';
import type { HouseView } from '../../house/view';
import { withBlueprintExpanded } from '../../writes/blueprints';
import type { Draft } from '../draft';
import type { Editor, Stored, Thing } from '../editor';
import { dueTime } from '../waiting-id';
import { hasReason, sessionOf, unless, type Workshop } from '../workshop';
import { adopt, nameOfEntity, whenLoaded } from './entities';
import { freeId, nameIn, objectIdIn, slugOf, takenError } from './new-ids';
import { checkedRoutine } from './routine-config';
import { checkedScene } from './scene-config';

type Kind = 'automation' | 'script' | 'scene';

const PLATFORMS = { automation: 'automation', script: 'script', scene: 'homeassistant' } as const;
const CONFIG_ID = /^[\w-][\w .-]{0,127}$/;

const pathOf = (kind: Kind, id: string) => `/api/config/${kind}/config/${encodeURIComponent(id)}`;
/** Digits, as Home Assistant's editor gives, which cost a model a quarter of the tokens of a UUID. */
const newId = () => String(randomInt(10 ** 14, 2 ** 48));
const nameKey = (kind: Kind) => (kind === 'scene' ? 'name' : 'alias');

function loadedConfig({ definitions }: HouseView, { entityId = '' }: Thing): unknown {
  return definitions.routines.get(entityId) ?? definitions.scenes.get(entityId);
}

function listOf(view: HouseView, kind: Kind): Thing[] {
  const ids = new Set([...view.states.keys(), ...view.entities.keys()].filter((id) => id.startsWith(`${kind}.`)));
  return [...ids].flatMap((entityId) => {
    const [entry, live] = [view.entities.get(entityId), view.states.get(entityId)];
    // One that was taken out of its file leaves a placeholder.
    if (live ? live.attributes.restored : !entry?.disabled_by) return [];
    const id = (entry?.platform === PLATFORMS[kind] && entry.unique_id) || entityId;
    const state = !live ? 'disabled' : kind === 'automation' || live.state === 'unavailable' ? live.state : undefined;
    return [{ id, entityId, name: nameOfEntity(view, entityId), details: { state } }];
  });
}

async function storedConfig(shop: Workshop, kind: Kind, id: string): Promise<Fields | undefined> {
  return unless(['http_404'], sessionOf(shop).rest.json('GET', pathOf(kind, id)));
}

async function read(shop: Workshop, kind: Kind, thing: Thing): Promise<Stored | undefined> {
  const { house } = shop;
  const { id, entityId = '' } = thing;
  let elsewhere = `It is not kept in ${kind}s.yaml, so edit it in its own file, such as a package.`;
  try {
    const config = id === entityId ? undefined : await storedConfig(shop, kind, id);
    if (config) return { config };
  } catch (error) {
    // The editor fails on a file that it cannot load without the secrets, and the bridge asks for no odd path.
    if (!hasReason(error, 'http_500', 'invalid')) throw error;
    elsewhere = `Home Assistant's editor cannot open it, as happens when ${kind}s.yaml uses !secret. Edit it in that file.`;
  }
  const { entity_id: members } = house.states.get(entityId)?.attributes ?? {};
  if (!listOf(house, kind).some((other) => other.id === id)) return undefined;
  const platform = house.entities.get(entityId)?.platform ?? PLATFORMS[kind];
  if (platform !== PLATFORMS[kind])
    elsewhere = `It belongs to the ${platform} integration, so edit it in that one's app.`;
  const loaded = loadedConfig(house, thing);
  return { config: loaded ? { ...loaded } : { [nameKey(kind)]: thing.name, entities: members }, elsewhere };
}

async function place(draft: Draft, kind: Kind, config: Fields, asked: string | undefined): Promise<Thing> {
  const { shop } = draft;
  const name = nameKey(kind) in config || kind === 'scene' ? nameIn(config, nameKey(kind)) : (asked ?? kind);
  const keys = new Set((await draft.list(kind)).map(({ id }) => id));
  // A script that is in the file and not loaded yet must not be overwritten either.
  const isKey = async (id: string) => keys.has(id) || (await storedConfig(shop, kind, id)) !== undefined;
  const isEntity = (id: string) => draft.hasEntity(`${kind}.${id}`);
  if (kind === 'script') {
    const isService = (id: string) => Object.hasOwn(shop.house.services.script ?? {}, id);
    const isTaken = async (id: string) => isEntity(id) || isService(id) || isKey(id);
    const id = await freeId(draft, { name, wanted: objectIdIn(kind, asked) }, isTaken);
    return { id, entityId: `script.${id}`, name };
  }
  const ownId = asked?.startsWith(`${kind}.`) ? undefined : asked;
  if (ownId !== undefined && (!CONFIG_ID.test(ownId) || dueTime(ownId) !== undefined)) {
    throw badRequest('invalid', 'An id is up to 128 letters, digits, "_" and "-". Leave it out to have one made.');
  }
  if (ownId !== undefined && (await isKey(ownId))) throw takenError(ownId);
  const objectId = await freeId(draft, { name, wanted: ownId ? undefined : objectIdIn(kind, asked) }, isEntity);
  return { id: ownId ?? newId(), entityId: `${kind}.${objectId}`, name };
}

/** As Home Assistant loads it, less the id, which is random and would make an approved request differ. */
async function asLoaded({ house }: Workshop, kind: Kind, stored: Fields | null): Promise<Fields | null> {
  if (!stored) return null;
  const { id, ...config } = stored;
  return kind === 'scene' ? config : withBlueprintExpanded(house, kind, config);
}

function routineEditor(kind: Kind): Editor {
  return {
    list: ({ house }) => listOf(house, kind),
    read: (shop, thing) => read(shop, kind, thing),
    glance: ({ house }, thing) => loadedConfig(house, thing) ?? null,
    place: (draft, config, wanted) => place(draft, kind, config, wanted),

    async prepare(draft, { id: _copied, ...asked }, thing, before) {
      const config = await (kind === 'scene'
        ? checkedScene(draft, asked, before)
        : checkedRoutine(draft, kind, asked, thing, before));
      // An id in the body overrules the one in the path, so one copied from another routine would replace that.
      return kind === 'script' ? config : { id: before?.id ?? thing.id, ...config };
    },

    async forGate({ shop }, { id, name, before, after }) {
      // Its blueprint may be gone, which must not keep it from being repaired or deleted.
      const was = await unless(['invalid'], asLoaded(shop, kind, before));
      return {
        before: was === undefined ? {} : was,
        after: await asLoaded(shop, kind, after),
        ...(kind === 'script' ? { key: id } : !before && { firstSlug: await slugOf(shop, name) }),
      };
    },

    async write(shop, revision) {
      const { house } = shop;
      const { id, entityId = '', before, after } = revision;
      await sessionOf(shop).rest.json(after ? 'POST' : 'DELETE', pathOf(kind, id), after ?? undefined);
      const isLoaded = () => house.states.has(entityId) && !house.states.get(entityId)?.attributes.restored;
      if (!before) await adopt(shop, revision, (row) => row.platform === PLATFORMS[kind] && row.unique_id === id);
      await whenLoaded(shop, () => (after ? isLoaded() || house.entities.get(entityId)?.disabled_by : !isLoaded()));
      return undefined;
    },

    async isStoredAsSent({ house }, revision) {
      // The live copy has its scenes from the file too, and reads all of them again.
      if (kind === 'scene') return false;
      await house.session?.settle('everything');
      return isDeepStrictEqual(loadedConfig(house, revision), revision.after);
    },
  };
}

export const automations = routineEditor('automation');
export const scripts = routineEditor('script');
export const scenes = routineEditor('scene');

/** The automations that hold a call until its time. */
export const waitingCalls: Editor = {
  ...automations,
  list: ({ house }) =>
    listOf(house, 'automation').filter(({ id, details }) => (dueTime(id) ?? 0) > Date.now() && details?.state === 'on'),
  place: () => Promise.reject(badRequest('invalid', 'A waiting call is made by call_service, with "at".')),
  prepare: () =>
    Promise.reject(badRequest('invalid', 'A waiting call cannot be changed. Delete it, and make another.')),
};
