import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, isLive, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { assistant, launchChromium, newFolder, removeFolder, service, startHosted, startPostgres } from './support';
import { PHONE, phoneIn } from './support/screens';

const UNLOCK = service('lock.unlock', 'lock.back_door');
const unlocking = { action: 'lock.unlock', target: { entity_id: 'lock.back_door' } };
const nightly = (alias, at) => ({ alias, triggers: [{ trigger: 'time', at }], actions: [unlocking] });

/** With two replicas, the assistant asks on one and the person decides on the other. */
describe.skipIf(!isLive()).each([1, 2])('what an approval says, on %i replica(s)', (replicas) => {
  let house;
  let watch;
  let proxy;
  let postgres;
  let browser;
  let phone;
  let model;
  let housePage;
  const servers = [];
  const settings = newFolder();

  beforeAll(async () => {
    [house, browser, postgres] = await Promise.all([
      sharedHouse(),
      launchChromium(),
      replicas > 1 ? startPostgres() : undefined,
    ]);
    [proxy, watch, phone] = await Promise.all([tcpProxy(house.baseUrl), house.watch(), phoneIn(browser)]);
    const PORT = String(await freePort());
    const env = {
      ...{ ...house.env, HOME_ASSISTANT_URL: proxy.url, HOME_POLICY_FILE: join(settings, 'policy') },
      ...(postgres && { DATABASE_URL: await postgres.createDatabase(), HOME_SECRET_KEY: randomUUID() }),
      HOME_PUBLIC_URL: `http://localhost:${PORT}`,
    };
    writeFileSync(env.HOME_POLICY_FILE, 'home.destructive=true');
    servers.push(await startHosted({ ...env, PORT }));
    if (postgres) servers.push(await startHosted(env));

    await phone.page.goto(servers[0].setupLink);
    await phone.createAccount('owner');
    await phone.follow('Connect this house');
    await phone.press('Check and connect');
    await phone.heading('Reference House');
    housePage = phone.page.url();
    await phone.page.goto(`${servers[0].url}/smart-home/assistants/key`);
    await phone.page.getByLabel('Name').fill('Claude');
    await phone.page.getByLabel('Control and edit').check();
    await phone.press('Make key');
    model = assistant(servers.at(-1), await phone.page.locator('.copy code').innerText());
  });

  /** A page that was left open would go on to say that its request is gone. */
  async function forgetRequests() {
    await phone.page.goto('about:blank');
    await servers[0].db.deleteFrom('confirmations').execute();
  }

  beforeEach(async () => {
    await forgetRequests();
    await house.secure();
    await watch.clear();
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), ...servers.map((server) => server.close())]);
    await Promise.all([postgres?.stop(), proxy?.close(), house.secure()]);
    await house.close();
    removeFolder(settings);
  });

  async function saved(kind, id, config) {
    await house.save(kind, id, config);
    onTestFinished(() => house.delete(kind, id).catch(() => {}));
    await watch.clear();
  }

  /** Asks, opens the link, checks how the page looks, and returns the headline. */
  async function ask(args, tool = 'call_service') {
    const result = await model.call(tool, args);
    expect(result).toHaveProperty('confirmation');
    await phone.page.goto(result.confirmation.url);
    const headline = await phone.page.locator('h1').innerText();
    await look(`approval-${headline.toLowerCase().match(/\w+/g).slice(0, 5).join('-')}`, undefined, denyIsInSight);
    return headline;
  }

  /** The looks do not depend on the replicas. */
  const look = (name, title?, check?) => (replicas === 1 ? phone.inspect(name, title, check) : phone.heading(title));

  async function denyIsInSight() {
    for (const part of [phone.page.getByRole('button', { name: 'Deny' }), phone.page.locator('[data-countdown]')]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThanOrEqual(PHONE.height);
    }
  }

  it('names an automation and its trigger, and can switch it off again', async () => {
    await saved('automation', 'hosted_night', nightly('Night door', '03:17:00'));
    await house.run('automation.turn_off', 'automation.night_door');
    expect(await ask(service('automation.turn_on', 'automation.night_door'))).toBe(
      'Let the automation “Night door” unlock Back Door every time the clock reaches 03:17?',
    );
    await phone.press('Approve for every time');
    await look('ending-automation', 'Back Door is still locked');
    expect(await phone.text()).toContain('Night door is switched on');
    await phone.press('Switch it off');
    await house.waitForState('automation.night_door', 'off');
  });

  it('shows an edit before and after, in words', async () => {
    const lamp = { action: 'light.turn_on', target: { entity_id: 'light.bed_light' } };
    await saved('automation', 'hosted_edit', { ...nightly('Wake up', '03:17:00'), actions: [lamp] });
    const config = { ...nightly('Wake up', '03:19:00'), actions: [lamp, unlocking] };
    expect(await ask({ id: 'hosted_edit', config }, 'save_automation')).toBe(
      'Let the automation “Wake up” unlock Back Door every time the clock reaches 03:19?',
    );
    expect((await phone.text()).replace(/\s+/g, ' ')).toContain(
      'When Before At 03:17:00 After At 03:19:00 Does Before Turn on Bed Light After Turn on Bed Light Unlock Back Door',
    );
    await phone.press('Approve for every time');
    await look('ending-edit', 'The edit is saved');
    expect(await phone.text()).toContain('Wake up is switched on');
  });

  it('says "in 8 hours", then that it is still to come, and stops it', async () => {
    await saved('script', 'hosted_late', { alias: 'Late visitor', sequence: [{ delay: '08:00:00' }, unlocking] });
    expect(await ask(service('script.turn_on', 'script.hosted_late'))).toBe(
      'Let the script “Late visitor” unlock Back Door in 8 hours?',
    );
    await phone.press('Approve once');
    await look('ending-later', 'Back Door is still locked');
    expect(await phone.text()).toMatch(/not over yet\.\s+Still to come\s+Late visitor is still running/);
    await phone.press('Stop it');
    await house.waitForState('script.hosted_late', 'off');
    await expect.poll(phone.text).not.toContain('Still to come');
    expect(await watch.opened()).toEqual([]);
  });

  it('gives the time of a waiting call, which happens once, and stops it', async () => {
    expect(await ask({ ...UNLOCK, at: 'in 3h' })).toMatch(/^On \w+day \d+ \w+( \d+)?, \d\d:\d\d, unlock Back Door\?$/);
    await phone.press('Approve once');
    await phone.heading('Back Door is still locked');
    expect(await phone.text()).toContain('It is waiting in Home Assistant');
    await phone.press('Stop it');
    await expect.poll(phone.text).not.toContain('Still to come');
    expect(await watch.opened()).toEqual([]);
  });

  it('says that switching a lock-up off lasts', async () => {
    const locking = { ...unlocking, action: 'lock.lock' };
    await saved('automation', 'hosted_lock_up', { ...nightly('Late lock-up', '03:21:00'), actions: [locking] });
    expect(await ask(service('automation.turn_off', 'automation.late_lock_up'))).toBe(
      'Keep the automation “Late lock-up” from securing Back Door?',
    );
    expect(await phone.text()).toContain('This can last');
    await phone.press('Approve');
    await house.waitForState('automation.late_lock_up', 'off');
    await look('ending-lock-up', 'Approved, and sent');
  });

  it('leads with the door when a script stops at a condition, or fails after unlocking', async () => {
    const never = {
      condition: 'template',
      value_template: "{{ states('sensor.outside_temperature') | float(0) > 99 }}",
    };
    await saved('script', 'hosted_stops', { alias: 'Heat wave', sequence: [never, unlocking] });
    expect(await ask(service('script.hosted_stops'))).toBe(
      'Let the script “Heat wave” unlock Back Door if its conditions hold?',
    );
    await phone.press('Approve once');
    await look('ending-stopped', 'Back Door is still locked');

    const broken = {
      action: 'light.turn_on',
      target: { entity_id: 'light.bed_light' },
      data: { brightness: 'bright' },
    };
    await saved('script', 'hosted_fails', { alias: 'Come in', sequence: [unlocking, broken] });
    await ask(service('script.hosted_fails'));
    await phone.press('Approve once');
    await look('ending-failed', 'Back Door is unlocked');
    expect(await phone.text()).toContain('not all of it worked');
  });

  it('leads with a door that an unreadable step opened', async () => {
    expect(await ask(service('switch.turn_on', 'switch.party_mode'))).toMatch(
      /^Switch Party Mode \(what that does cannot be checked\)/i,
    );
    await phone.press('Approve once');
    await look('ending-unread', 'Back Door is unlocked');
  });

  it.each([
    ['Approve once', 'Deny', 'Approved by owner with a passkey'],
    ['Deny', 'Approve once', 'Denied by owner'],
  ])('after %s, tells a second tab that its %s sent nothing', async (first, second, told) => {
    await ask(UNLOCK);
    // The first tab decides while this one, like a phone's in the background, has yet to hear of it.
    const url = phone.page.url();
    const form = await phone.page.locator('main').innerHTML();
    await phone.press(first);
    await phone.heading(first === 'Deny' ? 'Denied' : 'Back Door is unlocked');
    await phone.page.evaluate((markup) => {
      Object.assign(document.querySelector('main'), { innerHTML: markup }).dataset.live = '';
    }, form);
    await phone.press(second);
    await phone.page.waitForURL(`${url}?late`);
    expect(await phone.text()).toContain(`Your tap sent nothing. ${told}`);
    await look(`ending-late-${first === 'Deny' ? 'denied' : 'approved'}`);
    expect((await watch.calls()).filter((call) => call.service === 'unlock')).toHaveLength(first === 'Deny' ? 0 : 1);
  });

  it('names what was asked for, in plain words and with no ids', async () => {
    await saved('script', 'hosted_named', { alias: 'Admit the plumber', sequence: [unlocking] });
    await saved('scene', 'hosted_scene', { name: 'Open house', entities: { 'lock.back_door': 'unlocked' } });
    await saved('automation', 'hosted_helper', {
      triggers: [{ trigger: 'state', entity_id: 'input_boolean.quiet_hours', to: 'on' }],
      actions: [unlocking],
    });
    await house.run('input_boolean.turn_off', 'input_boolean.quiet_hours');
    await house.run('cover.open_cover', 'cover.garage_door');
    await house.waitForState('cover.garage_door', 'open');
    await phone.page.goto(`${housePage}/ways-in`);
    await phone.page.getByLabel('Find something').fill('fairy lights');
    await phone.press('Search');
    await phone.heading('Ways in');
    await phone.press('Guard');
    await phone.heading('Allowed and guarded');
    const headlines = [];
    for (const call of [
      service('script.turn_on', 'script.hosted_named'),
      service('scene.turn_on', 'scene.open_house'),
      service('input_boolean.turn_on', 'input_boolean.quiet_hours'),
      service('rest_command.ping_hook'),
      service('python_script.tidy'),
      service('camera.turn_off', 'camera.demo_camera'),
      service('switch.turn_on', 'switch.decorative_lights'),
      service('cover.toggle', 'cover.garage_door'),
    ]) {
      await forgetRequests();
      headlines.push(await ask(call));
    }
    expect(headlines).toEqual([
      'Let the script “Admit the plumber” unlock Back Door?',
      'Let the scene “Open house” unlock Back Door?',
      'Let Quiet Hours unlock Back Door?',
      'Run the command “ping hook” (what that does cannot be checked)?',
      'Run the command “tidy” (what that does cannot be checked)?',
      'Stop Demo camera from keeping watch?',
      'Switch on Decorative Lights Garage Door Fairy Lights (that may open the house)?',
      'Open or close Garage Door?',
    ]);
    expect(await phone.text()).toContain('Garage Door is open now');
  });

  it('says that nothing was sent when the house hangs, or the script has gone', async () => {
    await saved('script', 'hosted_gone', { alias: 'Soon gone', sequence: [unlocking] });
    await ask(service('script.turn_on', 'script.hosted_gone'));
    onTestFinished(() => proxy.resume());
    proxy.stall();
    await phone.press('Approve once');
    await phone.page.getByText('The house is not answering, so nothing was sent').waitFor();
    proxy.resume();
    await look('approval-hung', undefined, denyIsInSight);

    await house.delete('script', 'hosted_gone');
    await watch.clear();
    await phone.press('Approve once');
    await look('ending-gone', 'Nothing was sent');
    expect(await phone.text()).toContain('What it asked for no longer exists');
    expect(await watch.calls()).toEqual([]);
  });
});
