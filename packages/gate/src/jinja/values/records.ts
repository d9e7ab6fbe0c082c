import { each, narrowedTo, oneOf } from './choices';
import { equal, isDoubtfulKey, isPresent, sortOf } from './compare';
import { ANY_TEXT, Dict, options, type Pair, Partly, State, sequenceOf, Text } from './kinds';
import { ANYTHING, type Fields, isFields, limited, own, type Value } from './value';

export const partly = (fields: Record<string, Value>): Value => limited(new Partly(fields));

/** A past state, such as `trigger.to_state`. Using it reads nothing. */
export const stateObject = (entityId: Value, state: Value): Value => new State(entityId, { state });

export interface Entry {
  readonly key: Value;
  readonly value: Value;
  /** It is there, under a key that is known. */
  readonly sure: boolean;
}

const isKnownKey = (key: Value): boolean => equal(key, key) === true;

/** What JSON may have turned into this key. */
function keyBehind(key: string): Value {
  if (!isDoubtfulKey(key)) return key;
  if (key === 'null') return oneOf([key, null]);
  if (key === 'true' || key === 'false') return oneOf([key, key === 'true']);
  return Number.isNaN(Number(key)) ? ANYTHING : oneOf([key, Number(key)]);
}

/** A blueprint may look a hundred names up in one table of 7,000 icons. */
const knownEntries = new WeakMap<object, readonly Entry[]>();

/** All that a dict could hold. */
export function entriesOf(value: Value): readonly Entry[] | undefined {
  if (value instanceof Dict) return value.pairs.map(([key, value]) => ({ key, value, sure: isKnownKey(key) }));
  if (!isFields(value)) return undefined;
  const entries =
    knownEntries.get(value) ??
    Object.entries(value).map(([key, value]) => ({
      key: keyBehind(key),
      value,
      sure: !isDoubtfulKey(key) && isPresent(value),
    }));
  knownEntries.set(value, entries);
  return entries;
}

export function dictOf(pairs: readonly Pair[]): Value {
  const kept: Pair[] = [];
  const places = new Map<Value, number>();
  const allKnown = pairs.every(([key]) => isKnownKey(key));
  for (const [key, value] of pairs) {
    const at = typeof key === 'string' ? places.get(key) : kept.findIndex(([other]) => equal(other, key));
    const earlier = allKnown ? kept[at ?? -1] : undefined;
    if (earlier && at !== undefined) kept[at] = [earlier[0], value];
    else places.set(key, kept.push([key, value]) - 1);
  }
  return limited(new Dict(kept));
}

/** The value under a key of a dict, or else `missing`. */
export function entryOf(dict: Value, key: Value, missing: Value): Value {
  if (isFields(dict) && typeof key === 'string' && !isDoubtfulKey(key)) {
    return each(own(dict, key), (value) => (value === undefined ? missing : value));
  }
  const found: Value[] = [];
  for (const entry of (entriesOf(dict) ?? []).toReversed()) {
    const same = equal(entry.key, key);
    if (same !== false) found.push(entry.value);
    if (same && entry.sure) return oneOf(found);
  }
  return oneOf([...found, missing]);
}

function fieldOfState({ entityId, snapshot }: State, key: string): Value {
  if (key === 'entity_id') return entityId;
  return key === 'state' ? (snapshot?.state ?? ANY_TEXT) : ANYTHING;
}

/** Undefined only if the field is surely missing. */
export const fieldOf = (value: Value, key: string): Value =>
  each(value, (option) => {
    if (isFields(option)) return own(option, key);
    if (option instanceof Dict) return entryOf(option, key, undefined);
    if (option instanceof Partly) return Object.hasOwn(option.fields, key) ? option.fields[key] : ANYTHING;
    if (option instanceof State) return fieldOfState(option, key);
    return sortOf(option) === undefined ? ANYTHING : undefined;
  });

/** Every text that could be a key of it, if that is known. */
export function keysOf(value: Value): readonly string[] | undefined {
  const keys = options(value).flatMap((option): readonly Value[] => {
    if (isFields(option)) return Object.keys(option);
    if (option instanceof Dict) return option.pairs.flatMap(([key]) => options(key));
    return option instanceof State || sortOf(option) === undefined ? [ANYTHING] : [];
  });
  if (keys.some((key) => key instanceof Text || sortOf(key) === undefined)) return undefined;
  return [...new Set(keys.filter((key) => typeof key === 'string'))];
}

/** The items of what is surely a list or the like. `exact`: just these, in this order. */
export function itemsOf(value: Value): { items: readonly Value[]; exact: boolean } | undefined {
  const sequences = options(value).flatMap((option) => sequenceOf(option) ?? []);
  if (sequences.length < options(value).length) return undefined;
  const [only] = sequences;
  if (only && sequences.length === 1) return { items: only.parts, exact: only.exact };
  return { items: sequences.flatMap(({ parts }) => parts), exact: false };
}

function knownFields(value: Value): { fields: Fields; complete: boolean } {
  if (isFields(value)) return { fields: value, complete: true };
  if (value instanceof Partly) return { fields: value.fields, complete: false };
  if (value === undefined || value === null) return { fields: {}, complete: true };
  const keys = value instanceof Dict ? keysOf(value) : undefined;
  const fields = Object.fromEntries((keys ?? []).map((key) => [key, fieldOf(value, key)]));
  return { fields, complete: value instanceof Dict && value.pairs.every(({ 0: key }) => typeof key === 'string') };
}

function overlayOne(earlier: Value, later: Value): Value {
  const [below, above] = [knownFields(earlier), knownFields(later)];
  const fields = new Map(above.complete ? Object.entries(below.fields) : []);
  for (const [key, value] of Object.entries(above.fields)) {
    const under = below.complete || Object.hasOwn(below.fields, key) ? own(below.fields, key) : ANYTHING;
    fields.set(
      key,
      each(value, (option) => (option === undefined ? under : option)),
    );
  }
  const merged = Object.fromEntries(fields);
  return below.complete && above.complete ? merged : new Partly(merged);
}

/** Python's dict.update, as a new value. */
export const overlay = (earlier: Value, later: Value): Value =>
  limited(each(narrowedTo(earlier, 32), (below) => each(narrowedTo(later, 32), (above) => overlayOne(below, above))));
