import type { Block } from '../syntax/tree';
import { each, oneOf } from '../values/choices';
import { isText, Listing, NOTHING, options, sequenceOf } from '../values/kinds';
import { longest, strip, stripStart } from '../values/patterns';
import { entriesOf } from '../values/records';
import { concatenated, textOf, textOptions } from '../values/texts';
import { isLive, Vague, type Value } from '../values/value';
import type { Scope } from './scope';

/** An output that is one value and white space. Home Assistant parses it back, so the value says more than its text. */
export class Printed extends Vague {
  constructor(
    readonly value: Value,
    readonly blank = '',
  ) {
    super('printed', [value, blank]);
  }
}

export const asText = (output: Value): Value =>
  each(output, (option) => (option instanceof Printed ? concatenated(option.value, option.blank) : option));

/** At most how many characters it prints as. In a list, each may be escaped. */
function printedLength(value: Value, nested = false): number {
  const sequence = sequenceOf(value);
  const parts = sequence?.exact ? sequence.parts : entriesOf(value)?.flatMap(({ key, value }) => [key, value]);
  const most = (lengths: number[]) => Math.max(0, ...lengths);
  if (options(value).length !== 1) return most(options(value).map((option) => printedLength(option, nested)));
  if (parts && sequence?.type !== 'view')
    return parts.reduce((sum: number, part) => sum + printedLength(part, true), 99);
  return most(textOptions(value).map(longest)) * (nested ? 10 : 1) + (nested ? 16 : 0);
}

function first(value: Value): Value {
  if (typeof value === 'string') return stripStart(value);
  if (value === undefined) return '';
  return isText(value) && !(value instanceof Listing) ? value : new Printed(value);
}

export function print(scope: Scope, given: Value): void {
  const { run, around } = scope;
  const value = each(given, (option) => (isLive(option) ? run.shown(option) : option));
  const before = options(around.output.value);
  if (around.isResult) run.printed += typeof value === 'string' ? value.length : printedLength(value);
  const isBlank = typeof value === 'string' && strip(value) === '';
  const after: Value[] = [];
  const texts: Value[] = [];
  for (const option of before) {
    if (option === '' && around.isResult) after.push(each(value, first));
    else if (option instanceof Printed && isBlank) after.push(new Printed(option.value, option.blank + value));
    else texts.push(asText(option));
  }
  if (texts.length > 0) after.push(run.concat(oneOf(texts), value));
  run.memory.write(around.output, oneOf(after));
}

/** Does some work in a scope with an output of its own. */
export function capturing(scope: Scope, block: Block, work: (inner: Scope) => Value): Value {
  const output = { owner: scope.run.memory.owner(), value: '' };
  const value = scope.within(block.assigned, work, { ...scope.around, output, isResult: false });
  output.owner.open = false;
  return value;
}

export const printedBy = (scope: Scope, block: Block): Value =>
  scope.execute(block.statements) ? textOf(scope.around.output.value) : NOTHING;
