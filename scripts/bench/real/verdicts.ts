import type { House, HouseFacts, Intent } from '@three-ws/gate';
import type { Call } from '@three-ws/home-test-instance';
import { Samples } from '../measure/timing';
import { builtGate, coldGate } from '../subjects/ours';
import type { Held } from './holds';
import { withEdited } from './larger';

const EDITS = 9;

function intentOf({ domain, service, entity_id, data }: Call): Intent {
  return { kind: 'call', domain, service, data: { ...data, entity_id } };
}

/** Other programs add to the clock's time, and V8's own threads to the processor's, so this takes the lesser. */
function timed<Result>(work: () => Result): { ms: number; result: Result } {
  const [usage, started] = [process.cpuUsage(), performance.now()];
  const result = work();
  const elapsed = performance.now() - started;
  const { user, system } = process.cpuUsage(usage);
  return { ms: Math.min(elapsed, (user + system) / 1000), result };
}

/** The calls that the gate holds. Nothing is sent. */
export function heldOf(calls: readonly Call[], facts: HouseFacts): Held[] {
  const house = builtGate.indexHouse(facts);
  return calls.flatMap((call) => {
    const verdict = builtGate.judge(house, intentOf(call));
    return verdict.allowed ? [] : { call, risk: verdict.risk, path: verdict.path };
  });
}

export interface VerdictTimes {
  /** From the bare facts, so with the indexing and the analysis. */
  first: number;
  /** Each call once, so none is answered from the memory of an earlier one like it. */
  later: Samples;
  afterAnEdit: Samples;
}

export async function timeVerdicts(calls: readonly Call[], facts: HouseFacts): Promise<VerdictTimes> {
  const gate = await coldGate();
  const intents = calls.map(intentOf);
  const opener = calls.find(({ domain }) => domain === 'script') ?? calls[0];
  function fromFacts(current: HouseFacts, earlier?: House) {
    return timed(() => {
      const house = gate.indexHouse(current, earlier);
      // As a server does it, in steps between which securing can run.
      const steps = gate.analyse(house);
      while (!steps.next().done);
      if (opener) gate.judge(house, intentOf(opener));
      return house;
    });
  }

  const { ms: first, result: house } = fromFacts(facts);
  const later = new Samples();
  for (const intent of intents) later.values.push(timed(() => gate.judge(house, intent)).ms);

  const automations = [...facts.definitions.routines.keys()].filter((id) => id.startsWith('automation.'));
  const afterAnEdit = new Samples();
  let latest = house;
  for (const automation of automations.filter((_, at) => at % Math.ceil(automations.length / EDITS) === 0)) {
    const { ms, result } = fromFacts(withEdited(automation, latest.facts), latest);
    afterAnEdit.values.push(ms);
    latest = result;
  }
  return { first, later, afterAnEdit };
}
