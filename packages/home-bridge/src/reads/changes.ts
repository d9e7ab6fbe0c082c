import { latestOf, readBackwards } from './backwards';
import type { Entry } from './entry';
import { HOUR } from './house-clock';
import { causeOf, personOf, readLogbook } from './logbook';
import type { Period } from './period';
import { label, type Presenter } from './presenter';
import { NO_RECORD, readSamples, readWritten, type Sample, tooManyRows } from './recorder';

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
  /** Where the count begins, if the period holds too many records. */
  readonly from?: string;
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

/** The last `shown` changes of an entity's state in a period, each with its cause. */
export async function changesOf(
  show: Presenter,
  entry: Entry,
  period: Period,
  most: { readonly shown: number; readonly rows: number },
): Promise<Changes> {
  const { view, clock } = show;
  const { rows: samples, ...read } = await readSamples(view, entry, period, most.rows, readWritten);
  const initial = samples[0] && samples[0].at <= (read.cutAt ?? period.start) + 1 ? samples[0] : undefined;
  let changes = samples.slice(initial ? 1 : 0);

  // An automation's state only tells whether it is enabled. Its runs are in the logbook.
  const isAutomation = entry.domain === 'automation';
  const earliest = isAutomation ? (read.cutAt ?? period.start) : (changes.at(-most.shown) ?? changes[0])?.at;
  const logged = { start: Math.floor(earliest ?? period.end + 1) - 1, end: period.end };
  const logbook = await readBackwards(
    logged,
    most.rows,
    async (window) => (await readLogbook(view, [entry.id], window)) ?? [],
  );
  const cutAt = (isAutomation ? logbook.cutAt : undefined) ?? read.cutAt;
  if (isAutomation) {
    const runs = logbook.rows.flatMap(({ state, at }) => (state ? [] : { at, state: 'triggered' }));
    changes = [...changes.filter(({ at }) => at >= (cutAt ?? 0)), ...runs].sort((a, b) => a.at - b.at);
  }

  const describe = ({ at, state, setpoint, keypad }: Sample): Change => {
    const row = logbook.rows.findLast((row) => Math.abs(row.at - at) < 1 && (row.state ?? 'triggered') === state);
    const { changedAt, changedBy } = entry.live;
    const user = personOf(show, row?.context_user_id ?? (Math.abs(changedAt - at) < 1 ? changedBy : undefined));
    const cause = row && causeOf(row);
    return {
      at: clock.format(at),
      state: show.state(entry, state),
      set_to: setpoint && label(`${setpoint} ${view.config.unit_system.temperature ?? ''}`),
      // The attribute outlasts the change that set it, so it only counts when nothing else explains this one.
      by: user ?? (keypad && !cause ? label(keypad) : undefined),
      cause,
    };
  };
  const { rows: shown, cutAt: oldest } = latestOf({ rows: changes, cutAt }, most.shown);
  return {
    from: cutAt === undefined ? undefined : clock.format(cutAt),
    initial: initial && show.state(entry, initial.state),
    changes: shown.map(describe).reverse(),
    total: changes.length,
    next_until: oldest === undefined ? undefined : clock.format(Math.floor(oldest), { milliseconds: true }),
    note: cutAt !== undefined ? tooManyRows(most.rows) : samples.length === 0 ? NO_RECORD : undefined,
    time_in_state: timeInState(show, entry, samples, period),
  };
}
