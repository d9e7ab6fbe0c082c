import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs a program to its end and returns its stdout. A failure carries the command and its stderr. */
export async function run(program: string, args: readonly string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, { maxBuffer: 64 * 1024 * 1024 });
  return stdout;
}

/** What `program --version` prints, or nothing if it is not installed. */
export function versionOf(program: string): Promise<string> {
  return run(program, ['--version']).catch(() => '');
}
