import type { Expression, Statement, Template } from './syntax/tree';
import { strip } from './values/patterns';

/** The and, or and not of a template that is used as a test. `all` of nothing is true, and `any` of nothing false. */
export type Skeleton =
  | { kind: 'all' | 'any'; parts: readonly Skeleton[] }
  | { kind: 'not'; part: Skeleton }
  | { kind: 'leaf'; template: Template };

const MOST_PARTS = 200;
const BOOLEAN_FUNCTIONS = ['is_state', 'is_state_attr', 'has_value', 'is_number', 'is_hidden_entity', 'is_device_attr'];
const BOOLEAN_FILTERS = ['has_value', 'is_number', 'regex_match', 'regex_search', 'contains'];

/** What matters of a value: its text, that it is True whenever it is truthy, or only whether it is truthy. */
type Use = 'output' | 'boolean' | 'truth';

class Shapeless extends Error {}

const constant = (holds: boolean): Skeleton => ({ kind: holds ? 'all' : 'any', parts: [] });
const isConstant = (skeleton: Skeleton, holds: boolean) =>
  skeleton.kind === (holds ? 'all' : 'any') && 'parts' in skeleton && skeleton.parts.length === 0;

function combined(kind: 'all' | 'any', given: readonly Skeleton[]): Skeleton {
  if (given.some((part) => isConstant(part, kind === 'any'))) return constant(kind === 'any');
  const parts = given.flatMap((part) => (part.kind === kind ? part.parts : [part]));
  return parts.length === 1 && parts[0] ? parts[0] : { kind, parts };
}

function choice(test: Skeleton, then: Skeleton, otherwise: Skeleton): Skeleton {
  const fails: Skeleton = { kind: 'not', part: test };
  if (isConstant(then, true)) return combined('any', [test, otherwise]);
  if (isConstant(otherwise, true)) return combined('any', [fails, then]);
  return combined('any', [combined('all', [test, then]), combined('all', [fails, otherwise])]);
}

/** The nodes of a part of the tree. */
function nodesIn(tree: unknown): { kind?: unknown; name?: unknown }[] {
  const nodes = [tree];
  for (const node of nodes) {
    const isBranch = typeof node === 'object' && node !== null && !('kind' in node && node.kind === 'literal');
    if (isBranch) for (const child of Object.values(node)) nodes.push(child);
  }
  return nodes.filter((node) => typeof node === 'object' && node !== null);
}

const namesIn = (tree: unknown) => nodesIn(tree).flatMap(({ kind, name }) => (kind === 'name' ? [name] : []));
const nameSetBy = (statement: Statement) =>
  statement.kind === 'set' && statement.target.kind === 'name' ? statement.target.name : undefined;
const isBlank = (statement: Statement) => statement.kind === 'text' && strip(statement.text) === '';
const prints = (statement: Statement) =>
  statement.kind !== 'set' &&
  nodesIn(statement).some((node) => node.kind === 'output' || ('text' in node && strip(String(node.text)) !== ''));

class Shaper {
  private parts = 0;

  constructor(private readonly template: Template) {}

  /** Statements that print one thing, after those `before` them. */
  ofBody(body: readonly Statement[], before: readonly Statement[]): Skeleton {
    const statements = body.filter((statement) => !isBlank(statement));
    const last = statements.pop();
    if (statements.some(prints)) throw new Shapeless();
    const setUp = [...before, ...statements];
    if (!last) return constant(false);
    if (last.kind === 'text') return this.ofText(last.text);
    if (last.kind === 'output') return this.of(last.value, setUp, 'output');
    if (last.kind !== 'if') throw new Shapeless();
    return last.branches.reduceRight(
      (otherwise, { test, body }) => choice(this.of(test, setUp, 'truth'), this.ofBody(body, setUp), otherwise),
      this.ofBody(last.otherwise, setUp),
    );
  }

  /** Only these mean the same to a condition and a trigger. */
  private ofText(text: string): Skeleton {
    const word = strip(text).toLowerCase();
    if (!['true', 'false', ''].includes(word)) throw new Shapeless();
    return constant(word === 'true');
  }

