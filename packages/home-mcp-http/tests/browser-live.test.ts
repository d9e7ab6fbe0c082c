import { createServer } from 'node:http';
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { isLive, listenOnLoopback, OWNER_LOGIN, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium, service, spawnHosted } from './support';
import { phoneIn } from './support/screens';

const PASSWORD = 'correct horse battery staple';
const MARKUP = '<img src=x onerror="document.title=1">';

/** One person's path through the built server, in a real browser. Each step builds on the last. */
describe.skipIf(!isLive())('in Chromium', () => {
  let house;
  let watch;
  let server;
  let browser;
  let page;
  let authenticator, press, follow, heading, text, inspect;
  let client;
  let housePage;
  // Stands for the assistant's own callback, and for another site.
  const elsewhere = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<title>Elsewhere</title>'),
  );
  let elsewhereUrl;
  const scriptErrors = [];

  beforeAll(async () => {
    [house, server, browser] = await Promise.all([sharedHouse(), spawnHosted(), launchChromium()]);
    watch = await house.watch();
    elsewhereUrl = `http://127.0.0.1:${await listenOnLoopback(elsewhere)}`;
    ({ page, authenticator, press, follow, heading, text, inspect } = await phoneIn(browser));
    page.on('pageerror', (error) => page.url().startsWith(server.url) && scriptErrors.push(error.message));
  });

  afterAll(async () => {
    await Promise.all([client?.close(), browser?.close(), server?.close()]);
    elsewhere.close();
    await house.delete('script', 'hosted_markup').catch(() => {});
    await house.secure();
    await house.close();
  });

  const open = (path) => page.goto(`${server.url}/smart-home${path}`);
  const call = async (name, args) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text);

  /** Connects the SDK's client by OAuth, with the browser as its user agent. */
  async function authorise(client_name, atConsent) {
    const saved = {};
    const redirectUrl = `${elsewhereUrl}/callback`;
    const authProvider = {
      redirectUrl,
      clientMetadata: { client_name, redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
      clientInformation: () => saved.client,
      saveClientInformation: (information) => Object.assign(saved, { client: information }),
      tokens: () => saved.tokens,
      saveTokens: (tokens) => Object.assign(saved, { tokens }),
      codeVerifier: () => saved.verifier,
      saveCodeVerifier: (verifier) => Object.assign(saved, { verifier }),
      redirectToAuthorization: (url) => page.goto(url.href),
    };
    const transport = () => new StreamableHTTPClientTransport(new URL(`${server.url}/api/mcp`), { authProvider });
    const first = transport();
    await expect(new Client({ name: 'test', version: '1' }).connect(first)).rejects.toThrow(UnauthorizedError);
    await atConsent();
    await press('Allow');
    await page.waitForURL(`${redirectUrl}?*`);
    await first.finishAuth(new URL(page.url()).searchParams.get('code'));
    await client?.close();
    client = new Client({ name: 'test', version: '1' });
    await client.connect(transport());
  }

  it('creates the operator from the first link, with a passkey', async () => {
    await page.goto(server.setupLink);
    await inspect('join', 'Set up this server');
    await page.getByLabel('User name').fill('owner');
    await page.getByLabel('Password').fill(PASSWORD);
    await press('Create account');
    await inspect('create-passkey', 'Create a passkey');
    await press('Create passkey');
    await inspect('welcome', 'Connect your house');
  });

  it("connects the house on Home Assistant's own sign-in page", async () => {
    await follow('Connect a house');
    await inspect('connect', 'Connect a house');
    await follow('Sign in to Home Assistant');
    await page.getByLabel('address').fill(`${house.baseUrl}/lovelace/0`);
    await inspect('connect-sign-in', 'Sign in to Home Assistant');
    await press('Go to Home Assistant');
    await page.locator('input[name=username]').fill(OWNER_LOGIN.username);
    await page.locator('input[name=password]').fill(OWNER_LOGIN.password);
    await page.keyboard.press('Enter');
    await inspect('connect-finish', 'Back from Home Assistant');
    await press('Check and connect');
    await page.getByText('Kitchen').first().waitFor();
    housePage = page.url();
    await inspect('house');
    await follow('Ways in');
    await page.locator('summary', { hasText: 'scene' }).click();
    await inspect('ways-in', 'Ways in');
    expect(await text()).toContain('lock.');
  });

  it('authorises a real MCP client', async () => {
    await authorise('Claude', () => inspect('consent', 'Connect Claude?'));
    expect(await call('home_overview', {})).toMatchObject({ ok: true, stale: false });
  });

  it('keeps the door shut until a passkey approves, and then unlocks it once', async () => {
    await watch.clear();
    const { error, confirmation } = await call('call_service', service('lock.unlock', 'lock.back_door'));
    expect(error).toBe('needs_confirmation');
    await open('');
    await inspect('houses', 'Houses');

    await open('/account');
    await press('Sign out');
    await heading('Sign in');
    await page.goto(confirmation.url);
    await inspect('sign-in', 'Sign in');
    await press('Sign in with a passkey');
    await inspect('approval', /Unlock Back Door/i);
    expect(await page.locator('main').textContent()).toContain('lock.back_door');

    await authenticator.verifiesUser(false);
    await press('Approve once');
    await page.getByText('The passkey was not used').waitFor();
    expect(await watch.calls()).toEqual([]);

    await authenticator.verifiesUser(true);
    const waiting = call('check_confirmation', { id: confirmation.id, wait_s: 45 });
    await press('Approve once');
    await inspect('approved', 'Back Door is unlocked');
    expect(await waiting).toMatchObject({ state: 'done', outcome: { targets: [{ state: 'unlocked' }] } });
    expect(await house.state('lock.back_door')).toBe('unlocked');
    expect((await watch.calls()).filter((sent) => sent.service === 'unlock')).toHaveLength(1);
    await house.secure();
  });

  it('shows hostile names as text, ignores a post from another site, and takes a denial', async () => {
    await house.save('script', 'hosted_markup', {
      alias: `\u202e${MARKUP}`,
      sequence: [{ action: 'lock.unlock', target: { entity_id: 'lock.back_door' } }],
    });
    await authorise(MARKUP, () => heading(MARKUP));
    await watch.clear();
    const { confirmation } = await call('call_service', service('script.turn_on', 'script.hosted_markup'));
    for (const url of [`${housePage}/ways-in`, `${server.url}/smart-home/assistants`, confirmation.url]) {
      await page.goto(url);
      expect(await page.locator('main').textContent()).toContain(MARKUP);
      expect(await page.locator('main').textContent()).not.toContain('\u202e');
      expect(await page.locator('main img').count()).toBe(0);
    }
    await inspect('approval-by-script', /Unlock Back Door/i);

    await page.goto(elsewhereUrl);
    await page.setContent(`<form method="post" action="${confirmation.url}"><button>Send</button></form>`);
    await press('Send');
    await inspect('problem', 'That did not work');

    await page.goto(confirmation.url);
    await press('Deny');
    await inspect('denied', 'Denied');
    expect(await call('check_confirmation', { id: confirmation.id })).toMatchObject({ state: 'denied' });
    expect(await watch.calls()).toEqual([]);
  });

  it('has every other page accessible, and narrow enough for a phone', async () => {
    const pages = [
      ['requests', '/requests', 'Requests'],
      ['assistants', '/assistants', 'Assistants'],
      ['connect-token', '/houses/new/token', 'Paste a token'],
      ['account', '/account', 'owner'],
      ['password', '/account/password', 'Change password'],
      ['remove-account', '/account/remove', 'Remove your account?'],
      ['add-passkey', '/account/passkeys/new', 'Add a passkey'],
      ...['rules', 'lists', 'settings', 'gateway', 'remove'].map((name) => [
        `house-${name}`,
        `${housePage.split('/smart-home')[1]}/${name}`,
      ]),
    ];
    for (const [name, path, title] of pages) {
      await open(path);
      await inspect(name, title);
    }

    for (const [name, path, label, submit, title] of [
      ['key', '/assistants/key', 'Name', 'Make key', 'Your personal key'],
      ['invite', '/people/invite', 'Who is it for?', 'Create invitation', 'Send them this link'],
      ['link', '/houses/new/link', 'Name of the house', 'Get a pairing code', 'Give these to the link'],
    ]) {
      await open(path);
      await page.getByLabel(label).fill('Cabin');
      await inspect(name);
      await press(submit);
      await inspect(`${name}-made`, title);
    }
    await follow('Go to the house');
    await inspect('house-linked', 'Cabin');
    expect(scriptErrors).toEqual([]);
  });

  it('sends a form once, however fast it is clicked', async () => {
    await open('/sign-in');
    const sent = await page.evaluate(() => {
      const form = document.body.appendChild(document.createElement('form'));
      const submit = () => form.dispatchEvent(new Event('submit', { bubbles: true, cancelable: true }));
      return [submit(), submit()];
    });
    expect(sent).toEqual([true, false]);
  });

  it('gives the sign-in back to Home Assistant when the house is removed', async () => {
    const signIns = async () =>
      (await house.send({ type: 'auth/refresh_tokens' })).filter((token) => token.client_id === `${server.url}/`);
    expect(await signIns()).toHaveLength(1);
    await page.goto(`${housePage}/remove`);
    await press('Remove house');
    await heading('Houses');
    expect(await signIns()).toEqual([]);
  });
});
