/** A failure whose message is written for the model: what went wrong, and what to try next. */
export class ToolError extends Error {
  override readonly name = 'ToolError';

  constructor(
    readonly code: string,
    message: string,
    /** Further keys for the result, such as `candidates`. */
    readonly details: object = {},
  ) {
    super(message);
  }
}

export function invalidArguments(problem: string): ToolError {
  return new ToolError('invalid_arguments', `${problem} Nothing was done.`);
}
