import { randomInt } from 'node:crypto';

/** Crockford's base 32, which leaves out the letters that look like digits. Twelve of them make 60 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE = new RegExp(`^([${ALPHABET}]{4})([${ALPHABET}]{4})([${ALPHABET}]{4})$`);

export function randomPairingCode(): string {
  const group = () => Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return [group(), group(), group()].join('-');
}

/** The code as the server wrote it, however it was typed, or undefined if it cannot be one. */
export function readPairingCode(typed: string): string | undefined {
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');
  return CODE.exec(bare.replaceAll('O', '0').replace(/[IL]/g, '1'))?.slice(1).join('-');
}
