import { Multimap } from '../multimap';
import { words } from '../values';
import { GIVEN_ENTITY, idsIn, placeKey, type Reads, textsIn, union } from './reads';
import { isTemplate } from './syntax';

const ONE_STATE = '(?:states|is_state|state_attr|is_state_attr|state_translated|state_attr_translated|has_value)';
const STATE_FUNCTION = `(?:${ONE_STATE}|expand|closest|distance)`;
const READS_STATE = new RegExp(`\\b${STATE_FUNCTION}\\b`);
const COMPUTED_ENTITY = new RegExp(`\\b${STATE_FUNCTION}\\s*[([]\\s*([A-Za-z_]\\w*)`, 'g');

/** The ways of reading one entity, and one domain, that say which. */
const NAMED_ENTITY = new RegExp(
  `\\b${ONE_STATE}\\s*[([]\\s*['"](\\w+\\.\\w+)['"]\\s*[,)\\]]|\\bstates\\.(\\w+\\.\\w+)`,
  'g',
);
const NAMED_DOMAIN =
  /\bstates(?:\.|\[['"](?=\w+['"])|\s*\|\s*selectattr\(\s*['"]domain['"]\s*,\s*['"](?:eq|==|equalto)['"]\s*,\s*['"])(\w+)/g;
/** Listing a group's members reads no state. */
const LISTS_MEMBERS = /\bexpand(?=\((?:[^()]|\([^()]*\))*\)\s*\|\s*map\(\s*attribute\s*=\s*['"]entity_id['"])/g;

/** Every state at once, or an imported macro. */
const READS_ANYTHING = /\bstates\s*(?:\||-?%\}|\)|if\b)|\{%[^}]{0,200}\bimport\b/;
/** An integration's entities, or an id that is put together around its dot. */
const NAMES_ANYTHING = /\bintegration_entities\b|join\(\s*['"]\.['"]|~\s*['"]\.['"]\s*~/;
/** The start of an id that the template completes: 'input_boolean.' ~ name, or 'light.%s' % room. */
const START_OF_ID = /\b(\w+)\.\w*(?:['"]\s*[~+]|%s|\{)/g;
const PLACE = /\b(area|floor|label|device)_entities\b(?:\(\s*['"]([^'".]*)['"]\s*\))?/g;
/** These hold the routine's own entities, or a list that is read as a place. */
const ACCOUNTED_FOR = words('trigger this wait expand area_entities floor_entities label_entities device_entities');

interface Scan {
  /** What the text can be seen to read. */
  readonly reads: Reads;
  /** Whether it also reads an entity that it works out, which could be any of those that are named. */
  readonly computes: boolean;
  readonly names: Reads;
  /** The definitions of the variables that the text mentions. */
  readonly uses: readonly string[];
}

/** Finds what the templates of one routine read, following the routine's own variables. */
export class Reader {
  private readonly definitions = new Multimap<unknown>();
  private readonly scans = new Map<string, Scan>();

  constructor(
    private readonly takesArguments = false,
    /** Whether any template of the routine reads `wait`. */
    readonly asksHowWaitsEnd = false,
  ) {}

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
    const computes = [...scans].some((scan) => scan.computes);
    return union([...scans].flatMap(({ reads, names }) => (computes ? [reads, names] : [reads])));
  }

  private scan(text: string): Scan {
    const known = this.scans.get(text);
    if (known) return known;
    const entities = [...text.matchAll(NAMED_ENTITY)].flatMap(([match]) => idsIn(match));
    const wider = text.replace(NAMED_ENTITY, '').replace(LISTS_MEMBERS, '');
    const domains = [...wider.matchAll(NAMED_DOMAIN)].map(([, domain]) => `${domain}.*`);
    const rest = wider.replace(NAMED_DOMAIN, '');
    const computes = READS_STATE.test(rest);
    const scan = {
      reads: new Set([...entities, ...domains, ...this.unnamedIn(rest, computes)]),
      computes,
      names: new Set(namesIn(text)),
      uses: [...new Set(text.match(/[A-Za-z_]\w*/g))].flatMap((name) => [...textsIn(this.definitions.get(name))]),
    };
    this.scans.set(text, scan);
    return scan;
  }

  /** The key for entities that the routine reads and names nowhere. */
  private unnamedIn(text: string, computes: boolean): string[] {
    if (READS_ANYTHING.test(text)) return ['*'];
    if (this.takesArguments) return computes ? [GIVEN_ENTITY] : [];
    const setHere = new Set(text.match(/(?<=\b(?:set|for) )\w+/g));
    const isStray = (name: string) => !ACCOUNTED_FOR.has(name) && !setHere.has(name) && !this.definitions.has(name);
    return [...text.matchAll(COMPUTED_ENTITY)].some(([, name = '']) => isStray(name)) ? ['*'] : [];
  }
}

function* namesIn(text: string): Generator<string> {
  yield* idsIn(text);
  for (const [, domain] of text.matchAll(START_OF_ID)) yield `${domain}.*`;
  for (const [, kind = '', name = ''] of text.matchAll(PLACE)) yield placeKey(kind, name);
  if (NAMES_ANYTHING.test(text)) yield '*';
}
