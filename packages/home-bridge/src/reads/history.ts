import { badRequest, HomeBridgeError } from '../errors';
import { REDACTED } from '../redaction';
import { type Changes, changesOf } from './changes';
import { dashboardMeters } from './energy';
import type { Entry } from './entry';
import { findEntities, MAX_ENTITIES, type Unshown, unshown } from './find-entities';
import { areasIn, isPlace } from './find-places';
import { type Happenings, happeningsAmong } from './happenings';
import { type NumberSummary, summariseNumbers } from './numbers';
import { type Period, parsePeriod } from './period';
import { label, type Presenter } from './presenter';
import { runsIn } from './runs';
import { isNumeric, kindOf, sensorSeries } from './series';
import { listStatistics, type Statistic, statisticSeries, statisticsNamed } from './statistics';

/** Times are such as `24h`, `yesterday`, `last month` or `2027-01-02T04:00`. Without an offset they are the house's. */
export interface HistoryOptions {
  /** 24 hours before `until` if absent. */
  readonly since?: string;
  /** Now if absent. */
  readonly until?: string;
  /** A room or floor: what happened there, or where to look for the names. */
  readonly area?: string;
}

interface Heading {
  /** Or the id of a statistic. */
  readonly entity_id: string;
  readonly name: string;
  /** What a meter counts on the energy dashboard, such as `from grid`. */
  readonly role?: string;
}

/** A sensor that reports numbers is summarised. Anything else has its changes listed, and a routine its runs too. */
export type EntityHistory = Heading & Partial<Changes> & NumberSummary & { readonly runs?: unknown };

/** For the house or a room, `entities` is empty and `changes` tells what happened. */
export interface History extends Partial<Happenings>, Unshown {
  readonly since: string;
  readonly until: string;
  readonly entities: readonly EntityHistory[];
}

type Subject = ({ readonly entry: Entry } | { readonly statistic: Statistic }) & { readonly role?: string };

/** For one question, shared by its entities. */
const MAX_ROWS = 100_000;
const MAX_METERS = 30;
const LATEST_CHANGES = 8;
const MAX_CHANGES = 25;
const WHOLE_HOUSE = /^(?:\*|all|everything|(?:(?:the|my|whole|entire) )*(?:house|home))$/i;

async function metersFor({ view, directory }: Presenter, text: string): Promise<Subject[]> {
  let statistics: Statistic[] | undefined;
  const subjects: Subject[] = [];
  for (const { id, role } of await dashboardMeters(view, text)) {
    const entry = directory.entries.get(id);
    if (entry && kindOf(entry) === 'meter') {
      subjects.push({ entry, role });
    } else {
      statistics ??= await listStatistics(view);
      const statistic = statistics.find(({ statistic_id }) => statistic_id === id);
      subjects.push({ statistic: statistic ?? { statistic_id: id, name: entry?.name, has_sum: true }, role });
    }
  }
  return subjects;
}

async function subjectsOf(show: Presenter, texts: readonly string[], accept?: (entry: Entry) => boolean) {
  const subjects = new Map<string, Subject>();
  const hidden: Entry[] = [];
  for (const text of texts) {
    let found = accept ? [] : await metersFor(show, text);
    try {
      const named = found.length > 0 ? undefined : findEntities(show.directory, text, accept);
      if (named) found = named.entries.map((entry) => ({ entry }));
      hidden.push(...(named?.hidden ?? []));
    } catch (error) {
      if (!(error instanceof HomeBridgeError && error.reason === 'not_found')) throw error;
      // An older link does not forward this, and a slip in a name should still get its near matches.
      const all = await listStatistics(show.view).catch((cause: unknown) => {
        throw text.includes(':') ? cause : error;
      });
      found = statisticsNamed(show.view, all, text).map((statistic) => ({ statistic }));
      if (found.length === 0) throw error;
    }
    for (const one of found) subjects.set('entry' in one ? one.entry.id : one.statistic.statistic_id, one);
  }
  const all = [...subjects.values()];
  if (all.filter(({ role }) => !role).length <= MAX_ENTITIES && all.length <= MAX_METERS) return { all, hidden };
  throw badRequest('invalid', `Ask about at most ${MAX_ENTITIES} entities at a time.`);
}

async function historyOf(
  show: Presenter,
  { role, ...subject }: Subject,
  period: Period,
  most: { readonly shown: number; readonly rows: number },
): Promise<EntityHistory> {
  if ('statistic' in subject) {
    const { statistic_id, name } = subject.statistic;
    const summary = summariseNumbers(show.clock, await statisticSeries(show.view, subject.statistic, period), period);
    return { entity_id: label(statistic_id), name: label(name ?? statistic_id), role, ...summary };
  }
  const { entry } = subject;
  const heading = { entity_id: entry.id, name: show.name(entry), role };
  // A sensor may hold a copy of a code, which its extremes would give away.
  if (isNumeric(entry) && !show.isSecret(entry) && !show.state(entry).includes(REDACTED)) {
    return { ...heading, ...summariseNumbers(show.clock, await sensorSeries(show, entry, period, most.rows), period) };
  }
  return { ...heading, ...(await changesOf(show, entry, period, most)), runs: await runsIn(show, entry, period) };
}

/** The house's clock may run ahead of ours, and its latest change must still count. */
function periodFor({ clock }: Presenter, options: HistoryOptions, entries: readonly Entry[]) {
  const now = entries.reduce((latest, { live }) => Math.max(latest, Math.ceil(live.changedAt)), Date.now()) + 1;
  const period = parsePeriod(options, clock, now);
  return { period, since: clock.format(period.start), until: clock.format(period.end) };
}

export async function readHistory(
  show: Presenter,
  texts: readonly string[],
  options: HistoryOptions,
): Promise<History> {
  const { view, directory } = show;
  const [only] = texts.length === 1 ? texts : [];
  const isOwnName = (text: string) => [...directory.entries.values()].some(({ name }) => name.toLowerCase() === text);
  const namesPlace = only !== undefined && !options.area && isPlace(view, only) && !isOwnName(only.toLowerCase());
  const place = namesPlace ? only : options.area?.trim();
  const areas = place && (isPlace(view, place) || !WHOLE_HOUSE.test(place)) ? areasIn(view, place) : undefined;
  const accept = areas && (({ area }: Entry) => areas.has(area));

  if (texts.length === 0 || namesPlace || WHOLE_HOUSE.test(only ?? '')) {
    const entries = [...directory.entries.values()].filter(accept ?? (() => true));
    const { period, ...span } = periodFor(show, options, entries);
    return { ...span, entities: [], ...(await happeningsAmong(show, entries, period, MAX_ROWS)) };
  }
  const { all, hidden } = await subjectsOf(show, texts, accept);
  const entries = all.flatMap((subject) => ('entry' in subject ? subject.entry : []));
  const { period, ...span } = periodFor(show, options, entries);
  // Without a period, the question is nearly always what happened last.
  const shown = options.since || options.until ? MAX_CHANGES : LATEST_CHANGES;
  const most = { shown, rows: Math.floor(MAX_ROWS / all.length) };
  const entities = await Promise.all(all.map((subject) => historyOf(show, subject, period, most)));
  return { ...span, entities, ...unshown(hidden, entries) };
}
