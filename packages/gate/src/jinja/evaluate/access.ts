import { each, oneOf } from '../values/choices';
import { anyOf, equal, sortOf } from '../values/compare';
import {
  ANY_COUNT,
  ANY_MOMENT,
  ANY_TEXT,
  Attributes,
  isText,
  Method,
  Partly,
  Sequence,
  State,
  sequenceOf,
  Text,
} from '../values/kinds';
import { intOf, isNumeric, numberOf, numberType } from '../values/numbers';
import { type AnyText, gapOf, widest } from '../values/patterns';
import { entryOf, fieldOf } from '../values/records';
import { ANYTHING, Unbounded, type Value } from '../values/value';
import { attributeOf, fieldOfState, memberOfStates } from './house';
import { ANY_CHARACTER } from './iterate';
import { DICT_CHANGERS, DICT_METHODS, MOMENT_FIELDS, NUMBER_MEMBERS, SEQUENCE_METHODS, TEXT_METHODS } from './members';
import { FOREIGN, Loop, Namespace, States } from './objects';
import type { Run } from './run';

/** `value.name`. Python's own attributes come first, so `d.items` is a method even if the dict has such a key. */
export const attribute = (run: Run, value: Value, name: string): Value =>
  each(value, (option) => {
    if (sortOf(option) !== 'dict' && !(option instanceof Partly || option instanceof Attributes)) {
      return member(run, option, name);
    }
    if (DICT_METHODS.has(name)) return option instanceof Partly ? ANYTHING : new Method(option, name);
    const entry = lookUp(run, option, name, undefined);
    return DICT_CHANGERS.has(name) || name.startsWith('__') ? oneOf([entry, undefined]) : entry;
  });

/** The value under a key of a dict, a partly known record, or an entity's attributes. */
export function lookUp(run: Run, dict: Value, key: Value, missing: Value): Value {
  if (sortOf(dict) === 'dict') return key === 'render_result' ? ANYTHING : entryOf(dict, key, missing);
  const orMissing = (value: Value) => each(value, (option) => (option === undefined ? missing : option));
  if (dict instanceof Attributes) return orMissing(attributeOf(run, dict.of, key));
  return typeof key === 'string' ? orMissing(fieldOf(dict, key)) : ANYTHING;
}

function member(run: Run, value: Value, name: string): Value {
  if (value instanceof State) return fieldOfState(run, value, name);
  if (value instanceof States) return memberOfStates(run, value, name);
  if (value instanceof Namespace || value instanceof Loop) return fieldOfObject(run, value, name);
  if (value === undefined) return run.raise();
  if (value === null || value instanceof Method) return undefined;
  if (value === FOREIGN) return run.mayFail(FOREIGN);
  if (value === ANY_MOMENT) return MOMENT_FIELDS.has(name) ? ANY_COUNT : ANYTHING;
  if (isNumeric(value)) return NUMBER_MEMBERS.has(name) ? ANYTHING : undefined;
  if (isText(value)) {
    if (TEXT_METHODS.has(name)) return new Method(value, name);
    // A device class is an enum that passes for a text.
    return name === 'value' || name === 'name' ? oneOf([undefined, ANY_TEXT]) : undefined;
  }
  const type = sequenceOf(value)?.type;
  if (type === undefined || type === 'view' || type === 'generator' || name === 'render_result') {
    return run.unfollowed([value]);
  }
  if (name === 'copy' && type !== 'list') return oneOf([new Method(value, name), undefined]);
  return SEQUENCE_METHODS.has(name) ? new Method(value, name) : undefined;
}

function fieldOfObject(run: Run, object: Namespace | Loop, name: string): Value {
  if (object instanceof Loop) {
    if (!object.round.open) throw new Unbounded();
    return Object.hasOwn(object.fields, name) ? object.fields[name] : undefined;
  }
  if (/^_(?:_|Namespace)/.test(name)) throw new Unbounded();
  run.memory.uses++;
  return object.cell(name).value;
}

/** `value[key]`. Items come first, and then Python's own attributes. */
export const item = (run: Run, value: Value, key: Value): Value =>
  run.pairs(value, key, (container, index) => itemOf(run, container, index));

