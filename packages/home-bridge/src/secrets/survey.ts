import { jinja } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import type { Reach } from './sources';

/** Enough for any routine that people write, and a few tenths of a second at worst. */
const MAX_WORK = 1_000_000;
/** A script that calls itself with `n + 1` is followed this often, and then once more with any variables. */
const MAX_RUNS_OF_ONE = 32;

export class TooMuchWork extends Error {}

/** Shared by all the routines of one question. */
export class Survey {
  readonly view: HouseView;
  readonly #idsByDomain = new Map<string, readonly string[]>();
  readonly #runs = new Map<string, Map<string, Reach[]>>();
  #work = 0;

  constructor(view: HouseView) {
    this.view = view;
  }

  entities(domain?: string): readonly string[] {
    const prefix = domain === undefined ? '' : `${domain}.`;
    const ids = this.#idsByDomain.get(prefix) ?? [...this.view.states.keys()].filter((id) => id.startsWith(prefix));
    this.#idsByDomain.set(prefix, ids);
    return ids;
  }

  /** Follows a routine once for each set of variables. A run that is already being followed adds nothing new. */
  once(id: string, variables: jinja.Value, follow: (variables: jinja.Value) => Reach[]): Reach[] {
    const runs = this.#runs.get(id) ?? new Map<string, Reach[]>();
    this.#runs.set(id, runs);
    const bounded = runs.size < MAX_RUNS_OF_ONE || runs.has(jinja.keyOf(variables)) ? variables : jinja.partly({});
    const key = jinja.keyOf(bounded);
    if (!runs.has(key)) runs.set(key, []).set(key, follow(bounded));
    return runs.get(key) ?? [];
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work > MAX_WORK) throw new TooMuchWork();
  }
}
