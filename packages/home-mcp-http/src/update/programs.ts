import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { messageOf, SetupError } from '../errors';

/** Returns what the program printed. No shell is involved. */
export async function run(program: string, args: readonly string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args)).stdout.trim();
  } catch (error) {
    throw new SetupError(messageOf(error).trim());
  }
}
