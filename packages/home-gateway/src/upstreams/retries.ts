import { HomeBridgeError } from '@three-ws/home-bridge';

export interface Retries<Connection> {
  /** After a transport fault, reconnects and tries once more. */
  read<Result>(use: (connection: Connection) => Promise<Result>): Promise<Result>;
  /** Sent once at most. */
  write<Result>(use: (connection: Connection) => Promise<Result>): Promise<Result>;
}

const failedAs = (error: unknown, code: string): error is HomeBridgeError =>
  error instanceof HomeBridgeError && error.code === code;

/** Opens a connection on first use, and a new one after any failure, so a changed credential is picked up. */
export function withRetries<Connection>(open: () => Promise<Connection>): Retries<Connection> {
  let current: Promise<Connection> | undefined;

  async function attempt<Result>(use: (connection: Connection) => Promise<Result>): Promise<Result> {
    // Whatever cuts a handshake short, the call itself has not left.
    current ??= open().catch(rethrowAsUnreachable);
    const opened = current;
    try {
      return await use(await opened);
    } catch (error) {
      // Dropped, not closed: other calls may still be waiting on it.
      if (current === opened) current = undefined;
      throw error;
    }
  }

  return {
    read: (use) =>
      attempt(use).catch((error: unknown) => {
        if (!failedAs(error, 'unreachable') && !failedAs(error, 'outcome_unknown')) throw error;
        return attempt(use).catch(rethrowAsUnreachable);
      }),
    write: (use) =>
      attempt(use).catch((error: unknown) => {
        if (failedAs(error, 'unreachable')) throw new HomeBridgeError(error.code, `${error.message} Nothing was sent.`);
        if (!failedAs(error, 'outcome_unknown')) throw error;
        const advice = 'The call may already have run and must not be sent again. Read the state to find out.';
        throw new HomeBridgeError(error.code, `${error.message} ${advice}`);
      }),
  };
}

function rethrowAsUnreachable(error: unknown): never {
  throw failedAs(error, 'outcome_unknown') ? new HomeBridgeError('unreachable', error.message) : error;
}
