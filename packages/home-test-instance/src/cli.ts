import { parseArgs } from 'node:util';
import { down, up } from './instance/lifecycle';
import { progress } from './progress';

const USAGE = `Runs a throwaway Home Assistant on loopback, one for each checkout.

  node scripts/home-test-instance.mjs --up --onboard --seed [--json] [--version 2025.10.4]
  node scripts/home-test-instance.mjs --down [--json]

  --up         Start the house and leave it running, or reuse the one that runs
  --onboard    Create its owner and a token. --up always does, since only an owner can keep it on loopback
  --seed       Lay out the reference house: floors, rooms, labels and editor-made scripts
  --version    The Home Assistant release to run
  --down       End the house and remove its files
  --json       Print JSON in place of shell exports
`;

const flag = { type: 'boolean', default: false } as const;
const options = {
  up: flag,
  onboard: flag,
  seed: flag,
  down: flag,
  json: flag,
  help: flag,
  version: { type: 'string' },
} as const;

async function execute(args: string[]): Promise<string> {
  const { values } = parseArgs({ args, options });
  if (values.help) return USAGE;
  const starts = values.up || values.onboard || values.seed;
  if (starts === values.down) throw new Error('Give either --up or --down. See --help.');

  if (values.down) {
    const removed = await down();
    progress(removed ? 'The test house has been removed.' : 'No test house was running.');
    return values.json ? `${JSON.stringify({ ok: true, removed })}\n` : '';
  }
  const house = await up({ version: values.version, seed: values.seed });
  if (values.json) return `${JSON.stringify({ ok: true, ...house })}\n`;
  return `export HOME_ASSISTANT_URL=${house.baseUrl}\nexport HOME_ASSISTANT_TOKEN=${house.token}\n`;
}

/** Returns the exit code. */
export async function runCommandLine(args: string[]): Promise<number> {
  try {
    process.stdout.write(await execute(args));
    return 0;
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    progress(message);
    if (args.includes('--json')) process.stdout.write(`${JSON.stringify({ ok: false, error: message })}\n`);
    return 1;
  }
}
