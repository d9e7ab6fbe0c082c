import type { Value } from '../values/value';

export interface Arguments {
  readonly positional: readonly Expression[];
  readonly named: readonly (readonly [string, Expression])[];
  /** `*list` and `**dict`. */
  readonly spread?: Expression;
  readonly namedSpread?: Expression;
}

export type Arithmetic = '+' | '-' | '*' | '/' | '//' | '%' | '**';
export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'not in';

/** Statements with variables of their own. */
export interface Block {
  readonly statements: readonly Statement[];
  /** The names that it sets, outside the blocks within it. */
  readonly assigned: ReadonlySet<string>;
  /** The names that it uses, the blocks within it included. */
  readonly used: ReadonlySet<string>;
}

export interface MacroNode {
  readonly kind: 'macro';
  readonly parameters: readonly { readonly name: string; readonly fallback?: Expression }[];
  readonly body: Block;
}

/** The name under which a `capture` finds the text of its body. No template can spell it. */
export const CAPTURED = '';

export type Expression =
  | { readonly kind: 'literal'; readonly value: Value }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'list' | 'tuple'; readonly items: readonly Expression[] }
  | { readonly kind: 'dict'; readonly pairs: readonly (readonly [Expression, Expression])[] }
  | { readonly kind: 'attribute'; readonly of: Expression; readonly name: string }
  | { readonly kind: 'item'; readonly of: Expression; readonly key: Expression }
  | { readonly kind: 'slice'; readonly of: Expression; readonly bounds: readonly Expression[] }
  | { readonly kind: 'call'; readonly of: Expression; readonly args: Arguments }
  | { readonly kind: 'filter' | 'test'; readonly of: Expression; readonly name: string; readonly args: Arguments }
  | { readonly kind: 'not' | 'negative' | 'positive'; readonly of: Expression }
  | {
      readonly kind: 'arithmetic';
      readonly operator: Arithmetic;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'concat'; readonly items: readonly Expression[] }
  | { readonly kind: 'and' | 'or'; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'compare'; readonly of: Expression; readonly rest: readonly (readonly [Comparison, Expression])[] }
  | { readonly kind: 'if'; readonly test: Expression; readonly then: Expression; readonly otherwise: Expression }
  | { readonly kind: 'capture'; readonly body: Block; readonly result: Expression }
  | { readonly kind: 'import'; readonly file: Expression; readonly withContext: boolean }
  | MacroNode;

export type Target =
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'field'; readonly name: string; readonly field: string }
  | { readonly kind: 'tuple'; readonly items: readonly Target[] };

export interface Branch {
  readonly test: Expression;
  readonly body: readonly Statement[];
}

export interface ForNode {
  readonly kind: 'for';
  readonly target: Target;
  readonly items: Expression;
  readonly test: Expression | undefined;
  readonly body: Block;
  readonly otherwise: Block | undefined;
}

export type Statement =
  | { readonly kind: 'text'; readonly text: string }
  /** With `textOnly`, Jinja leaves out the str(), so any other value raises. */
  | { readonly kind: 'output'; readonly value: Expression; readonly textOnly?: true }
  | { readonly kind: 'set'; readonly target: Target; readonly value: Expression }
  | { readonly kind: 'do'; readonly value: Expression }
  | { readonly kind: 'if'; readonly branches: readonly Branch[]; readonly otherwise: readonly Statement[] }
  | { readonly kind: 'with'; readonly bindings: readonly (readonly [Target, Expression])[]; readonly body: Block }
  | { readonly kind: 'break' | 'continue' }
  | ForNode;

/** Parsed, immutable, and independent of any house. */
export interface Template {
  /** Missing if the text is not Jinja that can be followed. */
  readonly body: Block | undefined;
  readonly filters: ReadonlySet<string>;
  readonly tests: ReadonlySet<string>;
  /**
   * It might change a dict in place, for the steps that follow too: the sandbox lets `dict.update(variable, …)` and
   * `{% set variable.key %}` through. No variable's value can be relied on after such a template.
   */
  readonly tampers: boolean;
}
