import { parseArgs } from 'node:util';
import { Report } from '../measure/report';
import { measureHouse, printTallies, type Tally } from './house';
import { readSources, withHouse } from './houses';
import { measureUpkeep } from './upkeep';

const HELP = `npm run bench -- real [PATH[@COMMIT]...] [--stdio] [--upkeep] [--all] [--quick] [--keep]

Loads each configuration folder, git checkout or bare repository into a throwaway Home Assistant, with stand-ins for its
hardware, and prints which everyday calls the gate holds, why, and how quickly. With no path, the lived-in house.

  --stdio   Sends the calls through the built stdio server, and times locking during its first verdict
  --upkeep  In place of the calls, tries check_house, and reads, saves and undoes every routine. It takes minutes a house
  --all     Lists every held call with its path, in place of the causes. With --upkeep, every dead reference
  --quick   Leaves out the times at ten times the routines, which take minutes in a large house. With --upkeep, loads
            only the twenty routines that are being tried, so each save is quicker and is judged without the others
  --keep    Leaves the houses running for the next run. A run without it ends them

It exits with 1 if a target is missed.`;

async function readArguments(args: string[]) {
  const flag = { type: 'boolean', default: false } as const;
  const options = { stdio: flag, upkeep: flag, all: flag, quick: flag, keep: flag, help: flag };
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
    await withHouse(source, options.keep, async (house) => {
      const run = { ...options, house, report };
      if (options.upkeep) await measureUpkeep(source.name, run);
      else tallies.set(source.name, await measureHouse(source.name, run));
    });
  }
  if (!options.upkeep) printTallies(report, tallies);
  report.printTargets();
  return report.allMet ? 0 : 1;
}
