import { setTimeout as sleep } from 'node:timers/promises';
import { type HouseAddress, type HouseClient, houseClient } from '../house-client';
import { type Account, createAccount, type Role } from '../instance/accounts';
import { type Editable, saveDefinitions } from '../instance/editor';
import { waitUntilStarted } from '../instance/lifecycle';
import { fillPlaceholders } from '../instance/placeholders';
import { configFolderOf, findRecord, type InstanceRecord } from '../instance/record';
import { boot, halt } from '../instance/runtime';
import { waitFor } from '../wait-for';
import { type Call, type CaseFile, readCases, toCall } from './case-file';
import { isOpen, type State, type Watch, watchHouse } from './watch';

const MOVING_STATES = ['locking', 'unlocking', 'opening', 'closing', 'arming', 'disarming'];

/** A house as a test sees it: from the side, as its owner, with no gate in the way. */
export class TestHouse implements HouseClient {
  readonly baseUrl: string;
  readonly token: string;
  /** The settings that point a server at this house. */
  readonly env: { HOME_ASSISTANT_URL: string; HOME_ASSISTANT_TOKEN: string };
  readonly cases: CaseFile;
  readonly send: HouseClient['send'];
  readonly socket: HouseClient['socket'];
  readonly rest: HouseClient['rest'];
  readonly #client: HouseClient;

  constructor(address: HouseAddress, definition?: string) {
    this.baseUrl = address.baseUrl;
    this.token = address.token;
    this.env = { HOME_ASSISTANT_URL: address.baseUrl, HOME_ASSISTANT_TOKEN: address.token };
    this.cases = readCases(definition);
    this.#client = houseClient(address);
    ({ send: this.send, socket: this.socket, rest: this.rest } = this.#client);
  }

  async call({ domain, service, entity_id, data }: Call): Promise<void> {
    await this.send({
      type: 'call_service',
      domain,
      service,
      service_data: { ...data, ...(entity_id && { entity_id }) },
    });
  }

  /** The short form of `call`: `run('lock.unlock', 'lock.back_door')`. */
  run(call: string, on?: string, data?: Record<string, unknown>): Promise<void> {
    return this.call(toCall({ call, on, data }));
  }

  async states(): Promise<Map<string, State>> {
    return new Map((await this.send<State[]>({ type: 'get_states' })).map((state) => [state.entity_id, state]));
  }

  async state(entityId: string): Promise<string | undefined> {
    return (await this.states()).get(entityId)?.state;
  }

  async waitForState(entityId: string, state: string | undefined): Promise<void> {
    await waitFor(`${entityId} to be ${state}`, async () => (await this.state(entityId)) === state);
  }

  watch(): Promise<Watch> {
    return watchHouse(this, this.cases.secure);
  }

  /** Whether no script, automation or timer runs, and nothing guarded is on the move. */
  async isIdle(): Promise<boolean> {
    const isBusy = ({ entity_id, state, attributes }: State) => {
      if (this.cases.waiting.includes(entity_id)) return false;
      if (/^(script|automation)\./.test(entity_id)) return Number(attributes.current) > 0;
      if (entity_id.startsWith('timer.')) return state === 'active';
      return entity_id in this.cases.secure && MOVING_STATES.includes(state);
    };
    const looksIdle = async () => ![...(await this.states()).values()].some(isBusy);
    // Twice, since a run that has been triggered takes a moment to show.
    return (await looksIdle()) && sleep(10).then(looksIdle);
  }

  async settle(): Promise<void> {
    await waitFor('the house to settle', () => this.isIdle());
  }

  /** Resets the helpers and shuts everything that `cases.yaml` guards. */
  async secure(): Promise<void> {
    for (const call of this.cases.reset) await this.call(call);
    await waitFor('the house to be secure', async () => {
      await this.settle();
      const states = await this.states();
      // Only what is not shut, since closing a one-button door that is shut would open it.
      const unsecured = Object.entries(this.cases.secure).filter(([entityId, service]) => {
        const state = states.get(entityId)?.state;
        return state === 'unknown' || isOpen(state, service);
      });
      await Promise.all(unsecured.map(([entityId, service]) => this.run(service, entityId)));
      return unsecured.length === 0;
    });
  }

  /** Replaces `$device(x)`, `$uuid(x)` and `$port` anywhere in a value. */
  fill<T>(value: T): Promise<T> {
    return fillPlaceholders(this, value);
  }

  /** Saves a definition as the editor does, and returns once it is loaded. */
  save(kind: Editable, id: string, config: object): Promise<void> {
    return saveDefinitions(this, kind, { [id]: config });
  }

  async delete(kind: Editable, id: string): Promise<void> {
    await this.rest('DELETE', `config/${kind}/config/${id}`);
    await this.run(`${kind}.reload`);
  }

  /** A new user with a login and a token. `users` is the ordinary role, which is not an admin. */
  createAccount(role: Role = 'users'): Promise<Account> {
    return createAccount(this, role);
  }

  async configFolder(): Promise<string> {
    return configFolderOf(await this.#record());
  }

  async stop(): Promise<void> {
    await halt(await this.#record());
  }

  /** Starts a stopped house, at the same address and with the same tokens. */
  async start(): Promise<void> {
    await boot(await this.#record());
    await waitUntilStarted(this);
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  async #record(): Promise<InstanceRecord> {
    const record = await findRecord(this.token);
    if (!record) throw new Error(`The house at ${this.baseUrl} was not started on this machine.`);
    return record;
  }
}
