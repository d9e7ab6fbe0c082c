import { analyse, surveying } from '@three-ws/gate';
import { Archive, asksArchive } from '../connection/archive';
import { Connection, DEFAULT_DEADLINES, type Deadlines } from '../connection/connection';
import { Rest } from '../connection/rest';
import { type CommandType, isReadCommand } from '../connection/surface';
import type { RestResponse, Transport } from '../connection/transport';
import { badRequest, HomeBridgeError } from '../errors';
import { happensWithin } from '../waiting';
import { resultOf } from './analysis';
import { HouseCopy } from './house-copy';
import { Session } from './session';
import type { HouseView, Query } from './view';

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 5_000;
/** A socket that lasted this long starts the back-off afresh. */
const STEADY_MS = 10_000;
const START_UP_MS = 120_000;
const NOT_SENT = 'Nothing was sent.';

interface Attempt {
  /** Resolves when the house is loaded. */
  readonly loaded: Promise<void>;
  /** Resolves earlier, if the socket opens on a house that is still starting. */
  readonly answered: Promise<void>;
}

interface HouseOptions {
  readonly deadlines?: Partial<Deadlines>;
  readonly credentials: readonly string[];
  readonly onChange: () => void;
  readonly onStatus: () => void;
}

/** The copy of a house, with the socket that keeps it current. Once a socket has opened, it reconnects by itself. */
export class LiveHouse extends HouseCopy implements HouseView {
  /** Why the house is stale. */
  fault?: HomeBridgeError;
  readonly #transport: Transport;
  readonly #deadlines: Deadlines;
  readonly #onStatus: () => void;
  readonly #closing = new AbortController();
  #session?: Session;
  #attempt?: Attempt;
  #retry?: NodeJS.Timeout;
  #failures = 0;
  #everLoaded = false;

  constructor(transport: Transport, { deadlines, credentials, onChange, onStatus }: HouseOptions) {
    super(onChange, credentials);
    this.#transport = transport;
    this.#deadlines = { ...DEFAULT_DEADLINES, ...deadlines };
    this.#onStatus = onStatus;
  }

  get stale(): boolean {
    return !this.#session?.isLive;
  }

  /** The open socket, even if the house behind it is still starting. */
  get session(): Session | undefined {
    return this.#session?.socket.isOpen ? this.#session : undefined;
  }

  /** Resolves when the house is loaded and live. */
  async connect(patience = START_UP_MS): Promise<void> {
    if (!this.stale) return;
    const { loaded, answered } = this.#begin();
    await answered;
    if (!(await happensWithin(patience, loaded))) throw this.offline();
    await loaded;
  }

  /** Resolves once the house has been loaded, even if it has since gone stale. */
  async ready(): Promise<void> {
    if (!this.#everLoaded || this.#isFinal()) await this.connect(this.#deadlines.connect);
  }

  /**
   * What a write waits for: the very first connection, or the load over a socket that is already open. It never waits
   * for a socket to come back, since it would then run late.
   */
  async contact(): Promise<void> {
    if (!this.#everLoaded) await this.#begin().answered;
    else if (this.session) await this.#attempt?.answered.catch(() => {});
  }

  /** The error for a request that cannot be sent just now. */
  offline(): HomeBridgeError {
    if (this.fault?.code === 'auth') return this.fault;
    const why = this.fault?.message ?? 'The connection to Home Assistant is not ready.';
    return new HomeBridgeError('not_connected', why.endsWith(NOT_SENT) ? why : `${why} ${NOT_SENT}`, {
      reason: this.fault?.reason,
      cause: this.fault,
    });
  }

  async settled(): Promise<void> {
    await this.#session?.settle('everything');
    if (!this.isLightened) await resultOf(analyse(this.house));
  }

  async surveyed(entityIds?: readonly string[]): Promise<void> {
    await this.#session?.settle('everything');
    await resultOf(analyse(this.house));
    await resultOf(surveying(this.house, entityIds));
  }

  /** Waits until the registries, aliases and services show every change made so far. */
  async catchUpOnNames(): Promise<void> {
    await this.session?.catchUp();
    await this.session?.settle('names');
  }

  /** Looks a name up. A failure gets a second look on current facts, since the name may be a moment old. */
  async lookUp<Found>(find: () => Found): Promise<Found> {
    try {
      return find();
    } catch {
      await this.catchUpOnNames();
      return find();
    }
  }

  query<Result>(query: Query): Promise<Result> {
    return this.#ask(query, (socket) => socket.send<Result>(readOnly(query)));
  }

  firstEvent<Event>(query: Query): Promise<Event> {
    return this.#ask(
      query,
      (socket) =>
        new Promise((resolve, reject) =>
          socket.subscribeAndWait(readOnly(query), resolve).then((stop) => stop(), reject),
        ),
    );
  }

  get(path: string): Promise<RestResponse> {
    return this.#read(({ rest }) => rest.request({ method: 'GET', path }));
  }

  close(): void {
    this.fault = new HomeBridgeError('not_connected', 'This bridge has been closed.', { reason: 'closed' });
    this.#closing.abort();
    clearTimeout(this.#retry);
    this.#session?.socket.close(this.fault);
  }

  #ask<Result>({ type }: Query, ask: (socket: Connection<CommandType>) => Promise<Result>): Promise<Result> {
    return this.#read(({ socket, archive }) => (asksArchive(type) ? archive.use(ask) : ask(socket)));
  }

  async #read<Result>(ask: (session: Session) => Promise<Result>): Promise<Result> {
    if (!this.#session?.isLive) throw this.offline();
    return ask(this.#session).catch((error: unknown) => {
      throw asFault(error);
    });
  }

