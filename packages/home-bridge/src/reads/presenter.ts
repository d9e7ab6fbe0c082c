import type { Fields } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { abridge, type KnownSecrets, redact, redactText, type Trim } from '../redaction';
import type { Directory } from './directory';
import { type Entry, textOf } from './entry';
import type { HouseClock } from './house-clock';

const TIMESTAMP = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;
const MAX_STATE_LENGTH = 255;

/** From generous to tight. */
const TRIMS: readonly Trim[] = [
  [1000, 200, 200],
  [400, 50, 80],
  [160, 15, 40],
  [60, 5, 20],
  [40, 2, 8],
];

/** A name or a short value, safe to show. */
export function label(text: string, max?: number): string {
  return cleanName(redactText(text), max);
}

/** Turns what a house says into what a reader may see: redacted, in the house's time, and of bounded size. */
export class Presenter {
  readonly directory: Directory;
  readonly view: HouseView;
  readonly clock: HouseClock;
  readonly #names = new WeakMap<object, string>();

  constructor(directory: Directory, clock: HouseClock) {
    this.directory = directory;
    this.view = directory.view;
    this.clock = clock;
  }

  /** The name of an entity, room or floor. */
  name(named: { readonly name: string }): string {
    let name = this.#names.get(named);
    if (name === undefined) {
      name = label(named.name);
      this.#names.set(named, name);
    }
    return name;
  }

  isSecret({ id }: Entry): boolean {
    return this.view.secrets.entities.has(id);
  }

  secrets(): KnownSecrets {
    return this.view.secrets.known;
  }

  /** An entity's state, or one that it had. */
  state(entry: Entry, state = entry.live.state): string {
    const shown = this.view.secrets.shown(entry.id, state);
    return this.#localTime(shown) ?? cleanName(shown, MAX_STATE_LENGTH);
  }

  unit({ live }: Entry): string | undefined {
    const unit = textOf(live.attributes.unit_of_measurement);
    return unit && cleanName(unit, 20);
  }

  /** Any JSON from the house, in at most `maxLength` characters. Every cut is marked. */
  value(value: unknown, maxLength: number): unknown {
    return this.#fit(this.#redact(value), maxLength);
  }

  /** The same for several values that are redacted together, so that a secret in one is also taken from the others. */
  parts(parts: Fields, maxLength: number): Fields {
    const safe = Object.entries(this.#redact(parts));
    return Object.fromEntries(safe.map(([key, value]) => [key, this.#fit(value, maxLength)]));
  }

  #redact<Value>(value: Value): Value {
    return redact(value, this.secrets());
  }

  #fit(value: unknown, maxLength: number): unknown {
    return abridge(this.#tidy(value), maxLength, TRIMS);
  }

  #localTime(text: string): string | undefined {
    const instant = text.length >= 20 && TIMESTAMP.test(text) ? Date.parse(text) : Number.NaN;
    return Number.isNaN(instant) ? undefined : this.clock.format(instant);
  }

  /** Puts times in the house's zone, and leaves out fields that are null. */
  #tidy(value: unknown): unknown {
    if (typeof value === 'string') return this.#localTime(value) ?? value;
    if (Array.isArray(value)) return value.map((item) => this.#tidy(item));
    if (!isFields(value)) return value;
    const given = Object.entries(value).filter(([, item]) => item !== null);
    return Object.fromEntries(given.map(([key, item]) => [key, this.#tidy(item)]));
  }
}
