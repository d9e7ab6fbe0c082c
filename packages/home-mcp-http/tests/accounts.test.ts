import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { accountByPassword, newAccountName } from '../src/accounts/accounts';
import { pageRoutes } from '../src/pages';
import { hostedCommand, Person, startHosted } from './support';
import { softwarePasskey } from './support/software-passkey';

let server;
let owner;

beforeAll(async () => {
  server = await startHosted();
  owner = await Person.join(server);
});
afterAll(() => server.close());

describe('joining', () => {
  it('uses the first link once, and prints none once there is an operator', async () => {
    const again = await new Person(server).post(server.setupLink, { name: 'second', new_password: owner.password });
    expect(again.status).toBe(410);
    const restarted = await startHosted({ HOME_DATA_DIR: server.dataDir });
    await restarted.close();
    expect(restarted.setupLink).toBeUndefined();
  });

  it('keeps an invitation, and the typed name, when the name or password is turned down', async () => {
    const [link] = (await owner.prove('/people/invite', { label: 'Guest' })).copyable;
    const guest = new Person(server);
    const short = await guest.post(link, { name: 'guest', new_password: 'short' });
    expect(short.text).toContain('from 12 to 256 characters');
    expect(short.html).toContain('value="guest"');
    expect((await guest.post(link, { name: ' Owner ', new_password: guest.password })).text).toContain('is taken');
    expect((await guest.post(link, { name: 'guest', new_password: guest.password })).status).toBe(303);
    expect((await guest.get(link)).status).toBe(410);
  });

  it('lets only the operator invite, and withdraw', async () => {
    const member = await owner.invite('member');
    expect((await member.prove('/people/invite', { label: 'x' })).status).toBe(403);
    const [link] = (await owner.prove('/people/invite', { label: 'Later' })).copyable;
    const [withdraw] = /\/invitations\/[\w-]+\/withdraw/.exec((await owner.get('/account')).html);
    expect((await member.post(withdraw)).status).toBe(403);
    expect((await member.get(link)).status).toBe(200);
    await owner.post(withdraw);
    expect((await member.get(link)).status).toBe(410);
  });
});

describe('signing in', () => {
  it('takes the name as a phone types it, and sets a locked-down cookie', async () => {
    const answer = await new Person(server, 'Owner ').signIn();
    expect(answer.status).toBe(303);
    expect(answer.headers.get('set-cookie')).toMatch(/^__Host-.*Path=\/; HttpOnly; Secure; SameSite=Lax$/);
  });

  it('answers a wrong password and an unknown name alike', async () => {
    const wrong = await new Person(server, 'owner', 'not the password').signIn();
    const unknown = await new Person(server, 'nobody').signIn();
    expect([wrong.status, wrong.text]).toEqual([403, unknown.text]);
  });

  it('signs in by passkey, once for each challenge', async () => {
    const visitor = new Person(server);
    const passkey = owner.passkey.get(JSON.parse((await visitor.post('/sign-in/challenge')).html).challenge);
    expect((await visitor.post('/sign-in', { passkey })).status).toBe(303);
    expect((await new Person(server).post('/sign-in', { passkey })).status).toBe(403);
  });

  it.each([
    ['/requests/abc', '/smart-home/requests/abc'],
    ['https://elsewhere.invalid/', '/smart-home'],
    ['/../oauth/authorize', '/smart-home'],
  ])('goes on to %s only if it is one of its pages', async (next, path) => {
    const { location } = await new Person(server).post(`/sign-in?next=${next}`, {
      name: 'owner',
      password: owner.password,
    });
    expect(location).toBe(server.url + path);
  });

  it('ends the session on the server at sign-out', async () => {
    const person = new Person(server);
    await person.signIn();
    const cookie = [...person.cookies].map((pair) => pair.join('=')).join();
    await person.post('/sign-out');
    expect((await person.send('/account', { headers: { cookie } })).location).toContain('/sign-in');
  });
});

describe('every page', () => {
  const OPEN = /^\/(assets|sign-in|join|welcome)\b/;
  const routes = (method) =>
    pageRoutes(server.services)
      .routes.filter((route) => route.method === method && !OPEN.test(route.path))
      .map(({ path }) => path.replace(':id', 'x'));

  it('needs a session', async () => {
    const stranger = new Person(server);
    expect(routes('GET').length).toBeGreaterThan(15);
    for (const path of routes('GET')) expect((await stranger.get(path)).location, path).toContain('/sign-in?next=');
    for (const path of routes('POST')) expect((await stranger.post(path)).status, path).toBe(403);
  });

  it('refuses a post from another origin, with none, or without the form token', async () => {
    for (const path of routes('POST')) {
      for (const origin of ['http://localhost:1', 'null', '']) {
        expect((await owner.post(path, {}, { headers: { origin } })).text, path).toContain('can only be sent from');
      }
      expect((await owner.post(path, { csrf: 'wrong' })).text, path).toContain('out of date');
    }
  });

  it('cannot be framed, cached, or run inline script', async () => {
    const { headers } = await owner.get('/account');
    expect(headers.get('content-security-policy')).toMatch(/script-src 'self';.*frame-ancestors 'none'/);
    expect(headers.get('referrer-policy')).toBe('same-origin');
    expect(headers.get('cache-control')).toBe('no-store');
  });
});

