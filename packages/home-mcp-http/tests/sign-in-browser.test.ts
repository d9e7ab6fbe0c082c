import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { readFirstPart } from '../src/storage/backup-format';
import { addAuthenticator, launchChromium, Person, startHosted } from './support';
import { started } from './support/databases';

let server;
let owner;
let browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([startHosted(), launchChromium()]);
  owner = await Person.join(server);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function phone() {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  onTestFinished(() => page.close());
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function shows(text) {
    await page.getByText(text).first().waitFor();
    const folder = process.env.HOME_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `sign-in-${text.replace(/\W+/g, '-')}.png`), fullPage: true });
  }
  async function enter(name, submit) {
    await page.getByLabel('User name').fill(name);
    await page.getByLabel('Password').fill(owner.password);
    await press(submit);
  }
  return {
    page,
    press,
    shows,
    open: (path) => page.goto(`${server.url}/smart-home${path}`),
    signIn: (name) => enter(name, 'Sign in with a password'),
    async join(name) {
      await page.goto((await owner.prove('/people/invite', { label: name })).copyable[0]);
      await enter(name, 'Create account');
      await shows('Create a passkey');
    },
  };
}

const count = async (table) => (await server.db.selectFrom(table).selectAll().execute()).length;

it('reloads after joining, and goes back to a link that says who is signed in', async () => {
  const { page, join, shows } = await phone();
  await join('reloader');
  await page.reload();
  await shows('Create a passkey');
  await page.goBack();
  await shows('You are signed in as reloader');
});

it('makes no second key from Back and Reload', async () => {
  const person = await owner.invite('typist', { passkey: false });
  await person.pairingCode();
  const { page, open, press, shows, signIn } = await phone();
  await open('/assistants/key');
  await signIn('typist');
  await page.getByLabel('Name', { exact: true }).fill('Laptop');
  await page.getByLabel('Your password').fill(person.password);
  await press('Make key');
  await shows('Your personal key');
  const keys = await count('grants');
  await page.reload();
  await shows('already sent');
  expect(await count('grants')).toBe(keys);
});

it('signs in and comes back, after being signed out or from the wrong account', async () => {
  await owner.invite('neighbour');
  const { houseId } = await owner.pairingCode();
  const { page, open, press, shows, signIn } = await phone();
  await open(`/houses/${houseId}/settings`);
  await signIn('neighbour');
  await shows('Signed in as neighbour');
  await page.getByRole('link', { name: 'Use another account' }).click();
  await signIn('owner');
  await page.waitForURL(`**/houses/${houseId}/settings`);

  await open('/account');
  await page.context().clearCookies();
  await press('Sign out');
  await shows('nothing was done');
  await page.getByRole('link', { name: 'Sign in' }).click();
  await signIn('owner');
  await page.waitForURL('**/smart-home/account');
});

it('asks for proof again before a late passkey is made, so the device keeps none that is refused', async () => {
  const { page, join, press, shows } = await phone();
  const device = await addAuthenticator(page);
  await join('latecomer');
  await server.db
    .updateTable('tickets')
    .set((row) => ({ expires_at: row('expires_at', '-', 11 * 60_000) }))
    .execute();
  await press('Create passkey');
  await shows('show again that it is you');
  expect(await device.passkeys()).toEqual([]);

  await page.getByLabel('Your password').fill(owner.password);
  await press('Continue');
  await press('Create passkey');
  await page.waitForURL('**/smart-home');
  expect(await device.passkeys()).toHaveLength(1);
});

it("downloads a backup from the server's page", async () => {
  const { page, press, shows, signIn } = await phone();
  const alone = await started();
  const { password } = await Person.join(alone, { passkey: false });
  await page.goto(`${alone.url}/smart-home/server`);
  await signIn('owner');
  await shows('Embedded database');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await page.getByRole('link', { name: 'Back up' }).click();
  await shows('Download a backup');
  await page.getByLabel('Your password').fill(password);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download backup')]);
  expect((await readFirstPart(await download.path())).tables.accounts).toMatchObject([{ name: 'owner' }]);
});

it('takes no key that cannot store a passkey', async () => {
  const { page, join, press, shows } = await phone();
  await addAuthenticator(page, { hasResidentKey: false });
  await join('keyholder');
  const passkeys = await count('passkeys');
  await press('Create passkey');
  await shows('must be able to store one');
  expect(await count('passkeys')).toBe(passkeys);
});

it('tells a device without the passkey what to do', async () => {
  const { page, open, press, shows, signIn } = await phone();
  await addAuthenticator(page);
  await open('/account/passkeys/new');
  await press('Sign in with a passkey');
  await shows('or sign in with your password');
  await signIn('owner');
  await press('Continue');
  await shows('open this page on the device that does');
});
