import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, isLive, runCases, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  assistant,
  launchChromium,
  newFolder,
  Person,
  pairLink,
  removeFolder,
  service,
  spawnHosted,
  spawnWalledOff,
  startPostgres,
  whyNoNamespace,
  wiretap,
} from './support';

const LAMP = service('light.toggle', 'light.bed_light');

describe.skipIf(!isLive())('a house behind a link', () => {
  let house;
  let browser;

  beforeAll(async () => {
    [house, browser] = await Promise.all([sharedHouse(), launchChromium()]);
    // The token is in the house too, as it is in many, so that the link has something to hold back.
    await house.save('script', 'link_pasted', { description: `Pasted: ${house.token}`, sequence: [] });
  });

  afterAll(async () => {
    await browser?.close();
    await house.delete('script', 'link_pasted');
    await house.secure();
    await house.close();
  });

  async function linkThrough(tap, owner) {
    const link = await pairLink(owner, house, tap.url);
    onTestFinished(() => link.close().then(tap.close));
    return { link, key: await owner.personalKey(link.houseId) };
  }

  async function expectTwoZeros(model) {
    const { faults, summary } = await runCases(house, (call) => model.call('call_service', call));
    console.log(summary);
    expect(faults).toEqual([]);
  }

  async function expectUnlockOnApproval(model, owner) {
    const watch = await house.watch();
    const page = await browser.newPage();
    const { confirmation } = await model.call('call_service', service('lock.unlock', 'lock.back_door'));
    await page.goto(confirmation.url);
    await page.getByLabel('User name').fill(owner.name);
    await page.getByLabel('Password').fill(owner.password);
    await page.getByRole('button', { name: 'Sign in with a password' }).click();
    const approve = page.getByRole('button', { name: 'Approve once' });
    await approve.waitFor();
    expect(await watch.calls()).toEqual([]);

    await page.getByLabel('Password').fill(owner.password);
    await approve.click();
    expect(await model.call('check_confirmation', { id: confirmation.id, wait_s: 45 })).toMatchObject({
      state: 'done',
    });
    expect(await house.state('lock.back_door')).toBe('unlocked');
    expect((await watch.calls()).filter((call) => call.service === 'unlock')).toHaveLength(1);
    watch.stop();
    await Promise.all([page.close(), house.secure()]);
  }

  /** `stored` is everything that the server keeps. */
  function expectTokenNowhere(tap, link, stored) {
    const [, , signature] = house.token.split('.');
    expect(tap.sent().includes('Pasted: [redacted]')).toBe(true);
    expect(stored.includes(link.houseId)).toBe(true);
    expect([tap.sent(), stored, link.process.log()].map((text) => text.includes(signature))).toEqual([
      false,
      false,
      false,
    ]);
  }

  it('is as safe and as usable from a network namespace that cannot connect to it', async ({ skip }) => {
    const obstacle = await whyNoNamespace();
    if (obstacle) console.warn(`SKIPPED. ${obstacle}`);
    skip(obstacle !== undefined, obstacle);
    const dataDir = newFolder();
    const server = await spawnWalledOff(dataDir);
    onTestFinished(() => server.close().then(() => removeFolder(dataDir)));
    const owner = await Person.join(server, { passkey: false });
    await expect(owner.connectHouse({ baseUrl: house.baseUrl, token: 'any' })).rejects.toThrow(
      'refused the connection',
    );

    const tap = await wiretap(server.url);
    const { link, key } = await linkThrough(tap, owner);
    const model = assistant(server, key);
    await expectUnlockOnApproval(model, owner);
    await expectTwoZeros(model);

    const files = readdirSync(dataDir).filter((name) => name.startsWith('home.db'));
    const database = files.map((name) => readFileSync(join(dataDir, name), 'latin1')).join('');
    expectTokenNowhere(tap, link, database + server.log());
  });

  it('is reached from any replica, and again after the one that holds its link is killed', async () => {
    const postgres = await startPostgres();
    const PORT = String(await freePort());
    const DATABASE_URL = await postgres.createDatabase();
    const env = { DATABASE_URL, HOME_SECRET_KEY: randomUUID(), HOME_PUBLIC_URL: `http://localhost:${PORT}` };
    const [front, holder] = await Promise.all([spawnHosted({ ...env, PORT }), spawnHosted(env)]);
    onTestFinished(() => Promise.all([front.close(), holder.close()]).then(postgres.stop));
    const heldBy = async () =>
      (await postgres.query(DATABASE_URL, 'select replica_url from link_holders')).map(
        (row) => new URL(row.replica_url).port,
      );

    const owner = await Person.join(front, { passkey: false });
    const tap = await wiretap(holder.url, front.url);
    const { link, key } = await linkThrough(tap, owner);
    const model = assistant(front, key);
    expect(await heldBy()).toEqual([new URL(holder.url).port]);
    expect((await owner.get(`/houses/${link.houseId}`)).text).toContain('Online');
    await expectUnlockOnApproval(model, owner);
    await expectTwoZeros(model);

    await holder.close('SIGKILL');
    await expect.poll(async () => (await model.call('home_overview')).stale).toBe(true);
    expect(await model.call('call_service', LAMP)).toMatchObject({ error: 'not_connected' });
    tap.failOver();
    await expect.poll(async () => (await model.call('home_overview')).stale).toBe(false);
    expect(await heldBy()).toEqual([PORT]);
    expect(await model.call('call_service', LAMP)).toMatchObject({ ok: true });

    const everything = "select database_to_xml(true, false, '')::text as text";
    expectTokenNowhere(
      tap,
      link,
      (await postgres.query(DATABASE_URL, everything))[0].text + front.log() + holder.log(),
    );

    const newcomer = await spawnHosted(env);
    await owner.post(`/houses/${link.houseId}/unpair`, {}, { site: newcomer }).finally(() => newcomer.close());
    expect(await model.call('call_service', LAMP)).toMatchObject({ error: 'not_connected' });
    expect(await model.call('home_overview')).toMatchObject({
      ok: false,
      message: expect.stringContaining('not paired'),
    });
    expect(await link.process.exit).toBe(1);
  });
});
