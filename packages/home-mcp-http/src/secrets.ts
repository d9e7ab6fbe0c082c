import { createCipheriv, createDecipheriv, createHash, createHmac, hkdfSync, randomBytes } from 'node:crypto';

/** 144 random bits, safe in a URL. */
export function randomId(): string {
  return randomBytes(18).toString('base64url');
}

/** 256 random bits, safe in a URL, a header or a cookie. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** For random tokens only: a password needs a slow hash. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

const FORMAT = 'v1';
const CIPHER = 'aes-256-gcm';

/** Everything that rests on the server's secret key. */
export class Secrets {
  readonly #sealing: Buffer;
  readonly #signing: Buffer;

  constructor(secretKey: string) {
    const derive = (use: string) => Buffer.from(hkdfSync('sha256', secretKey, 'three.ws Home', use, 32));
    this.#sealing = derive('seal');
    this.#signing = derive('sign');
  }

  /** Encrypts `text`. It opens only under the same `owner`, so a value copied into another row is useless. */
  seal(text: string, owner: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#sealing, nonce).setAAD(Buffer.from(owner));
    const body = Buffer.concat([cipher.update(text), cipher.final()]);
    return [FORMAT, ...[nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url'))].join('.');
  }

  /** Throws unless `sealed` came from `seal` with this key and owner. */
  open(sealed: string, owner: string): string {
    const { decipher, body } = this.#decipher(sealed);
    decipher.setAAD(Buffer.from(owner));
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  }

  /** The text of a sealed value whose owner is not known. Nothing vouches for it until `open` has agreed. */
  peek(sealed: string): string {
    const { decipher, body } = this.#decipher(sealed);
    return decipher.update(body).toString();
  }

  /** A digest that only this server's replicas can compute. */
  sign(purpose: string, text = ''): string {
    return createHmac('sha256', this.#signing).update(`${purpose}\n${text}`).digest('base64url');
  }

  #decipher(sealed: string) {
    const [format, ...parts] = sealed.split('.');
    const [nonce, tag, body] = parts.map((part) => Buffer.from(part, 'base64url'));
    if (format !== FORMAT || !nonce || !tag || !body) throw new Error('Not a sealed value');
    return { decipher: createDecipheriv(CIPHER, this.#sealing, nonce, { authTagLength: 16 }).setAuthTag(tag), body };
  }
}
