import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { type Rate, tooMany } from '../limits';
import { MINUTE, SECOND } from '../time';

export const FROM_ONE_ADDRESS: Rate = { what: 'requests from this address', most: 1200, windowMs: MINUTE };

/** Counts on this replica alone, and so costs no query. Throws a `Rejection` past the limit. */
export type FloodLimit = (who: string, requests?: number) => Promise<void>;

export function floodLimit(rate: Rate): FloodLimit {
  const limiter = new RateLimiterMemory({ points: rate.most, duration: rate.windowMs / SECOND });
  return async (who, requests = 1) => {
    try {
      await limiter.consume(who, requests);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes ? tooMany(rate, refusal.msBeforeNext) : refusal;
    }
  };
}
