import { parseArgs } from 'node:util';
import { Report } from '../measure/report';
import { measureHouse, printTallies, type Tally } from './house';
import { readSources, withHouse } from './houses';

const HELP = `npm run bench -- real [PATH[@COMMIT]...] [--stdio] [--all] [--quick] [--keep]

Loads each configuration folder, git checkout or bare repository into a throwaway Home Assistant, with stand-ins for its
hardware, and prints which everyday calls the gate holds, why, and how quickly. With no path, the lived-in house.

  --stdio   Sends the calls through the built stdio server, and times locking during its first verdict
  --all     Lists every held call with its path, in place of the causes
  --quick   Leaves out the times at ten times the routines, which take minutes in a large house
  --keep    Leaves the houses running for the next run. A run without it ends them

It exits with 1 if a target is missed.`;

async function readArguments(args: string[]) {
  const flag = { type: 'boolean', default: false } as const;
  const options = { stdio: flag, all: flag, quick: flag, keep: flag, help: flag };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  return { ...values, sources: values.help ? [] : await readSources(positionals) };
}

/** Resolves to the exit code. */
export async function real(args: string[]): Promise<number> {
  const options = await readArguments(args).catch((error: Error) => console.error(`${error.message}\n\n${HELP}`));
  if (!options) return 2;
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  const report = new Report();
  const tallies = new Map<string, Tally>();
  for (const source of options.sources) {
    const tally = await withHouse(source, options.keep, (house) =>
      measureHouse(source.name, { ...options, house, report }),
    );
    tallies.set(source.name, tally);
  }
  printTallies(report, tallies);
  report.printTargets();
  return report.allMet ? 0 : 1;
}
