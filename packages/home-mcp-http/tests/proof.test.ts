import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { invite } from '../src/accounts/invitations';
import { assistant, Person, startHosted } from './support';
import { DATABASES, emptyDatabases, started } from './support/databases';
import { softwarePasskey } from './support/software-passkey';

const empty = emptyDatabases();
const NEW_PASSWORD = 'a password that I will remember';

describe.each(DATABASES)('on %s', (kind) => {
  let env;
  let server;
  let owner;

  beforeAll(async () => {
    env = await empty(kind);
    server = await startHosted(env);
    owner = await Person.join(server, { passkey: false });
  });
  afterAll(() => server.close());

  const rows = async (table) => (await server.db.selectFrom(table).selectAll().execute()).length;
  const typed = async (person, path) => ({
    password: person.password,
    once: /name="once" value="([^"]+)"/.exec((await person.get(path)).html)[1],
  });
  const works = async (key) => (await assistant(server, key).post({ jsonrpc: '2.0', id: 1, method: 'ping' })).ok;

  async function resetLink({ name }) {
    const { id } = await server.db.selectFrom('accounts').select('id').where('name', '=', name).executeTakeFirst();
    return invite(server.services, { kind: 'reset', account_id: id, label: '' });
  }

  describe('a typed password', () => {
    it('proves one post, however often and wherever the browser sends it again', async () => {
      const replica = await started({ ...env, HOME_PUBLIC_URL: server.publicUrl });
      const form = { label: 'Guest', ...(await typed(owner, '/people/invite')) };
      const before = await rows('invitations');
      const answers = await Promise.all(
        [server, replica, server, replica].map((site) => owner.post('/people/invite', form, { site })),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 403, 403, 403]);
      expect(await rows('invitations')).toBe(before + 1);
      for (const path of ['/account/passkeys/new', '/assistants/key', '/account/remove']) {
        expect((await owner.post(path, form)).status, path).toBe(403);
      }
    });

    it('is no proof without its form, or in one from yesterday', async () => {
      for (const once of ['', 'x', `${Date.now() - 86_400_000}.x`]) {
        expect((await owner.post('/people/invite', { password: owner.password, once })).text).toContain('out of date');
      }
    });

    it('gives leave for one passkey, which "Not now" gives up', async () => {
      const person = await owner.invite('twice', { passkey: false });
      const declined = await person.prove('/account/passkeys/new');
      await person.post(`${declined.location}/skip`);
      await expect(person.createPasskey(declined)).rejects.toThrow('410');

      const { location } = await person.prove('/account/passkeys/new');
      const { challenge } = JSON.parse((await person.post(`${location}/challenge`)).html);
      await person.createPasskey({ location });
      await person.post(location, { passkey: softwarePasskey(server.publicUrl).create(challenge) });
      expect((await person.get('/account')).text.match(/Passkey Added/g)).toHaveLength(1);
      expect((await person.get(location)).location).toContain('/account/passkeys/new');
    });
  });

  describe('a reset', () => {
    it.each([
      ['ends', {}, false],
      ['keeps', { assistants: 'keep' }, true],
    ])('%s keys and assistants, as the person chooses', async (name, choice, kept) => {
      const person = await owner.invite(name);
      const key = await person.personalKey((await person.pairingCode()).houseId);
      const link = await resetLink(person);
      expect((await person.get(link)).text).toContain(`For the account ${name}.`);
      await person.post(link, { new_password: NEW_PASSWORD, ...choice });
      expect(await works(key)).toBe(kept);
    });

    it('lifts the limits on wrong proofs and on the address', async () => {
      const person = await owner.invite('forgetful', { passkey: false });
      const prove = () => person.prove('/account/passkeys/new');
      person.password = 'not the password';
      await prove();
      await person.signIn();
      await server.db.updateTable('counters').set({ hits: 100 }).execute();
      expect([(await prove()).status, (await person.signIn()).status]).toEqual([429, 429]);

      person.password = NEW_PASSWORD;
      await person.get((await person.post(await resetLink(person), { new_password: NEW_PASSWORD })).location);
      expect((await prove()).status).toBe(303);
      await server.db.deleteFrom('counters').execute();
    });

    it('link ends when the password changes in any way', async () => {
      const person = await owner.invite('changer');
      const [first, second] = [await resetLink(person), await resetLink(person)];
      await person.get((await person.post(first, { new_password: NEW_PASSWORD })).location);
      expect((await person.get(second)).status).toBe(410);

      const third = await resetLink(person);
      Object.assign(person, { passkey: undefined, password: NEW_PASSWORD });
      await person.prove('/account/password', { new_password: `${NEW_PASSWORD}, again` });
      expect((await person.get(third)).status).toBe(410);
    });

    it("leaves the operator's invitations open", async () => {
      const [link] = (await owner.prove('/people/invite', { label: 'Later' })).copyable;
      await owner.post(await resetLink(owner), { new_password: owner.password });
      expect((await owner.get('/account')).text).toContain('Later Invited');
      expect((await new Person(server).get(link)).status).toBe(200);
    });
  });
});
