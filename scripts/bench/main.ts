import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { progress } from '@three-ws/home-test-instance';
import { whileChanging } from './house/churn';
import { type BenchHouse, startHouse } from './house/sizes';
import { figure, Report } from './measure/report';
import { real } from './real/main';
import { type Bench, EVERY_SIZE, type Section } from './section';
import { activity } from './sections/activity';
import { edits } from './sections/edits';
import { gate } from './sections/gate';
import { gateway } from './sections/gateway';
import { heavy, load, replicas } from './sections/load';
import { peers } from './sections/peers';
import { soak } from './sections/soak';
import { startUp } from './sections/start-up';
import { tools } from './sections/tools';
import { upkeep } from './sections/upkeep';

const SECTIONS = new Map(
  Object.entries({
    peers,
    'start-up': startUp,
    tools,
    gate,
    gateway,
    edits,
    upkeep,
    load,
    replicas,
    heavy,
    activity,
    soak,
  }),
);

const HELP = `npm run bench -- [section...] [--size ${EVERY_SIZE.join('|')}]... [--quick] [--seed TEXT] [--keep]

${[...SECTIONS].map(([name, { about }]) => `  ${name.padEnd(10)}${about}`).join('\n')}

  --quick   Fewer calls and a short soak, on the reference house unless --size says otherwise
  --seed    Draws other queries and entities
  --keep    Leaves the houses running for the next run. A run without it ends them

It exits with 1 if an answer is wrong or a target is missed. For houses that people wrote, see npm run bench -- real --help.`;

function readArguments(args: string[]) {
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      size: { type: 'string', multiple: true },
      seed: { type: 'string', default: 'home' },
      quick: flag,
      keep: flag,
      help: flag,
    },
  });
  const sizes: readonly string[] = values.size ?? (values.quick ? ['reference'] : EVERY_SIZE);
  const unknown =
    positionals.find((name) => !SECTIONS.has(name)) ?? sizes.find((name) => !EVERY_SIZE.some((size) => size === name));
  if (unknown) throw new Error(`There is no section or size "${unknown}".`);
  const sections = [...SECTIONS].filter(([name]) => positionals.length === 0 || positionals.includes(name));
  return { ...values, sizes: EVERY_SIZE.filter((size) => sizes.includes(size)), sections };
}

type Options = ReturnType<typeof readArguments>;

async function runSection(section: Section, where: BenchHouse, report: Report, { quick, seed }: Options) {
  const owned: { close(): unknown }[] = [];
  const bench: Bench = {
    ...where,
    report,
    quick,
    seed,
    effort: quick ? { calls: 120, ms: 600 } : { calls: 1200, ms: 3000 },
    own(resource) {
      owned.unshift(resource);
      return resource;
    },
  };
  try {
    if (!section.changes) return await section.run(bench);
    const rate = await whileChanging(where.house, where.census, section.changes, () => section.run(bench));
    console.log(`\nMeanwhile ${figure(Math.round(rate))} states changed each second.`);
  } finally {
    for (const resource of owned) await resource.close();
  }
}

async function runAll(options: Options): Promise<Report> {
  const report = new Report();
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`# ${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GB, Node ${process.versions.node}`);
  for (const size of options.sizes) {
    const sections = options.sections.filter(([, section]) => section.sizes.includes(size));
    if (sections.length === 0) continue;
    const where = await startHouse(size, options);
    try {
      report.beginHouse(size, `${figure(where.census.entities)} entities in ${where.census.rooms.length} rooms`);
      for (const [name, section] of sections) {
        progress(`Measuring ${name} on the ${size} house.`);
        await runSection(section, where, report, options);
      }
    } finally {
      await where.close();
    }
  }
  return report;
}

/** Resolves to the exit code. */
export async function main(args: string[]): Promise<number> {
  if (args[0] === 'real') return real(args.slice(1));
  let options: Options;
  try {
    options = readArguments(args);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n\n${HELP}`);
    return 2;
  }
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  const report = await runAll(options);
  report.printTargets();
  return report.allMet ? 0 : 1;
}
