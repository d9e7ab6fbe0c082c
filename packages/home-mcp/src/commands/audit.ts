import type { Environment } from '@three-ws/settings';
import { detail } from './audit-detail';
import { summary } from './audit-summary';
import { readHouse } from './read-house';
import { findWaysIn } from './ways-in';

/** Prints the ways into the house that the gate can find, and its questions. It only reads. */
export async function audit(env: Environment, { json, all }: { json: boolean; all: boolean }): Promise<number> {
  const ways = await readHouse(env, findWaysIn);
  if (json) process.stdout.write(`${JSON.stringify(ways, null, ways.ok ? 2 : undefined)}\n`);
  else if (ways.ok) process.stdout.write(`${all ? detail(ways) : summary(ways)}\n`);
  else process.stderr.write(`${ways.message}\n`);
  return ways.ok ? 0 : 1;
}
