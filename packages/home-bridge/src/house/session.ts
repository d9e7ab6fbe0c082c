import type { Archive } from '../connection/archive';
import type { Connection, Triggered } from '../connection/connection';
import type { Rest } from '../connection/rest';
import { COVER_CALLS, type CommandType } from '../connection/surface';
import { HomeBridgeError } from '../errors';
import { isFields } from '../json';
import { happensWithin } from '../waiting';
import type { Outstanding } from './backlog';
import { DefinitionReader } from './definitions';
import type { HouseCopy } from './house-copy';
import { RegistryReader } from './registries';
import type { StatesEvent } from './states';
import type { HouseConfig, LiveState } from './view';

const START_POLL_MS = 250;
const SETTLE_MS = 20_000;

/** `names`: the registries, aliases and services. `everything`: the definitions too. */
export type Depth = 'names' | 'everything';

/** Fills the copy of the house over one socket, and keeps it current until that socket ends. */
export class Session {
  readonly socket: Connection<CommandType>;
  readonly rest: Rest;
  readonly archive: Archive;
  readonly #copy: HouseCopy;
  /** Undefined until the house is loaded. */
  #outstanding?: Readonly<Record<Depth, readonly Outstanding[]>>;

  constructor(socket: Connection<CommandType>, rest: Rest, archive: Archive, copy: HouseCopy) {
    this.socket = socket;
    this.rest = rest;
    this.archive = archive;
    this.#copy = copy;
    void socket.closed.then(() => {
      rest.close();
      archive.close();
    });
  }

  get isLive(): boolean {
    return this.socket.isOpen && this.#outstanding !== undefined;
  }

  /** Resolves when reads can be answered. Aliases and definitions follow: see `settle`. */
  async load(onStarting: () => void): Promise<void> {
    const { socket } = this;
    const [user] = await Promise.all([
      socket.send<{ is_admin?: boolean }>({ type: 'auth/current_user' }),
      this.#untilRunning(onStarting),
    ]);
    this.#copy.update({ isAdmin: user.is_admin === true });

    // A fact that cannot be read again would stay wrong, so the whole copy goes stale and is loaded afresh.
    const abandon = (cause: unknown) =>
      socket.close(new HomeBridgeError('unreachable', 'Home Assistant did not report a change in full.', { cause }));
    const registries = new RegistryReader(socket, this.#copy, abandon);
    const definitions = new DefinitionReader(socket, this.rest, this.#copy, abandon);
    const stopListening = this.#copy.onState((entityId, before, after) => {
      if (isLoaded(before) !== isLoaded(after) || isUnavailable(before) !== isUnavailable(after))
        definitions.outdate(entityId);
      if (isLoaded(after) && !isLoaded(before)) registries.entityAppeared();
    });
    void socket.closed.then(stopListening);
    await Promise.all([this.#followStates(), registries.loaded, this.#followCoverCalls()]);

    const starting: { pending: Promise<void> | undefined } = {
      pending: definitions.start().then(() => {
        starting.pending = undefined;
      }, abandon),
    };
    registries.readAliases();
    const names = [...registries.outstanding, definitions.reloads];
    this.#outstanding = { names, everything: [...names, starting, ...definitions.outstanding] };
  }

  /** Resolves once every event that was on its way has come. A socket that fails to answer is ended. */
  async catchUp(): Promise<void> {
    await this.socket.send({ type: 'ping' }).catch(() => {
      this.socket.close(new HomeBridgeError('unreachable', 'Home Assistant has gone silent.', { reason: 'silent' }));
    });
  }

  /** Whether every change that Home Assistant has announced so far is in the copy. */
  isSettled(depth: Depth): boolean {
    return this.isLive && this.#pending(depth).length === 0;
  }

  /** Waits for `isSettled`, but gives up if the socket ends or the house keeps changing. */
  async settle(depth: Depth): Promise<void> {
    const giveUpAt = performance.now() + SETTLE_MS;
    while (this.isLive && !this.isSettled(depth)) {
      const done = this.socket.whileOpen(Promise.all(this.#pending(depth)));
      if (!(await happensWithin(giveUpAt - performance.now(), done))) return;
    }
  }

  #pending(depth: Depth): Promise<void>[] {
    return this.#outstanding?.[depth].flatMap(({ pending }) => pending ?? []) ?? [];
  }

  /** The socket answers during start-up too, with only a part of the house. */
  async #untilRunning(onStarting: () => void): Promise<void> {
    while ((await this.socket.send<HouseConfig>({ type: 'get_config' })).state !== 'RUNNING') {
      onStarting();
      await happensWithin(START_POLL_MS, this.socket.closed);
    }
  }

  /** Only an administrator may hear of calls, and a link of release 0.1.0 does not forward the request. */
  async #followCoverCalls(): Promise<void> {
    if (!this.#copy.isAdmin) return;
    const hear = ({ variables }: Triggered) => {
      const { service, service_data: data } = variables.trigger.event.data;
      if (isFields(data)) this.#copy.onCoverCall?.({ domain: 'cover', service: String(service), data });
    };
    await this.socket.subscribe(COVER_CALLS, hear).catch((error: unknown) => {
      if (!(error instanceof HomeBridgeError && error.code === 'call_failed')) throw error;
    });
  }

  async #followStates(): Promise<void> {
    let loaded = false;
    await this.socket.subscribeAndWait({ type: 'subscribe_entities' }, (event: StatesEvent) => {
      if (loaded) this.#copy.changeStates(event);
      else this.#copy.loadStates(event);
      loaded = true;
    });
  }
}

/** A registered entity that no integration provides at the moment keeps a placeholder, marked `restored`. */
function isLoaded(state: LiveState | undefined): boolean {
  return state !== undefined && state.attributes.restored !== true;
}

function isUnavailable(state: LiveState | undefined): boolean {
  return state?.state === 'unavailable';
}
