import { expect, it } from 'vitest';
import { secureHome } from '../src/writes/secure-home';

/** The options that the tool hands to the bridge. */
const optionsFor = (args) => secureHome.run(args, { home: async () => ({ secureHome: async (options) => options }) });

it.each([
  ['Night', 'night'],
  ['armed_home', 'home'],
  ['alarm_arm_vacation', 'vacation'],
  [true, 'away'],
  ['yes', 'away'],
  [false, undefined],
  ['none', undefined],
])('reads arm: %j as %s', async (sent, arm) => {
  expect(await optionsFor({ arm: sent })).toEqual({ arm });
});

it.each(['disarm', 'disarmed', 'custom_bypass'])('turns down arm: %j', (arm) => {
  expect(() => optionsFor({ arm })).toThrow(/"arm".*Nothing was done/);
});
