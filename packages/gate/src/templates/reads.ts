import { LIMITS } from '../limits';
import { Multimap } from '../multimap';
import { isFields, words } from '../values';
import { isTemplate } from './syntax';
import type { Change } from './view';

/**
 * The entities whose state something depends on. A key is an entity id, a registry id, `light.*`, `*`, a place such
 * as `area:kitchen`, or one domain in a place, such as `area:kitchen/light`.
 */
export type Reads = ReadonlySet<string>;

/** The key for an entity that a script reads, and that only its caller names. */
export const GIVEN_ENTITY = '?';

/** Whether a key stands for a whole domain or place. */
export const isWide = (key: string): boolean => key.endsWith('.*') || key.includes(':');

export const NO_READS: Reads = new Set();

export const union = (all: readonly Reads[]): Reads => new Set(all.flatMap((reads) => [...reads]));

export const touches = (reads: Reads, change: Change): boolean => change.keys.some((key) => reads.has(key));

/** Templates give a place by its id, name or alias, in any case and with any spaces. */
export function placeKey(kind: string, name: string): string {
  return `${kind}:${name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')}`;
}

export function* textsIn(value: unknown, depth = 0): Generator<string> {
  if (typeof value === 'string') yield value;
  else if ((isFields(value) || Array.isArray(value)) && depth < 4 * LIMITS.nesting) {
    for (const item of Object.values(value)) yield* textsIn(item, depth + 1);
  }
}

/** Everything in a text that is spelt like an entity id or a registry id. */
export function idsIn(text: string): string[] {
  return text.toLowerCase().match(/\b(?!states\.)[a-z_][a-z0-9_]*\.[a-z0-9_]+|\b[0-9a-f]{32}\b/g) ?? [];
}

const STATE_FUNCTION =
  '(?:states|is_state|state_attr|is_state_attr|state_translated|has_value|expand|closest|distance)';
const READS_STATE = new RegExp(`\\b${STATE_FUNCTION}\\b`);
const COMPUTED_ENTITY = new RegExp(`\\b${STATE_FUNCTION}\\s*[([]\\s*([A-Za-z_]\\w*)`, 'g');
const PIPED_ENTITY = new RegExp(`(?:\\||\\bis\\b|\\(\\s*['"])\\s*${STATE_FUNCTION}\\b`);
const ONE_DOMAIN = /\bstates\s*\|\s*selectattr\(\s*['"]domain['"]\s*,\s*['"](?:eq|==|equalto)['"]\s*,\s*['"](\w+)['"]/g;
/** Every state at once, an imported macro, or an id that is put together around its dot. */
const EVERY_ENTITY =
  /\bstates\s*(?:\||-?%\}|\)|if\b)|\bintegration_entities\b|\{%[^}]{0,200}\bimport\b|join\(\s*['"]\.['"]|~\s*['"]\.['"]\s*~/;
/** These hold the routine's own entities, or a list that is read as a place. */
const ACCOUNTED_FOR = words('trigger this wait expand area_entities floor_entities label_entities device_entities');

/** Finds what the templates of one routine read, following the routine's own variables. */
export class Reader {
  private readonly definitions = new Multimap<unknown>();
  private readonly scans = new Map<string, Scan>();

  constructor(private readonly takesArguments = false) {}

  define(name: string, value: unknown): void {
    this.definitions.add(name, value);
  }

  /** What the templates anywhere in `value` read. */
  inTemplates(value: unknown): Reads {
    return union([...textsIn(value)].filter(isTemplate).map((text) => this.inCode(text)));
  }

  /** As `inTemplates`, plus each entity that is named outright. */
  inSettings(value: unknown): Reads {
    return union([...textsIn(value)].map((text) => (isTemplate(text) ? this.inCode(text) : new Set(idsIn(text)))));
  }

  inCode(code: string): Reads {
    const scans = new Set([this.scan(code)]);
    // A set's iterator also visits what is added on the way, and visits nothing twice.
    for (const { uses } of scans) {
      for (const text of uses) scans.add(this.scan(text));
    }
    const found = [...scans];
    return found.some((scan) => scan.readsState) ? union(found.map((scan) => scan.keys)) : NO_READS;
  }

  private scan(text: string): Scan {
    const known = this.scans.get(text);
    if (known) return known;
    const names = new Set(text.match(/[A-Za-z_]\w*/g));
    const scan = {
      readsState: READS_STATE.test(text) || names.has('import'),
      keys: new Set([...idsIn(text), ...this.wideKeys(text)]),
      uses: [...names].flatMap((name) => [...textsIn(this.definitions.get(name))]),
    };
    this.scans.set(text, scan);
    return scan;
  }

  private *wideKeys(text: string): Generator<string> {
    for (const [, domain] of text.matchAll(/\bstates(?:\.|\[['"])(\w+)\b(?!\.\w)/g)) yield `${domain}.*`;
    // The start of an id that the template completes: 'input_boolean.' ~ name, or 'light.%s' % room.
    for (const [, domain] of text.matchAll(/\b(\w+)\.\w*(?:['"]\s*[~+]|%s|\{)/g)) yield `${domain}.*`;
    for (const [, kind = '', name = '?'] of text.matchAll(
      /\b(area|floor|label|device)_entities\b(?:\(\s*['"]([^'"]*))?/g,
    )) {
      yield placeKey(kind, name);
    }
    const setHere = new Set(text.match(/(?<=\b(?:set|for) )\w+/g));
    const computed = [...text.matchAll(COMPUTED_ENTITY)].flatMap(([, name = '']) =>
      ACCOUNTED_FOR.has(name) ? [] : name,
    );
    if (this.takesArguments) {
      if (computed.length > 0 || PIPED_ENTITY.test(text)) yield GIVEN_ENTITY;
    } else if (computed.some((name) => !setHere.has(name) && !this.definitions.has(name))) yield '*';
    for (const [, domain] of text.matchAll(ONE_DOMAIN)) yield `${domain}.*`;
    if (EVERY_ENTITY.test(text.replace(ONE_DOMAIN, ''))) yield '*';
  }
}

interface Scan {
  readonly readsState: boolean;
  readonly keys: Reads;
  /** The definitions of the variables that the text mentions. */
  readonly uses: readonly string[];
}