  #isFinal(): boolean {
    return this.#closing.signal.aborted || this.fault?.code === 'auth';
  }

  #begin(): Attempt {
    if (this.#isFinal()) throw this.fault;
    if (this.#attempt) return this.#attempt;
    clearTimeout(this.#retry);
    let onStarting = () => {};
    const starting = new Promise<void>((resolve) => {
      onStarting = resolve;
    });
    const loaded = this.#open(() => {
      const message = 'Home Assistant is still starting. Until it has, only locking, closing and arming work.';
      if (this.fault?.reason !== 'starting')
        this.#report(new HomeBridgeError('not_connected', message, { reason: 'starting' }));
      onStarting();
    });
    this.#attempt = { loaded, answered: Promise.race([loaded, starting]) };
    // Whoever waits for the attempt hears of its failure, and `fault` keeps it for everyone else.
    this.#attempt.answered.catch(() => {});
    return this.#attempt;
  }

  async #open(onStarting: () => void): Promise<void> {
    let socket: Connection<CommandType> | undefined;
    try {
      const { signal } = this.#closing;
      socket = await Connection.open<CommandType>(this.#transport, { ...this.#deadlines, signal });
      signal.throwIfAborted();
      const rest = new Rest(this.#transport, this.#deadlines.command);
      this.#session = new Session(socket, rest, new Archive(this.#transport, this.#deadlines), this);
      await this.#session.load(onStarting);
    } catch (error) {
      socket?.close(asFault(error));
      this.#lose(socket ? await socket.closed : asFault(error));
      throw this.fault;
    } finally {
      this.#attempt = undefined;
    }
    const since = performance.now();
    void socket.closed.then((reason) => {
      if (performance.now() - since > STEADY_MS) this.#failures = 0;
      this.#lose(reason);
    });
    this.#everLoaded = true;
    this.#report(undefined);
  }

  #lose(fault: HomeBridgeError): void {
    this.#report(fault);
    if (this.#isFinal() || !this.#everLoaded) return;
    // The jitter keeps the many houses of one server from all reconnecting at once.
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#begin(), delay);
  }

  #report(fault: HomeBridgeError | undefined): void {
    if (this.#closing.signal.aborted) return;
    const isNews = fault?.message !== this.fault?.message || fault === undefined;
    this.fault = fault;
    if (isNews) this.#onStatus();
  }
}

/** Types stop this in TypeScript. It is checked again because a query goes past the gate. */
function readOnly(query: Query): Query {
  if (!isReadCommand(query.type)) throw badRequest('invalid', 'That is not a read-only query.');
  return query;
}

/** Only a write can have an unknown outcome. An unanswered read has simply failed. */
function asFault(error: unknown): HomeBridgeError {
  if (error instanceof HomeBridgeError && error.code !== 'outcome_unknown') return error;
  const message = error instanceof HomeBridgeError ? error.message : 'The connection to Home Assistant failed.';
  return new HomeBridgeError('unreachable', message, { cause: error });
}
