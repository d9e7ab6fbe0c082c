import { type Entry, textOf } from './entry';
import { HOUR } from './house-clock';
import type { Period } from './period';
import { label, type Presenter } from './presenter';
import { NO_RECORD, readAllSamples, type Sample, setpointOf, spanOf, unlessAbsent } from './recorder';

export interface Change {
  readonly at: string;
  /** The new state, or `triggered` for a run of an automation. */
  readonly state: string;
  /** The temperature that a thermostat was set to. */
  readonly set_to?: string;
  /** The person behind it. */
  readonly by?: string;
  /** The automation, service or entity that caused it. With neither this nor `by`, the device reported it itself. */
  readonly cause?: string;
}

export interface Changes {
  /** The state before the first change of the period. */
  readonly initial?: string;
  /** Newest first. */
  readonly changes: readonly Change[];
  readonly total: number;
  /** The `until` that gives the earlier changes, if some did not fit. */
  readonly next_until?: string;
  readonly note?: string;
  readonly time_in_state?: Readonly<Record<string, string>>;
}

/** A row of `logbook/get_events`. `when` is in seconds. */
interface LogbookRow {
  readonly when: number;
  readonly state?: string;
  readonly source?: string | null;
  readonly context_user_id?: string | null;
  readonly context_entity_id?: string;
  readonly context_domain?: string;
  readonly context_service?: string;
  readonly context_source?: string;
}

const MAX_TIMED_STATES = 8;

function duration(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes === 0) return `${Math.round(milliseconds / 1000)} s`;
  return milliseconds < HOUR ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function timeInState(show: Presenter, entry: Entry, samples: readonly Sample[], { end }: Period) {
  const times = new Map<string, number>();
  for (const [index, { at, state }] of samples.entries()) {
    times.set(state, (times.get(state) ?? 0) + Math.max((samples[index + 1]?.at ?? end) - at, 0));
  }
  // When few states recur, as with a button's timestamps, the totals only repeat the changes.
  if (times.size > MAX_TIMED_STATES || times.size === samples.length || show.isSecret(entry)) return undefined;
  return Object.fromEntries([...times].map(([state, time]) => [show.state(entry, state), duration(time)]));
}

function personOf(show: Presenter, userId: string | null | undefined): string | undefined {
  if (!userId) return undefined;
  for (const entry of show.directory.byDomain.get('person')?.values() ?? []) {
    if (entry.live.attributes.user_id === userId) return show.name(entry);
  }
  return `user ${label(userId).slice(0, 8)}`;
}

function causeOf(row: LogbookRow | undefined): string | undefined {
  if (!row) return undefined;
  const { source, context_entity_id: entity, context_source: trigger, context_domain, context_service } = row;
  const service = context_service ? `${context_domain}.${context_service}` : context_domain;
  const cause = source ?? (entity && trigger ? `${entity}, on ${trigger}` : (entity ?? service));
  return cause && label(cause, 200);
}

async function readLogbook({ view }: Presenter, { id }: Entry, period: Period): Promise<LogbookRow[]> {
  const query = { type: 'logbook/get_events', entity_ids: [id], ...spanOf(period) } as const;
  return (await unlessAbsent(view.query<LogbookRow[]>(query))) ?? [];
}

/** The last `limit` changes of an entity's state in a period, each with its cause. */
export async function changesOf(show: Presenter, entry: Entry, period: Period, limit: number): Promise<Changes> {
  const samples = await readAllSamples(show.view, entry, period);
  const initial = samples[0] && samples[0].at <= period.start + 1 ? samples[0] : undefined;
  let changes = samples.slice(initial ? 1 : 0);

  // An automation's state only tells whether it is enabled. Its runs are in the logbook.
  const isAutomation = entry.domain === 'automation';
  const earliest = isAutomation ? period.start : (changes.at(-limit) ?? changes[0])?.at;
  const logbook = earliest ? await readLogbook(show, entry, { start: earliest - 1, end: period.end }) : [];
  if (isAutomation) {
    const runs = logbook.flatMap(({ state, when }) => (state ? [] : { at: when * 1000, state: 'triggered' }));
    changes = [...changes, ...runs].sort((a, b) => a.at - b.at);
  }

  const shown = changes.slice(-limit).reverse();
  const describe = ({ at, state, attributes }: Sample): Change => {
    const row = logbook.findLast((row) => Math.abs(row.when * 1000 - at) < 1 && (row.state ?? 'triggered') === state);
    const { changedAt, changedBy } = entry.live;
    const user = personOf(show, row?.context_user_id ?? (Math.abs(changedAt - at) < 1 ? changedBy : undefined));
    const cause = causeOf(row);
    // The attribute outlasts the change that set it, so it only counts when nothing else explains this one.
    const keypad = cause ? undefined : textOf(attributes?.changed_by);
    const setpoint = setpointOf(entry, attributes);
    return {
      at: show.clock.format(at),
      state: show.state(entry, state),
      set_to: setpoint && label(`${setpoint} ${show.view.config.unit_system.temperature ?? ''}`),
      by: user ?? (keypad && label(keypad)),
      cause,
    };
  };
  const oldest = changes.length > limit ? shown.at(-1) : undefined;
  return {
    initial: initial && show.state(entry, initial.state),
    changes: shown.map(describe),
    total: changes.length,
    next_until: oldest && show.clock.format(Math.floor(oldest.at), { milliseconds: true }),
    note: samples.length === 0 ? NO_RECORD : undefined,
    time_in_state: timeInState(show, entry, samples, period),
  };
}
