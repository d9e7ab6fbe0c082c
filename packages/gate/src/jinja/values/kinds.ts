import { type Fields, keyOf, Vague, type Value } from './value';

/** Two or more alternatives, none of them a choice. With none at all, it is the value of what always raises. */
export class Choice extends Vague {
  constructor(options: readonly Value[]) {
    super('one of', options, { unordered: true });
  }
}
export const NOTHING = new Choice([]);
export const ANY_BOOLEAN = new Choice([true, false]);

/** The alternatives of a value. */
export const options = (value: Value): readonly Value[] => (value instanceof Choice ? value.parts : [value]);

/** A slug holds only a-z, 0-9, _ and the dot. A word holds anything but a comma. */
export type Gap = 'slug' | 'word' | 'any';

/** A prefix, at most `most` unknown characters, and a suffix. */
export class Text extends Vague {
  constructor(
    readonly prefix: string,
    readonly suffix: string,
    readonly gap: Gap,
    readonly most = Infinity,
    pieces: readonly Value[] = [],
    between = '',
  ) {
    super(`text ${keyOf(prefix)} ${keyOf(suffix)} ${gap} ${most} ${keyOf(between)}`, pieces, { unordered: true });
  }
}
export const ANY_TEXT: Text = new Text('', '', 'any');
export const ANY_SLUG = new Text('', '', 'slug');

/** Any number of these texts, with commas and perhaps white space between them, as lists of entities are often written. */
export class Listing extends Text {
  constructor(
    texts: readonly Value[],
    readonly separator: string,
  ) {
    super('', '', 'any', Infinity, texts, separator);
  }
}

export const isText = (value: Value): value is string | Text => typeof value === 'string' || value instanceof Text;

/** A whole number whose Python type is known, since 5 and 5.0 print differently. */
export class Whole extends Vague {
  constructor(
    readonly value: number,
    readonly type: 'int' | 'float',
  ) {
    super(`${type} ${Object.is(value, -0) ? '-0' : value}`);
  }
}

/** An unknown number. A `count` is an int that is not negative, and a float may be infinite or not a number. */
export class Numeric extends Vague {
  constructor(readonly type: 'count' | 'int' | 'float') {
    super(`any ${type}`);
  }
}
export const ANY_COUNT = new Numeric('count');
export const ANY_INT = new Numeric('int');
export const ANY_FLOAT = new Numeric('float');
export const ANY_NUMBER = new Choice([ANY_INT, ANY_FLOAT]);

/** A datetime with a time zone. */
export const ANY_MOMENT = new Vague('moment');

/** `array` is a list or a tuple. `view` is whatever else has a length and items: a range, a set, a dict's keys. */
export type SequenceType = 'list' | 'tuple' | 'array' | 'view' | 'generator';

/** `exact`: just these items in this order. `all`: each of them at least once, in any order. `some`: any of them. */
export type Extent = 'exact' | 'all' | 'some';

export class Sequence extends Vague {
  readonly exact: boolean;

  constructor(
    readonly type: SequenceType,
    items: readonly Value[],
    readonly extent: Extent = 'exact',
  ) {
    const exact = extent === 'exact' || items.length === 0;
    super(exact ? type : `${extent} ${type}`, items, { unordered: !exact });
    this.exact = exact;
  }
}

export function sequenceOf(value: Value): Sequence | undefined {
  if (value instanceof Sequence) return value;
  return Array.isArray(value) ? new Sequence('list', value) : undefined;
}

export type Pair = readonly [key: Value, value: Value];

/** A dict that a template made. Its keys may be of any type, or vague, and then a later one may replace an earlier. */
export class Dict extends Vague {
  constructor(readonly pairs: readonly Pair[]) {
    super('dict', pairs.flat());
  }
}

/** A record or an object with at least these fields. */
export class Partly extends Vague {
  constructor(readonly fields: Fields) {
    super('partly', [fields]);
  }
}

/** A state object. With a `snapshot` of its state it is a past one, and otherwise using it reads the house. */
export class State extends Vague {
  constructor(
    readonly entityId: Value,
    readonly snapshot?: { readonly state: Value },
  ) {
    super('state', snapshot ? [entityId, snapshot.state] : [entityId], { live: !snapshot });
  }
}

/** The `attributes` of a state object. */
export class Attributes extends Vague {
  constructor(readonly of: State) {
    super('attributes', [of]);
  }
}

/** A method of a value, not yet called. Without a name it is any of them, which `rooms[key]` gives if the key is 'items'. */
export class Method extends Vague {
  constructor(
    readonly of: Value,
    readonly name?: string,
  ) {
    super(`method ${name}`, [of]);
  }
}
