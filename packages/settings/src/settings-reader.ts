import { cleanName } from '@three-ws/names';
import { isMeantFor } from './misspelling';
import { SettingsError } from './settings-error';
import { unquote } from './text';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Turns a setting's text into its value, or throws a `SettingsError` that says what is wrong with it. */
export type SettingParser<Value> = (text: string) => Value;

/** What a client passes on when the variable that its configuration refers to is not set. */
const UNEXPANDED = /^\$\{[\w:.-]+\}$/;

const TOKEN = /eyJ[\w-]+\.eyJ[\w.-]+/g;

/** Reads settings as people type them, and gathers every problem instead of stopping at the first. */
export class SettingsReader {
  readonly #environment: Environment;
  readonly #problems: string[] = [];

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  get problems(): readonly string[] {
    return this.#problems;
  }

  has(name: string): boolean {
    return this.#text(name) !== '';
  }

  /** Undefined when the setting is absent, blank or at fault. */
  optional<Value>(name: string, parse: SettingParser<Value>): Value | undefined {
    const text = this.#text(name);
    if (text === '') return undefined;
    try {
      if (UNEXPANDED.test(text)) throw new SettingsError([`${text} was not replaced by a value.`]);
      return parse(text);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      for (const problem of error.problems) this.report(`${name}: ${problem}`);
      return undefined;
    }
  }

  /** `remedy` is a sentence that says where to get the value. */
  required<Value>(name: string, parse: SettingParser<Value>, remedy: string): Value | undefined {
    if (!this.has(name)) this.report(`${name} is not set. ${remedy}`);
    return this.optional(name, parse);
  }

  /** For optional settings that the owner relies on: a slip in the name must not pass for absence. */
  rejectMisspelt(...names: readonly string[]): void {
    for (const [other, value] of Object.entries(this.#environment)) {
      // Windows reads names in any case.
      const isRead = (name: string) => other.toUpperCase() === name && this.#environment[name] === value;
      const meant = value && !names.some(isRead) && names.find((name) => isMeantFor(other, name));
      if (meant) this.report(`${cleanName(other)} is not a setting. Did you mean ${meant}?`);
    }
  }

  report(problem: string): void {
    // A problem may quote a value, and people paste tokens into the wrong setting.
    this.#problems.push(problem.replace(TOKEN, '[redacted]'));
  }

  /** Throws one `SettingsError` for all the problems so far. */
  check(): void {
    if (this.#problems.length > 0) throw new SettingsError(this.#problems);
  }

  #text(name: string): string {
    return unquote(this.#environment[name] ?? '');
  }
}
