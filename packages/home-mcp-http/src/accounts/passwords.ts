import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Rejection } from '../errors';

export const SHORTEST_PASSWORD = 12;
const LONGEST_PASSWORD = 256;

// One of OWASP's equivalent scrypt settings. Each hash records its own, so these can be raised.
const COST = { N: 2 ** 15, r: 8, p: 3 };

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accented letter.
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashNewPassword(password: string): Promise<string> {
  const characters = [...password];
  if (characters.length < SHORTEST_PASSWORD || characters.length > LONGEST_PASSWORD) {
    throw new Rejection(`A password has from ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters.`);
  }
  if (new Set(characters).size < 5) throw new Rejection('That password repeats too few characters to be safe.');
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

/** With no hash it does the same work and says no, so the time taken does not reveal who has an account. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', key = ''] = hash?.split('$') ?? [];
  const expected = Buffer.from(key, 'base64url');
  const actual = await derive(password, Buffer.from(salt, 'base64url'), { N: Number(N), r: Number(r), p: Number(p) });
  return expected.length === actual.length && timingSafeEqual(expected, actual);
}
