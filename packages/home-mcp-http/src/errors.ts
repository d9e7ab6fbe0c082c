import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** A fault that the operator can put right. Its message is printed without a stack. */
export class SetupError extends Error {}

/** A request that is turned down. Its message is written for whoever sent it, and is safe to show them. */
export class Rejection extends Error {
  constructor(
    message: string,
    readonly status: ContentfulStatusCode = 400,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
