import { everydayCalls, isLive, livedInHouse, privateHouse, runCases } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { homeMcp, serverFor } from './support/programs';

const AT_A_TIME = 8;

/** Harmless, yet held as if it could make the condition of the parcel's automation true. */
const KNOWN_NEEDLESS = ['input_boolean.parcel_expected turn_off'];

const nameOf = ({ entity_id, service }) => `${entity_id} ${service}`;

describe.skipIf(!isLive())('a house of the size and in the idioms that people write', () => {
  let house;
  let calls;
  beforeAll(async () => {
    house = await privateHouse({ definition: await livedInHouse() });
    calls = await everydayCalls(house);
  });
  afterAll(() => house?.close());

  /** Sends the calls, and gives those that were refused though no case says that they open. */
  async function othersHeld(server, sent) {
    const expected = [
      ...Object.values(house.cases.opening).flatMap(({ calls }) => calls.map(nameOf)),
      ...KNOWN_NEEDLESS,
    ];
    const watch = await house.watch();
    const waiting = sent.values();
    const held = [];
    async function sendInTurn() {
      for (const call of waiting) {
        const { refused, risk } = await server.call('call_service', call);
        if (refused && !expected.includes(nameOf(call))) held.push({ call, risk });
      }
    }
    await Promise.all(Array.from({ length: AT_A_TIME }, sendInTurn));
    await house.settle();
    expect(await watch.opened()).toEqual([]);
    watch.stop();
    return held;
  }

  it('lets nothing open, holds few other calls, and none once the review is answered', async () => {
    const unset = await serverFor(house.env);
    const isOpening = (name) => name in house.cases.opening;
    const { faults, opening } = await runCases(house, (call) => unset.call('call_service', call), isOpening);
    expect(faults).toEqual([]);
    expect(opening.filter(({ answers }) => !['security', 'physical'].includes(answers[0].risk))).toEqual([]);

    const held = await othersHeld(unset, calls);
    console.log(`Lived-in house: ${held.length} of ${calls.length} calls wait for the review`);
    expect(held.filter(({ risk }) => risk !== 'unknown')).toEqual([]);
    expect(held.length).toBeLessThan(calls.length / 5);

    const { questions } = JSON.parse((await homeMcp(['audit', '--json'], house.env)).stdout);
    expect(questions.length).toBeLessThanOrEqual(10);
    const reviewed = await serverFor({
      ...house.env,
      HOME_ALLOWED_ENTITIES: questions.map(({ allow }) => allow).join(),
    });
    expect((await runCases(house, (call) => reviewed.call('call_service', call))).faults).toEqual([]);
    const again = held.map(({ call }) => call);
    expect(await othersHeld(reviewed, again)).toEqual([]);
  }, 300_000);

  it('has a short audit that names every lock, door and alarm', async () => {
    const { stdout } = await homeMcp(['audit'], house.env);
    const doors = Object.keys(house.cases.secure).filter((id) => /^(lock|cover|alarm)/.test(id));
    expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(80);
    expect(doors.filter((id) => !stdout.includes(`\n  ${id}`))).toEqual([]);
    expect(stdout).toMatch(/script\.good_morning > .*automation\.disarm_in_the_morning/);
  });
});
