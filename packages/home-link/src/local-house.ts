import {
  type Command,
  Connection,
  directTransport,
  HomeBridgeError,
  REDACTED,
  type Transport,
} from '@three-ws/home-bridge';
import { type HouseSettings, headerSecrets } from '@three-ws/settings';

/** Home Assistant, signed in to on its own network. Nothing that comes out of here holds the token or a proxy's header. */
export class LocalHouse implements Transport {
  readonly #direct: Transport;
  readonly #secrets: readonly string[];
  #rejection?: HomeBridgeError;
  #own?: Promise<Connection>;

  constructor(settings: HouseSettings) {
    this.#direct = directTransport(settings);
    this.#secrets = [settings.token, ...headerSecrets(settings.headers)];
  }

  readonly open: Transport['open'] = (listener, signal) =>
    this.#unlessRejected(() =>
      this.#direct.open({ ...listener, message: (data) => listener.message(this.#withoutSecrets(data)) }, signal),
    );

  readonly request: Transport['request'] = async (request, signal) => {
    const { status, contentType, body } = await this.#unlessRejected(() => this.#direct.request(request, signal));
    return { status, contentType: this.#erase(contentType), body: this.#withoutSecrets(body) };
  };

  /** Asks on the link's own account, over a socket that the server has no part in. */
  async ask<Result>(command: Command<string>): Promise<Result> {
    this.#own ??= this.#openOwn();
    return (await this.#own).send<Result>(command);
  }

  close(): void {
    this.#own?.then((connection) => connection.close()).catch(() => {});
  }

  #openOwn(): Promise<Connection> {
    const opening = Connection.open(this);
    const forget = () => {
      this.#own = undefined;
    };
    opening.then((connection) => connection.closed).then(forget, forget);
    return opening;
  }

  /** Each try of a bad token counts toward a ban of this address, and the server would go on asking. */
  async #unlessRejected<Result>(attempt: () => Promise<Result>): Promise<Result> {
    if (this.#rejection) throw this.#rejection;
    return attempt().catch((error: unknown) => {
      if (error instanceof HomeBridgeError && error.code === 'auth') {
        const message = "Home Assistant rejected the link's token. Give home-link a new one, and restart it.";
        this.#rejection = new HomeBridgeError('auth', message, { reason: 'link_token' });
        throw this.#rejection;
      }
      throw error;
    });
  }

  /** Owners do paste their token into scripts, notes and helpers, which Home Assistant then reports like any text. */
  #withoutSecrets(data: Buffer): Buffer {
    if (!this.#secrets.some((secret) => data.includes(secret))) return data;
    // Latin-1 maps bytes to characters one to one, so every other byte comes back unchanged.
    return Buffer.from(this.#erase(data.toString('latin1')), 'latin1');
  }

  #erase(text: string): string {
    return this.#secrets.reduce((erased, secret) => erased.replaceAll(secret, REDACTED), text);
  }
}
