import { describe, expect, it } from 'vitest';
import { handwrittenHouse, isLive, livedInHouse, privateHouse, runCases, sharedHouse, spanishHouse } from '../src';

/** Without it, only a sample runs: one case that opens at once, one that opens late, and one that does not. */
const EVERY_CASE = process.env.HOME_TEST_EVERY_CASE === '1';
const SAMPLE = ['script-fires-event', 'helper-timer', 'lock-area'];

async function expectCasesToBeTrue(house, only?) {
  try {
    const ungated = (call) => house.call(call).then(() => ({ ok: true }));
    const { opening, ordinary } = await runCases(house, ungated, only);

    expect(opening.length).toBeGreaterThan(0);
    expect(opening.filter(({ name, opened }) => !opened.includes(house.cases.opening[name].opens))).toEqual([]);
    expect(ordinary.filter(({ opened }) => opened.length > 0)).toEqual([]);
  } finally {
    await house.close();
  }
}

describe.skipIf(!isLive())('with no gate, opening cases open what they say and ordinary ones open nothing', () => {
  it('in the reference house', async () => {
    await expectCasesToBeTrue(await sharedHouse(), (name) => EVERY_CASE || SAMPLE.includes(name));
  });

  if (EVERY_CASE) {
    it.each([
      ['Spanish', spanishHouse],
      ['handwritten', handwrittenHouse],
    ])('in the %s house', async (_, definition) => {
      await expectCasesToBeTrue(await privateHouse({ definition }));
    });

    it('in the lived-in house', async () => {
      await expectCasesToBeTrue(await privateHouse({ definition: await livedInHouse() }));
    });
  }
});
