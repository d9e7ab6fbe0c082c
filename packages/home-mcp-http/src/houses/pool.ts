import { once } from 'node:events';
import { HomeBridge, HomeBridgeError, type HouseView, type OwnerLists, type Transport } from '@three-ws/home-bridge';
import { type AuditSink, auditTripwire } from '@three-ws/home-tools';
import type { ActivityRecord } from '../activity/record';
import { rulesUrl } from '../confirmations/refusal';
import type { Core } from '../core';
import { messageOf } from '../errors';
import type { Account, House } from '../storage/tables';
import { MINUTE, SECOND } from '../time';
import { listed, nameIn } from '../words/names';
import { changesOf } from './changes';
import { whenHeapIsFull } from './heap';
import { accessOf } from './houses';
import { keepMarks, marksIn } from './identity';
import { directOptions } from './reach';
import { guard, guardsOf, guardsOn, standingAllowances } from './rules';

const IDLE_MS = 10 * MINUTE;
const KNOCK_EVERY_MS = 5 * SECOND;

interface Held {
  readonly bridge: HomeBridge;
  /** What this bridge's tripwire has guarded, and the revision that first stored each. */
  readonly tripped: Map<string, number>;
  house: House;
  usedAt: number;
  /** When a page last had it try to connect. */
  knockedAt: number;
}

/** This replica's connections: one for each house in use, shared by its assistants and its pages. */
export class HousePool {
  readonly #held = new Map<string, Held>();
  readonly #stopWatchingHeap = whenHeapIsFull(() => this.#lighten());

  constructor(
    private readonly core: Core,
    private readonly audit: AuditSink,
    private readonly activity: ActivityRecord,
    private readonly linkTo: (houseId: string) => Transport,
  ) {}

  /** The house's bridge, with rules and credentials at least as new as `revision`. It connects on first use. */
  async bridge({ id, revision }: Pick<House, 'id' | 'revision'>): Promise<HomeBridge> {
    const known = this.#held.get(id);
    const held = known && known.house.revision >= revision ? known : await this.#load(id);
    held.usedAt = Date.now();
    return held.bridge;
  }

  /** Undefined for a house that is out of reach, which must not keep its owner from using the pages. */
  async viewIfLoaded(house: House): Promise<HouseView | undefined> {
    return (await this.glance(house, 0))?.ready().catch(() => undefined);
  }

  /**
   * The bridge for a page that is drawn again every second. It waits no longer than `patienceMs` for a first connection,
   * and spaces its attempts. Undefined for a link that is not paired.
   */
  async glance(house: House, patienceMs: number): Promise<HomeBridge | undefined> {
    const bridge = await this.bridge(house).catch((error) => {
      if (!(error instanceof HomeBridgeError)) throw error;
    });
    const held = this.#held.get(house.id);
    if (bridge?.view.stale && held && held.knockedAt < Date.now() - KNOCK_EVERY_MS) {
      held.knockedAt = Date.now();
      const loaded = bridge.ready().then((view) => view.settled());
      await Promise.race([loaded.catch(() => {}), once(AbortSignal.timeout(patienceMs), 'abort')]);
    }
    return bridge ?? undefined;
  }

  /** Cuts short the wait before a house's next attempt to connect. */
  wake(id: string): void {
    // The bridge keeps any fault, and goes on trying.
    this.#held
      .get(id)
      ?.bridge.connect()
      .catch(() => {});
  }

  release(id: string): void {
    this.#held.get(id)?.bridge.close();
    this.#held.delete(id);
  }

