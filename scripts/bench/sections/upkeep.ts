import { ok } from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { privateHouse, type TestHouse } from '@three-ws/home-test-instance';
import { countTokens } from 'gpt-tokenizer';
import { newFolder, removeFolder } from '../../../packages/home-mcp-http/tests/support';
import { figure } from '../measure/report';
import { Samples } from '../measure/timing';
import type { Bench, Section } from '../section';
import { haMcp, OURS } from '../subjects/contenders';
import { type McpServer, overStdio } from '../subjects/mcp';
import { stdioProgram } from '../subjects/ours';
import { type Ask, change, update } from '../upkeep/job';
import { BROKEN, ROUTINE_JOBS } from '../upkeep/routine-jobs';
import { LOOSE, TIDYING_JOBS } from '../upkeep/tidying-jobs';

const JOBS = [...ROUTINE_JOBS, ...TIDYING_JOBS];
/** These of ha-mcp's tools want the key from its guide, and otherwise answer with 21,000 tokens of advice. */
const WANTS_KEY = /^ha_config_set_(?:automation|script|scene|helper|dashboard)$/;

async function editingServer({ own }: Bench, house: TestHouse): Promise<McpServer> {
  const HOME_DATA_DIR = newFolder();
  own({ close: () => removeFolder(HOME_DATA_DIR) });
  return own(await overStdio(stdioProgram(house, { HOME_EDITING: 'true', HOME_DATA_DIR })));
}

/** Calls and tokens for each job, on a new house. Tokens are those of the arguments and the results. */
async function costsOf(bench: Bench, who: 'ours' | 'haMcp'): Promise<[calls: number, tokens: number][]> {
  const house = await privateHouse();
  try {
    await house.save('script', 'broken', BROKEN);
    await house.run('script.broken').catch(() => {});
    for (const id of LOOSE) await house.send({ type: 'input_boolean/create', name: id.replace(/.*\./, '') });
    const server =
      who === 'ours' ? await editingServer(bench, house) : bench.own(await (await haMcp({ ...bench, house })).start());
    const guide = who === 'haMcp' ? await server.ask('ha_get_skill_guide', {}) : '';
    const key = { BestPracticeKey: /I-HAVE-READ[\w-]+/.exec(guide)?.[0], MandatoryBPS: false };

    const costs: [number, number][] = [[guide ? 1 : 0, countTokens(guide)]];
    for (const job of JOBS) {
      const [requests, answers]: [string[], string[]] = [[], []];
      const ask: Ask = async (tool, given = {}) => {
        const args = WANTS_KEY.test(tool) ? { ...given, ...key } : given;
        const answer = await server.ask(tool, args);
        requests.push(tool + JSON.stringify(args));
        answers.push(answer);
        return answer;
      };
      await job[who](ask);
      ok(await job.isDone(house, answers.join()), `${who} did not do "${job.name}": ${answers.join().slice(0, 1000)}`);
      costs.push([requests.length, countTokens([...requests, ...answers].join(''))]);
    }
    return costs;
  } finally {
    await house.close();
  }
}

async function compareJobs(bench: Bench): Promise<void> {
  const [ours, theirs] = [await costsOf(bench, 'ours'), await costsOf(bench, 'haMcp')];
  const names = ['Read the guide, without which it refuses edits', ...JOBS.map(({ name }) => name)];
  const rows = names.map((_name, at) => [...(ours[at] ?? []), ...(theirs[at] ?? [])]);
  const total = (column: number) => rows.reduce((sum, row) => sum + (row[column] ?? 0), 0);
  bench.report.table(
    ['Job', `${OURS}: calls`, 'Tokens', 'ha-mcp: calls', 'Tokens'],
    [...names.map((name, at) => [name, ...(rows[at] ?? [])]), ['All', ...[0, 1, 2, 3].map(total)]],
  );
  bench.report.atMost("Upkeep: calls, as a share of ha-mcp's", total(0) / total(2), 0.5);
  bench.report.atMost("Upkeep: tokens, as a share of ha-mcp's", total(1) / total(3), 0.2);
  console.log(`\nWithout its guide, the share of tokens is ${figure(total(1) / (total(3) - (theirs[0]?.[1] ?? 0)))}.`);
}

