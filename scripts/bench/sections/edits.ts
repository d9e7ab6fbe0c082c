import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../measure/random';
import { Samples, timeOnce } from '../measure/timing';
import { type Bench, EVERY_SIZE, type Section } from '../section';
import { checkHolds, JOBS } from '../subjects/jobs';
import { overStdio } from '../subjects/mcp';
import { stdioProgram } from '../subjects/ours';

const ASKED = ['home_overview', 'list_entities: a name', 'call_service: a lamp by id', 'preview_macro'];
const EDITED = 'cover.roof_window';
/** About how long a person takes to turn from an edit to their assistant, at the very least. */
const PAUSE_MS = 200;

function editsOf({ house, own }: Bench): Record<string, (serial: number) => Promise<unknown>> {
  const rename = (name: string | null) =>
    house.send({ type: 'config/entity_registry/update', entity_id: EDITED, name });
  own({ close: () => rename(null) });
  return {
    Nothing: async () => {},
    'An entity is renamed': (serial) => rename(`Roof Window ${serial}`),
    async 'An entity comes and goes'() {
      await house.rest('POST', 'states/sensor.passing', { state: '1' });
      await house.rest('DELETE', 'states/sensor.passing');
    },
    async 'A room comes and goes'(serial) {
      const room = await house.send<object>({ type: 'config/area_registry/create', name: `Annex ${serial}` });
      await house.send({ type: 'config/area_registry/delete', area_id: 'area_id' in room && room.area_id });
    },
    'An automation is saved': (serial) =>
      house.save('automation', 'edited', {
        alias: 'Edited',
        triggers: [{ trigger: 'event', event_type: 'edited' }],
        actions: [{ delay: serial }],
      }),
  };
}

export const edits: Section = {
  about: 'The first answer over stdio after an entity, a room or an automation has changed',
  sizes: EVERY_SIZE,
  changes: 200,
  async run(bench) {
    const server = bench.own(await overStdio(stdioProgram(bench.house)));
    const random = seeded(bench.seed);
    const jobs = JOBS.filter(({ name }) => ASKED.includes(name));
    async function time({ next }: (typeof jobs)[number]) {
      const { call, holds } = await next(bench, random);
      return timeOnce({ run: () => server.ask(...call), check: (text) => checkHolds(text, holds) });
    }

    const rows = [];
    let serial = 0;
    for (const [name, edit] of Object.entries(editsOf(bench))) {
      const medians = [];
      for (const job of jobs) {
        const samples = new Samples();
        for (let round = 0; round < (bench.quick || bench.size === 'huge' ? 1 : 3); round++) {
          await time(job);
          await edit(++serial);
          await sleep(PAUSE_MS);
          samples.values.push(await time(job));
        }
        medians.push(samples.median);
      }
      rows.push([name, ...medians]);
    }
    bench.report.table(['First answer after an edit, ms', ...jobs.map(({ name }) => name)], rows);
  },
};
