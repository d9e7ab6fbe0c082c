import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { newFolder, removeFolder } from '../../../packages/home-mcp-http/tests/support';
import { memoryOf } from '../measure/memory';
import { seeded } from '../measure/random';
import { type Effort, medianTimes, type Trials } from '../measure/timing';
import { type Bench, EVERY_SIZE, type Section } from '../section';
import { checkHolds, JOBS, type Job, type Request, UNLOCK } from '../subjects/jobs';
import { type McpServer, overStdio } from '../subjects/mcp';
import { allowingEveryTool, openLibrary, startHostedServer, stdioProgram } from '../subjects/ours';
import { changingAnIcon, UPKEEP_JOBS } from '../subjects/upkeep-jobs';

type Send = (request: Request) => unknown;

const INTERFACES = ['Library', 'Stdio', 'Hosted', 'Link'];
const LINK_WRITE = 'call_service: a lamp by id';

function trialsOf(bench: Bench, job: Job, send: Send): Trials {
  const random = seeded(bench.seed);
  return async () => {
    const request = await job.next(bench, random);
    return { run: () => send(request), check: (answer) => checkHolds(answer, request.holds) };
  };
}

/** Only whoever keeps a change's record can undo it, so each interface makes its own. */
function undoing(send: Send): Job {
  return {
    name: 'undo_change: an icon',
    async next(bench, random) {
      const made = await send(changingAnIcon(bench, random));
      const { change_id } = typeof made === 'string' ? JSON.parse(made) : made;
      return {
        call: ['undo_change', { change_id }],
        library: (home) => home.undoChange(change_id),
        holds: ['"changes"'],
      };
    },
  };
}

async function checkingConfirmations(server: McpServer): Promise<Trials> {
  const { id } = JSON.parse(await server.ask(...UNLOCK)).confirmation;
  return () => ({
    run: () => server.ask('check_confirmation', { id }),
    check: (text) => checkHolds(text, ['pending']),
  });
}

function auditing({ house }: Bench): Trials {
  const { command, args = [], env } = stdioProgram(house);
  return () => ({
    run: async () => (await promisify(execFile)(command, [...args, 'audit', '--json'], { env })).stdout,
    check: (text) => checkHolds(text, ['"ok": true', '"lock.front_door"']),
  });
}

export const tools: Section = {
  about: 'Every tool through the library, stdio, the hosted server and the link, and the audit command',
  sizes: EVERY_SIZE,
  changes: 200,
  async run(bench) {
    const { house, report, size, own } = bench;
    const effort = { calls: bench.effort.calls / 4, ms: bench.effort.ms / 4 };
    const policy = allowingEveryTool(bench);
    const home = await openLibrary(bench);
    const HOME_DATA_DIR = newFolder();
    own({ close: () => removeFolder(HOME_DATA_DIR) });
    const stdio = own(await overStdio(stdioProgram(house, { ...policy, HOME_DATA_DIR })));
    const hosted = await startHostedServer(bench, policy);
    const [direct, linked] = [await hosted.direct(), await hosted.linked()];
    const servers = Object.entries({ Stdio: stdio, Hosted: direct, Link: linked });
    for (const [, server] of servers) await server.ask('list_entities', {});
    const senders = new Map<string, Send>([
      ['Library', ({ library }) => library(home)],
      ...servers.map(([name, server]): [string, Send] => [name, ({ call }) => server.ask(...call)]),
    ]);

    const rows: (string | number)[][] = [];
    async function time(name: string, subjects: [string, Trials][], limits: Effort = effort) {
      const median = await medianTimes(new Map(subjects), limits);
      rows.push([name, ...INTERFACES.map(median)]);
      return median;
    }
    for (const job of [...JOBS, ...UPKEEP_JOBS]) {
      const subjects = [...senders].map(([name, send]): [string, Trials] => [name, trialsOf(bench, job, send)]);
      const median = await time(job.name, subjects, { ...effort, calls: job.mostCalls ?? effort.calls });
      if (job.name === LINK_WRITE) report.atMost('The link adds to a write, ms', median('Link') - median('Hosted'), 2);
    }
    const undos = [...senders].map(([name, send]): [string, Trials] => [name, trialsOf(bench, undoing(send), send)]);
    await time('undo_change: an icon', undos, { ...effort, calls: 12 });
    await time('check_confirmation', [
      ['Hosted', await checkingConfirmations(direct)],
      ['Link', await checkingConfirmations(linked)],
    ]);
    await time('audit, from spawn to exit', [['Stdio', auditing(bench)]], { ...effort, calls: 4 });
    report.table(['Median, ms', ...INTERFACES], rows);
    report.atMost("The link's memory, MB", await memoryOf(linked.pid), size === 'huge' ? undefined : 80);
  },
};
