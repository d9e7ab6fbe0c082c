import type { Command } from '../connection/surface';
import { badRequest, HomeBridgeError } from '../errors';
import type { LiveHouse } from '../house/live-house';
import type { Session } from '../house/session';
import type { HouseReader } from '../reads';
import type { ChangeStore } from './types';

/** What looking after one house works with. */
export interface Workshop {
  readonly house: LiveHouse;
  readonly reader: HouseReader;
  readonly changes?: ChangeStore;
}

/** Waits until the copy of the house shows every change made so far. */
export async function upToDate({ house }: Workshop): Promise<void> {
  await house.ready();
  await house.session?.catchUp();
  await house.session?.settle('everything');
  if (house.stale) throw house.offline();
}

/** Checked here, since Home Assistant counts a refused request as a failed login. */
export function requireAdmin({ house }: Workshop, to: string): void {
  if (house.isAdmin) return;
  throw new HomeBridgeError('call_failed', `Only an administrator's token can ${to}.`, { reason: 'unauthorized' });
}

export function sessionOf({ house }: Workshop): Session {
  if (!house.session || house.stale) throw house.offline();
  return house.session;
}

export async function send<Result>(shop: Workshop, command: Command): Promise<Result> {
  return sessionOf(shop).socket.send<Result>(command);
}

export const hasReason = (error: unknown, ...reasons: string[]): error is HomeBridgeError & { reason: string } =>
  error instanceof HomeBridgeError && reasons.includes(error.reason ?? '');

/** Undefined if Home Assistant turns the request down for one of these reasons. */
export function unless<Result>(reasons: readonly string[], request: Promise<Result>): Promise<Result | undefined> {
  return request.catch((error: unknown) => {
    if (hasReason(error, ...reasons)) return undefined;
    throw error;
  });
}

/** A link forwards all that its own release asks for, so one that refuses is older than this server. */
export function withLinkAdvice(error: unknown): unknown {
  if (!hasReason(error, 'not_forwarded')) return error;
  const message = `This house's link is too old for that. The owner must upgrade the link (home-link). ${error.message}`;
  return new HomeBridgeError('call_failed', message, { reason: 'upgrade_link' });
}

export function requireKeys(what: string, config: object, known: readonly string[]): void {
  const stranger = Object.keys(config).find((key) => !known.includes(key));
  if (stranger === undefined) return;
  throw badRequest('invalid', `${what} has no key ${JSON.stringify(stranger.slice(0, 60))}.`, known);
}
