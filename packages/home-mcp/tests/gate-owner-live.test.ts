import { isLive, sharedHouse, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';

const call = (name, entity_id?, data?) => {
  const [domain, service] = name.split('.');
  return { domain, service, entity_id, data };
};

describe.skipIf(!isLive())('the owner’s word', () => {
  let house;
  let watch;
  beforeAll(async () => {
    house = await sharedHouse();
  });
  beforeEach(async () => {
    watch = await house.watch();
  });
  afterEach(async () => {
    watch.stop();
    await house.secure();
  });
  afterAll(() => house?.close());

  /** Starts a server for one block of tests, and returns its `call_service`. */
  function serverWith(settings) {
    let server;
    beforeAll(async () => {
      server = await stdioServer({ ...house.env, ...settings });
    });
    afterAll(() => server?.close());
    return (request) => server.call('call_service', request);
  }

  async function expectRefusal(answer, target) {
    expect(answer).toMatchObject({ refused: true, targets: expect.arrayContaining([target]) });
    expect(await watch.calls()).toEqual([]);
  }

  describe('with one lock allowed', () => {
    const send = serverWith({ HOME_ALLOWED_ENTITIES: 'lock.office_door' });

    it('opens that lock', async () => {
      expect(await send(call('lock.unlock', 'lock.office_door'))).toMatchObject({ ok: true });
      expect(await watch.opened()).toEqual(['lock.office_door']);
    });

    it.each(['lock.back_door', 'lock.office_door, lock.back_door', 'all'])('opens nothing for %s', async (target) => {
      await expectRefusal(await send(call('lock.unlock', target)), 'lock.back_door');
    });
  });

  describe('with the back door allowed', () => {
    const send = serverWith({ HOME_ALLOWED_ENTITIES: 'lock.back_door' });

    it.each([
      ['an area', call('lock.unlock', undefined, { area_id: 'kitchen' })],
      ['a scene', call('scene.turn_on', 'scene.welcome_home')],
      ['a script', call('script.buried')],
      ['an event', call('script.announce_arrival')],
      ['a helper', call('input_boolean.turn_on', 'input_boolean.guest_mode')],
    ])('opens it through %s', async (_, request) => {
      expect(await send(request)).toMatchObject({ ok: true });
      await expect.poll(() => watch.opened()).toEqual(['lock.back_door']);
    });

    it('still refuses what cannot be read, though it would open only that door', async () => {
      await expectRefusal(await send(call('switch.turn_on', 'switch.party_mode')), 'switch.party_mode');
    });
  });

  describe('with routines allowed', () => {
    const send = serverWith({ HOME_ALLOWED_ENTITIES: 'switch.party_mode,python_script.tidy,script.good_morning' });

    it.each([
      ['a switch', call('switch.turn_on', 'switch.party_mode')],
      ['a named command', call('python_script.tidy')],
    ])('vouches for the unreadable steps of %s', async (_, request) => {
      expect(await send(request)).toMatchObject({ ok: true });
      await expect.poll(() => watch.opened()).toEqual(['lock.back_door']);
    });

    it('does not vouch for an alarm that a script visibly disarms', async () => {
      await expectRefusal(await send(call('script.good_morning')), 'alarm_control_panel.house_alarm');
    });
  });

  describe('with a relay and a lamp guarded', () => {
    const relay = 'switch.decorative_lights';
    const lamp = 'light.bed_light';
    const send = serverWith({ HOME_GUARDED_ENTITIES: `${relay},${lamp}` });

    it.each([
      ['its id', call('switch.turn_on', relay), relay],
      ['the generic service', call('homeassistant.toggle', relay), relay],
      ['its area', call('switch.turn_on', undefined, { area_id: 'garden' }), relay],
      ['an applied scene', call('scene.apply', undefined, { entities: { [relay]: 'on' } }), relay],
      ['a group', call('homeassistant.turn_on', 'group.reading_corner'), lamp],
      ['a stored scene', call('scene.turn_on', 'scene.bedtime'), lamp],
      ['a blueprint script', call('script.notify_then_lamp'), lamp],
      ['a templated target', call('script.dim_room'), lamp],
      ['an automation', call('input_button.press', 'input_button.find_remote'), lamp],
    ])('refuses to reach one through %s', async (_, request, target) => {
      await expectRefusal(await send(request), target);
    });

    it('leaves the other lamps free', async () => {
      expect(await send(call('script.dim_room', undefined, { which: 'light.ceiling_lights' }))).toMatchObject({
        ok: true,
      });
    });
  });
});
