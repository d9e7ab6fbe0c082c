import type { Fields } from '@three-ws/gate';
import { CUT, cleanName } from '@three-ws/names';
import jsonPatch from 'fast-json-patch';
import { badRequest } from '../errors';
import { label } from '../reads/presenter';
import { redact } from '../redaction';
import type { Draft } from './draft';
import type { Thing } from './editor';
import { nearestPaths } from './edits/amend';
import { childrenOf, pointerTo } from './json-parts';
import { shownConfig, versionOf } from './shown';
import type { ConfigQuery } from './types';
import { requireAdmin } from './workshop';

/** Characters of JSON in one answer. */
const CONFIG_LENGTH = 30_000;
const LIST_LENGTH = 16_000;

const lengthOf = (value: unknown) => JSON.stringify(value).length;

/** As many items from `offset` on as fit, and at least one. */
function page<Item>(items: readonly Item[], offset: number, room: number): { kept: Item[]; next_offset?: number } {
  let [end, used] = [offset, 0];
  for (const item of items.slice(offset)) {
    used += lengthOf(item);
    if (used > room && end > offset) break;
    end++;
  }
  return { kept: items.slice(offset, end), ...(end < items.length && { next_offset: end }) };
}

function item({ id, entityId, name, details }: Thing): Fields {
  const set = Object.entries(details ?? {}).filter(([, value]) => (value ?? '') !== '' && String(value) !== '');
  // A routine's own id is long and says nothing, and its entity id does as well everywhere.
  return { id: entityId ?? id, name: cleanName(name), ...Object.fromEntries(set) };
}

function valueAt(config: Fields, path: string): unknown {
  let value: unknown = config;
  for (const step of path.split('/').slice(1).map(jsonPatch.unescapePathComponent)) {
    value = childrenOf(value).find(([key]) => key === step)?.[1];
  }
  if (value !== undefined) return value;
  throw badRequest('not_found', `The config has nothing at ${cleanName(path)}.`, nearestPaths(config, path));
}

/** A value that is too large comes with its larger children left out, each saying how to read it. */
function part(value: unknown, path: string, offset: number): Fields {
  if (offset === 0 && lengthOf(value) <= CONFIG_LENGTH) return { config: value };
  const note = 'This is a part. Read the rest by path or offset, and change it with a patch.';
  if (typeof value === 'string') {
    const end = offset + CONFIG_LENGTH / 2;
    return { config: `${value.slice(offset, end)}${CUT}`, ...(end < value.length && { next_offset: end }), note };
  }
  const children = childrenOf(value);
  const outline = children.map(([key, child]) => {
    if (lengthOf(child) <= Math.max(CONFIG_LENGTH / children.length, 2000)) return [key, child];
    const title = childrenOf(child).find(([name]) => /^(?:title|alias|name|type)$/.test(name))?.[1];
    return [key, `${CUT} ${title ? `${cleanName(String(title))}: ` : ''}read with path ${pointerTo(path, key)}`];
  });
  const { kept, next_offset } = page(outline, offset, CONFIG_LENGTH);
  // A list comes keyed by index, so that a part of it cannot pass for the whole.
  const isWhole = offset === 0 && next_offset === undefined;
  return {
    config: Object.fromEntries(isWhole ? kept : [...kept, [CUT, `${children.length} in all`]]),
    next_offset,
    note,
  };
}

/** One config exactly as it is stored, secrets aside, or the list of a kind. */
export async function getConfig(draft: Draft, { kind, id, path = '', offset = 0 }: ConfigQuery): Promise<Fields> {
  const { shop } = draft;
  if (!Number.isInteger(offset) || offset < 0)
    throw badRequest('invalid', 'offset is a whole number, from next_offset.');
  if (!draft.editorFor(kind).public) requireAdmin(shop, `read a ${kind}'s config`);
  if (id === undefined) {
    const things = await draft.list(kind);
    const { kept, next_offset } = page(things.map(item), offset, LIST_LENGTH);
    const items = kept.map((one) => ({ ...redact(one, shop.reader.secrets()), id: one.id }));
    return { items, ...(next_offset && { total: things.length, next_offset }) };
  }
  const thing = await draft.find(kind, String(id));
  const stored = await draft.read(kind, thing);
  if (!stored) throw badRequest('not_found', `${cleanName(thing.entityId ?? thing.id)} is gone.`);
  const shown = shownConfig(shop, kind, thing.id, stored.config);
  const pointer = path === '/' ? '' : path.replace(/^(?=[^/])/, '/');
  return {
    id: thing.id,
    entity_id: thing.entityId,
    ...(!(shown.alias ?? shown.name ?? shown.title) && { name: label(thing.name) }),
    version: versionOf(shown),
    note: stored.note,
    ...(stored.elsewhere && { read_only: cleanName(stored.elsewhere, 300) }),
    ...part(valueAt(shown, pointer), pointer, offset),
  };
}