describe('fresh proof', () => {
  it('is needed for whatever widens access, and a password is none beside a passkey', async () => {
    const { houseId } = await owner.pairingCode();
    const paths = [
      ...['token', 'sign-in', 'link'].map((way) => `/houses/new/${way}`),
      ...['lists', 'allow', 'unguard', 'invite', 'people/x', 'people/x/remove', 'join', 'gateway', 'remove'].map(
        (page) => `/houses/${houseId}/${page}`,
      ),
      ...['password', 'remove', 'passkeys/new', `passkeys/${owner.passkey.id}/remove`].map(
        (page) => `/account/${page}`,
      ),
      '/assistants/key',
      '/people/invite',
    ];
    for (const path of paths) {
      const page = await owner.post(path, { password: owner.password });
      expect([page.status, page.text], path).toEqual([
        403,
        expect.stringContaining("takes one of this account's passkeys"),
      ]);
    }
  });

  it('holds for one post, to one page, from one session, with the user verified', async () => {
    const path = '/people/invite';
    const proof = await owner.proof(path);
    const otherSession = new Person(server);
    await otherSession.signIn();
    expect((await otherSession.post(path, proof)).status).toBe(403);
    expect((await owner.post('/assistants/key', proof)).status).toBe(403);
    expect((await owner.post(path, proof)).status).toBe(200);
    expect((await owner.post(path, proof)).status).toBe(403);
    expect((await owner.post(path, await owner.proof(path, { verified: false }))).status).toBe(403);
    expect((await owner.post(path, { passkey: '{"id":' })).status).toBe(403);
  });

  it("is not given by another account's passkey", async () => {
    const other = await owner.invite('other');
    const { challenge } = JSON.parse(
      (await owner.post('/proof-challenge', { path: '/smart-home/people/invite' })).html,
    );
    expect((await owner.post('/people/invite', { passkey: other.passkey.get(challenge) })).status).toBe(403);
  });

  it('cannot be skipped by registering a passkey against a challenge meant for something else', async () => {
    const { location } = await owner.prove('/account/passkeys/new');
    const { html } = await owner.post('/proof-challenge', { path: new URL(location).pathname });
    const passkey = softwarePasskey(server.publicUrl).create(JSON.parse(html).challenge);
    expect((await owner.post(location, { passkey })).text).toContain('not accepted');
  });

  it('is the password for an account with no passkey, and changing it signs other browsers out', async () => {
    const plain = await owner.invite('plain', { passkey: false });
    const elsewhere = new Person(server, 'plain');
    await elsewhere.signIn();
    const change = { new_password: 'a brand new password' };
    expect(
      (
        await plain.post('/account/password', {
          ...change,
          ...(await plain.proof('/account/password')),
          password: 'wrong',
        })
      ).status,
    ).toBe(403);
    expect((await plain.prove('/account/password', change)).status).toBe(303);
    expect((await elsewhere.get('/account')).status).toBe(303);
    expect((await plain.get('/account')).status).toBe(200);
    expect((await new Person(server, 'plain', change.new_password).signIn()).status).toBe(303);
  });
});

describe('accounts', () => {
  it("see only their own houses, even the operator's", async () => {
    const member = await owner.invite('neighbour');
    const { houseId } = await member.pairingCode();
    const key = await member.personalKey(houseId);
    const { id: grantId } = await server.db
      .selectFrom('grants')
      .select('id')
      .where('house_id', '=', houseId)
      .executeTakeFirst();

    for (const page of ['', '/rules', '/settings', '/remove']) {
      expect((await owner.get(`/houses/${houseId}${page}`)).status).toBe(404);
    }
    for (const page of ['lists', 'settings', 'remove', 'unpair', 'gateway']) {
      expect((await owner.prove(`/houses/${houseId}/${page}`)).status).toBe(404);
    }
    await expect(owner.pairingCode(houseId)).rejects.toThrow('404');
    await expect(owner.personalKey(houseId)).rejects.toThrow('one of your houses');
    await owner.post(`/assistants/${grantId}/revoke`);
    expect((await member.get('/assistants')).text).toContain('Test assistant');
    expect(server.log()).not.toContain(key);
  });

  it('leave nothing behind when removed', async () => {
    const leaver = await owner.invite('leaver');
    await leaver.personalKey((await leaver.pairingCode()).houseId);
    const { id } = await server.db.selectFrom('accounts').select('id').where('name', '=', 'leaver').executeTakeFirst();
    await leaver.prove('/account/remove');
    for (const { name } of await server.db.introspection.getTables()) {
      expect(JSON.stringify(await server.db.selectFrom(name).selectAll().execute()), name).not.toContain(id);
    }
    expect((await leaver.signIn()).status).toBe(403);
  });

  it('are recovered by reset-password, which also removes passkeys and sessions', async () => {
    const lost = await owner.invite('lost');
    for (let guess = 0; guess < 11; guess++) await accountByPassword(server.db, 'lost', 'wrong').catch(() => {});
    const env = { HOME_DATA_DIR: server.dataDir };
    expect((await hostedCommand(['reset-password', 'lots'], env)).stderr).toMatch(/no such account.*lost/);
    const [link] = /http\S+/.exec((await hostedCommand(['reset-password', 'Lost'], env)).stdout);
    expect(new URL(link).origin).toBe(server.url);
    const found = new Person(server, 'lost', 'a password that I will remember');
    await found.post(link, { new_password: found.password });
    expect((await found.get('/account')).text).toContain('No passkey yet');
    expect((await lost.get('/account')).status).toBe(303);
    expect((await lost.signIn()).status).toBe(403);
    expect((await accountByPassword(server.db, 'lost', found.password)).name).toBe('lost');
  });

  it('take a name with the apostrophe that a phone types', () => {
    expect(newAccountName('O’Neil ')).toBe("o'neil");
  });

  it('keep no password, session or link in the clear', () => {
    const stored = ['home.db', 'home.db-wal'].map((name) => readFileSync(join(server.dataDir, name), 'latin1')).join();
    for (const secret of [owner.password, ...owner.cookies.values(), server.setupLink.split('/').at(-1)]) {
      expect(stored + server.log()).not.toContain(secret);
    }
  });
});
