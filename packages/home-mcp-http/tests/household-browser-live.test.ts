import { isLive, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { assistant, launchChromium, service, startHosted } from './support';
import { phoneIn } from './support/screens';

const LAMP = service('light.turn_on', 'light.bed_light');
const UNLOCK = service('lock.unlock', 'lock.back_door');

/** Two people and their phones. Each step builds on the last, and no page is reloaded to see a change. */
describe.skipIf(!isLive())('a household in Chromium', () => {
  let house;
  let proxy;
  let watch;
  let server;
  let browser;
  let owner;
  let partner;
  let housePage;
  const models = {};

  beforeAll(async () => {
    [house, browser] = await Promise.all([sharedHouse(), launchChromium()]);
    [proxy, watch, owner, partner] = await Promise.all([
      tcpProxy(house.baseUrl),
      house.watch(),
      phoneIn(browser),
      phoneIn(browser),
    ]);
    server = await startHosted({ ...house.env, HOME_ASSISTANT_URL: proxy.url });
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    await proxy?.close();
    await house.secure();
    await house.close();
  });

  const open = (phone, path) => phone.page.goto(`${server.url}/smart-home${path}`);
  const copyable = (phone) => phone.page.locator('.copy code').innerText();

  async function connectAssistant(phone, name) {
    await open(phone, '/assistants/key');
    await phone.page.getByLabel('Name').fill(name);
    await phone.press('Make key');
    return assistant(server, await copyable(phone));
  }

  async function find(name) {
    await owner.page.goto(`${housePage}/rules`);
    await owner.page.getByLabel('Find something').fill(name);
    await owner.press('Search');
    await owner.heading('Ways in');
  }

  it('connects the house that the server was started with, and invites a partner', async () => {
    await owner.page.goto(server.setupLink);
    await owner.createAccount('owner');
    await owner.inspect('offered');
    await owner.follow('Connect this house');
    await owner.press('Check and connect');
    await owner.heading('Reference House');
    housePage = owner.page.url();
    models.owner = await connectAssistant(owner, 'Claude');
    await owner.page.getByText('Claude Desktop').click();
    await owner.inspect('key-entries');

    await owner.page.goto(`${housePage}/invite`);
    await owner.page.getByLabel('Who is it for?').fill('My partner');
    await owner.inspect('invite');
    await owner.press('Create invitation');
    await partner.page.goto(await copyable(owner));
    await partner.inspect('invited', 'Join Reference House');
    await partner.follow('Create an account');
    await partner.createAccount('partner');
    models.partner = await connectAssistant(partner, 'ChatGPT');
    expect(await models.partner.call('call_service', LAMP)).toMatchObject({ ok: true });
  });

  it("holds the owner's guard, set by name, for both", async () => {
    await find('BED light');
    await owner.inspect('search');
    await owner.press('Guard');
    await owner.heading('Allowed and guarded');
    await watch.clear();
    for (const model of Object.values(models))
      expect(await model.call('call_service', LAMP)).toMatchObject({ refused: true });
    expect(await watch.calls()).toEqual([]);
  });

  it('shows a request on open pages, and then what the door did', async () => {
    await Promise.all([owner.page.goto(housePage), open(partner, '')]);
    await models.partner.call('call_service', UNLOCK);
    for (const phone of [owner, partner]) await phone.page.getByText('Unlock Back Door').waitFor();
    await partner.follow('Unlock Back Door');
    await partner.press('Approve once');
    await partner.heading('Back Door is unlocked');
    await expect.poll(owner.text).toMatch(/Not secure.*Back Door.*unlocked/s);
    expect(await owner.text()).not.toContain('Unlock Back Door');
    await owner.inspect('house-live');
    await house.secure();
    await partner.heading('Back Door was opened and is locked again');
    await open(owner, '/activity');
    await expect.poll(owner.text).toMatch(/Back Door was unlocked.*Approved\s+With a passkey\s+partner/s);
    await owner.inspect('activity-approved', 'Activity');
  });

  it('allows the door to one assistant for a time', async () => {
    await find('back door lock');
    await owner.page.getByRole('link', { name: 'Allow', exact: true }).first().click();
    await owner.page.getByLabel('Between these times').check();
    await owner.page
      .getByLabel('Until', { exact: true })
      .fill(`${new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10)}T15:00`);
    await owner.page.getByLabel("Only partner's ChatGPT").check();
    await owner.inspect('allow', 'Allow Back Door without asking?');
    await owner.press('Allow');
    await owner.inspect('rules', 'Allowed and guarded');
    expect(await owner.text()).toMatch(/Only partner's ChatGPT, until \w+day \d+ \w+.*, 15:00/);
    expect(await models.partner.call('call_service', UNLOCK)).toMatchObject({ ok: true });
    await house.secure();
    expect(await models.owner.call('call_service', UNLOCK)).toMatchObject({ refused: true });
  });

  it("takes the owner's answers to the review, and asks a member nothing", async () => {
    await partner.page.goto(housePage);
    expect(await partner.text()).not.toContain('Only you can know');
    await owner.page.goto(housePage);
    await owner.page.getByRole('heading', { name: 'Only you can know' }).waitFor();
    await owner.page.goto(`${housePage}/review`);
    await owner.inspect('review', 'Only you can know');
    const question = (about) =>
      owner.page.getByRole('listitem').filter({ has: owner.page.locator('strong', { hasText: about }) });
    const [hook, tidy] = [service('rest_command.ping_hook'), service('python_script.tidy')];

    await question('tidy').getByRole('button', { name: 'Yes' }).click();
    await owner.page.getByRole('button', { name: 'Ask the answered ones again' }).waitFor();
    expect(await question('tidy').count()).toBe(0);
    await question('ping hook').getByRole('link', { name: 'No' }).click();
    await owner.inspect('review-no', /ping hook/);
    await owner.press('No, allow it');
    await owner.heading('Only you can know');
    expect(await question('ping hook').count()).toBe(0);
    await server.db.deleteFrom('confirmations').execute();
    expect(await models.partner.call('call_service', tidy)).toMatchObject({ refused: true });
    expect(await models.partner.call('call_service', hook)).not.toHaveProperty('refused');
    await house.secure();
  });

  it('shows an offline house as offline in the list', async () => {
    await open(owner, '');
    proxy.refuse();
    await owner.page.getByText('Offline').waitFor();
    await owner.inspect('offline');
    proxy.resume();
    await owner.page.getByText('Offline').waitFor({ state: 'detached' });
  });

  it('removes the partner, whose open page and assistant lose the house, and whose doings stay', async () => {
    await partner.page.goto(housePage);
    await owner.page.goto(`${housePage}/people`);
    await owner.inspect('people');
    await owner.follow('partner');
    await owner.inspect('member', 'partner');
    await owner.follow('Remove from this house');
    await owner.press('Remove member');
    await partner.heading('Not found');
    await expect(models.partner.tools()).rejects.toThrow('401');
    expect(await models.owner.call('call_service', LAMP)).toMatchObject({ refused: true });

    await server.db.updateTable('confirmations').set({ expires_at: Date.now() }).execute();
    await open(owner, '/activity');
    await owner.inspect('activity', 'Activity');
    expect(await owner.text()).toMatch(
      /Remove partner.*Unlock: Back Door\s+Done, as allowed.*partner's ChatGPT.*Approved\s+With a passkey\s+partner/s,
    );
  });
});
