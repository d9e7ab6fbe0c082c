import type { HouseFacts } from '@three-ws/gate';
import { type Call, everydayCalls, type TestHouse } from '@three-ws/home-test-instance';
import { figure, type Report } from '../measure/report';
import { builtGate, openLibrary } from '../subjects/ours';
import { type Held, opens, printHolds } from './holds';
import { withRoutinesTimes } from './larger';
import { reviewOf } from './review';
import { heldByServer, timeLocking } from './served';
import { heldOf, timeVerdicts } from './verdicts';

export interface Run {
  house: TestHouse;
  report: Report;
  stdio: boolean;
  all: boolean;
  quick: boolean;
}

export interface Tally {
  calls: number;
  held: readonly Held[];
  stillHeld: readonly Held[];
}

async function factsOf(house: TestHouse): Promise<HouseFacts> {
  const home = await openLibrary({ house, own: (resource) => resource });
  const { facts } = home.view.house;
  home.close();
  return facts;
}

async function measureTimes({ report, quick }: Run, calls: readonly Call[], facts: HouseFacts): Promise<void> {
  const own = await timeVerdicts(calls, facts);
  const tenfold = quick ? undefined : await timeVerdicts(calls, withRoutinesTimes(10, facts));
  report.table(
    ['Processor time, ms', 'First verdict', 'Later: median', 'p99', 'Worst', 'After an edit: median', 'Worst'],
    Object.entries({ 'As it is': own, ...(tenfold && { 'Ten times the routines': tenfold }) }).map(
      ([size, { first, later, afterAnEdit }]) => [
        ...[size, first, later.median, later.quantile(0.99), later.worst],
        ...[afterAnEdit.median, afterAnEdit.worst],
      ],
    ),
  );
  report.atMost('First verdict, ms', own.first, 1000);
  report.atMost('Later verdicts at the median, ms', own.later.median, 0.2);
  report.atMost('Later verdicts at p99, ms', own.later.quantile(0.99), 5);
  report.atMost('Later verdicts at worst, ms', own.later.worst, 50);
  if (own.afterAnEdit.values.length > 0) report.atMost('A verdict after an edit, ms', own.afterAnEdit.median, 100);
  if (tenfold) report.atMost('Growth of the first verdict at ten times the routines', tenfold.first / own.first, 10);
}

async function measureLocking({ house, report }: Run, facts: HouseFacts): Promise<void> {
  const firstOf = (domain: string) => [...facts.states.keys()].find((id) => id.startsWith(`${domain}.`));
  const [lock, script] = [firstOf('lock'), firstOf('script')];
  if (!lock || !script) return console.log('\nLocking is not timed, since that takes a lock and a script.');
  const { connecting, worst, usual } = await timeLocking(house, lock, script);
  report.table(
    ['lock.lock, ms', 'While the server connects', 'At worst during the first verdict', 'Usually'],
    [[lock, connecting, worst, usual]],
  );
  report.atMost('Delay of locking during the first verdict, ms', Math.max(0, worst - usual), 50);
}

/** What Home Assistant saw open meanwhile. Its own clock may be the cause, so each is for a person to look into. */
async function watchingDoors<Result>({ house }: Run, facts: HouseFacts, work: () => Promise<Result>): Promise<Result> {
  const indexed = builtGate.indexHouse(facts);
  const watch = await house.watch();
  const result = await work();
  const opened = (await watch.changes()).filter(
    ({ entity_id, from, to }) =>
      from !== undefined &&
      to !== undefined &&
      builtGate.isOpening(indexed, entity_id, { state: from, attributes: {} }, { state: to, attributes: {} }),
  );
  watch.stop();
  console.log(`\nOpened meanwhile: ${[...new Set(opened.map(({ entity_id }) => entity_id))].join(', ') || 'nothing'}.`);
  return result;
}

export async function measureHouse(name: string, run: Run): Promise<Tally> {
  const { house, report, stdio, all } = run;
  const [facts, calls] = [await factsOf(house), await everydayCalls(house)];
  const { states, definitions } = facts;
  report.beginHouse(name, `${figure(states.size)} entities, ${figure(definitions.routines.size)} routines`);

  await measureTimes(run, calls, facts);
  if (stdio) await measureLocking(run, facts);
  const { ms, lines, asked, answered, allowed } = await reviewOf(house);
  console.log(`\n\`audit\` took ${figure(ms)} ms for ${lines} lines, and has ${asked} questions.`);
  report.atMost('audit, ms', ms, 2000);
  report.atMost('audit, lines', lines, 80);

  async function serve() {
    const held = await heldByServer(house, calls);
    const again = held.map(({ call }) => call);
    return { held, stillHeld: await heldByServer(house, again, allowed) };
  }
  const { held, stillHeld } = stdio
    ? await watchingDoors(run, facts, serve)
    : { held: heldOf(calls, facts), stillHeld: heldOf(calls, { ...facts, allowed }) };
  printHolds(report, `Held with no settings: ${held.length} of ${calls.length}`, held, all);
  if (answered.length > 0) {
    report.table(
      ['Answered with no', 'Holds'],
      answered.map(({ ask, holds }) => [ask, holds]),
    );
    printHolds(report, `Held after that: ${stillHeld.length}`, stillHeld, all);
  }
  return { calls: calls.length, held, stillHeld };
}

export function printTallies(report: Report, tallies: ReadonlyMap<string, Tally>): void {
  const each = [...tallies.values()];
  const total: Tally = {
    calls: each.reduce((sum, { calls }) => sum + calls, 0),
    held: each.flatMap(({ held }) => held),
    stillHeld: each.flatMap(({ stillHeld }) => stillHeld),
  };
  const percent = (holds: readonly Held[]) => (100 * holds.length) / Math.max(1, total.calls);
  report.beginHouses();
  report.table(
    ['House', 'Calls', 'Held', 'Of those, for a way in', 'Held after ten answers', 'Of those, for a way in'],
    [...tallies, ['All', total] as const].map(([name, { calls, held, stillHeld }]) => [
      ...[name, calls, held.length, held.filter(opens).length],
      ...[stillHeld.length, stillHeld.filter(opens).length],
    ]),
  );
  report.atMost('Calls held with no settings, %', percent(total.held), 25);
  report.atMost(
    'Calls held for what is unread after ten answers, %',
    percent(total.stillHeld.filter((it) => !opens(it))),
    2,
  );
}