/** The time that a process's main thread has run, which other programs hardly add to. Only Linux tells it. */
function processorMs(pid: McpServer['pid']): number {
  const file = `/proc/${pid}/schedstat`;
  return existsSync(file) ? Number.parseInt(readFileSync(file, 'utf8'), 10) / 1e6 : Number.NaN;
}

/**
 * Each edit through the stdio server, in turn with the same edit sent straight to Home Assistant and loaded there. One
 * reload can take twice as long as the next, so each is taken out of its own edit's time, by Home Assistant's clock.
 */
async function timeEdits(bench: Bench): Promise<void> {
  const { house, census, report, quick, own } = bench;
  const server = await editingServer(bench, house);
  const lamp = census.lamps[0]?.id ?? '';
  const routine = (delay: number) => ({
    alias: 'Timed',
    triggers: [{ trigger: 'event', event_type: 'timed' }],
    actions: [{ delay }],
  });
  const rename = (name: string | null) => house.send({ type: 'config/entity_registry/update', entity_id: lamp, name });
  await house.save('automation', 'timed', routine(0));
  own({ close: () => Promise.all([house.delete('automation', 'timed'), rename(null)]) });
  const socket = await house.socket();
  let reloaded = () => {};
  let [reloadBegan, reloadMs] = [0, 0];
  const hear = async (event_type: string, listener: (at: number) => void) =>
    own({
      close: await socket.subscribe({ type: 'subscribe_events', event_type }, (event: { time_fired: string }) =>
        listener(Date.parse(event.time_fired)),
      ),
    });
  await hear('call_service', (at) => {
    reloadBegan = at;
  });
  await hear('automation_reloaded', (at) => {
    reloadMs = at - reloadBegan;
    reloaded();
  });

  const edits = {
    'An automation': {
      ours: (serial: number) => update('automation', 'timed', routine(serial)),
      bare: (serial: number) =>
        new Promise<void>((resolve, reject) => {
          reloaded = resolve;
          house.rest('POST', 'config/automation/config/timed', routine(serial)).catch(reject);
        }),
    },
    "An entity's name": {
      ours: (serial: number) => update('entity', lamp, { name: `Lamp ${serial}` }),
      bare: (serial: number) => rename(`Lamp ${serial}`),
    },
  };
  const rows = [];
  for (const [name, edit] of Object.entries(edits)) {
    const [ours, bare, reloads, busy] = [new Samples(), new Samples(), new Samples(), new Samples()];
    const time = async (samples: Samples, work: () => Promise<unknown>) => {
      // Each starts from a server that has taken in the edit before it, as it would between two requests.
      await server.ask('preview_macro', { phrase: census.scripts[0]?.id });
      reloadMs = 0;
      const [started, used] = [performance.now(), processorMs(server.pid)];
      await work();
      const took = performance.now() - started;
      if (samples === ours) busy.values.push(processorMs(server.pid) - used);
      await socket.send({ type: 'ping' });
      samples.values.push(took - reloadMs);
      reloads.values.push(reloadMs);
    };
    for (let round = 1; round <= (quick ? 5 : 11); round++) {
      await time(ours, async () =>
        ok((await change((...call) => server.ask(call[0], call[1] ?? {}), edit.ours(2 * round))).includes('change_id')),
      );
      await time(bare, () => edit.bare(2 * round + 1));
    }
    rows.push([name, reloads.median, ours.median, busy.median, bare.median]);
    report.atMost(`${name}: an edit beyond Home Assistant's own time, ms`, ours.median - bare.median, 100);
  }
  report.table(
    ['An edit, median ms', 'The reload', `The rest: ${OURS}`, 'Of that, processor time', 'Home Assistant alone'],
    rows,
  );
}

export const upkeep: Section = {
  about: '25 chores through us and ha-mcp, in calls and tokens; the time that an edit takes',
  sizes: ['reference', 'large'],
  async run(bench) {
    if (bench.size === 'reference') await compareJobs(bench);
    await timeEdits(bench);
  },
};
