import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  admitConfirmation,
  CONFIRMATION_RULES,
  canMoveConfirmation,
  confirmationStateAt,
  isConfirmationSettled,
} from '../src/confirmation';

const { lifetimeMs, claimMs, mostPending, pauseMs, longestPauseMs, memoryMs } = CONFIRMATION_RULES;
const NOW = 10 * memoryMs;
const STATES = ['pending', 'claimed', 'denied', 'expired', 'done', 'failed', 'voided', 'unknown'];

const request = (fields = {}) => ({
  state: 'pending',
  fingerprint: 'a',
  expiresAt: NOW + 1,
  decidedAt: null,
  ...fields,
});
const denial = (decidedAt) => request({ state: 'denied', decidedAt });

describe('a confirmation', () => {
  it('can be claimed until the instant that it expires', () => {
    expect(canMoveConfirmation(request(), 'claimed', NOW)).toBe(true);
    expect(canMoveConfirmation(request(), 'claimed', NOW + 1)).toBe(false);
    expect(confirmationStateAt(request(), NOW + 1)).toBe('expired');
  });

  it('has no outcome without a claim', () => {
    expect(STATES.filter((to) => canMoveConfirmation(request(), to, NOW))).toEqual(['claimed', 'denied', 'voided']);
  });

  it('reads as unknown once its claim has lapsed, and still takes a late outcome', () => {
    const claimed = request({ state: 'claimed', decidedAt: NOW });
    expect(confirmationStateAt(claimed, NOW + claimMs - 1)).toBe('claimed');
    expect(confirmationStateAt(claimed, NOW + claimMs)).toBe('unknown');
    expect(confirmationStateAt({ ...claimed, decidedAt: null }, NOW)).toBe('unknown');
    expect(canMoveConfirmation(claimed, 'done', NOW + claimMs)).toBe(true);
  });

  it('is claimed at most once, and never moves once settled, whatever is tried and whenever', () => {
    const attempts = fc.array(fc.tuple(fc.constantFrom(...STATES), fc.integer({ min: 0, max: 2 * lifetimeMs })));
    fc.assert(
      fc.property(attempts, (tries) => {
        let record = request({ expiresAt: lifetimeMs });
        let claims = 0;
        for (const [to, now] of tries) {
          if (!canMoveConfirmation(record, to, now)) continue;
          expect(isConfirmationSettled(record.state)).toBe(false);
          if (to === 'claimed') expect([++claims, now < lifetimeMs]).toEqual([1, true]);
          record = { ...record, state: to, decidedAt: now };
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('admitting a request', () => {
  const open = { kind: 'open', expiresAt: NOW + lifetimeMs };

  it('merges it into the same one while that is pending or running', () => {
    for (const same of [request(), request({ state: 'claimed', decidedAt: NOW })]) {
      expect(admitConfirmation([same, denial(NOW)], 'a', NOW)).toEqual({ kind: 'merge', into: same });
    }
  });

  it('asks afresh once the same one is over, so an approval is never used again', () => {
    expect(
      admitConfirmation([request({ state: 'done', decidedAt: NOW }), request({ expiresAt: NOW })], 'a', NOW),
    ).toEqual(open);
  });

  it('waits for a place when too many are pending', () => {
    const full = Array.from({ length: mostPending }, (_, n) =>
      request({ fingerprint: `${n}`, expiresAt: NOW + 9 - n }),
    );
    expect(admitConfirmation(full, 'a', NOW)).toEqual({
      kind: 'wait',
      reason: 'too_many',
      until: NOW + 10 - mostPending,
    });
    expect(admitConfirmation(full.slice(1), 'a', NOW)).toEqual(open);
  });

  it.each([
    [1, pauseMs],
    [3, 4 * pauseMs],
    [2000, longestPauseMs],
  ])('pauses every action after %i denials', (denials, pause) => {
    const recent = Array(denials).fill(denial(NOW - pause + 1));
    expect(admitConfirmation(recent, 'another', NOW)).toEqual({ kind: 'wait', reason: 'denied', until: NOW + 1 });
    expect(admitConfirmation(recent, 'another', NOW + 1).kind).toBe('open');
  });

  it('forgets old denials', () => {
    expect(admitConfirmation([denial(NOW - memoryMs), denial(null), denial(NOW - pauseMs)], 'a', NOW)).toEqual(open);
  });
});
