import { type Change, type Edit, tapsOf } from '@three-ws/gate';
import { HomeBridgeError, type Pending } from '../../errors';
import { judgeThenSend } from '../../writes/judge-then-send';
import type { Draft } from '../draft';
import { type Revision, thingAfter } from '../editor';
import { allDashboards } from '../editors/dashboards';
import { sourcesIn } from '../references';
import type { ChangeOptions, ChangeResult, HeldEdit } from '../types';
import { apply } from './apply';
import { newRecord } from './records';
import { secretsRevealed } from './secrets';
import { summarise } from './summary';

interface CommitOptions extends ChangeOptions {
  readonly isUndo?: boolean;
  /** When the waiting call that this stores will run. It needs no undo record, since it replaces nothing. */
  readonly at?: string;
}

async function forGate(draft: Draft, revision: Revision): Promise<Change> {
  const { kind, id, entityId, before, after, entry } = revision;
  const change = { kind: kind === 'waiting' ? 'automation' : kind, id: entityId ?? id, before, after, entry } as Change;
  return { ...change, ...(await draft.editorFor(kind).forGate?.(draft, revision)) };
}

/** Takes a draft through the gate to the house. */
export async function commit(
  draft: Draft,
  { dryRun, confirmed, isUndo = false, at }: CommitOptions,
): Promise<ChangeResult> {
  const { shop } = draft;
  const { house } = shop;
  const revisions = draft.revisions.filter(({ before, after }) => before !== after);
  // A saved automation changes nothing that a card's action reaches, and the released link can forward no more than that.
  // A waiting call has to be removed again, which that link cannot do either.
  const needsCards = at !== undefined || revisions.some(({ kind, after }) => kind !== 'automation' || !after);
  const dashboards = needsCards ? await allDashboards(shop) : [];
  const details = summarise(draft, () => sourcesIn(house, dashboards));
  const changes = details.map(({ before, after, ...summary }) => summary);
  if (revisions.length === 0) return { changes, ...(dryRun && { verdict: { allowed: true } }) };

  const untouched = dashboards.filter(
    ({ id }) => !revisions.some((one) => one.kind === 'dashboard' && one.id === id && !one.after),
  );
  const plain: Edit = {
    kind: 'edit',
    changes: await Promise.all(revisions.map((revision) => forGate(draft, revision))),
    taps: untouched.flatMap(({ id, config }) => tapsOf(house.house.facts, id, config)),
    reveals: [],
  };
  const edit = { ...plain, reveals: secretsRevealed(house, plain, isUndo) };
  const held: HeldEdit = { changes: details, ...(at && { at }) };
  const record = newRecord(revisions);
  try {
    const send = async () => (dryRun ? [] : apply(draft, record, at === undefined));
    const sent = await judgeThenSend({ house }, [edit], send, dryRun ? {} : { confirmed });
    if (dryRun) return { changes, verdict: { allowed: true } };
    await house.catchUpOnNames();
    // Calendars choose their events' ids.
    const idOf = (id: string) =>
      sent.map(thingAfter)[revisions.findIndex((one) => thingAfter(one).id === id)]?.id ?? id;
    return {
      change_id: record.id,
      changes: changes.map((one) => (one.kind === 'event' ? { ...one, id: idOf(one.id) } : one)),
    };
  } catch (error) {
    if (!(error instanceof HomeBridgeError) || !error.pending) throw error;
    const pending: Pending = { ...error.pending, edit: held };
    if (dryRun) return { changes, verdict: pending };
    throw new HomeBridgeError(error.code, error.message, { pending });
  }
}
