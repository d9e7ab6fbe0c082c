import { eraseNumbers } from './lone-numbers';
import { secretEraser } from './redact-text';

/** An `input_number` reports 4821 as "4821.0". */
const NUMBER = /^(\d{1,10})(?:\.0+)?$/;
/** Were one of these erased, setting a password helper to "unlocked" would hide an unlocked door. */
const STATE_WORD =
  /^(?:unknown|unavailable|none|off|true|false|(?:un)?lock(?:ed|ing)?|open(?:ing)?|clos(?:ed|ing)|jammed|(?:dis)?arm(?:ed|ing)|armed_(?:home|away|night|vacation|custom_bypass)|triggered|home|not_home|idle|done|failed|moving|already)$/i;

/** Removes the values of a house's secret entities from other text. */
export class StateEraser {
  readonly erasePasswords: (text: string) => string;
  readonly #pinLengths: ReadonlySet<number>;

  constructor(states: Iterable<string>) {
    const values = [...states].filter((state) => !STATE_WORD.test(state));
    this.erasePasswords = secretEraser(values.filter((value) => !NUMBER.test(value)));
    this.#pinLengths = new Set(values.flatMap((value) => NUMBER.exec(value)?.[1]?.length ?? []));
  }

  /** A measurement keeps its numbers. */
  erase(text: string, isMeasured = false): string {
    const erased = this.erasePasswords(text);
    return isMeasured ? erased : eraseNumbers(erased, this.#pinLengths);
  }
}
