/** Past any of these the gate stops reading and refuses. */
export const LIMITS = {
  /** Scripts, scenes, automations and entities on one path. */
  hops: 64,
  /** Blocks within blocks, in a definition or in call data. */
  nesting: 48,
  /** Steps, values and entities visited for one verdict, plus `workPerEntity` for each entity in the house. */
  work: 12_000,
  workPerEntity: 3,
  /** Longer templates and longer results are taken to be anything. */
  templateLength: 4_000,
  /** Brackets and `{% if %}` blocks within one template. */
  templateNesting: 8,
  /** More alternatives than this are taken to be anything. */
  options: 64,
} as const;

export class LimitReached extends Error {}
