import { EventEmitter } from 'node:events';
import { explaining, type Fields, type Intent, type Plan, type Step } from '@three-ws/gate';
import type { Macro, MacroMatch } from '@three-ws/names';
import { asListed, headerSecrets } from '@three-ws/settings';
import type { Deadlines } from './connection/connection';
import { type DirectOptions, directTransport } from './connection/direct-transport';
import type { Transport } from './connection/transport';
import { badRequest, type HomeBridgeError, type Pending } from './errors';
import { resultOf } from './house/analysis';
import type { RegistryIds } from './house/guard-list';
import { LiveHouse } from './house/live-house';
import type { HouseView, LiveState } from './house/view';
import { Macros } from './macros';
import { type Graph, HouseReader } from './reads';
import { type KnownSecrets, redact } from './redaction';
import { withSecretReads } from './secrets';
import type * as Config from './upkeep/types';
import type { Upkeep } from './upkeep/upkeep';
import { isSpent } from './upkeep/waiting-id';
import { onlySecures } from './writes/judge-then-send';
import { pendingFor } from './writes/pending';
import { parseCall } from './writes/prepare-call';
import type {
  CallOptions,
  CallResult,
  SavedAutomation,
  SaveOptions,
  SecureOptions,
  SecureResult,
  Trip,
  WriteOptions,
} from './writes/results';
import { lastStart, macroCall, missingFields, requireFields } from './writes/routines';
import { secureHome } from './writes/secure-home';
import { type GuardAdvice, Tripwire } from './writes/tripwire';
import { Writer, type Writing } from './writes/writer';

export interface OwnerLists {
  /** Entities that the owner has approved in advance, one by one. */
  readonly allowedEntities?: Iterable<string>;
  /** Entities that only the owner knows to be a way in, such as a bare relay. */
  readonly guardedEntities?: Iterable<string>;
  /** The registry id of each guarded entity, if it was noted, so that a rename made while no bridge ran is followed. */
  readonly registryIds?: RegistryIds;
}

export type HomeBridgeOptions = (DirectOptions | { readonly transport: Transport }) &
  OwnerLists & {
    readonly deadlines?: Partial<Deadlines>;
    readonly guardAdvice?: GuardAdvice;
    /** Where undo records are kept. By default in memory, so that they end with the process. */
    readonly changes?: Config.ChangeStore;
  };

export interface MacroOptions extends CallOptions {
  /** A script's variables. */
  readonly variables?: Fields;
  /** Match the phrase, and run nothing. */
  readonly dryRun?: boolean;
}

export type Activation = MacroMatch & Partial<CallResult> & { readonly ran: boolean };

export type MacroPreview = MacroMatch & {
  /** The script's required fields that were not given. */
  readonly missing_variables?: readonly string[];
  /** Redacted. */
  readonly steps?: readonly Step[];
  readonly verdict?: { readonly allowed: true } | Pending;
};

export interface HomeEvents {
  /** The house has changed. Comes at most ten times a second. */
  graph: Graph;
  tripwire: Trip;
  /** The house has gone stale for this reason, or is live again. */
  status: HomeBridgeError | undefined;
}

const GRAPH_INTERVAL_MS = 100;

/** One Home Assistant house behind the gate. Making one does no I/O. */
export class HomeBridge {
  /** Overview, lists, details and history, redacted. Await `ready` first. */
  readonly read: HouseReader;
  readonly #house: LiveHouse;
  readonly #macros: Macros;
  readonly #tripwire: Tripwire;
  readonly #writing: Writing;
  readonly #events = new EventEmitter();
  readonly #tripped = new Set<string>();
  readonly #securing = new Set<Promise<unknown>>();
  readonly #changes?: Config.ChangeStore;
  #loadingUpkeep?: Promise<Upkeep>;
  #graphTimer?: NodeJS.Timeout;

