import { equal } from 'node:assert/strict';
import type { Thing } from '../house/census';
import { seeded } from '../measure/random';
import type { Trials } from '../measure/timing';
import type { Bench } from '../section';

export type Switch = 'turn_on' | 'turn_off';

/** Trials that each switch some lamp to the state that it is not in, and then ask Home Assistant whether it is. */
export function switchingLamps(
  { house, census, seed }: Bench,
  send: (lamp: Thing, service: Switch) => unknown,
): Trials {
  const random = seeded(seed);
  const stateOf = async ({ id }: Thing) => (await house.rest<{ state: string }>('GET', `states/${id}`)).state;
  return async () => {
    const lamp = random.pick(census.lamps);
    const wanted = (await stateOf(lamp)) === 'on' ? 'off' : 'on';
    return {
      run: () => send(lamp, `turn_${wanted}`),
      check: async () => equal(await stateOf(lamp), wanted, `${lamp.id} is not ${wanted}`),
    };
  };
}
