import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { EntityList, HomeBridge } from '@three-ws/home-bridge';
import { pairLink } from '../../../packages/home-link/tests/support/link';
import { whileChanging } from '../house/churn';
import { onLivedInHouse } from '../house/lived-in';
import { memoryOf } from '../measure/memory';
import { seeded } from '../measure/random';
import { figure } from '../measure/report';
import { Samples } from '../measure/timing';
import type { Bench, Section } from '../section';
import { checkHolds, JOBS } from '../subjects/jobs';
import { type McpServer, overHttp, overStdio } from '../subjects/mcp';
import { openLibrary, startHostedServer, stdioProgram } from '../subjects/ours';
import { startReplicas } from '../subjects/replicas';

const CHANGES_A_SECOND = 500;
const LIVED_IN_CHANGES_A_SECOND = 20;
const PERIODS = 5;
const MOST_GROWTH_PERCENT = 5;
const EVERYDAY = JOBS.filter(({ name }) => /^(?:home_overview|list_|get_entity|call_service: a lamp)/.test(name));

/** The servers of one house. */
type Served = readonly [bench: Bench, servers: McpServer[]];

/** Keeps using the servers, and gives each process's median memory over that time. */
async function period(seed: string, ms: number, houses: Served[], pids: McpServer['pid'][]): Promise<number[]> {
  const random = seeded(`${seed} ${performance.now()}`);
  const memory = pids.map((pid) => ({ pid, samples: new Samples() }));
  for (const until = performance.now() + ms; performance.now() < until; await sleep(500)) {
    for (const [bench, servers] of houses) {
      for (const server of servers) {
        const { call, holds } = await random.pick(EVERYDAY).next(bench, random);
        checkHolds(await server.ask(...call), holds);
      }
    }
    for (const { pid, samples } of memory) samples.values.push(await memoryOf(pid));
  }
  return memory.map(({ samples }) => samples.median);
}

async function statesListedBy(server: McpServer): Promise<Map<string, string>> {
  const states = new Map<string, string>();
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const page: EntityList = JSON.parse(
      await server.ask('list_entities', { include_hidden: true, limit: 200, offset }),
    );
    for (const { entity_id, state } of page.entities) states.set(entity_id, state);
    offset = page.next_offset;
  }
  return states;
}

/** A tool shows a time in the house's zone, to the second, and hides a password. */
const shows = (shown: string | undefined, state: string) =>
  shown === state ||
  shown === '[redacted]' ||
  (Math.abs(Date.parse(shown ?? '') - Date.parse(state)) < 1000 && state.includes(':'));

/** How many entities differ from Home Assistant's own, leaving aside those that change by themselves meanwhile. */
async function differences({ house }: Bench, home: HomeBridge, servers: McpServer[]): Promise<number> {
  const before = await house.states();
  await sleep(200);
  const copy = new Map(home.states);
  const listed = await Promise.all(servers.map(statesListedBy));
  const after = await house.states();
  const ids = new Set([after, copy, ...listed].flatMap((states) => [...states.keys()]));
  return [...ids].filter((id) => {
    const [theirs, ours] = [after.get(id), copy.get(id)];
    if (!theirs || !ours) return true;
    if (!isDeepStrictEqual(before.get(id), theirs)) return false;
    const same = ours.state === theirs.state && isDeepStrictEqual(ours.attributes, theirs.attributes);
    return !same || listed.some((states) => !shows(states.get(id), theirs.state));
  }).length;
}

export const soak: Section = {
  about: `Ten minutes at ${CHANGES_A_SECOND} changes a second, beside the lived-in house: memory, and whether our states end as Home Assistant's`,
  sizes: ['large'],
  async run(bench) {
    const { house, census, report, own } = bench;
    const minutes = bench.quick ? 0.5 : 10;
    const home = await openLibrary(bench);
    const stdio = own(await overStdio(stdioProgram(house)));
    const hosted = await startHostedServer(bench);
    const linked = await hosted.linked();
    // The link dials the first replica and the assistant asks the second, so every change is relayed between them.
    const { first, second, owner } = await startReplicas(bench);
    const { houseId } = own(await pairLink(owner, house));
    const relayed = own(await overHttp(`${second.url}/api/mcp`, await owner.personalKey(houseId)));
    const servers = [stdio, linked, relayed];
    const livedIn = await onLivedInHouse(bench);
    const livedInStdio = own(await overStdio(stdioProgram(livedIn.house)));
    const livedInServers: McpServer[] = [livedInStdio];
    for (const [{ url }, person] of [
      [hosted.server, hosted.owner],
      [second, owner],
    ] as const) {
      const key = await person.personalKey(await person.connectHouse(livedIn.house));
      livedInServers.push(own(await overHttp(`${url}/api/mcp`, key)));
    }
    const houses: Served[] = [
      [bench, servers],
      [livedIn, livedInServers],
    ];
    // The gate keeps what it works out for an entity when it is first listed, which is no leak.
    for (const server of [...servers, ...livedInServers]) await statesListedBy(server);
    const pids = {
      Stdio: stdio.pid,
      'Stdio, lived-in house': livedInStdio.pid,
      Hosted: hosted.server.pid,
      Link: linked.pid,
      'Replica that relays': first.pid,
      'Replica that answers': second.pid,
    };

    const memory: number[][] = [];
    const rate = await whileChanging(house, census, CHANGES_A_SECOND, async () => {
      await whileChanging(livedIn.house, livedIn.census, LIVED_IN_CHANGES_A_SECOND, async () => {
        while (memory.length < PERIODS) {
          memory.push(await period(bench.seed, (minutes * 60_000) / PERIODS, houses, Object.values(pids)));
        }
      });
    });
    const rows = Object.keys(pids).map((name, at) => {
      const sizes = memory.map((each) => each[at] ?? Number.NaN);
      // The first period is for warming up.
      const growth = ((sizes.at(-1) ?? Number.NaN) / (sizes[1] ?? Number.NaN) - 1) * 100;
      if (!bench.quick) report.atMost(`Soak: growth of memory, ${name}, %`, growth, MOST_GROWTH_PERCENT);
      return [name, ...sizes];
    });
    const ends = memory.map((_, at) => `To minute ${figure(((at + 1) * minutes) / PERIODS)}`);
    report.table(['Memory in the soak, MB', ...ends], rows);
    report.atLeast('Soak: changes a second', Math.round(rate), CHANGES_A_SECOND);
    report.atMost('Soak: entities that differ at the end', await differences(bench, home, servers), 0);
  },
};
