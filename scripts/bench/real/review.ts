import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { builtBin, type TestHouse } from '@three-ws/home-test-instance';
import { z } from 'zod';

const ANSWERS = 10;

const audited = z.object({
  questions: z.array(z.object({ ask: z.string(), holds: z.number(), allow: z.string() })),
});

async function audit({ env }: TestHouse, ...flags: string[]): Promise<string> {
  const options = { env, maxBuffer: 2 ** 28, timeout: 120_000 };
  return (await promisify(execFile)(process.execPath, [builtBin('home-mcp'), 'audit', ...flags], options)).stdout;
}

/** Runs `home-mcp audit`, and answers no to its first ten questions, whether or not the house's owner would. */
export async function reviewOf(house: TestHouse) {
  const started = performance.now();
  const lines = (await audit(house)).trimEnd().split('\n').length;
  const ms = performance.now() - started;
  const { questions } = audited.parse(JSON.parse(await audit(house, '--json')));
  const answered = questions.slice(0, ANSWERS);
  const allowed = new Set(answered.flatMap(({ allow }) => allow.split(',')).filter(Boolean));
  return { ms, lines, asked: questions.length, answered, allowed };
}
