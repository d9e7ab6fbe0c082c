/** One call. Only `run` is timed, and `check` throws if its answer is wrong. */
export interface Trial<Answer = unknown> {
  run(): Answer | Promise<Answer>;
  check(answer: Answer): unknown;
}

export type Trials = () => Trial | Promise<Trial>;

/** How long to keep timing one subject: it stops at whichever comes first. */
export interface Effort {
  calls: number;
  ms: number;
}

/** Times in milliseconds. */
export class Samples {
  readonly values: number[] = [];

  quantile(share: number): number {
    const sorted = this.values.toSorted((a, b) => a - b);
    return sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? Number.NaN;
  }

  get median(): number {
    return this.quantile(0.5);
  }

  get worst(): number {
    return this.quantile(1);
  }
}

export async function timeOnce<Answer>(trial: Trial<Answer>): Promise<number> {
  const started = performance.now();
  const answer = await trial.run();
  const took = performance.now() - started;
  await trial.check(answer);
  return took;
}

const ROUNDS = 6;

/** Subjects take turns, so that a slow moment of the machine falls on all of them. The first round only warms up. */
async function timeInTurns(subjects: ReadonlyMap<string, Trials>, effort: Effort): Promise<Map<string, Samples>> {
  const timed = [...subjects].map(([name, next]) => ({ name, next, samples: new Samples() }));
  const rounds = Math.min(ROUNDS, effort.calls);
  for (let round = 0; round < rounds; round++) {
    for (const { name, next, samples } of timed) {
      // Of a subject that takes seconds, a few calls say enough.
      if (samples.median * samples.values.length > 2 * effort.ms) continue;
      const until = performance.now() + effort.ms / rounds;
      for (let calls = 0; calls < effort.calls / rounds && performance.now() < until; calls++) {
        const took = await timeOnce(await next()).catch((cause: unknown) => {
          throw new Error(`${name} gave a wrong answer.`, { cause });
        });
        if (round > 0) samples.values.push(took);
      }
    }
  }
  return new Map(timed.map(({ name, samples }) => [name, samples]));
}

export async function medianTimes(subjects: ReadonlyMap<string, Trials>, effort: Effort) {
  const samples = await timeInTurns(subjects, effort);
  return (name: string): number => samples.get(name)?.median ?? Number.NaN;
}
