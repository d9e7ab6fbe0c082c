import type { Intent, Plan, ServiceCall } from '@three-ws/gate';
import { badRequest } from '../errors';
import type { LiveHouse } from '../house/live-house';
import type { HouseReader } from '../reads';
import { REDACTED, redact } from '../redaction';
import { judgeThenSend, onlySecures } from './judge-then-send';
import { asSent } from './limits';
import { describeIntent } from './pending';
import { resolveCall } from './prepare-call';
import { Recording } from './recording';
import type { CallOptions, CallResult, WriteOptions } from './results';
import { targetsOf } from './routines';
import { sendCall } from './send-call';
import type { Tripwire } from './tripwire';

const DEFAULT_WAIT_MS = 5_000;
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

  constructor(house: LiveHouse, reader: HouseReader, tripwire: Tripwire) {
    this.#house = house;
    this.#reader = reader;
    this.#tripwire = tripwire;
  }

  /** Resolves the names in a call, then sends it. */
  async call(asked: ServiceCall, options: CallOptions): Promise<CallResult> {
    const house = this.#house;
    await house.contact();
    if (!house.session || (house.stale && !onlySecures({ kind: 'call', ...asked }))) throw house.offline();
    const resolve = () => resolveCall(house, this.#reader, asked);
    // Aliases may still be on their way just after connecting, and securing does not wait for what it can do without.
    if (!house.session.isSettled('names') && !onlySecures({ kind: 'call', ...asked }))
      await house.session.settle('names');
    return this.send(await house.lookUp(resolve), options);
  }

  /** Sends a call that holds ids only. */
  async send(call: ServiceCall, { confirmed, wait = DEFAULT_WAIT_MS }: CallOptions): Promise<CallResult> {
    if (!(wait >= 0 && wait <= MAX_WAIT_MS))
      throw badRequest('invalid', `wait is from 0 to ${MAX_WAIT_MS} milliseconds.`);
    const house = this.#house;
    const result = await judgeThenSend(
      house,
      [{ kind: 'call', ...call }],
      ({ plans: [plan], byPerson }) => {
        if (!plan || (!plan.send && plan.alreadyShut.length === 0)) {
          throw badRequest('not_found', `That target holds nothing that ${call.domain}.${call.service} acts on.`);
        }
        return sendCall({ house, wait, tripwire: byPerson ? undefined : this.#tripwire }, plan);
      },
      { confirmed },
    );
    return 'response' in result ? { ...result, response: redact(result.response, this.#reader.secrets()) } : result;
  }

  /** Judges intents that leave by another way than the socket. */
  async write<Result>(
    asked: readonly Intent[],
    send: (plans: readonly Plan[]) => Promise<Result>,
    options: WriteOptions,
  ): Promise<Result> {
    const intents = asSent(asked);
    if (intents.length === 0) throw badRequest('invalid', 'A write needs at least one intent.');
    if (intents.some((intent) => 'config' in intent && JSON.stringify(intent).includes(REDACTED))) {
      throw badRequest(
        'invalid',
        `Saving ${REDACTED} would overwrite the secret behind it. Edit this in Home Assistant.`,
      );
    }
    // Securing may well get through by the other way while this one is down.
    await this.#house.contact().catch((error: unknown) => {
      if (!intents.every(onlySecures)) throw error;
    });
    return judgeThenSend(
      this.#house,
      intents,
      ({ plans, byPerson }) => (byPerson ? send(plans) : this.#followed(intents, plans, send)),
      options,
    );
  }

  async #followed<Result>(
    intents: readonly Intent[],
    plans: readonly Plan[],
    send: (plans: readonly Plan[]) => Promise<Result>,
  ) {
    const targets = plans.flatMap((plan) => targetsOf(this.#house, plan));
    if (targets.length === 0) return send(plans);
    const recording = new Recording(this.#house, targets);
    try {
      return await send(plans);
    } finally {
      await this.#house.session?.catchUp();
      recording.stop();
      const action = [...new Set(intents.map(describeIntent))].join(', ');
      this.#tripwire.follow(
        { action, targets, securing: intents.every(onlySecures) },
        recording.likelyContexts(),
        recording.changes,
      );
    }
  }
}
