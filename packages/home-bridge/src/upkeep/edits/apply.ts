import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { HomeBridgeError } from '../../errors';
import type { Draft } from '../draft';
import { inverse, opOf, type Revision, thingAfter } from '../editor';
import { hasReason, withLinkAdvice } from '../workshop';
import { quoting } from './plan';
import { type ChangeRecord, keep } from './records';

const MOST_NAMED = 10;

export const describe = (revision: Revision): string =>
  `${opOf(revision)} ${cleanName(revision.entityId ?? `${revision.kind} ${revision.kind === 'device' || revision.kind === 'event' ? revision.name : revision.id}`)}`;

export const sentence = (text: string): string => (/[.?]$/.test(text) ? text : `${text}.`);

export function listed(revisions: readonly Revision[]): string[] {
  const more = revisions.length - MOST_NAMED;
  return [...revisions.slice(0, MOST_NAMED).map(describe), ...(more > 0 ? [`and ${more} more`] : [])];
}

export function isAboutSameThing(earlier: Revision, later: Revision): boolean {
  const { id, entityId } = thingAfter(earlier);
  return (earlier.kind === later.kind && id === later.id) || (entityId !== undefined && entityId === later.entityId);
}

async function storedNow({ shop, editorFor }: Draft, revision: Revision): Promise<Fields | null> {
  return (await editorFor(revision.kind).read(shop, revision))?.config ?? null;
}

/** The revision as it starts from what is stored this moment. Throws if someone else has changed that. */
async function rebased(draft: Draft, revision: Revision, sent: readonly Revision[]): Promise<Revision> {
  const { glance } = draft.editorFor(revision.kind);
  // Home Assistant fills in defaults, so what an earlier revision left may differ from what was planned.
  if (sent.some((earlier) => isAboutSameThing(earlier, revision))) {
    return { ...revision, before: revision.before && ((await storedNow(draft, revision)) ?? revision.before) };
  }
  const isSame = glance
    ? isDeepStrictEqual(glance(draft.shop, revision), draft.glanceAt(revision) ?? null)
    : isDeepStrictEqual(await storedNow(draft, revision), revision.before);
  if (isSame) return revision;
  throw new HomeBridgeError('call_failed', 'Someone has just changed it. Read it again.', { reason: 'changed' });
}

/** Sends a revision, and gives it back as Home Assistant stored it: with defaults, and `action` for `service`. */
async function write(draft: Draft, revision: Revision): Promise<Revision> {
  const editor = draft.editorFor(revision.kind);
  const newId = (await editor.write?.(draft.shop, revision)) ?? revision.newId;
  const written = { ...revision, newId };
  if (!revision.after || (await editor.isStoredAsSent?.(draft.shop, written))) return written;
  return { ...written, after: (await storedNow(draft, inverse(written))) ?? revision.after };
}

/** Puts back what was sent, last first, and gives what still stands. `failed` may have been stored in part. */
async function rollBack(draft: Draft, sent: readonly Revision[], failed?: Revision): Promise<Revision[]> {
  const standing = [...sent, ...(failed ? [failed] : [])];
  try {
    for (const revision of standing.toReversed()) {
      // A rename that failed has left the thing under its old id.
      const back = inverse(revision === failed ? { ...revision, newId: undefined } : revision);
      const now = await storedNow(draft, back);
      if (!isDeepStrictEqual(now, back.after)) {
        if (revision !== failed && !isDeepStrictEqual(now, back.before)) break;
        await write(draft, { ...back, before: now });
      }
      standing.pop();
    }
  } catch {
    // The caller is told what stands.
  }
  return standing;
}

/** Sends every revision of the record, or if one fails, none. The record is safe before the first leaves. */
export async function apply(draft: Draft, record: ChangeRecord, save = true): Promise<Revision[]> {
  const { revisions } = record;
  const sent: Revision[] = [];
  const store = save ? draft.shop.changes : undefined;
  // If this fails, the record as it was first stored still undoes the change.
  const settle = async (state: ChangeRecord['state'], kept: readonly Revision[]) =>
    store && keep(store, { ...record, state, revisions: kept }).catch(() => {});
  if (store) await keep(store, record);

  for (const planned of revisions) {
    let started: Revision | undefined;
    try {
      started = await rebased(draft, planned, sent);
      sent.push(await quoting(draft, [planned.before, planned.after], write(draft, started)));
    } catch (thrown) {
      const error = withLinkAdvice(thrown);
      // A write that went unanswered may yet be carried out, so nothing is sent after it.
      const isLost = error instanceof HomeBridgeError && error.code !== 'call_failed';
      const doubtful = started && !hasReason(error, 'changed', 'upgrade_link') ? [started] : [];
      const standing = isLost ? [...sent, ...doubtful] : await rollBack(draft, sent, doubtful[0]);
      await settle(standing.length > 0 ? 'interrupted' : 'put back', standing.length > 0 ? standing : revisions);
      if (!(error instanceof HomeBridgeError)) throw error;
      throw failure(error, planned, standing, store && record.id, sent.length);
    }
  }
  await settle('done', sent);
  return sent;
}

function failure(
  error: HomeBridgeError,
  failed: Revision,
  standing: readonly Revision[],
  changeId: string | undefined,
  sent: number,
) {
  const sure = standing.slice(0, sent);
  const parts = [
    `Could not ${describe(failed)}: ${sentence(error.message.replace(/^.*Message malformed: | ?Nothing was sent\.$/g, ''))}`,
    standing.length === 0 &&
      (sent > 0 ? 'The changes before it were put back, so nothing has changed.' : 'Nothing has changed.'),
    sure.length > 0 && `These stand: ${listed(sure).join(', ')}.`,
    standing.length > sent && 'That one may have been made: read it, and do not send it again.',
    standing.length > 0 &&
      `Nothing else has changed.${changeId ? ` undo_change ${changeId} puts back what stands.` : ''}`,
  ];
  const code = standing.length > sent && error.code !== 'call_failed' ? 'outcome_unknown' : error.code;
  const reason = hasReason(error, 'http_400', 'invalid_format', 'invalid_info') ? 'invalid' : error.reason;
  const message = parts.filter((part) => typeof part === 'string').join(' ');
  return new HomeBridgeError(code, message, { reason, candidates: error.candidates });
}