  private of(node: Expression, setUp: readonly Statement[], use: Use): Skeleton {
    if (++this.parts > MOST_PARTS) throw new Shapeless();
    const part = (inner: Expression, its = use) => this.of(inner, setUp, its);
    if (node.kind === 'not') return { kind: 'not', part: part(node.of, 'truth') };
    if (node.kind === 'and') return combined('all', [part(node.left, 'truth'), part(node.right)]);
    if (node.kind === 'or')
      return combined('any', [part(node.left, use === 'truth' ? use : 'boolean'), part(node.right)]);
    if (node.kind === 'if') return choice(part(node.test, 'truth'), part(node.then), part(node.otherwise));
    if (
      node.kind === 'literal' &&
      (node.value === undefined || node.value === null || typeof node.value === 'boolean')
    ) {
      return constant(node.value === true);
    }
    if (node.kind === 'literal' && typeof node.value === 'string' && use === 'output') return this.ofText(node.value);
    const [test, then, otherwise] = this.iifParts(node) ?? [];
    if (test)
      return choice(
        part(test, 'truth'),
        then ? part(then) : constant(true),
        otherwise ? part(otherwise) : constant(false),
      );
    const at = node.kind === 'name' ? setUp.findLastIndex((one) => nameSetBy(one) === node.name) : -1;
    const definition = setUp[at];
    if (definition?.kind === 'set' && setUp.slice(at).every(nameSetBy)) {
      return this.of(definition.value, setUp.slice(0, at), use);
    }
    if (use !== 'truth' && !this.isBoolean(node)) throw new Shapeless();
    return this.leaf(node, setUp);
  }

  private globalCalledBy(node: Expression): string | undefined {
    if (node.kind !== 'call' || node.of.kind !== 'name') return undefined;
    return this.template.body?.assigned.has(node.of.name) ? undefined : node.of.name;
  }

  private iifParts(node: Expression): readonly Expression[] | undefined {
    if (node.kind !== 'call' && node.kind !== 'filter') return undefined;
    const { positional, named, spread, namedSpread } = node.args;
    const name = node.kind === 'filter' ? node.name : this.globalCalledBy(node);
    const parts = node.kind === 'filter' ? [node.of, ...positional] : positional;
    return name === 'iif' && named.length === 0 && !spread && !namedSpread && parts.length <= 3 ? parts : undefined;
  }

  private isBoolean(node: Expression): boolean {
    if (node.kind === 'compare' || node.kind === 'test') return node.kind === 'compare' || node.name !== 'apply';
    if (node.kind === 'filter') return BOOLEAN_FILTERS.includes(node.name);
    return BOOLEAN_FUNCTIONS.includes(this.globalCalledBy(node) ?? '');
  }

  /** It keeps only the `set`s that it needs, so that it does not read what its neighbours do. */
  private leaf(node: Expression, setUp: readonly Statement[]): Skeleton {
    const needed = new Set(namesIn(node));
    const statements = setUp.toReversed().filter((statement) => {
      const name = nameSetBy(statement);
      if (name !== undefined && !needed.has(name)) return false;
      for (const used of namesIn(statement)) needed.add(used);
      return true;
    });
    statements.reverse().push({ kind: 'output', value: { kind: 'not', of: { kind: 'not', of: node } } });
    const { body } = this.template;
    return { kind: 'leaf', template: { ...this.template, body: body && { ...body, statements } } };
  }
}

/**
 * Undefined unless the whole holds exactly when its skeleton does, in the runs that do not raise. Each leaf gives True or
 * False. A change to what only raises, or to a `set` that no leaf needs, shows in the whole template alone.
 */
export function skeletonOf(template: Template): Skeleton | undefined {
  const { body } = template;
  if (!body || template.tampers) return undefined;
  const nodes = nodesIn(body.statements);
  // A macro sees later `set`s, and with a namespace one leaf could change the next.
  if (nodes.length > 20 * MOST_PARTS || nodes.some(({ kind }) => kind === 'macro' || kind === 'import'))
    return undefined;
  try {
    return new Shaper(template).ofBody(body.statements, []);
  } catch (error) {
    if (error instanceof Shapeless) return undefined;
    throw error;
  }
}
