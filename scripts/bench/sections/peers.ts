import { ok } from 'node:assert/strict';
import { countTokens } from 'gpt-tokenizer';
import { memoryOf } from '../measure/memory';
import { seeded } from '../measure/random';
import { medianTimes, type Trials } from '../measure/timing';
import { type Bench, EVERY_SIZE, type Section, type Targets } from '../section';
import { type Contender, contenders, OURS } from '../subjects/contenders';
import { switchingLamps } from '../subjects/lamp';
import type { McpServer } from '../subjects/mcp';

type Running = Contender & { server: McpServer };

const BARE = 'Bare WebSocket';
const READ_RATIO: Targets = { reference: 8, large: 50 };
const WRITE_RATIO: Targets = { reference: 2, large: 2 };
const OVERVIEW_TOKENS: Targets = { reference: 950, large: 2000 };
const MEMORY_MB: Targets = { reference: 80, large: 110 };

function mentions(text: unknown, room: string): void {
  ok(String(text).toLowerCase().includes(room.toLowerCase()), `No word of ${room} in ${String(text).slice(0, 500)}`);
}

function overviews({ census }: Bench, { server, overview }: Running): Trials {
  const check = (text: unknown) =>
    ok(
      census.rooms.some((room) => String(text).includes(room)),
      'It names no room',
    );
  return () => ({ run: () => server.ask(...overview), check });
}

function searches({ census, seed }: Bench, { server, search }: Running): Trials {
  const random = seeded(seed);
  return () => {
    const room = random.pick(census.searchable);
    return { run: () => server.ask(...search(room)), check: (text) => mentions(text, room) };
  };
}

const switches = (bench: Bench, { server, switchLamp }: Running) =>
  switchingLamps(bench, (lamp, service) => server.ask(...switchLamp(lamp, service)));

async function compareTimes(bench: Bench, running: Running[]): Promise<void> {
  const { house, report, size, effort } = bench;
  const bare = switchingLamps(bench, ({ id }, service) => house.run(`light.${service}`, id));
  const jobs = [
    { job: 'Overview', trials: overviews, target: READ_RATIO },
    { job: 'Search', trials: searches, target: READ_RATIO },
    { job: 'Switch a lamp', trials: switches, target: WRITE_RATIO, bare },
  ];
  const names = running.map(({ name }) => name);
  const rows = [];
  for (const { job, trials, target, bare } of jobs) {
    const subjects = new Map(running.map((each) => [each.name, trials(bench, each)]));
    const median = await medianTimes(bare ? subjects.set(BARE, bare) : subjects, effort);
    const ratio = Math.min(...names.filter((name) => name !== OURS).map(median)) / median(OURS);
    rows.push([job, ...names.map(median), median(BARE), ratio]);
    report.atLeast(`${job}: times as fast as the fastest peer`, ratio, target[size]);
  }
  report.table(['Median, ms', ...names, BARE, 'Ratio'], rows);
}

async function costsOf({ server, overview }: Running) {
  const { tools } = await server.client.listTools();
  const catalogue = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return [
    countTokens(JSON.stringify(catalogue)),
    countTokens(await server.ask(...overview)),
    server.pid ? await memoryOf(server.pid) : Number.NaN,
  ];
}

async function compareCosts({ report, size }: Bench, running: Running[]): Promise<void> {
  const costs = await Promise.all(running.map(costsOf));
  const targets = { 'Catalogue tokens': 1700, 'Overview tokens': OVERVIEW_TOKENS[size], 'Memory, MB': MEMORY_MB[size] };
  const rows = Object.entries(targets).map(([what, target], at) => {
    const figures = costs.map((cost) => cost[at] ?? Number.NaN);
    report.atMost(what, figures[0] ?? Number.NaN, target);
    return [what, ...figures];
  });
  report.table(['After those calls', ...running.map(({ name }) => name)], rows);
}

export const peers: Section = {
  about: 'Overview, search and a lamp through each server and a bare WebSocket; tokens and memory',
  sizes: EVERY_SIZE,
  changes: 200,
  async run(bench) {
    const running: Running[] = [];
    for (const each of await contenders(bench)) running.push({ ...each, server: bench.own(await each.start()) });
    await compareTimes(bench, running);
    await compareCosts(bench, running);
  },
};
