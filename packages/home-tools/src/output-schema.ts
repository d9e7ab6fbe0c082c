type JsonTypeOf<Value> = Value extends string
  ? 'string'
  : Value extends number
    ? 'number'
    : Value extends boolean
      ? 'boolean'
      : Value extends readonly unknown[]
        ? 'array'
        : Value extends object
          ? 'object'
          : never;

/** The JSON type of some of a result's keys. The compiler holds each to what the tool returns. */
export type Output<Result> = {
  readonly [Key in keyof Result]?: null extends Result[Key] ? never : JsonTypeOf<Result[Key]>;
};

const IN_EVERY_RESULT = { ok: 'boolean', refused: 'boolean', error: 'string', message: 'string' };

/**
 * A client throws a result away if it does not fit. So the schema requires only `ok`, which refusals and errors have
 * too, and stops at the top level, since a cut can put its mark in any list.
 */
export function outputSchemaOf(output: object = {}) {
  const properties = Object.entries({ ...IN_EVERY_RESULT, ...output }).map(([key, type]) => [key, { type }] as const);
  return { type: 'object' as const, properties: Object.fromEntries(properties), required: ['ok'] };
}
