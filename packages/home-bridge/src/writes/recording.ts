import type { HouseView, LiveState } from '../house/view';
import { type Change, Lineage } from './lineage';
import { isMoving, type Observation } from './outcomes';

const MAX_CHANGES = 20_000;

/** What happens in the house while one write is under way. Events often come before the answer that explains them. */
export class Recording {
  /** Only changes that a person or an automation caused: a sensor's reading has neither a user nor a parent. */
  readonly changes: Change[] = [];
  readonly stop: () => void;
  readonly #view: HouseView;
  readonly #before: ReadonlyMap<string, LiveState | undefined>;
  readonly #moved = new Set<string>();
  #wake = () => {};

  constructor(view: HouseView, targets: readonly string[]) {
    this.#view = view;
    this.#before = new Map(targets.map((id) => [id, view.states.get(id)]));
    this.stop = view.onState((entityId, before, after) => {
      const caused = after?.context.user_id || after?.context.parent_id;
      if (caused && this.changes.length < MAX_CHANGES) this.changes.push({ before, after });
      if (isMoving(after)) this.#moved.add(entityId);
      if (caused || this.#before.has(entityId) || this.#moved.has(entityId)) this.#wake();
    });
  }

  /** Resolves at the next change that could matter to the write. */
  next(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  wake(): void {
    this.#wake();
  }

  observation(entityId: string, answered: boolean): Observation {
    const now = this.#view.states.get(entityId);
    return { before: this.#before.get(entityId), now, hasMoved: this.#moved.has(entityId), answered };
  }

  /** Whether a target is moving in a way that it was not before the write. */
  hasStartedMoving(entityId: string): boolean {
    const now = this.#view.states.get(entityId);
    return isMoving(now) && now?.state !== this.#before.get(entityId)?.state;
  }

  /** The contexts on the targets' new states. They stand in for the write's own until Home Assistant's answer names it. */
  likelyContexts(): string[] {
    const first = new Map<string, string>();
    for (const { after } of this.changes) {
      if (this.#before.has(after.entity_id) && !first.has(after.entity_id))
        first.set(after.entity_id, after.context.id);
    }
    return [...new Set(first.values())];
  }

  /** The present state of whatever else changed in these contexts or their children. */
  sideEffects(contexts: readonly string[]): LiveState[] {
    const lineage = new Lineage<true>();
    for (const id of contexts) lineage.add(id, true);
    const ids = this.changes.filter(({ after }) => lineage.causeOf(after.context)).map(({ after }) => after.entity_id);
    return [...new Set(ids)].flatMap((id) => (this.#before.has(id) ? [] : (this.#view.states.get(id) ?? [])));
  }
}
