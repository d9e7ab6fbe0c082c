import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import { badRequest, HomeBridgeError } from '../../errors';
import { isFields } from '../../json';
import { fieldsOf } from '../../reads/entry';
import type { Draft } from '../draft';
import { inverse, type Revision, thingAfter } from '../editor';
import { withoutDay } from '../editors/events';
import { CHANGES_KEPT, type ChangeOptions, type ChangeResult, type ChangeStore } from '../types';
import { hasReason } from '../workshop';
import { describe, isAboutSameThing } from './apply';
import { commit } from './commit';
import { addRevision } from './plan';
import { CHANGE_ID, type ChangeRecord, keep, parseRecord } from './records';
import { summarise } from './summary';

/** Home Assistant stores a routine's keys in today's spelling, and "00:05:00" as "0:05:00". */
function plainly(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainly);
  if (!isFields(value)) return String(value ?? null).replace(/\b0+(?=\d)/g, '');
  const keyOf = (key: string) =>
    key
      .replace(/^(?:service|actions)$/, 'action')
      .replace(/^(?:platform|triggers)$/, 'trigger')
      .replace(/^conditions$/, 'condition');
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [keyOf(key), plainly(item)]));
}

/**
 * Whether `stored` is what the revision left, had it been cut short anywhere. A room or a helper is first made under its
 * id and then given the rest, a dashboard's row is saved before its pages, and Home Assistant fills in a helper's defaults.
 */
function cameFrom(stored: Fields, { kind, id, before, after }: Revision): boolean {
  const [now, was, sent] = [stored, before, after].map((config) => fieldsOf(plainly(config)));
  const isFirstName = (name: unknown) => !before && [`${id} ~`, id.slice(id.indexOf('.') + 1)].includes(String(name));
  const isDefault = (key: string) =>
    (kind === 'helper' || kind === 'dashboard') && sent?.[key] === undefined && !before?.[key];
  const isUnset = (key: string) => !before && [stored[key] ?? []].flat().length === 0;
  const fits = (key: string) =>
    [was, sent].some((config) => isDeepStrictEqual(config?.[key], now?.[key])) ||
    isDefault(key) ||
    isUnset(key) ||
    (key === 'name' && isFirstName(stored.name));
  return after !== null && Object.keys({ ...now, ...sent }).every(fits);
}

function laterEdit(revision: Revision, why: string): HomeBridgeError {
  const message = `Cannot undo "${describe(revision)}": ${why}, and that would be overwritten. Nothing has changed. Undo the later change first, or use change_config.`;
  return new HomeBridgeError('call_failed', message, { reason: 'changed_since' });
}

/** An event has a new id whenever it moves to another day or is brought back. Only the later records tell which. */
async function withEventsFollowed(store: ChangeStore, record: ChangeRecord): Promise<ChangeRecord> {
  if (!record.revisions.some(({ kind }) => kind === 'event')) return record;
  const moves = (await store.recent(CHANGES_KEPT.count))
    .flatMap((text) => parseRecord(text) ?? [])
    .filter(({ at, id, state }) => at >= record.at && id !== record.id && state !== 'put back')
    .reverse()
    .flatMap(({ revisions }) => revisions.filter(({ kind }) => kind === 'event'));
  const follow = (first: string) =>
    moves.reduce((now, { id, newId = id }) => (withoutDay(id) === withoutDay(now) ? newId : now), first);
  // A batch may have moved one event twice, and both steps back must find it under one id.
  const left = new Map(record.revisions.map(thingAfter).map(({ id }) => [withoutDay(id), id]));
  const revisions = record.revisions.map((revision) => {
    const { id } = thingAfter(revision);
    return revision.kind === 'event' ? { ...revision, newId: follow(left.get(withoutDay(id)) ?? id) } : revision;
  });
  return { ...record, revisions };
}

async function planUndo(draft: Draft, { revisions, state }: ChangeRecord): Promise<void> {
  const wasCut = state === 'interrupted';
  for (const [index, revision] of [...revisions.entries()].reverse()) {
    const back = inverse(revision);
    const editor = draft.editorFor(back.kind);
    const stored = await draft.read(back.kind, back);
    const now = stored?.config ?? null;
    if (isDeepStrictEqual(now, back.after)) continue;
    // After a kill, the record has what was sent and not what was stored, and some of it never left.
    const isAsLeft = isDeepStrictEqual(now, back.before) || (wasCut && now && cameFrom(now, revision));
    const neverLeft =
      wasCut && ((back.newId && !now) || revisions.slice(0, index).some((one) => isAboutSameThing(one, revision)));
    if (!isAsLeft && neverLeft) continue;
    if (!isAsLeft || stored?.elsewhere) throw laterEdit(revision, 'it has been changed since');

    const reclaimed = back.kind === 'entity' ? back.newId : !now && back.entityId;
    if (reclaimed && draft.hasEntity(reclaimed))
      throw laterEdit(revision, `something else has the id ${reclaimed} now`);
    const holders = back.after ? [] : ((await editor.holders?.(draft, back)) ?? []);
    if (holders.length > 0) throw laterEdit(revision, `${holders.length} things have been put in it since`);
    // A routine keeps its own id through a rename of its entity.
    const entityId =
      now && back.entityId !== back.id && back.entityId
        ? (await draft.list(back.kind)).find(({ id }) => id === back.id)?.entityId
        : undefined;
    await addRevision(draft, { ...back, entityId: entityId ?? back.entityId, before: now, implied: undefined });
  }
}

export async function undo(
  draft: Draft,
  store: ChangeStore,
  changeId: string,
  options: ChangeOptions,
): Promise<ChangeResult> {
  const id = String(changeId).trim().toLowerCase();
  const record = CHANGE_ID.test(id) ? parseRecord(await store.get(id)) : undefined;
  if (!record) {
    const recent = (await store.recent(5)).flatMap((text) => parseRecord(text)?.id ?? []);
    throw badRequest('not_found', 'No change with that id is kept. Ask with no id for the recent ones.', recent);
  }
  const isOver = record.state === 'undone' || record.state === 'put back';
  // One that was undone stands again once its undo has been undone.
  await planUndo(draft, await withEventsFollowed(store, record)).catch((error: unknown) => {
    if (!isOver || !hasReason(error, 'changed_since')) throw error;
    draft.revisions.length = 0;
  });
  if (isOver && draft.revisions.length === 0)
    throw badRequest('invalid', `That change has been ${record.state} already.`);
  const result = await commit(draft, { ...options, isUndo: true });
  // If this is lost, undoing it again finds that there is nothing to put back.
  if (!options.dryRun) await keep(store, { ...record, state: 'undone' }).catch(() => {});
  return options.dryRun ? { ...result, details: summarise(draft, () => []) } : result;
}
