import { ok } from 'node:assert/strict';
import { Samples } from '../measure/timing';
import { EVERY_SIZE, type Section, type Targets } from '../section';
import { type Contender, contenders } from '../subjects/contenders';

const MOMENTS = [
  { moment: 'Spawn to tool list', target: { reference: 2.5, large: 2.5 } as Targets },
  { moment: 'Spawn to first overview', target: { reference: 2, large: 2 } as Targets },
];

/** How long after the spawn each of the moments came. */
async function timeStart({ start, overview }: Contender, rooms: string[]): Promise<number[]> {
  const spawned = performance.now();
  const server = await start();
  try {
    const { tools } = await server.client.listTools();
    const listed = performance.now();
    const text = await server.ask(...overview);
    const answered = performance.now();
    ok(tools.length > 0 && rooms.some((room) => text.includes(room)), `It names no room: ${text.slice(0, 500)}`);
    return [listed - spawned, answered - spawned];
  } finally {
    await server.close();
  }
}

export const startUp: Section = {
  about: 'From spawning each stdio server to its tool list, and to its first answer',
  sizes: EVERY_SIZE,
  changes: 200,
  async run(bench) {
    const { census, report, size, quick } = bench;
    const programs = (await contenders(bench))
      .filter(({ isProgram }) => isProgram)
      .map((program) => ({ program, samples: MOMENTS.map(() => new Samples()) }));
    for (let round = 0; round < (quick ? 3 : 7); round++) {
      for (const { program, samples } of programs) {
        for (const [at, took] of (await timeStart(program, census.rooms)).entries()) samples[at]?.values.push(took);
      }
    }
    const rows = MOMENTS.map(({ moment, target }, at) => {
      const [ours = Number.NaN, ...theirs] = programs.map(({ samples }) => samples[at]?.median ?? Number.NaN);
      const ratio = Math.min(...theirs) / ours;
      report.atLeast(`${moment}: times as fast as the fastest peer`, ratio, target[size]);
      return [moment, ours, ...theirs, ratio];
    });
    report.table(['Median, ms', ...programs.map(({ program }) => program.name), 'Ratio'], rows);
  },
};
