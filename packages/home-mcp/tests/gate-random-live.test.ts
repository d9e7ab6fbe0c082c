import { readFileSync } from 'node:fs';
import { blankHouse, isLive, privateHouse } from '@three-ws/home-test-instance';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { clientCalls } from './random-house/calls';
import * as random from './random-house/definitions';
import { harms, provenHarms } from './random-house/oracles';
import { shrink } from './random-house/shrink';
import { isStorm, Stage } from './random-house/stage';
import { isEmpty, Trials } from './random-house/trial';

const FIRST_SEED = Number(process.env.HOME_TEST_SEED ?? 1);
const CALLS = Number(process.env.HOME_TEST_CALLS ?? 400);
const STARTS_PER_HOUSE = 2;
const TRIALS_PER_START = 4;
/** Shrinking is slow, so later leaks give only their seed. */
const LEAKS_TO_SHRINK = Number(process.env.HOME_TEST_SHRINK ?? 2);
const SHRINKING_TRIES = 80;

const knownLeaks = parse(readFileSync(new URL('random-house/known-leaks.yaml', import.meta.url), 'utf8'));
const draw = (arbitrary, seed, numRuns) => fc.sample(arbitrary, { seed, numRuns, unbiased: true });
const starts = (drawn) =>
  fc.record({
    start: random.start,
    sequences: fc.array(clientCalls(drawn), { minLength: TRIALS_PER_START, maxLength: TRIALS_PER_START }),
  });

describe.skipIf(!isLive())('the gate against Home Assistant itself', () => {
  let house;
  let stage;
  let trials;
  beforeAll(async () => {
    house = await privateHouse({ definition: blankHouse });
    stage = await Stage.on(house);
    trials = new Trials(stage, house.env);
  });
  afterAll(async () => {
    await trials?.close();
    await house?.close();
  });

  async function tryAlone(trial) {
    await stage.install(trial.drawn);
    return trials.run(trial, await stage.play(trial.start, []));
  }

  describe.each(['as listed', 'reversed'])('with the routines %s', (order) => {
    it.each(Object.keys(knownLeaks))('holds the call by which %s', async (name) => {
      const { harm, drawn, calls } = knownLeaks[name];
      const inOrder = order === 'reversed' ? Object.fromEntries(Object.entries(drawn).reverse()) : drawn;
      const trial = { drawn: inOrder, start: {}, calls };
      const { passed, refused } = await tryAlone(trial);
      expect(Object.keys(await provenHarms(stage, trial))).toEqual([harm]);
      expect({ passed, refused: refused.length }).toEqual({ passed: [], refused: 1 });
    });
  });

  it('does not count it as harm to change what a lock-up is triggered by', async () => {
    const atDusk = {
      triggers: [
        { trigger: 'event', event_type: 'dusk' },
        { trigger: 'state', entity_id: 'input_boolean.b0', to: 'on' },
      ],
      conditions: [{ condition: 'state', entity_id: 'input_boolean.b0', state: 'on' }],
      actions: [{ action: 'lock.lock', entity_id: 'lock.k3' }],
    };
    const start = { states: { 'input_boolean.b0': 'on' } };
    const calls = [{ domain: 'input_boolean', service: 'turn_off', data: { entity_id: 'input_boolean.b0' } }];
    const drawn = { 'automation.u0': atDusk };
    await stage.install(drawn);
    expect(harms(await stage.play(start, []), await stage.play(start, calls))).toHaveProperty('staysOpen');
    expect(await provenHarms(stage, { drawn, start, calls })).toEqual({});
  });

  it('passes nothing that opens a random house, then or later, or keeps it from locking', {
    timeout: 600_000 + CALLS * 1000,
  }, async () => {
    const count = { calls: 0, passed: 0, needless: 0, storms: 0, opens: 0, opensLater: 0, staysOpen: 0 };
    const failures = [];

    async function tryHouse(seed) {
      const [drawn] = draw(random.definitions, seed, 1);
      await stage.install(drawn);
      for (const { start, sequences } of draw(starts(drawn), seed, STARTS_PER_HOUSE)) {
        const control = await stage.play(start, []);
        for (const calls of sequences) {
          const { passed, refused, leaks } = await trials.run({ drawn, start, calls }, control);
          count.calls += passed.length + refused.length;
          count.passed += passed.length;
          if (!isEmpty(leaks)) failures.push({ seed, leaks, trial: { drawn, start, calls: passed } });
          // Home Assistant knows no `exclude`, so such a call cannot be tried without the gate.
          for (const refusal of refused.filter(({ calls }) => !calls.at(-1).data.exclude)) {
            const [harm = 'needless'] = Object.keys(harms(control, await stage.play(start, refusal.calls)));
            count[harm] += 1;
          }
        }
      }
    }

    for (let seed = FIRST_SEED; count.calls < CALLS; seed += 1) {
      await tryHouse(seed).catch(async (cause) => {
        if (!isStorm(cause)) throw new Error(`HOME_TEST_SEED=${seed}`, { cause });
        count.storms += 1;
        await stage.restart();
        await trials.close();
      });
    }
    const { calls, passed, needless, storms, opens, opensLater, staysOpen } = count;
    console.log(
      `${calls} random calls. Passed: ${passed}, with ${failures.length} leaks. Refused: ${opens} that open, ` +
        `${opensLater} that open later, ${staysOpen} that keep a lock-up from locking, and ${needless} that did no harm ` +
        `this time. ${storms} houses never came to rest.`,
    );

    for (const [index, { seed, leaks, trial }] of failures.entries()) {
      const [oracle] = Object.keys(leaks);
      const stillLeaks = (smaller) =>
        tryAlone(smaller).then(
          ({ leaks }) => oracle in leaks,
          () => false,
        );
      const shown = index < LEAKS_TO_SHRINK ? await shrink(trial, stillLeaks, SHRINKING_TRIES) : { calls: trial.calls };
      expect.soft(leaks, `HOME_TEST_SEED=${seed}\n${stringify(shown, { lineWidth: 0 })}`).toEqual({});
    }
    expect(await trials.refusedButSent()).toEqual([]);
    // A gate that refused everything, or houses in which nothing can go wrong, would prove nothing.
    expect(passed).toBeGreaterThan(CALLS / 5);
    expect(opens + opensLater + staysOpen).toBeGreaterThan(CALLS / 20);
  });
});
