import { each } from '../values/choices';
import { isPresent, sortOf } from '../values/compare';
import { ANY_TEXT, Attributes, type Extent, Sequence, type SequenceType, sequenceOf, Text } from '../values/kinds';
import { type Entry, entriesOf } from '../values/records';
import { ANYTHING, limited, type Value } from '../values/value';
import { statesIn } from './house';
import { States } from './objects';
import type { Run } from './run';

export const ANY_CHARACTER = new Text('', '', 'any', 1);

export const listOf = (items: readonly Value[], extent: Extent = 'exact'): Value =>
  limited(new Sequence('list', items, extent));

export const retyped = (sequence: Sequence, type: SequenceType): Sequence =>
  sequence.type === type ? sequence : new Sequence(type, sequence.parts, sequence.extent);

/** The keys, values or items of a dict. */
export function viewOf(entries: readonly Entry[], part: (entry: Entry) => Value): Sequence {
  return new Sequence('view', entries.map(part), entries.every(({ sure }) => sure) ? 'exact' : 'some');
}

/** Applies an operation to what a `for` over each alternative of the value would go through. */
export const overItems = (run: Run, value: Value, operation: (items: Sequence) => Value): Value =>
  each(value, (option) => {
    const items = itemsIn(run, option);
    if (!items) return run.raise(option);
    run.spend(items.parts.length >> 2);
    return operation(items);
  });

function itemsIn(run: Run, value: Value): Sequence | undefined {
  if (value === undefined) return new Sequence('view', []);
  if (typeof value === 'string') return new Sequence('view', [...value]);
  if (value instanceof Text) return new Sequence('view', [ANY_CHARACTER], 'some');
  if (value instanceof States) return statesIn(run, value);
  const entries = entriesOf(value);
  const known = entries ? viewOf(entries, ({ key }) => key) : sequenceOf(value);
  if (known || (isPresent(value) && sortOf(value) !== undefined && sortOf(value) !== 'state')) return known;
  run.unfollowed([value]);
  return new Sequence('view', [value instanceof Attributes ? ANY_TEXT : ANYTHING], 'some');
}

/** A generator gives its items once. Where it is kept, and could be used twice, any of them may be gone. */
export const kept = (value: Value): Value =>
  each(value, (option) =>
    option instanceof Sequence && option.type === 'generator' && option.extent !== 'some'
      ? new Sequence('generator', option.parts, 'some')
      : option,
  );