function itemOf(run: Run, value: Value, key: Value): Value {
  run.release(key);
  if (value === undefined) return run.raise();
  const name = sortOf(key) === undefined ? ANY_TEXT : key;
  if (sortOf(value) === 'dict' || value instanceof Partly || value instanceof Attributes) {
    run.spend(typeof key === 'string' ? 0 : Object.keys(Object(value)).length >> 2);
    return lookUp(run, value, key, methodNamed(value, name, DICT_METHODS));
  }
  if (typeof key === 'string') return member(run, value, key);
  if (value instanceof States && isText(name)) {
    return oneOf([memberOfStates(run, value, name), ...(name === key ? [] : [undefined])]);
  }
  if (value === null) return undefined;
  const sequence = typeof value === 'string' ? new Sequence('tuple', [...value]) : sequenceOf(value);
  if (value instanceof Text) return oneOf([ANY_CHARACTER, undefined, methodNamed(value, name, TEXT_METHODS)]);
  if (!sequence || (isText(name) && (sequence.type === 'view' || sequence.type === 'generator'))) {
    return run.unfollowed([value]);
  }
  run.spend(sequence.parts.length >> 2);
  const method = methodNamed(value, name, isText(value) ? TEXT_METHODS : SEQUENCE_METHODS);
  if (sortOf(key) !== undefined && (!isNumeric(key) || numberType(key) === 'float')) return method;
  const at = numberOf(key);
  const isThere = (intOf(key) === 0 || intOf(key) === -1) && sequence.extent === 'all' && sequence.type === 'list';
  if (isThere && !sequence.exact) return oneOf(sequence.parts);
  if (at === undefined || !sequence.exact) return oneOf([...sequence.parts, undefined, method]);
  const surely = intOf(key) !== undefined && sequence.type !== 'view' && sequence.type !== 'generator';
  return surely ? sequence.parts.at(at) : oneOf([sequence.parts.at(at), undefined]);
}

/** What an item falls back to, if its key may be the name of a method. */
function methodNamed(value: Value, name: Value, methods: ReadonlySet<string>): Value {
  if (typeof name === 'string') return methods.has(name) ? new Method(value, name) : undefined;
  const may = name instanceof Text && anyOf([...methods], (method) => equal(method, name)) !== false;
  return may ? oneOf([new Method(value), undefined]) : undefined;
}

function sliced<T>(items: readonly T[], [start, stop, step = 1]: readonly (number | undefined)[]): T[] {
  const mirrored = (bound: number | undefined) => (bound === undefined ? undefined : -bound - 1);
  const run = step > 0 ? items.slice(start, stop) : items.toReversed().slice(mirrored(start), mirrored(stop));
  return run.filter((_, at) => at % step === 0);
}

function sliceOfText(text: AnyText, bounds: readonly (number | undefined)[] | undefined): Value {
  if (typeof text === 'string' && bounds) return sliced([...text], bounds).join('');
  if (typeof text === 'string') return new Text('', '', gapOf(text), text.length);
  const [start = 0, stop, step] = bounds ?? [-1];
  const prefix = [...text.prefix];
  if (step === undefined && start >= 0 && start <= prefix.length) {
    if (stop === undefined) return new Text(prefix.slice(start).join(''), text.suffix, text.gap, text.most);
    if (stop >= 0 && stop <= prefix.length) return prefix.slice(start, stop).join('');
  }
  const known = text.prefix + text.suffix;
  return new Text('', '', widest(text.gap, gapOf(known)), known.length + text.most);
}

/** `value[start:stop:step]`. */
export function slice(run: Run, value: Value, given: readonly Value[]): Value {
  const numbers = given.map((bound) => numberOf(bound));
  const known = given.every((bound, at) => bound === null || Number.isInteger(numbers[at])) && numbers[2] !== 0;
  if (!known || given.some((bound) => bound !== null && intOf(bound) === undefined)) run.unfollowed(given);
  // Jinja works out a slice of constants as it compiles, and there a mistake gives Undefined.
  const mistaken = given.some((bound) => bound !== null && numberType(bound) !== 'int') ? [undefined] : [];
  const bounds = known ? numbers : undefined;
  return each(value, (option) => {
    if (isText(option)) return oneOf([sliceOfText(option, bounds), ...mistaken]);
    const sequence = sequenceOf(option);
    if (!sequence || sequence.type === 'view' || sequence.type === 'generator') return run.unfollowed([option]);
    const exact = bounds && sequence.exact;
    const items = exact ? sliced(sequence.parts, bounds) : sequence.parts;
    return oneOf([new Sequence(sequence.type, items, exact ? 'exact' : 'some'), ...mistaken]);
  });
}
