import { execFile } from 'node:child_process';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { tcpProxy, waitFor } from '@three-ws/home-test-instance';
import { assistant, Person, type spawnHosted, startHosted } from '../../../packages/home-mcp-http/tests/support';
import { whileChanging } from '../house/churn';
import { onLivedInHouse } from '../house/lived-in';
import { memoryOf } from '../measure/memory';
import { seeded } from '../measure/random';
import { Samples } from '../measure/timing';
import type { Bench, Section } from '../section';
import { checkHolds, JOBS } from '../subjects/jobs';
import type { ToolCall } from '../subjects/mcp';
import { startHostedServer } from '../subjects/ours';
import { startReplicas } from '../subjects/replicas';

const HOUSES = 200;
const READS_A_SECOND = 1000;
const CHANGES_A_SECOND = 5;
const READS = JOBS.filter(({ name }) => /^(?:home_overview|list_|get_entity: a lamp)/.test(name));
const IDLE_MS = 10 * 60_000;

/** Plain HTTP, since an MCP client would use up the machine before the server did. */
function reader({ own }: Bench, url: string) {
  const agent = new Agent({ keepAlive: true, maxSockets: HOUSES });
  own({ close: () => agent.destroy() });
  const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  return (key: string | undefined, [name, args]: ToolCall) =>
    new Promise<string>((resolve, reject) => {
      request(url, { agent, method: 'POST', headers: { ...headers, authorization: `Bearer ${key}` } })
        .on('response', (response) =>
          resolve(text(response).then((body) => JSON.parse(body).result?.content[0].text ?? body)),
        )
        .on('error', reject)
        .end(JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }));
    });
}

/** Sends on a schedule, whatever is unanswered, and counts each time from when its request was due. */
async function atRate(perSecond: number, seconds: number, send: () => Promise<void>): Promise<Samples> {
  const samples = new Samples();
  const failures: unknown[] = [];
  const sent: Promise<unknown>[] = [];
  const started = performance.now();
  while (sent.length < perSecond * seconds && failures.length === 0) {
    const due = started + (sent.length * 1000) / perSecond;
    if (due > performance.now()) await sleep(1);
    else
      sent.push(
        send().then(
          () => samples.values.push(performance.now() - due),
          (error) => failures.push(error),
        ),
      );
  }
  await Promise.all(sent);
  if (failures.length > 0) throw failures[0];
  return samples;
}

/** A server in this process, so that its clock can be put forward. */
async function socketsKeptWhenIdle({ house, own }: Bench): Promise<number> {
  const network = own(await tcpProxy(house.baseUrl));
  const server = own(await startHosted());
  const owner = await Person.join(server);
  const key = await owner.personalKey(await owner.connectHouse({ baseUrl: network.url, token: house.token }));
  checkHolds(await assistant(server, String(key)).call('list_entities'), ['"entities"']);
  await waitFor('the house to be connected', () => network.open() > 0);
  await server.services.houses.sweep(Date.now() + IDLE_MS);
  await sleep(500);
  return network.open();
}

/** The processor time that these processes have used, in milliseconds. Linux counts it in whole seconds. */
async function processorTimeOf(servers: readonly Server[]): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'time=', '-p', servers.map(({ pid }) => pid).join()]);
  const secondsIn = (time: string) => time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  return 1000 * stdout.split('\n').reduce((total, time) => total + secondsIn(time), 0);
}

type Server = Awaited<ReturnType<typeof spawnHosted>>;

/** Each request goes to any of `servers`, so each of them holds every house. Returns the MB that a house takes. */
async function measure(bench: Bench, name: string, servers: readonly Server[], owner: Person): Promise<number> {
  const { house, census, report, quick } = bench;
  const houses = quick ? HOUSES / 10 : HOUSES;
  const readers = servers.map(({ url }) => reader(bench, `${url}/api/mcp`));
  const random = seeded(bench.seed);
  const memory = async () => Math.max(...(await Promise.all(servers.map(({ pid }) => memoryOf(pid)))));
  const empty = await memory();
  const keys: (string | undefined)[] = [];
  while (keys.length < houses) {
    keys.push(await owner.personalKey(await owner.connectHouse(house)));
    // The gate works out each entity's ways in when it is first listed. That is counted here, and not in the p99.
    for (const read of readers) {
      for (let offset: number | undefined = 0; offset !== undefined; ) {
        const page = await read(keys.at(-1), ['list_entities', { include_hidden: true, limit: 200, offset }]);
        offset = JSON.parse(page).next_offset;
      }
      await read(keys.at(-1), ['get_entity', { entity_id: random.pick(census.lights).name }]);
    }
  }
  const firstUse = (await processorTimeOf(servers)) / houses / servers.length;
  async function readOnce() {
    const { call, holds } = await random.pick(READS).next(bench, random);
    checkHolds(await random.pick(readers)(random.pick(keys), call), holds);
  }

  let times = new Samples();
  let spent = 0;
  // All the houses are the same one, which sends each change to every one of them.
  await whileChanging(house, census, CHANGES_A_SECOND, async () => {
    await atRate(READS_A_SECOND / 2, quick ? 3 : 10, readOnce);
    const before = await processorTimeOf(servers);
    times = await atRate(READS_A_SECOND, quick ? 5 : 30, readOnce);
    spent = (await processorTimeOf(servers)) - before;
  });
  const full = await memory();
  const each = (full - empty) / houses;
  report.table(
    ['Hosted', 'Houses', 'Reads a second', 'Median, ms', 'p99, ms', 'Worst, ms', 'MB a replica', 'MB a house'],
    [[name, houses, READS_A_SECOND, times.median, times.quantile(0.99), times.worst, full, each]],
  );
  report.table(
    ['Hosted, processor time', "A house's first listing, ms", 'A read, ms'],
    [[name, firstUse, spent / times.values.length]],
  );
  report.atMost(`Hosted under load, ${name}: p99, ms`, times.quantile(0.99), 50);
  return each;
}

export const load: Section = {
  about: `One hosted replica with ${HOUSES} houses and ${READS_A_SECOND} reads a second`,
  sizes: ['reference'],
  async run(bench) {
    const { server, owner } = await startHostedServer(bench);
    const each = await measure(bench, 'one replica', [server], owner);
    if (!bench.quick) bench.report.atMost('Hosted under load: MB for each house', each, 5);
    bench.report.atMost('Hosted: sockets that an idle house keeps', await socketsKeptWhenIdle(bench), 0);
  },
};

export const replicas: Section = {
  about: 'The same load on two replicas and PostgreSQL',
  sizes: ['reference'],
  async run(bench) {
    const { first, second, owner } = await startReplicas(bench);
    await measure(bench, 'two replicas on PostgreSQL', [first, second], owner);
  },
};

export const heavy: Section = {
  about: 'The same load on one replica whose houses are all the lived-in one',
  sizes: ['reference'],
  async run(reference) {
    const bench = await onLivedInHouse(reference);
    const { server, owner } = await startHostedServer(bench);
    await measure(bench, 'lived-in houses', [server], owner);
  },
};
