import { ANYTHING, domainOf, fieldOf, isFields, partly, Vague } from '../values';
import { among, idsOf } from './entities';
import { boundExpression, boundTest } from './expression';
import { all, truth } from './logic';
import { NO_READS } from './reads';
import { groups, items, type Piece, split } from './syntax';
import { type Bound, type View, withVariable } from './view';

/* Bounds Jinja's way of building a list: a namespace, and a loop that does nothing but add to it. */

const MOST_ITEMS = 1_000;

/** A variable, and the value that a statement gives it. */
export type Assignment = readonly [name: string, value: Bound];

/** `namespace(found=[])`, as a record. `rest` must only use its fields, or another name could see them change. */
export function boundNamespace(name: string, source: string, rest: readonly Piece[]): Bound | undefined {
  const [listed] = groups(source, /^namespace\((·*)\)$/d) ?? [];
  if (listed === undefined) return undefined;
  const whole = new RegExp(`\\b${name}\\b(?!\\.)`);
  if (rest.some((piece) => whole.test(piece.source))) return undefined;
  const fields = items(listed).map((item) => item.replace(/^(\w+)\s*=/, "'$1':"));
  return boundExpression(`{${fields}}`);
}

/** Takes `for x in list`, any `if`s, one `set ns.found = ns.found + more` and their ends off the queue. */
export function boundCollecting(header: string, queue: Piece[]): Assignment | undefined {
  const end = queue.findIndex(({ kind, source }) => kind === 'statement' && source === 'endfor');
  const body = queue.splice(0, end + 1).filter(({ kind, source }) => kind !== 'text' || source.trim() !== '');
  const statements = body.map(({ kind, source }) => (kind === 'statement' ? source : ''));
  const depth = statements.findIndex((source) => !/^if\b/.test(source));
  const [, item, over] = /^for\s+(\w+)\s+in\b(.*)$/s.exec(header) ?? [];
  const [, name, field = '', sum = ''] =
    /^set\s+(\w+)\.(\w+)\s*=\s*\1\.\2\s*\+(.*)$/s.exec(statements[depth] ?? '') ?? [];
  const isClosed = statements.slice(depth + 1).join() === `${'endif,'.repeat(Math.max(depth, 0))}endfor`;
  if (!item || !over || !name || !isClosed) return undefined;

  const [source = '', ...filter] = split(over, /\bif\b/g);
  const tests = [...filter, ...statements.slice(0, depth).map((test) => test.slice('if'.length).trim())];
  const condition = all(tests.map((test) => boundTest(test, () => NO_READS)));
  const [list, added] = [boundExpression(source), boundExpression(`[] + ${sum.trim()}`)];
  const collected: Bound = (view) => {
    const before = view.variable(name);
    const each = itemsOf(list(view), view);
    if (!each || !isFields(before)) return ANYTHING;
    // Within the loop the list is growing, and `loop` is Jinja's own.
    const inLoop = withVariable(withVariable(view, name, ANYTHING), 'loop', ANYTHING);
    const rounds = each.map((value) => withVariable(inLoop, item, value));
    const parts = rounds.filter((round) => truth(condition, round) !== false).map(added);
    const ids = [fieldOf(before, field), ...parts].map(idsOf);
    return { ...before, [field]: among(ids.every((part) => part !== undefined) ? ids.flat() : undefined) };
  };
  return [name, collected];
}

function itemsOf(list: unknown, { lookup }: View): readonly unknown[] | undefined {
  if (Array.isArray(list)) return list;
  const { among: ids, objects } = list instanceof Vague ? list.bounds : { among: undefined, objects: false };
  if (!ids || ids.length > MOST_ITEMS) return undefined;
  const stateOf = (entity_id: string) => {
    const attributes = partly({ device_class: lookup.attributes(entity_id).device_class });
    return partly({ entity_id, domain: domainOf(entity_id), attributes });
  };
  return objects ? ids.map(stateOf) : ids;
}
