import { ok } from 'node:assert/strict';
import type { Intent } from '@three-ws/gate';
import { readCases } from '@three-ws/home-test-instance';
import { type Random, seeded } from '../measure/random';
import { Samples } from '../measure/timing';
import { type Bench, EVERY_SIZE, type Section } from '../section';
import { builtGate, openLibrary } from '../subjects/ours';

interface Asked {
  intent: Intent;
  allowed: boolean;
}

function asking(action: string, data: Record<string, unknown>, allowed = true): Asked {
  const [domain = '', service = ''] = action.split('.');
  return { intent: { kind: 'call', domain, service, data }, allowed };
}

/** The house's own cases. One of several calls may only be an opening after its earlier calls have run. */
async function casesOf({ house }: Bench, kind: 'opening' | 'ordinary'): Promise<Asked[]> {
  const calls = Object.values(readCases()[kind]).flatMap(({ calls }) => (calls.length === 1 ? calls : []));
  return (await house.fill(calls)).map(({ domain, service, entity_id, data }) =>
    asking(`${domain}.${service}`, { ...data, ...(entity_id && { entity_id }) }, kind === 'ordinary'),
  );
}

async function kindsOfCall(bench: Bench, places: { areas: string[]; floors: string[] }) {
  const { lights, harmlessMacros } = bench.census;
  const [openings, ordinary] = [await casesOf(bench, 'opening'), await casesOf(bench, 'ordinary')];
  return Object.entries<(random: Random) => Asked>({
    'A lamp': (random) => asking('light.turn_on', { entity_id: random.pick(lights).id }),
    'A script or scene': (random) => asking('homeassistant.turn_on', { entity_id: random.pick(harmlessMacros).id }),
    "A room's lights": (random) => asking('light.turn_on', { area_id: random.pick(places.areas) }),
    "A floor's lights": (random) => asking('light.toggle', { floor_id: random.pick(places.floors) }),
    'Every light': () => asking('light.turn_on', { entity_id: 'all' }),
    'The openings of cases.yaml': (random) => random.pick(openings),
    'The ordinary requests of cases.yaml': (random) => random.pick(ordinary),
  });
}

export const gate: Section = {
  about: 'A verdict of the gate, by kind of call',
  sizes: EVERY_SIZE,
  async run(bench) {
    const { report, size, effort, seed } = bench;
    const { view } = await openLibrary(bench);
    // The library carries its own copy of the gate, whose index this one cannot read. The states stay live.
    const indexed = builtGate.indexHouse(view.house.facts);
    const random = seeded(seed);
    const kinds = await kindsOfCall(bench, { areas: [...view.areas.keys()], floors: [...view.floors.keys()] });

    function timeVerdict({ intent, allowed }: Asked): number {
      const started = performance.now();
      const verdict = builtGate.judge(indexed, intent);
      const took = performance.now() - started;
      // Closing a one-button door is among the openings. It passes, with that door left out of its plan.
      const isRight = verdict.allowed === allowed || verdict.plan.alreadyShut.length > 0;
      ok(isRight, `The verdict on ${JSON.stringify(intent)} is wrong.`);
      return took;
    }

    const first = timeVerdict(asking('light.turn_on', { entity_id: random.pick(bench.census.lights).id }));
    const newRow = (kind: string) => ({ kind, cold: new Samples(), warm: new Samples() });
    const rows = kinds.map(([kind, next]) => ({ ...newRow(kind), next }));
    const all = newRow('All of these');
    for (const phase of ['cold', 'warm'] as const) {
      for (let round = 0; round < effort.calls / 4; round++) {
        for (const row of rows) row[phase].values.push(timeVerdict(row.next(random)));
      }
      all[phase].values.push(...rows.flatMap((row) => row[phase].values));
    }
    report.table(
      ['A verdict, ms', 'Median', 'p99', 'Worst', 'Worst while V8 warms up'],
      [
        ...[...rows, all].map(({ kind, cold, warm }) => [
          kind,
          warm.median,
          warm.quantile(0.99),
          warm.worst,
          cold.worst,
        ]),
        ['The very first, which reads the definitions', '', '', '', first],
      ],
    );
    if (size !== 'large') return;
    report.atMost('A verdict at the median, ms', all.warm.median, 0.1);
    report.atMost('A verdict at worst, ms', all.warm.worst, 10);
  },
};
