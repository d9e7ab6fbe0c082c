import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { tcpProxy, waitFor } from '@three-ws/home-test-instance';
import { assistant, Person, startHosted } from '../../../packages/home-mcp-http/tests/support';
import { memoryOf } from '../measure/memory';
import { seeded } from '../measure/random';
import { Samples } from '../measure/timing';
import type { Bench, Section } from '../section';
import { checkHolds, JOBS } from '../subjects/jobs';
import type { ToolCall } from '../subjects/mcp';
import { startHostedServer } from '../subjects/ours';

const HOUSES = 200;
const READS_A_SECOND = 1000;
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

export const load: Section = {
  about: `One hosted replica with ${HOUSES} houses and ${READS_A_SECOND} reads a second`,
  sizes: ['reference'],
  // All the houses are the same one, which sends each change to every one of them.
  changes: 5,
  async run(bench) {
    const { house, report, quick } = bench;
    const { server, owner } = await startHostedServer(bench);
    const read = reader(bench, `${server.url}/api/mcp`);
    const random = seeded(bench.seed);
    const empty = await memoryOf(server.pid);
    const keys: (string | undefined)[] = [];
    while (keys.length < HOUSES) {
      keys.push(await owner.personalKey(await owner.connectHouse(house)));
      await read(keys.at(-1), ['list_entities', {}]);
    }
    async function readOnce() {
      const { call, holds } = await random.pick(READS).next(bench, random);
      checkHolds(await read(random.pick(keys), call), holds);
    }

    await atRate(READS_A_SECOND / 2, quick ? 3 : 10, readOnce);
    const times = await atRate(READS_A_SECOND, quick ? 5 : 30, readOnce);
    const memory = await memoryOf(server.pid);
    const each = (memory - empty) / HOUSES;
    report.table(
      ['Houses', 'Reads a second', 'Median, ms', 'p99, ms', 'Worst, ms', 'Memory, MB', 'For each house, MB'],
      [[HOUSES, READS_A_SECOND, times.median, times.quantile(0.99), times.worst, memory, each]],
    );
    report.atMost('Hosted under load: p99, ms', times.quantile(0.99), 50);
    report.atMost('Hosted under load: MB for each house', each, 5);
    report.atMost('Hosted: sockets that an idle house keeps', await socketsKeptWhenIdle(bench), 0);
  },
};
