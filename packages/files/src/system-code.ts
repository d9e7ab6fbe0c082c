/** Node's code for a failure, such as `ENOENT`. Unlike the message, it never holds a path or an address. */
export function systemCode(error: unknown): string {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : 'unknown error';
}
