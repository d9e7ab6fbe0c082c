import { secretEraser } from './redact-text';
import { REDACTED } from './secret-names';

/**
 * Which numbers go when a house has a PIN. Removing the PIN alone would give it away: a caller could put 0000 to 9999
 * on a shopping list, and see which one vanishes.
 * - `same-length`: every number as long as the PIN. For where a copy is likely, such as an error or a text helper.
 * - `alike`: those whose digits also add up to the same last digit, so that nine in ten house numbers stay readable.
 * - `none`: for a measurement.
 */
export type PinReach = 'same-length' | 'alike' | 'none';

/** An `input_number` reports 4821 as "4821.0". */
const PIN = /^(\d{4,10})(?:\.0+)?$/;
/** Not a part of a date, a time, a decimal or an id. */
const LONE_NUMBER = /(?<!\w|\d[.:-])(\d{4,10})(?:\.0+)?(?!\w|[.:-]\d)/g;
const YEAR_OR_ROUND = /^(?:19|20)\d\d$|00$/;
/** Were one of these erased, setting a password helper to "unlocked" would hide an unlocked door. */
const STATE_WORD =
  /^(?:unknown|unavailable|none|true|false|(?:un)?lock(?:ed|ing)?|open(?:ing)?|clos(?:ed|ing)|jammed|(?:dis)?arm(?:ed|ing)\w*|triggered|home|not_home|idle|done|failed|moving|already)$/i;

function likenessOf(digits: string): string {
  const sum = [...digits].reduce((total, digit) => total + Number(digit), 0);
  return `${digits.length} ${YEAR_OR_ROUND.test(digits) ? 'round' : sum % 10}`;
}

/** Removes the values of a house's secret entities from other text. */
export class StateEraser {
  readonly erasePasswords: (text: string) => string;
  readonly #pinLengths: ReadonlySet<number>;
  readonly #pinLikenesses: ReadonlySet<string>;

  constructor(states: Iterable<string>) {
    const values = [...states].filter((state) => !STATE_WORD.test(state));
    const pins = values.flatMap((value) => PIN.exec(value)?.[1] ?? []);
    this.erasePasswords = secretEraser(values.filter((value) => !PIN.test(value) && !/^\d{1,3}\.0$/.test(value)));
    this.#pinLengths = new Set(pins.map((pin) => pin.length));
    this.#pinLikenesses = new Set(pins.map(likenessOf));
  }

  erase(text: string, reach: PinReach): string {
    const erased = this.erasePasswords(text);
    if (reach === 'none' || this.#pinLengths.size === 0) return erased;
    return erased.replace(LONE_NUMBER, (number, digits: string) => {
      const goes =
        reach === 'alike' ? this.#pinLikenesses.has(likenessOf(digits)) : this.#pinLengths.has(digits.length);
      return goes ? REDACTED : number;
    });
  }
}
