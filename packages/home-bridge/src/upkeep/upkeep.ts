import type { Fields, ServiceCall } from '@three-ws/gate';
import { badRequest, HomeBridgeError } from '../errors';
import { HouseClock } from '../reads/house-clock';
import { judgeThenSend } from '../writes/judge-then-send';
import { asSent } from '../writes/limits';
import type { SavedAutomation, SaveOptions, WriteOptions } from '../writes/results';
import { callLater } from './call-later';
import { checkHouse } from './checks/check-house';
import { Draft } from './draft';
import { automations } from './editors/routines';
import { listed, sentence } from './edits/apply';
import { commit } from './edits/commit';
import { checkShape, plan } from './edits/plan';
import { changesInMemory, parseRecord } from './edits/records';
import { undo } from './edits/undo';
import { getConfig } from './get-config';
import { editorFor } from './kinds';
import { saveAutomation } from './save-automation';
import { tryTemplate } from './try-template';
import type * as Types from './types';
import { isSpent } from './waiting-id';
import { requireAdmin, upToDate, type Workshop, withLinkAdvice } from './workshop';

const MOST_CHANGES = 100;
const RECENT_CHANGES = 15;

/** Reading, changing, checking and undoing one house's configuration. The bridge loads it at the first use. */
export class Upkeep {
  readonly #shop: Required<Workshop>;
  #lastEdit: Promise<unknown> = Promise.resolve();

  constructor({ changes = changesInMemory(), ...shop }: Workshop) {
    this.#shop = { ...shop, changes };
  }

  getConfig(query: Types.ConfigQuery): Promise<Fields> {
    return this.#onDraft((draft) => getConfig(draft, query)).finally(() => this.#expectEdit());
  }

  checkHouse(options: Types.CheckOptions): Promise<Types.Checkup> {
    return this.#onDraft(({ shop }) => checkHouse(shop, options));
  }

  tryTemplate(template: string, variables?: Fields): Promise<Types.Rendering> {
    return this.#onDraft(({ shop }) => tryTemplate(shop, template, variables));
  }

  async changeConfig(asked: readonly Types.ConfigChange[], options: Types.ChangeOptions): Promise<Types.ChangeResult> {
    if (!Array.isArray(asked) || asked.length === 0 || asked.length > MOST_CHANGES) {
      throw badRequest('invalid', `Give a list of 1 to ${MOST_CHANGES} changes.`);
    }
    const changes: unknown[] = asSent(asked);
    return this.#inTurn(async (draft) => {
      for (const [index, change] of changes.entries()) {
        try {
          checkShape(change);
          await plan(draft, change);
        } catch (error) {
          if (!(error instanceof HomeBridgeError) || error.code !== 'call_failed') throw error;
          throw new HomeBridgeError(
            error.code,
            `changes[${index}]: ${sentence(error.message)} Nothing has changed.`,
            error,
          );
        }
      }
      return commit(draft, options);
    });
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
    const records = (await changes.recent(2 * RECENT_CHANGES))
      .flatMap((text) => parseRecord(text) ?? [])
      .filter(({ state }) => state !== 'put back')
      .slice(0, RECENT_CHANGES);
    return records.map(({ id, at, state, revisions }) => ({
      change_id: id,
      at: clock.format(at),
      state,
      changes: listed(revisions.filter(({ implied }) => !implied)),
    }));
  }

  callLater(call: ServiceCall, at: string, options: WriteOptions): Promise<Types.WaitingCall> {
    return this.#inTurn((draft) => callLater(draft, call, at, options));
  }

  /** Removes the automations of waiting calls that will never run again, which changes nothing that the gate weighs. */
  removeSpentCalls(): Promise<void> {
    return this.#inTurn(async ({ shop }) => {
      for (const { entity_id: entityId, attributes } of [...shop.house.states.values()].filter(isSpent)) {
        const gone = {
          kind: 'automation',
          id: String(attributes.id),
          entityId,
          name: '',
          before: {},
          after: null,
        } as const;
        const edit = { kind: 'edit', changes: [], taps: [], reveals: [] } as const;
        await judgeThenSend(shop, [edit], async () => automations.write?.(shop, gone), {});
      }
    });
  }

  async #onDraft<Result>(work: (draft: Draft) => Promise<Result>): Promise<Result> {
    await upToDate(this.#shop);
    return work(new Draft(this.#shop, editorFor)).catch((error: unknown) => {
      throw withLinkAdvice(error);
    });
  }

  /** An edit often comes next, and the gate can solve the house while the assistant thinks. */
  #expectEdit(): void {
    setImmediate(() => void this.#shop.house.settled());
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
    return result.finally(() => this.#expectEdit());
  }
}
