import type { Intent, Plan, ServiceCall } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { badRequest } from '../errors';
import type { LiveHouse } from '../house/live-house';
import type { HouseReader } from '../reads';
import { withLastDays } from '../reads/event-times';
import { checkUnabridged, redact } from '../redaction';
import { asLoaded } from './blueprints';
import { Closings } from './closings';
import { type Clearance, judgeThenSend, onlySecures } from './judge-then-send';
import { asSent } from './limits';
import { describeIntents } from './pending';
import { resolveCall, serviceEntry } from './prepare-call';
import { Recording } from './recording';
import type { CallOptions, CallResult, WriteOptions } from './results';
import { targetsOf } from './routines';
import { sendCall } from './send-call';
import type { Tripwire } from './tripwire';

const MAX_WAIT_MS = 300_000;

/** What a write of several steps works with. */
export interface Writing {
  readonly house: LiveHouse;
  readonly reader: HouseReader;
  readonly writer: Writer;
}

/** Takes writes through the gate to the house, and has the tripwire follow those that no person approved. */
export class Writer {
  readonly #house: LiveHouse;
  readonly #reader: HouseReader;
  readonly #tripwire: Tripwire;
  readonly #closings: Closings;

  constructor(house: LiveHouse, reader: HouseReader, tripwire: Tripwire) {
    this.#house = house;
    this.#reader = reader;
    this.#tripwire = tripwire;
    this.#closings = new Closings(house);
  }

  /** Resolves the names in a call, then sends it. */
  async call(asked: ServiceCall, options: CallOptions): Promise<CallResult> {
    const house = this.#house;
    await house.contact();
    const { session } = house;
    const securing = () => onlySecures({ kind: 'call', ...asked });
    if (!session || (house.stale && !securing())) throw house.offline();
    // Just after connecting, aliases may still be loading. Securing does not wait for them.
    if (!session.isSettled('names') && !securing()) await session.settle('names');
    return this.send(await house.lookUp(() => resolveCall(house, this.#reader, asked)), options);
  }

  /** Sends a call that holds ids only. */
  async send(call: ServiceCall, { confirmed, wait }: CallOptions): Promise<CallResult> {
    if (wait !== undefined && !(wait >= 0 && wait <= MAX_WAIT_MS)) {
      throw badRequest('invalid', `wait is from 0 to ${MAX_WAIT_MS} milliseconds.`);
    }
    checkIntent({ kind: 'call', ...call });
    const house = this.#house;
    const result = await this.#judgeThenSend(
      [{ kind: 'call', ...call }],
      ({ plans: [plan], byPerson, securing }) => {
        if (!plan || (!plan.send && plan.alreadyShut.length === 0)) {
          throw badRequest('not_found', `That target holds nothing that ${call.domain}.${call.service} acts on.`);
        }
        return sendCall({ house, wait, securing, tripwire: byPerson ? undefined : this.#tripwire }, plan);
      },
      { confirmed },
    );
    return 'response' in result ? { ...result, response: this.#shownResponse(call, result) } : result;
  }

  /** A script's response is whatever its templates made, and may repeat a code that its own definition holds. */
  #shownResponse({ domain, service }: ServiceCall, { targets, response }: CallResult): unknown {
    const { definitions, secrets } = this.#house;
    if (domain === 'calendar' && service === 'get_events') return redact(withLastDays(response), secrets.known);
    if (domain !== 'script') return redact(response, secrets.known);
    const scripts = targets.map(({ entity_id }) => definitions.routines.get(entity_id));
    return redact({ scripts, rendered: response }, secrets.known).rendered;
  }

  /** Judges intents that leave by another way than the socket. */
  async write<Result>(
    asked: readonly Intent[],
    send: (plans: readonly Plan[]) => Promise<Result>,
    options: WriteOptions,
  ): Promise<Result> {
    const intents = await this.#admit(asked);
    const depart = (clearance: Clearance) => this.#followed(intents, clearance, () => send(clearance.plans));
    return this.#judgeThenSend(intents, depart, options);
  }

  /** Throws what `write` would throw before sending. */
  async check(asked: readonly Intent[]): Promise<void> {
    await judgeThenSend({ house: this.#house }, await this.#admit(asked), async () => {}, {});
  }

  /** The gate finds no harm in calling what is not there, but the owner could save it before the call lands. */
  #judgeThenSend<Result>(
    intents: readonly Intent[],
    send: (clearance: Clearance) => Promise<Result>,
    options: WriteOptions,
  ): Promise<Result> {
    const house = this.#house;
    const sendIfPresent = (clearance: Clearance) => {
      for (const [at, intent] of intents.entries()) {
        const missing = intent.kind === 'call' && missingFrom(house, intent, clearance.plans[at]);
        if (missing && !onlySecures(intent)) {
          throw badRequest('not_found', `The house has no ${cleanName(missing)} just now. Nothing was sent.`);
        }
      }
      return send(clearance);
    };
    return judgeThenSend({ house, closings: this.#closings }, intents, sendIfPresent, options);
  }

  async #admit(asked: readonly Intent[]): Promise<readonly Intent[]> {
    const intents = asSent(asked);
    if (intents.length === 0) throw badRequest('invalid', 'A write needs at least one intent.');
    intents.forEach(checkIntent);
    // ha-mcp may still reach the house while our own socket is down, so securing goes ahead.
    await this.#house.contact().catch((error: unknown) => {
      if (!intents.every(onlySecures)) throw error;
    });
    return Promise.all(intents.map((intent) => asLoaded(this.#house, intent)));
  }

  /** ha-mcp does not pass on the context of a write, so the tripwire takes it from the targets' new states. */
  async #followed<Result>(intents: readonly Intent[], clearance: Clearance, send: () => Promise<Result>) {
    const targets = clearance.plans.flatMap((plan) => targetsOf(this.#house, plan));
    if (clearance.byPerson || targets.length === 0) return send();
    const recording = new Recording(this.#house, targets);
    try {
      return await send();
    } finally {
      // Once the only target has shown a context, later events add none.
      if (targets.length > 1 || recording.likelyContexts().length === 0) await this.#house.session?.catchUp();
      recording.stop();
      const suspect = { action: describeIntents(intents), targets, securing: clearance.securing };
      this.#tripwire.follow(suspect, recording.likelyContexts(), recording.changes);
    }
  }
}

/** The service, or an entity that the call names, if the house does not have it. */
function missingFrom(house: LiveHouse, { domain, service, data }: ServiceCall, plan?: Plan): string | undefined {
  if (!serviceEntry(house, domain, service)) return `${domain}.${service}`;
  const named = String(data.entity_id)
    .toLowerCase()
    .split(/[\s,]+/);
  return plan?.targets.find((id) => named.includes(id) && !house.states.has(id));
}

/** Securing goes ahead whatever it holds. An edit's own parts are checked as it is planned. */
function checkIntent(intent: Intent): void {
  if (('data' in intent || 'config' in intent) && !onlySecures(intent)) checkUnabridged(intent);
}
