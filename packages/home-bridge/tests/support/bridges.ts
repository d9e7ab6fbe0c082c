import { sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { HomeBridge } from '../../src';

/** Long enough that a busy machine is not taken for a fault. */
const PATIENT = { connect: 30_000, heartbeat: 60_000 };

/** A bridge that is closed when the test ends. */
export function newBridge(options) {
  const home = new HomeBridge({ ...options, deadlines: { ...PATIENT, ...options.deadlines } });
  onTestFinished(() => home.close());
  return home;
}

export async function connectedBridge({ baseUrl, token }, options = {}) {
  const home = newBridge({ baseUrl, token, ...options });
  await home.connect();
  return home;
}

/** The shared house, secured before each test, with a bridge to it and Home Assistant's own account of events. */
export function useHouse() {
  const rig = { house: undefined, home: undefined, watch: undefined };
  beforeAll(async () => {
    rig.house = await sharedHouse();
    rig.home = new HomeBridge({ baseUrl: rig.house.baseUrl, token: rig.house.token, deadlines: PATIENT });
    await rig.home.connect();
    rig.watch = await rig.house.watch();
  });
  beforeEach(async () => {
    await rig.house.secure();
    await rig.watch.clear();
  });
  afterAll(async () => {
    rig.home.close();
    await rig.house.secure();
    await rig.house.close();
  });
  return rig;
}

/** Saves a definition for the length of the test. */
export async function saveForTest(house, kind, id, config) {
  onTestFinished(() => house.delete(kind, id));
  await house.save(kind, id, config);
}

export function failure(promise) {
  return promise.then(
    (result) => Promise.reject(new Error(`Expected a failure, but got ${JSON.stringify(result)}`)),
    (error) => error,
  );
}

export const UNLOCK = { action: 'lock.unlock', target: { entity_id: 'lock.back_door' } };
export const LAMP_ON = { action: 'light.turn_on', target: { entity_id: 'light.bed_light' } };