  constructor(options: HomeBridgeOptions) {
    const transport = 'transport' in options ? options.transport : directTransport(options);
    const house = new LiveHouse(transport, {
      deadlines: options.deadlines,
      credentials: 'transport' in options ? [] : credentialsOf(options),
      onChange: () => this.#announceGraph(),
      onStatus: () => {
        this.#emit('status', house.fault);
        this.#announceGraph();
        for (const live of house.states.values()) if (isSpent(live)) return this.#removeSpentCalls();
      },
    });
    house.onState((_id, _before, after) => after && isSpent(after) && this.#removeSpentCalls());
    this.#changes = options.changes;
    this.#house = house;
    this.read = new HouseReader(house);
    this.#macros = new Macros(house);
    this.#tripwire = new Tripwire(house, (trip) => this.#trip(trip), options.guardAdvice);
    this.#writing = { house, reader: this.read, writer: new Writer(house, this.read, this.#tripwire) };
    this.setOwnerLists(options);
  }

  /** The live copy of the house. Nothing in it is redacted. */
  get view(): HouseView {
    return this.#house;
  }

  /** Live, and not redacted. */
  get states(): ReadonlyMap<string, LiveState> {
    return this.#house.states;
  }

  get graph(): Graph {
    return this.read.graph();
  }

  /** Every scene and script. */
  get macros(): readonly Macro[] {
    return this.#macros.all();
  }

  /** Why the house is stale, while it is. */
  get fault(): HomeBridgeError | undefined {
    return this.#house.fault;
  }

  /** Makes one attempt, and waits for a house that is starting. After a success it reconnects by itself. */
  async connect(): Promise<Graph> {
    await this.#house.connect();
    return this.graph;
  }

  /** Connects if the house has never been loaded. Otherwise it resolves at once, even to a stale view. */
  async ready(): Promise<HouseView> {
    await this.#house.ready();
    return this.#house;
  }

  /** Ends the connection: at once, unless the house is being secured, which is finished first. */
  close(): void {
    if (this.#securing.size === 0) this.#house.close();
    else void Promise.allSettled(this.#securing).then(() => this.#house.close());
    clearTimeout(this.#graphTimer);
  }

  /** Returns the way to stop listening. */
  on<Name extends keyof HomeEvents>(name: Name, listener: (value: HomeEvents[Name]) => void): () => void {
    this.#events.on(name, listener);
    return () => this.#events.off(name, listener);
  }

  /** Calls a service, once, if the gate or a person allows it. Names work wherever ids do. */
  async call(domain: string, service: string, data?: Fields, options: CallOptions = {}): Promise<CallResult> {
    const call = parseCall(domain, service, data);
    const calling = this.#writing.writer.call(call, options);
    return this.#withTrips(await (onlySecures({ kind: 'call', ...call }) ? this.#toTheEnd(calling) : calling));
  }

  searchMacros(query: string): readonly Macro[] {
    return this.#macros.search(query);
  }

  /** Runs the scene or script that a phrase means. No match, or a tie, runs nothing. */
  async activate(phrase: string, { variables, dryRun, ...options }: MacroOptions = {}): Promise<Activation> {
    const found = await this.#match(phrase);
    if (dryRun) return { ran: false, ...found };
    if (this.#house.stale) throw this.#house.offline();
    if (!found.match) return { ran: false, ...found };
    const macro = found.match.entity_id;
    const call = macroCall(this.#house, macro, variables);
    requireFields(this.#house, macro, variables);
    const before = lastStart(this.#house, macro);
    const result = this.#withTrips(await this.#writing.writer.send(call, options));
    const failed = result.targets.some(({ entity_id, outcome }) => entity_id === macro && outcome === 'failed');
    // One that failed half way has run, and must not be taken for safe to repeat.
    return { ran: !failed || lastStart(this.#house, macro) !== before, ...found, ...result };
  }

  /** What `activate` would do, step by step, and what the gate would say. Nothing runs. */
  async previewMacro(phrase: string, { variables }: Pick<MacroOptions, 'variables'> = {}): Promise<MacroPreview> {
    const found = await this.#match(phrase);
    if (!found.match) return found;
    await this.#house.settled();
    const intent = { kind: 'call' as const, ...macroCall(this.#house, found.match.entity_id, variables) };
    const { verdict, steps } = await resultOf(explaining(this.#house.house, intent));
    const missing = missingFields(this.#house, found.match.entity_id, variables);
    return {
      ...found,
      ...(missing.length > 0 && { missing_variables: missing }),
      steps: redact(steps, this.secrets()),
      verdict: pendingFor([intent], [withSecretReads(this.#house, intent, verdict)]) ?? { allowed: true },
    };
  }

  /** Locks every lock, closes every door and, if asked, arms the alarms. It never lowers an alarm's mode. */
  async secureHome(options: SecureOptions = {}): Promise<SecureResult> {
    return this.#withTrips(await this.#toTheEnd(secureHome(this.#writing, options)));
  }

  /** Calls a service once, later: `in 20m`, `22:30` or an ISO time. Needs an administrator's token. */
  async callLater(
    at: string,
    domain: string,
    service: string,
    data?: Fields,
    options: WriteOptions = {},
  ): Promise<Config.WaitingCall> {
    return (await this.#upkeep).callLater(parseCall(domain, service, data), at, options);
  }

  /** One config as it is stored, redacted, with its version. With no id, the list of a kind. */
  async getConfig(query: Config.ConfigQuery): Promise<Fields> {
    return (await this.#upkeep).getConfig(query);
  }

  /** Validates and judges a batch as a whole, keeps what it replaces, and makes all of it or none. */
  async changeConfig(
    changes: readonly Config.ConfigChange[],
    options: Config.ChangeOptions = {},
  ): Promise<Config.ChangeResult> {
    return (await this.#upkeep).changeConfig(changes, options);
  }

  /** The short way to one change, which adds an automation or replaces a whole one. */
  async saveAutomation(config: Fields, options: SaveOptions = {}): Promise<SavedAutomation> {
    return (await this.#upkeep).saveAutomation(config, options);
  }

  /** Puts back what a change replaced. That is an edit, and is judged as one. */
  async undoChange(changeId: string, options: Config.ChangeOptions = {}): Promise<Config.ChangeResult> {
    return (await this.#upkeep).undoChange(changeId, options);
  }

  /** Newest first. */
  async recentChanges(): Promise<Config.RecentChange[]> {
    return (await this.#upkeep).recentChanges();
  }

  /** What is wrong in the house, worst first. */
  async checkHouse(options: Config.CheckOptions = {}): Promise<Config.Checkup> {
    return (await this.#upkeep).checkHouse(options);
  }

  /** Home Assistant's rendering of a template, unless that could read a secret. */
  async tryTemplate(template: string, variables?: Fields): Promise<Config.Rendering> {
    return (await this.#upkeep).tryTemplate(template, variables);
  }

  /** Judges writes that leave by another way. `send` gets a plan for each, and runs only if all may go ahead. */
  write<Result>(
    intents: Intent | readonly Intent[],
    send: (plans: readonly Plan[]) => Promise<Result>,
    options: WriteOptions = {},
  ): Promise<Result> {
    return this.#writing.writer.write([intents].flat(), send, options);
  }

  /** Rejects, as `write` would, unless all of these may go ahead just now. */
  check(intents: Intent | readonly Intent[]): Promise<void> {
    return this.#writing.writer.check([intents].flat());
  }

  /** Replaces both lists. Whatever the tripwire has guarded stays guarded. */
  setOwnerLists({ allowedEntities, guardedEntities, registryIds = {} }: OwnerLists): void {
    this.#house.setOwnerLists(idSet(allowedEntities), [...idSet(guardedEntities), ...this.#tripped], registryIds);
  }

  /** Frees the gate's analysis, which is most of a house's memory. The next write that needs it makes it again. */
  lighten(): void {
    this.#house.lighten();
  }

  /** The trips that no result has reported yet. */
  takeTrips(): Trip[] {
    return this.#tripwire.take();
  }

  /** What `redact` should know about this house. */
  secrets(): KnownSecrets {
    return this.read.secrets();
  }

  /** Keeps `close` waiting until this securing has finished. */
  #toTheEnd<Result>(securing: Promise<Result>): Promise<Result> {
    this.#securing.add(securing);
    return securing.finally(() => this.#securing.delete(securing));
  }

  /** Loaded at the first use, since many sessions only read states and call services. */
  get #upkeep(): Promise<Upkeep> {
    this.#loadingUpkeep ??= import('./upkeep/upkeep').then(
      ({ Upkeep }) => new Upkeep({ house: this.#house, reader: this.read, changes: this.#changes }),
    );
    return this.#loadingUpkeep;
  }

  /** One that cannot be removed now does no harm, and is tried again at the next connection. */
  #removeSpentCalls(): void {
    if (this.#house.stale || !this.#house.isAdmin) return;
    this.#upkeep.then((upkeep) => upkeep.removeSpentCalls()).catch(() => {});
  }

  async #match(phrase: string): Promise<MacroMatch> {
    if (typeof phrase !== 'string') throw badRequest('invalid', 'The phrase must be text.');
    await this.#house.ready();
    await this.#house.catchUpOnNames();
    return this.#macros.match(phrase);
  }

  #withTrips<Result extends CallResult>(result: Result): Result {
    const tripwire = this.takeTrips();
    return tripwire.length > 0 ? { ...result, tripwire } : result;
  }

  #trip(trip: Trip): void {
    for (const id of trip.targets) this.#tripped.add(id);
    this.setOwnerLists({ allowedEntities: this.#house.allowed, guardedEntities: this.#house.guarded });
    this.#emit('tripwire', trip);
    const data = {
      notification_id: `home_tripwire_${trip.opened}`,
      title: 'An assistant opened the house',
      message: trip.message,
    };
    // The result and the event tell of the trip too, so a notification that cannot be sent loses nothing.
    this.#writing.writer.send({ domain: 'persistent_notification', service: 'create', data }, {}).catch(() => {});
  }

  #announceGraph(): void {
    if (this.#graphTimer || this.#events.listenerCount('graph') === 0) return;
    this.#graphTimer = setTimeout(() => {
      this.#graphTimer = undefined;
      this.#emit('graph', this.graph);
    }, GRAPH_INTERVAL_MS);
  }

  /** Deferred, so that a listener which throws cannot break off an update of the house. */
  #emit<Name extends keyof HomeEvents>(name: Name, value: HomeEvents[Name]): void {
    queueMicrotask(() => this.#events.emit(name, value));
  }
}

function credentialsOf({ token, headers }: DirectOptions): string[] {
  return [...(typeof token === 'string' ? [token.trim()] : []), ...headerSecrets(headers)];
}

function idSet(ids: Iterable<string> = []): Set<string> {
  const listed = typeof ids === 'string' ? ids.split(',') : [...ids];
  return new Set(listed.map((id) => asListed(id.trim())).filter(Boolean));
}
