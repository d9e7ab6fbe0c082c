type Cell = string | number;

/** Three figures are more than any of these measurements can repeat. */
export function figure(value: number): string {
  if (Number.isNaN(value)) return '';
  const isWhole = Math.abs(value) >= 100 || Number.isInteger(value);
  return isWhole ? Math.round(value).toLocaleString('en') : value.toPrecision(Math.abs(value) < 1 ? 2 : 3);
}

/** Prints Markdown tables on stdout as they are measured, and the targets at the end. */
export class Report {
  readonly #targets: { row: Cell[]; met: boolean }[] = [];
  #house = '';

  get allMet(): boolean {
    return this.#targets.every(({ met }) => met);
  }

  beginHouse(name: string, description: string): void {
    this.#house = name;
    console.log(`\n## The ${name} house: ${description}`);
  }

  beginHouses(): void {
    this.#house = 'all';
    console.log('\n## All of the houses');
  }

  table(header: readonly string[], rows: readonly (readonly Cell[])[]): void {
    const line = (cells: readonly Cell[]) =>
      `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
    console.log(['', line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n'));
  }

  /** A target is undefined for a size of house that has none. */
  atLeast(what: string, measured: number, target: number | undefined): void {
    if (target !== undefined) this.#add(what, measured, `at least ${figure(target)}`, measured >= target);
  }

  atMost(what: string, measured: number, target: number | undefined): void {
    if (target !== undefined) this.#add(what, measured, `at most ${figure(target)}`, measured <= target);
  }

  printTargets(): void {
    if (this.#targets.length === 0) return;
    console.log('\n## Targets');
    this.table(
      ['What', 'House', 'Measured', 'Target', 'Met'],
      this.#targets.map(({ row, met }) => [...row, met ? 'yes' : 'NO']),
    );
  }

  #add(what: string, measured: number, target: string, met: boolean): void {
    this.#targets.push({ row: [what, this.#house, measured, target], met });
  }
}
