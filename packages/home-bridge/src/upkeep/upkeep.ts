import type { Fields } from '@three-ws/gate';
import { HouseClock } from '../reads/house-clock';
import type { SavedAutomation, SaveOptions } from '../writes/results';
import { checkHouse } from './checks/check-house';
import { Draft } from './draft';
import { listed } from './edits/apply';
import { changesInMemory, parseRecord } from './edits/records';
import { undo } from './edits/undo';
import { getConfig } from './get-config';
import { editorFor } from './kinds';
import { saveAutomation } from './save-automation';
import type * as Types from './types';
import { requireAdmin, upToDate, type Workshop, withLinkAdvice } from './workshop';

const RECENT_CHANGES = 15;

/** Reading, changing, checking and undoing one house's configuration. The bridge loads it at the first use. */
export class Upkeep {
  readonly #shop: Required<Workshop>;
  #lastEdit: Promise<unknown> = Promise.resolve();

  constructor({ changes = changesInMemory(), ...shop }: Workshop) {
    this.#shop = { ...shop, changes };
  }

  getConfig(query: Types.ConfigQuery): Promise<Fields> {
    return this.#onDraft((draft) => getConfig(draft, query));
  }

  checkHouse(options: Types.CheckOptions): Promise<Types.Checkup> {
    return this.#onDraft(({ shop }) => checkHouse(shop, options));
  }

  saveAutomation(config: Fields, options: SaveOptions): Promise<SavedAutomation> {
    return this.#inTurn((draft) => saveAutomation(draft, config, options));
  }

  undoChange(changeId: string, options: Types.ChangeOptions): Promise<Types.ChangeResult> {
    return this.#inTurn((draft) => undo(draft, this.#shop.changes, changeId, options));
  }

  async recentChanges(): Promise<Types.RecentChange[]> {
    const { house, changes } = this.#shop;
    const clock = new HouseClock(house.config.time_zone);
    const records = (await changes.recent(RECENT_CHANGES)).flatMap((text) => parseRecord(text) ?? []);
    return records.map(({ id, at, state, revisions }) => ({
      change_id: id,
      at: clock.format(at),
      state,
      changes: listed(revisions.filter(({ implied }) => !implied)),
    }));
  }

  async #onDraft<Result>(work: (draft: Draft) => Promise<Result>): Promise<Result> {
    await upToDate(this.#shop);
    return work(new Draft(this.#shop, editorFor)).catch((error: unknown) => {
      throw withLinkAdvice(error);
    });
  }

  /** Each edit starts from what the one before it left. */
  #inTurn<Result>(edit: (draft: Draft) => Promise<Result>): Promise<Result> {
    const result = this.#lastEdit.then(() =>
      this.#onDraft(async (draft) => {
        requireAdmin(this.#shop, "change the house's configuration, where a waiting call is kept too");
        return edit(draft);
      }),
    );
    this.#lastEdit = result.catch(() => {});
    return result;
  }
}
