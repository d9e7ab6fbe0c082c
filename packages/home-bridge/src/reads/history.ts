import { type Changes, changesOf } from './changes';
import type { Entry } from './entry';
import { isNumeric, type NumberSummary, summariseNumbers } from './numbers';
import type { Period } from './period';
import type { Presenter } from './presenter';

/** Such as `24h`, `7d`, `yesterday`, `2027-01-02` or `2027-01-02T04:00`. Without an offset a time is the house's. */
export interface HistoryOptions {
  /** 24 hours before `until` if absent. */
  readonly since?: string;
  /** Now if absent. */
  readonly until?: string;
}

/** A sensor that reports numbers is summarised. Anything else has its changes listed. */
export type EntityHistory = { readonly entity_id: string; readonly name: string } & Partial<Changes> & NumberSummary;

export interface History {
  readonly since: string;
  readonly until: string;
  readonly entities: readonly EntityHistory[];
}

export async function entityHistory(
  show: Presenter,
  entry: Entry,
  period: Period,
  limit: number,
): Promise<EntityHistory> {
  const summarised = isNumeric(entry) && !show.isSecret(entry);
  const past = await (summarised ? summariseNumbers(show, entry, period) : changesOf(show, entry, period, limit));
  return { entity_id: entry.id, name: show.name(entry), ...past };
}
