import type { Fields } from '@three-ws/gate';
import { stripInvisible } from '@three-ws/names';
import { isFields, parseJson } from '../json';
import { redactText, secretEraser } from './redact-text';
import { holdsSecret, isSecretKey, REDACTED } from './secret-names';
import { StateEraser } from './state-eraser';

/** What only the house can tell about its secrets. */
export interface KnownSecrets {
  /** Removed wherever they appear. */
  readonly values?: Iterable<string>;
  /** Entities whose state is a secret. */
  readonly entities?: ReadonlySet<string>;
  /** Their states, which are removed wherever they appear too. A PIN takes the other numbers of its length with it. */
  readonly states?: Iterable<string>;
  /** What is said about such an entity keeps its numbers, except in errors. */
  readonly isMeasured?: (entityId: string) => boolean;
}

const MAX_DEPTH = 64;
const MAX_WALKS = 8;
/** Bounds the search for repeats. A secret beyond these is still removed wherever a key marks it. */
const MAX_LEARNED = 500;
const MAX_LEARNED_LENGTH = 512;
const ENTITY_ID = /^[a-z_]+\.[a-z\d_]+$/;
/** Where states, history rows, triggers, calls, helpers and field descriptions keep the value itself. */
const VALUE_KEY =
  /^(?:state|s|value|options?|from|to|not_from|not_to|initial|default|example|suggested_value|\w+_state)$/;
/** Where the house quotes what it has computed, and so may quote a secret. */
const QUOTING_KEY = /error|exception|message|reason|warning|^log|^(?:rendered|changed_variables|action_trace)$/i;
/** Where a JSON number is a quantity or a flag, and no copy of a PIN. */
const QUANTITY_KEY =
  /temp(?!late)|kelvin|mired|brightness|color|pressure|duration|position|seconds|minutes|features|power|energy|delay|timeout|interval|bearing|azimuth|elevation|altitude|distance|width|height|^(?:min|max|mean|sum|step|above|below|total|count|limit|offset|for|transition|year|port|ttl)(?:_|$)|_(?:count|total|ms|pct|percent|level|year)$|^percentage$/;
const NO_VALUE: ReadonlySet<unknown> = new Set([null, undefined, true, false, '', 'unknown', 'unavailable']);
const TEMPLATE_WORD = /^(?:states|state_attr|trigger|event|data|state|value|default|int|string|trim|if|else|is|not)$/;

const field = (value: unknown, key: string): unknown => (isFields(value) ? value[key] : undefined);

const isCoordinates = (key: string, value: unknown): boolean =>
  /^(?:location|coordinates)$/i.test(key) && Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