  /** Lets go of houses that are idle, or that another replica has removed. */
  async sweep(now = Date.now()): Promise<void> {
    const before = [...this.#held];
    if (before.length === 0) return;
    const existing = new Set((await this.core.db.selectFrom('houses').select('id').execute()).map(({ id }) => id));
    for (const [id, { bridge, house, usedAt }] of before) {
      // A bridge whose token was refused has no socket, and a new one would try the token again and risk a ban.
      const refused = bridge.fault?.code === 'auth' && house.kind !== 'link';
      if (!existing.has(id) || (now - usedAt >= IDLE_MS && !refused)) this.release(id);
    }
  }

  close(): void {
    this.#stopWatchingHeap();
    for (const id of this.#held.keys()) this.release(id);
  }

  /** Running out of memory would end every house's connection, and locking up with it. */
  #lighten(): void {
    this.core.log.warn({ houses: this.#held.size }, 'memory is short, so analyses were dropped');
    for (const { bridge } of this.#held.values()) bridge.lighten();
  }

  async #load(id: string): Promise<Held> {
    const { role, paired, ...house } = await this.core.db
      .selectFrom('houses')
      .innerJoin('accounts', 'accounts.id', 'houses.account_id')
      .leftJoin('links', 'links.house_id', 'houses.id')
      .selectAll('houses')
      .select(['role', 'links.created_at as paired'])
      .where('houses.id', '=', id)
      .executeTakeFirstOrThrow();
    if (house.kind === 'link' && paired === null) {
      // What was read before the unpairing is forgotten too.
      this.release(id);
      const message = "This house's link is not paired. An owner can pair it on the house's page. Nothing was sent.";
      throw new HomeBridgeError('not_connected', message, { reason: 'unpaired' });
    }
    const lists = ownerLists(house, await standingAllowances(this.core.db, id));

    // Read again: another request may have got here during the query.
    const held = this.#held.get(id);
    if (held && held.house.revision >= house.revision) return held;
    if (held && reachedAlike(held.house, house) && !liftsTripwire(held, house)) {
      held.house = house;
      held.bridge.setOwnerLists(lists);
      return held;
    }
    this.release(id);
    const opened = this.#open(house, role, lists);
    this.#held.set(id, opened);
    return opened;
  }

  #open(house: House, role: Account['role'], lists: OwnerLists): Held {
    const { core } = this;
    const way =
      house.kind === 'link' ? { transport: this.linkTo(house.id) } : directOptions(core, role, accessOf(core, house));
    const guardAdvice = (ids: string) =>
      `From now on ${ids} needs a person. The owner's list is at ${rulesUrl(core, house.id)}`;
    const bridge = new HomeBridge({ ...way, ...lists, guardAdvice, changes: changesOf(core, house.id) });
    auditTripwire(bridge, this.audit, `house ${house.id}`);
    bridge.on('status', (fault) => {
      if (fault) return;
      keepMarks(core.db, house.id, marksIn(core, bridge.view)).catch((error) =>
        core.log.warn({ house: house.id, reason: messageOf(error) }, 'identity not stored'),
      );
    });
    const tripped = new Map<string, number>();
    // Stored, so that the guard holds on every replica and outlives this connection.
    bridge.on('tripwire', ({ targets, opened }) => {
      core.log.warn({ house: house.id, targets, opened }, 'tripwire');
      const cause = listed(targets, (id) => nameIn(bridge.view, id));
      const text = `${nameIn(bridge.view, opened)} opened after an assistant used ${cause}`;
      this.activity.add(house.id, {
        result: 'tripwire',
        text,
        detail: 'Nobody had approved that. It is guarded from now on',
      });
      guard(core.db, house.id, guardsOn(bridge.view, targets)).then(
        (revision) => {
          for (const id of targets) tripped.set(id, revision);
        },
        (error) => core.log.error({ house: house.id, reason: messageOf(error) }, 'tripwire not stored'),
      );
    });
    return { bridge, tripped, house, usedAt: 0, knockedAt: 0 };
  }
}

/** A bridge never forgets what its tripwire has guarded, so taking that off the list takes a new one. */
function liftsTripwire({ tripped }: Held, house: House): boolean {
  const { guarded } = guardsOf(house);
  return [...tripped].some(([id, since]) => house.revision >= since && !guarded.includes(id));
}

const reachedAlike = (a: House, b: House) =>
  a.sealed_credential === b.sealed_credential && a.account_id === b.account_id;

function ownerLists(house: House, allowedEntities: readonly string[]): OwnerLists {
  const { guarded, registryIds } = guardsOf(house);
  return { allowedEntities, guardedEntities: guarded, registryIds };
}
