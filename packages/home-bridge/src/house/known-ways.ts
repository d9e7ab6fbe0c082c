import { type Finding, type House, surveying } from '@three-ws/gate';
import { resultOf } from './analysis';

/** How operating each of the entities that were asked about could open the house. */
export type WaysIn = (entityId: string) => readonly Finding[];

const NONE: readonly Finding[] = [];

/** Where memory is short, houses take turns: an analysis cannot be dropped while it is being worked on. */
let lastTurn: Promise<unknown> = Promise.resolve();

/** The answers that reads have had from one analysis. They are small, and can outlast it. No verdict rests on them. */
export class KnownWays {
  /** The analysis has been dropped. If it has to be made again, everything is asked, so that once is enough. */
  standsAlone = false;
  readonly #byEntity = new Map<string, readonly Finding[]>();

  async of(house: House, entityIds: readonly string[]): Promise<WaysIn> {
    const known = this.#byEntity;
    const isUnknown = () => entityIds.some((id) => !known.has(id));
    if (this.standsAlone && isUnknown()) {
      const turn = lastTurn.then(() => (isUnknown() ? this.#learn(house, [...house.facts.states.keys()]) : undefined));
      lastTurn = turn.catch(() => {});
      await turn;
    } else if (isUnknown()) await this.#learn(house, entityIds);
    return (entityId) => known.get(entityId) ?? NONE;
  }

  async #learn(house: House, entityIds: readonly string[]): Promise<void> {
    const ways = await resultOf(surveying(house, entityIds));
    for (const id of entityIds) this.#byEntity.set(id, NONE);
    for (const { entityId, findings } of ways) this.#byEntity.set(entityId, findings);
  }
}