/** The start of an object, of a list that holds text, or of either of them encoded once more. */
const MAY_BE_JSON = /^\s*(?:\{\s*"|\[[^"]*"|"[[{\\])/;

const parseEmbedded = (text: string): unknown => (MAY_BE_JSON.test(text) ? parseJson(text) : undefined);

/** Learns secrets as it walks a value, so that another walk catches those that came before their marker. */
class Redaction {
  readonly #values: Set<string>;
  /** Secret entities, and the variables that a secret field takes its value from. */
  readonly #sources: Set<string>;
  #erase = (text: string): string => text;

  readonly #states: StateEraser;
  readonly #isMeasured: KnownSecrets['isMeasured'];
  /** What the walk is inside of. */
  #within?: 'quotation' | 'measurement';

  constructor({ values, entities, states = [], isMeasured }: KnownSecrets) {
    this.#states = new StateEraser(states);
    this.#isMeasured = isMeasured;
    this.#values = new Set(values);
    this.#sources = new Set(entities);
  }

  get learned(): number {
    return this.#values.size + this.#sources.size;
  }

  walk(value: unknown): unknown {
    this.#erase = secretEraser(this.#values);
    this.#within = typeof value === 'string' ? 'quotation' : undefined;
    return this.#value(value, 0, false);
  }

  #value(value: unknown, depth: number, aboutSecret: boolean, parentKey = ''): unknown {
    if (typeof value === 'string') return this.#text(value, depth, aboutSecret);
    if (typeof value === 'number') return QUANTITY_KEY.test(parentKey) ? value : this.#number(value);
    if (typeof value !== 'object' || value === null) return value;
    if (depth >= MAX_DEPTH) return REDACTED;
    if (Array.isArray(value)) return value.map((item) => this.#value(item, depth + 1, aboutSecret, parentKey));
    if (value instanceof Date) return value;
    if (!isFields(value)) return this.#value({ ...value }, depth, aboutSecret, parentKey);
    const secret = this.#describesSecret(value) ?? aboutSecret;
    const outer = this.#within;
    const subject = typeof value.entity_id === 'string' ? value.entity_id : parentKey;
    let within = outer;
    if (outer !== 'quotation' && ENTITY_ID.test(subject))
      within = this.#isMeasured?.(subject) ? 'measurement' : undefined;
    const entries = Object.entries(value).map(([key, item]) => {
      const shownKey = this.#states.erase(this.#erase(redactText(stripInvisible(key))), within === 'measurement');
      this.#within = QUOTING_KEY.test(key) ? 'quotation' : within;
      return [shownKey, this.#entry(key, item, depth + 1, secret, parentKey)];
    });
    this.#within = outer;
    return Object.fromEntries(entries);
  }

  #entry(key: string, value: unknown, depth: number, aboutSecret: boolean, parentKey: string): unknown {
    if (ENTITY_ID.test(key) && isFields(value)) return this.#value(value, depth, this.#isSecretEntity(key), key);
    if (aboutSecret && VALUE_KEY.test(key)) {
      if (isFields(value)) return this.#value(value, depth, true, key);
      // Not learned: a caller could write guesses beside a state, and see which one vanishes.
      return NO_VALUE.has(value) ? value : REDACTED;
    }
    if (isCoordinates(key, value)) return REDACTED;
    const isErrorCode = parentKey === 'error' && key === 'code' && /^(?:[a-z_]+|-\d+)$/i.test(String(value));
    if (isErrorCode || !(this.#isSecretEntity(key) || isSecretKey(key))) {
      return this.#value(value, depth, aboutSecret, key);
    }
    const describesField = isFields(value) && ('selector' in value || 'description' in value);
    return describesField ? this.#value(value, depth, true, key) : this.#mask(value);
  }

  #text(text: string, depth: number, aboutSecret: boolean): string {
    const embedded = parseEmbedded(text);
    if (embedded !== undefined) return JSON.stringify(this.#value(embedded, depth + 1, aboutSecret));
    const visible = stripInvisible(text);
    const readsSecret =
      visible.includes('{{') && visible.match(/\b[a-z_]+\.\w+/g)?.some((id) => this.#isSecretEntity(id));
    // A template that reads a secret may compare it with the very value.
    const bare = readsSecret ? visible.replace(/([=!]= *|, *)(?:'[^']*'|"[^"]*"|\d+)/g, `$1'${REDACTED}'`) : visible;
    return redactText(this.#erase(this.#states.erase(bare, this.#within === 'measurement')));
  }

  /** Home Assistant turns a template's "4821" into the number. */
  #number(value: number): unknown {
    return this.#states.erase(String(value), this.#within === 'measurement') === String(value) ? value : REDACTED;
  }

  #mask(value: unknown): unknown {
    if (NO_VALUE.has(value)) return value;
    if (typeof value === 'string' && value.includes('{{')) {
      for (const name of value.match(/[a-z_][\w.]*/gi) ?? []) if (!TEMPLATE_WORD.test(name)) this.#sources.add(name);
    } else if (typeof value === 'string' || Number.isInteger(value)) {
      const text = String(value);
      // What stands under `require_code` may be just "off".
      const isWorthLearning = text.length <= MAX_LEARNED_LENGTH && !/^[a-z]{3}$/i.test(text);
      if (isWorthLearning && this.#values.size < MAX_LEARNED) this.#values.add(text);
    }
    return REDACTED;
  }

  #isSecretEntity(id: unknown): boolean {
    return typeof id === 'string' && (this.#sources.has(id) || holdsSecret(id));
  }

  /** Whether this state, step or field is about a secret. Undefined when it names nothing, so its parent decides. */
  #describesSecret(fields: Fields): boolean | undefined {
    const mode = field(fields.attributes ?? fields.a, 'mode') ?? fields.mode;
    if (mode === 'password' || field(field(fields.selector, 'text'), 'type') === 'password') return true;
    const described = isFields(fields.attributes) ? fields.attributes : fields;
    if (typeof fields.entity_id === 'string' && holdsSecret(fields.entity_id, described)) return true;
    const ids = fields.entity_id ?? field(fields.target, 'entity_id') ?? fields.targets;
    return ids === undefined ? undefined : [ids].flat().some((id) => this.#isSecretEntity(id));
  }
}

/**
 * A copy of a JSON value without its secrets, and without control or direction characters. JSON and YAML inside
 * strings are covered, and a secret found in one place is removed from every other.
 */
export function redact<T>(value: T, known?: KnownSecrets): T;
export function redact(value: unknown, known: KnownSecrets = {}): unknown {
  const redaction = new Redaction(known);
  let result: unknown;
  // Each walk can learn of a variable that feeds a secret, and so find more in the next.
  for (let walks = 0, learned = -1; learned !== redaction.learned && walks < MAX_WALKS; walks++) {
    learned = redaction.learned;
    result = redaction.walk(value);
  }
  return result;
}
