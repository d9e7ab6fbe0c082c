import type { Fields } from '../facts';
import { secondsOf } from '../ha/steps';
import { ANYTHING, oneOf, partly, type Value } from '../jinja';
import { ALWAYS, eventually, inTurn, pushedOnly, SLOW, timedBy } from './logic';
import type { Condition, Outcome, Shift, Site, Term, Trigger, View } from './model';
import { type Moment, momentOf, reading, touches } from './reads';
import { templateCondition } from './template-condition';
import { computedFrom, termOf } from './terms';
import { triggersIn } from './triggers';
import { shiftOf } from './views';
import type { Setting } from './world';

/** A lock-up that comes this much later has been held back. */
const LONG_DELAY_SECONDS = 300;

export const isLong = (seconds: number | null) => seconds === null || seconds >= LONG_DELAY_SECONDS;

export interface Pause {
  /** Holds when the run goes on after it. */
  readonly ends: Condition;
  readonly seconds: number | null;
  /** Its length, where a template works that out. */
  readonly length: Term;
  /** No state can end it, as when its template needs a variable that was not given. */
  readonly isEndless?: boolean;
  /** The `wait` variable, and the names that the triggers assign. */
  readonly wait?: Term;
  readonly assigns?: readonly string[];
}

export function delayOf(site: Site, period: unknown, setting: Setting): Pause {
  const length = termOf(site, period, setting);
  const seconds = secondsOf(length.value);
  return { seconds, length, ends: inTurn([timedBy(length.reads), isLong(seconds) ? SLOW : ALWAYS]) };
}

export function waitOf(site: Site, config: Fields, setting: Setting): Pause {
  const timeout = delayOf(site, config.timeout ?? 0, setting);
  const triggers = triggersIn(site, config.wait_for_trigger, setting);
  const template =
    'wait_template' in config ? templateCondition(site, config.wait_template, 'trigger', setting) : undefined;
  const awaited = awaitedOf(triggers, template, setting.moment);
  const goesOnAnyway = 'timeout' in config && config.continue_on_timeout !== false;
  const goesOnSoon = goesOnAnyway && !isLong(timeout.seconds) && (config.continue_on_timeout ?? true) === true;
  return {
    seconds: null,
    length: timeout.length,
    isEndless: template?.isBroken,
    ends: inTurn([timeout.ends, goesOnSoon ? pushedOnly(true, awaited) : eventually(awaited)]),
    wait: waitVariable(triggers, template, awaited, goesOnAnyway),
    assigns: triggers.flatMap(({ variables }) => Object.keys(variables)),
  };
}

type Awaited = Pick<Condition, 'reads' | 'pushes'>;

function awaitedOf(triggers: readonly Trigger[], template: Condition | undefined, moment: Moment): Awaited {
  // A run may be waiting because the entity left the state that it is in now, and came back unseen.
  const pushesTemplate = (outcome: boolean, { site, stimulus }: Shift) =>
    template?.pushes(outcome, shiftOf(site, stimulus)) ?? false;
  return {
    reads: reading(
      [...triggers, ...(template ? [template] : [])].flatMap(({ reads }) => [...reads.keys()]),
      moment,
    ),
    pushes: (outcome, shift) =>
      pushesTemplate(outcome, shift) ||
      triggers.some((trigger) => (outcome ? trigger.fires(shift) : isHeldBack(trigger, shift))),
  };
}

/** Leaving the state that has to last ends the count, too. */
function isHeldBack(trigger: Trigger, shift: Shift): boolean {
  return trigger.armed.pushes(false, shift) || (trigger.isLate && touches(trigger.reads, shift.stimulus.keys));
}

const TIMED_OUT = partly({ completed: false, trigger: null });
const endedBy = (trigger: Value) => partly({ completed: true, trigger });

function waitVariable(
  triggers: readonly Trigger[],
  template: Condition | undefined,
  awaited: Awaited,
  timesOut: boolean,
): Term {
  const endings = (some: readonly Trigger[], byTemplate: boolean) => [
    ...some.map((trigger) => endedBy(trigger.variable())),
    ...(byTemplate ? [endedBy(ANYTHING)] : []),
  ];
  const outcome = (values: readonly Value[]): Outcome => ({
    value: oneOf(values),
    reads: awaited.reads,
    fails: 'never',
  });
  const plain = outcome([...endings(triggers, template !== undefined), ...(timesOut ? [TIMED_OUT] : [])]);

  // After a stimulus the wait has ended as that brings about, and before it in any other way.
  const under = ({ reached, site }: View): Outcome => {
    if (!reached || reached.at !== momentOf(awaited.reads, reached.stimulus.keys)) return plain;
    const shift = shiftOf(site, reached.stimulus);
    const fired = triggers.filter((trigger) => trigger.fires(shift));
    const [ends, lapses] = [true, false].map((way) => awaited.pushes(way, shift));
    if (!ends && !lapses) return outcome([TIMED_OUT]);
    if (reached.isAfter) {
      const brought = fired.map((trigger) => endedBy(trigger.variable(reached.stimulus)));
      return lapses && triggers.length > 1
        ? plain
        : outcome([...brought, ...endings([], Boolean(ends && template)), ...(lapses ? [TIMED_OUT] : [])]);
    }
    const others = triggers.filter((trigger) => !fired.includes(trigger));
    return lapses ? plain : outcome([...endings(others, false), TIMED_OUT]);
  };
  return computedFrom(plain, under);
}
