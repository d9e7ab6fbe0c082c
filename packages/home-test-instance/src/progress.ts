/** Stdout is kept for results, so that it can be piped. */
export function progress(line: string): void {
  process.stderr.write(`${line}\n`);
}
