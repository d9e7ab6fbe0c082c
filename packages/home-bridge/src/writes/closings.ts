import { guardOf, type Plan, resolveTargets, type ServiceCall, stateAfter } from '@three-ws/gate';
import type { LiveHouse } from '../house/live-house';
import type { Assessment } from './outcomes';

/** A garage door takes about this long. */
export const DOOR_TRAVEL_MS = 20_000;

/** What becomes of a door that "close" could open. */
export const NEEDS_CHECKING: Assessment = {
  outcome: 'failed',
  reason:
    'nothing was sent: "close" would open it if it is shut, and nothing senses that it is open. Check it. A person can approve cover.close_cover on it alone',
};

interface Closing {
  readonly over: Promise<void>;
  readonly isOurs: boolean;
  end(): void;
}

/**
 * Doors that have been told to close and have not yet arrived. On a one-button opener a second "close" would stop or
 * reopen the door, so it waits for the first to end, and then finds the door shut. Anyone else's "close" counts
 * until the door's state shows it, and from then on the gate goes by that state.
 */
export class Closings {
  readonly #view: LiveHouse;
  readonly #byDoor = new Map<string, Closing>();

  constructor(view: LiveHouse) {
    this.#view = view;
    view.onState((entityId, before, after) => {
      const closing = after?.state === before?.state ? undefined : this.#byDoor.get(entityId);
      if (!(closing?.isOurs && after?.state === 'closing')) closing?.end();
    });
    view.onCoverCall = (call) => this.#overhear(call);
  }

  /** Resolves when the closings that these plans would repeat are over. Undefined if there are none. */
  repeatedBy(plans: readonly Plan[]): Promise<unknown> | undefined {
    if (this.#byDoor.size === 0) return undefined;
    const earlier = this.#doorsClosedBy(plans).flatMap((door) => this.#byDoor.get(door)?.over ?? []);
    return earlier.length > 0 ? Promise.all(earlier) : undefined;
  }

  /** Notes the doors that these plans close. Returns the way to take that back, for a write that did not run. */
  begin(plans: readonly Plan[]): () => void {
    const begun = this.#doorsClosedBy(plans).map((door) => this.#begin(door, true));
    return () => {
      for (const { end } of begun) end();
    };
  }

  /** Our own calls are heard too, after they were noted. */
  #overhear(call: ServiceCall): void {
    const view = this.#view;
    if (view.stale) return;
    const closing = call.service === 'toggle' ? { ...call, service: 'close_cover' } : call;
    for (const door of this.#doorsClosedBy([{ send: closing, targets: resolveTargets(view.house, call.data) }])) {
      if (!this.#byDoor.has(door) && view.states.get(door)?.state !== 'closing') this.#begin(door, false);
    }
  }

  #begin(door: string, isOurs: boolean): Closing {
    let announce = () => {};
    const over = new Promise<void>((resolve) => {
      announce = resolve;
    });
    const end = () => {
      clearTimeout(timer);
      if (this.#byDoor.get(door) === closing) this.#byDoor.delete(door);
      announce();
    };
    const timer = setTimeout(end, DOOR_TRAVEL_MS).unref();
    const closing = { over, isOurs, end };
    this.#byDoor.set(door, closing);
    return closing;
  }

  #doorsClosedBy(plans: readonly Pick<Plan, 'send' | 'targets'>[]): string[] {
    const view = this.#view;
    if (view.stale) return [];
    const isOpenDoor = (id: string) =>
      /^(?:open|opening|closing)$/.test(view.states.get(id)?.state ?? '') && guardOf(view.house, id) === 'door';
    return plans.flatMap(({ send, targets }) =>
      send?.domain === 'cover' ? targets.filter((id) => stateAfter(send, id) === 'closed' && isOpenDoor(id)) : [],
    );
  }
}
