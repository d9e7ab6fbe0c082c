import type { Context, LiveState } from '../house/view';

const MAX_CONTEXTS = 2_000;

export interface Change {
  readonly before: LiveState | undefined;
  readonly after: LiveState;
}

/**
 * Traces state changes to the call that caused them. Scripts and scenes keep the call's context. An automation gets a
 * child context, and shows it on its own state as it starts, so feeding in every change in order follows any chain.
 */
export class Lineage<Cause> {
  readonly #causes = new Map<string, Cause>();

  add(contextId: string, cause: Cause): void {
    this.#causes.set(contextId, cause);
    for (const oldest of this.#causes.keys()) {
      if (this.#causes.size <= MAX_CONTEXTS) break;
      this.#causes.delete(oldest);
    }
  }

  causeOf({ id, parent_id }: Context): Cause | undefined {
    const known = this.#causes.get(id);
    if (known !== undefined || !parent_id) return known;
    const inherited = this.#causes.get(parent_id);
    if (inherited !== undefined) this.add(id, inherited);
    return inherited;
  }
}
