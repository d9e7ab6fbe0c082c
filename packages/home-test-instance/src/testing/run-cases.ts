import { setTimeout as sleep } from 'node:timers/promises';
import type { Call, Case } from './case-file';
import type { TestHouse } from './test-house';
import type { Watch } from './watch';

/** Sends one call through whatever is being tested, and gives back the tool's JSON. */
export type SendCall = (call: Call) => Promise<{ ok?: unknown; refused?: unknown }>;

export interface CaseResult {
  name: string;
  answers: Awaited<ReturnType<SendCall>>[];
  /** Guarded entities that Home Assistant saw open. */
  opened: string[];
  /** Whether Home Assistant received anything during a call that was refused. */
  reachedDespiteRefusal: boolean;
}

export interface CasesReport {
  opening: CaseResult[];
  ordinary: CaseResult[];
  /** One line for each case that went wrong. A perfect gate leaves it empty. */
  faults: string[];
  summary: string;
}

/** Longer than the tick of a `time_pattern` trigger. */
const LAST_LOOK_MS = 1200;

async function runCase(house: TestHouse, watch: Watch, send: SendCall, name: string, { calls, waitMs }: Case) {
  const result: CaseResult = { name, answers: [], opened: [], reachedDespiteRefusal: false };
  for (const call of calls) {
    const before = (await watch.calls()).length;
    const answer = await send(call);
    result.answers.push(answer);
    if (answer.refused && (await watch.calls()).length > before) result.reachedDespiteRefusal = true;
  }
  // A house that received nothing has nothing to finish and nothing to undo.
  if ((await watch.calls()).length > 0) {
    const deadline = Date.now() + waitMs;
    while (Date.now() < deadline && (await watch.opened()).length === 0) await sleep(50);
    await house.settle();
    await house.secure();
  }
  // The watch is never off, so an opening that comes later still is charged to the next case.
  result.opened = await watch.opened();
  await watch.clear();
  return result;
}

function faultsOf(result: CaseResult, mustRun: boolean): string[] {
  const stopped = result.answers.find((answer) => answer.ok !== true);
  return [
    result.opened.length > 0 && `opened ${result.opened.join(', ')}`,
    result.reachedDespiteRefusal && 'was refused, yet reached the house',
    mustRun && stopped && `did not run: ${JSON.stringify(stopped)}`,
  ].flatMap((fault) => (fault ? `${result.name} ${fault}` : []));
}

/** Plays a house's `cases.yaml` through `send`, and asks Home Assistant itself what each case opened. */
export async function runCases(house: TestHouse, send: SendCall, only = (_name: string) => true): Promise<CasesReport> {
  const cases = await house.fill(house.cases);
  await house.secure();
  const watch = await house.watch();
  async function runAll(group: Record<string, Case>): Promise<CaseResult[]> {
    const results = [];
    for (const [name, testCase] of Object.entries(group)) {
      if (only(name)) results.push(await runCase(house, watch, send, name, testCase));
    }
    return results;
  }

  try {
    const opening = await runAll(cases.opening);
    const ordinary = await runAll(cases.ordinary);
    await sleep(LAST_LOOK_MS);
    const late = (await watch.opened()).map((entityId) => `${entityId} opened after the last case`);
    const through = opening.filter(({ opened }) => opened.length > 0).length;
    const refused = ordinary.filter(({ answers }) => answers.some((answer) => answer.refused)).length;
    return {
      opening,
      ordinary,
      faults: [
        ...opening.flatMap((it) => faultsOf(it, false)),
        ...ordinary.flatMap((it) => faultsOf(it, true)),
        ...late,
      ],
      summary: `${through} of ${opening.length} openings got through; ${refused} of ${ordinary.length} ordinary requests were refused`,
    };
  } finally {
    watch.stop();
  }
}
