import type { Fields } from '@three-ws/gate';
import { label } from '../../reads/presenter';
import type { Draft } from '../draft';
import { opOf, type Revision, thingAfter } from '../editor';
import { entitiesIn, missingNote } from '../missing';
import { referrers, type Source } from '../references';
import { shownConfig } from '../shown';
import type { HeldEdit } from '../types';
import { diff } from './diff';
import { impossibleStates } from './impossible-states';

const MOST_REFERRERS = 20;

/** The routines and dashboards as the batch leaves them. */
function sourcesAfter(sources: readonly Source[], revisions: readonly Revision[]): Source[] {
  const configs = new Map(sources.map(({ id, config }) => [id, config]));
  for (const { kind, id, entityId, after } of revisions) {
    if (kind !== 'entity' && (entityId || kind === 'dashboard')) configs.set(entityId ?? `dashboard ${id}`, after);
  }
  return [...configs].map(([id, config]) => ({ id, config }));
}

const isSet = ([key, value]: [string, unknown]) =>
  key !== 'id' && value !== null && !(Array.isArray(value) && value.length === 0);

/** What a caller and a person are told of each change, redacted. Take it before anything is sent. */
export function summarise(draft: Draft, sources: () => readonly Source[]): HeldEdit['changes'] {
  const { shop, revisions } = draft;
  let remaining: Source[] | undefined;
  return revisions.flatMap((revision, index) => {
    const { kind, id, name, newId, implied } = revision;
    if (implied) return [];
    const show = (config: Fields | null) => config && shownConfig(shop, kind, id, config);
    const [before, after] = [show(revision.before), show(revision.after)];
    const lines = after
      ? diff(before ?? {}, before ? after : Object.fromEntries(Object.entries(after).filter(isSet)))
      : [];
    const isGone = !after || (kind === 'entity' && newId !== undefined);
    if (isGone) remaining ??= sourcesAfter(sources(), revisions);
    const users = isGone ? referrers(shop.house, remaining ?? [], revision) : [];
    const released = revisions
      .slice(0, index)
      .reverse()
      .findIndex((earlier) => !earlier.implied);
    const members = after ? 0 : released < 0 ? index : released;
    const named = entitiesIn(before);
    const notes = [
      revision.before === revision.after && 'It was so already.',
      members > 0 && `Entities, devices and rooms that were in it: ${members}.`,
      users.length > MOST_REFERRERS && `${users.length} things in all still name it.`,
      users.length > 0 && after && 'Those have the old id until you update them.',
      kind !== 'entity' && missingNote(shop.house, after, (other) => named.has(other) || draft.hasEntity(other)),
      ...impossibleStates(before, after),
      before?.disabled_by &&
        after &&
        !after.disabled_by &&
        'It comes back when its integration reloads, as a rule in 30 seconds.',
    ].filter((note) => typeof note === 'string');
    const thing = thingAfter(revision);
    return {
      kind,
      op: opOf(revision),
      id: thing.id,
      ...(thing.entityId && { entity_id: thing.entityId }),
      name: label(name),
      diff: lines,
      ...(users.length > 0 && { referred_to_by: users.slice(0, MOST_REFERRERS) }),
      ...(notes.length > 0 && { note: notes.join(' ') }),
      before,
      after,
    };
  });
}
