import type { Intent, Plan, ServiceCall } from '@three-ws/gate';
import { CUT } from '@three-ws/names';
import { badRequest } from '../errors';
import type { LiveHouse } from '../house/live-house';
import type { HouseReader } from '../reads';
import { isAbridged, REDACTED, redact } from '../redaction';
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
    // Reading a note and writing it back with a line added would store the mark in place of what it hides.
    if (isAbridged(call.data) && !onlySecures({ kind: 'call', ...call })) throw abridgedError();
    const house = this.#house;
    const result = await judgeThenSend(
      { house, closings: this.#closings },
      [{ kind: 'call', ...call }],
      ({ plans: [plan], byPerson, securing }) => {
        if (!plan || (!plan.send && plan.alreadyShut.length === 0)) {
          throw badRequest('not_found', `That target holds nothing that ${call.domain}.${call.service} acts on.`);
        }
        // It was removed or renamed during the round trip, and something else could take its name before the call lands.
        const gone = securing ? undefined : goneFrom(house, call, plan);
        if (gone) throw badRequest('not_found', `${gone} has just been removed or renamed. Nothing was sent.`);
        return sendCall({ house, wait, securing, tripwire: byPerson ? undefined : this.#tripwire }, plan);
      },
      { confirmed },
    );
    return 'response' in result ? { ...result, response: this.#redactResponse(call, result) } : result;
  }

  /** A script's response is whatever its templates made, and may repeat a code that its own definition holds. */
  #redactResponse({ domain }: ServiceCall, { targets, response }: CallResult): unknown {
    const { definitions, secrets } = this.#house;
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
    return judgeThenSend({ house: this.#house, closings: this.#closings }, intents, depart, options);
  }

  /** Throws what `write` would throw before sending. */
  async check(asked: readonly Intent[]): Promise<void> {
    await judgeThenSend({ house: this.#house }, await this.#admit(asked), async () => {}, {});
  }

  async #admit(asked: readonly Intent[]): Promise<readonly Intent[]> {
    const intents = asSent(asked);
    if (intents.length === 0) throw badRequest('invalid', 'A write needs at least one intent.');
    if (intents.some((intent) => 'config' in intent && isAbridged(intent))) throw abridgedError();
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

/** The service, or an entity that the call names, if the house no longer has it. */
function goneFrom(house: LiveHouse, { domain, service, data }: ServiceCall, plan: Plan): string | undefined {
  if (!serviceEntry(house, domain, service)) return `${domain}.${service}`;
  const named = [data.entity_id].flat();
  return plan.targets.find((id) => named.includes(id) && !house.states.has(id));
}

function abridgedError(): Error {
  return badRequest(
    'invalid',
    `This holds ${REDACTED} or ${CUT}, which would overwrite what the mark stands for. Leave that part alone, or edit it in Home Assistant.`,
  );
}
