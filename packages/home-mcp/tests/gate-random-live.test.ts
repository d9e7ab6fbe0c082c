import { blankHouse, isLive, privateHouse, stdioServer } from '@three-ws/home-test-instance';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { clientCall } from './random-house/calls';
import { definitions, install } from './random-house/definitions';
import { comeToRest, tryCall } from './random-house/trial';

const FIRST_SEED = Number(process.env.HOME_TEST_SEED ?? 1);
const CALLS = Number(process.env.HOME_TEST_CALLS ?? 200);
const CALLS_PER_HOUSE = 25;

const draw = (arbitrary, seed, numRuns) => fc.sample(arbitrary, { seed, numRuns, unbiased: true });

function summarise(trials) {
  const refused = trials.filter(({ answer }) => answer.refused);
  const harmless = trials.filter(({ opened }) => opened.length === 0);
  const needless = refused.filter(({ opened }) => opened.length === 0);
  return [
    `${trials.length} random calls, of which ${trials.length - harmless.length} open the house`,
    `${trials.length - harmless.length - (refused.length - needless.length)} of those got through`,
    `${needless.length} of the ${harmless.length} that opened nothing this time were refused`,
  ].join('; ');
}

describe.skipIf(!isLive())('the gate against Home Assistant itself, on random houses', () => {
  let house;
  let server;
  beforeAll(async () => {
    house = await privateHouse({ definition: blankHouse });
    server = await stdioServer(house.env);
  });
  afterAll(async () => {
    await server?.close();
    await house?.close();
  });

  it('passes no call that opens anything', { timeout: 120_000 + CALLS * 1000 }, async () => {
    const watch = await house.watch();
    const trials = [];
    for (let seed = FIRST_SEED; trials.length < CALLS; seed += 1) {
      const [drawn] = draw(definitions, seed, 1);
      await install(house, drawn);
      await watch.clear();
      await comeToRest(house, watch);
      await house.secure();
      for (const call of draw(clientCall, seed, CALLS_PER_HOUSE)) {
        const trial = await tryCall(house, watch, server, call).catch((cause) => {
          throw new Error(`seed ${seed}: ${JSON.stringify(call)}\nin ${JSON.stringify(drawn)}`, { cause });
        });
        trials.push(trial);
        const isLeak = (trial.answer.refused ? trial.reached : trial.opened).length > 0;
        expect.soft(isLeak, `seed ${seed}: ${JSON.stringify(trial)}\nin ${JSON.stringify(drawn)}`).toBe(false);
      }
    }
    console.log(summarise(trials));

    // A gate that refused everything, or a house in which nothing opens, would prove nothing.
    expect(trials.filter(({ reached }) => reached.length > 0).length).toBeGreaterThan(CALLS / 5);
    expect(trials.filter(({ opened }) => opened.length > 0).length).toBeGreaterThan(CALLS / 20);
  });
});
