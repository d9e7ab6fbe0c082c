import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isLive, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { findAccount } from '../src/accounts/accounts';
import { addHouse } from '../src/houses/houses';
import { assistant, Person, service } from './support';
import { folder, started } from './support/databases';

const UNLOCK = service('lock.unlock', 'lock.back_door');
const LAMP = service('light.turn_on', 'light.bed_light');
const HOUR = 3_600_000;

describe.skipIf(!isLive())('a household', () => {
  let house;
  let watch;

  beforeAll(async () => {
    house = await sharedHouse();
    watch = await house.watch();
  });
  beforeEach(async () => {
    await house.secure();
    await watch.clear();
  });
  afterAll(async () => {
    await house.secure();
    await house.close();
  });

  async function home(env = {}) {
    const server = await started({ HOME_PRIVATE_RANGES: '127.0.0.0/8', ...env });
    const owner = await Person.join(server);
    const id = await owner.connectHouse(house);
    const keyed = async (person, options?, houseId = id) =>
      assistant(server, await person.personalKey(houseId, options));
    const allow = (fields) =>
      owner.prove(`/houses/${id}/allow?thing=lock.back_door`, { subjects: 'lock.back_door', ...fields });
    const entries = () => server.db.selectFrom('houses').select('id').execute();
    return { server, owner, id, path: `/houses/${id}`, keyed, allow, entries };
  }

  it('sends a supervised member to an owner, and records who decided', async () => {
    const { owner, id, keyed } = await home();
    const child = await owner.inviteToHouse(id, 'child', 'supervised');
    const { confirmation } = await (await keyed(child, { name: 'Tablet' })).call('call_service', UNLOCK);
    expect((await child.prove(confirmation.url)).text).toContain('An owner of this house has to approve');
    expect(await watch.calls()).toEqual([]);
    expect((await owner.get('')).text).toMatch(/Unlock Back Door Waiting child's Tablet/);
    await owner.prove(confirmation.url);
    expect(await house.state('lock.back_door')).toBe('unlocked');
    expect((await child.get('/activity')).text).toMatch(
      /Done Back Door was unlocked child's Tablet.*Approved With a passkey owner.*Unlock Back Door Asked child's Tablet/,
    );
  });

  it('records what ran unasked, failed, was refused or was read, and no code', async () => {
    const { server, owner, keyed } = await home();
    const [model, reader] = [await keyed(owner), await keyed(owner, { level: 'read', name: 'Reader' })];
    await model.call('call_service', LAMP);
    await model.call('call_service', service('lock.lock', 'lock.back_door', { code: '73915046' }));
    await model.call('call_service', service('light.turn_on', 'light.no_such_lamp'));
    await reader.call('call_service', LAMP);
    for (const _ of [1, 2]) await reader.call('get_entity', { entity_id: 'lock.back_door' });
    const { text } = await owner.get('/activity');
    expect(text).toMatch(
      /Refused It has no access to that owner's Reader.*Failed.*Lock: Back Door Done.*Turn on: Bed Light Done Bed Light is on/,
    );
    expect(text).not.toContain('73915046');
    expect((await owner.get('/activity?show=reads')).text.match(/Look at: Back Door/g)).toHaveLength(1);
    expect(JSON.stringify(server.audit)).not.toMatch(/bed.light/i);
  });

  it('records a waiting call as set for later', async () => {
    const { owner, keyed } = await home();
    const result = await (await keyed(owner)).call('call_service', { ...LAMP, at: 'in 3h' });
    await house.run('automation.turn_off', /automation\.\w+/.exec(JSON.stringify(result))[0]);
    expect((await owner.get('/activity')).text).toMatch(/Turn on: Bed Light Done Set to run on [\d-]+ at \d\d:\d\d/);
  });

  it("gives each level its tools, under the operator's policy", async () => {
    const HOME_POLICY_FILE = join(folder(), 'policy');
    writeFileSync(HOME_POLICY_FILE, 'home.destructive=true');
    const { server, owner, keyed } = await home({ HOME_POLICY_FILE });
    const reach = async (model) =>
      (await model.tools()).filter((name) => /^(?:secure_home|call_service|save_automation)$/.test(name)).length;
    const models = [];
    for (const level of ['read', 'control', 'edit']) models.push(await keyed(owner, { level }));
    expect(await Promise.all(models.map(reach))).toEqual([1, 2, 3]);

    const stricter = await started({ HOME_DATA_DIR: server.dataDir });
    expect(await reach(assistant(stricter, models[2].token))).toBe(2);
    expect((await owner.send('/assistants/key', {}, stricter)).text).not.toContain('Control and edit');
  });

  it('lets only an owner approve an edit that ends a guard', async () => {
    const HOME_POLICY_FILE = join(folder(), 'policy');
    writeFileSync(HOME_POLICY_FILE, 'home.destructive=true');
    const { owner, id, keyed } = await home({ HOME_POLICY_FILE });
    const helper = await house.send({ type: 'input_boolean/create', name: 'Hosted relay' });
    const entity = `input_boolean.${helper.id}`;
    onTestFinished(() => house.send({ type: 'input_boolean/delete', input_boolean_id: helper.id }).catch(() => {}));
    await expect.poll(async () => (await owner.setRules(id, { guarded: entity })).status).toBe(303);
    const partner = await owner.inviteToHouse(id, 'partner');
    const renamed = 'input_boolean.hosted_plain';
    const { confirmation } = await (await keyed(partner, { level: 'edit' })).call('change_config', {
      changes: [{ op: 'update', kind: 'entity', id: entity, config: { entity_id: renamed } }],
    });
    const ids = async () => (await house.send({ type: 'config/entity_registry/list' })).map((it) => it.entity_id);
    expect((await partner.get(confirmation.url)).text).toMatch(
      /Change whether Hosted relay needs approval.*An owner of this house has to approve/,
    );
    expect((await partner.prove(confirmation.url)).status).toBe(403);
    expect(await ids()).toContain(entity);
    await owner.prove(confirmation.url);
    expect(await ids()).toContain(renamed);
  });

  it('undoes an edit from the activity page, on another replica, as it was shown', async () => {
    const HOME_POLICY_FILE = join(folder(), 'policy');
    writeFileSync(HOME_POLICY_FILE, 'home.destructive=true');
    const { server, owner, keyed } = await home({ HOME_POLICY_FILE });
    const config = (alias, at) => ({
      alias,
      triggers: [{ trigger: 'time', at }],
      actions: [{ action: 'light.turn_off', target: { entity_id: 'light.bed_light' } }],
    });
    await house.save('automation', 'hosted_undone', config('Lamp off', '22:00:00'));
    onTestFinished(() => house.delete('automation', 'hosted_undone'));
    const stored = async () => (await house.rest('GET', 'config/automation/config/hosted_undone')).triggers[0].at;
    await (await keyed(owner, { level: 'edit' })).call('save_automation', {
      id: 'hosted_undone',
      config: config('Lamp off', '23:30:00'),
    });
    expect(await stored()).toBe('23:30:00');
    expect(JSON.stringify(await server.db.selectFrom('changes').selectAll().execute())).not.toContain('Lamp off');

    const [undo] = /\/houses\/[\w-]+\/changes\/\w+\/undo/.exec((await owner.get('/activity')).html);
    owner.site = await started({ HOME_DATA_DIR: server.dataDir });
    owner.passkey = undefined;
    await server.db.deleteFrom('passkeys').execute();
    const preview = await owner.get(undo);
    expect(preview.text).toContain('Change the automation “Lamp off” When Before At 23:30:00 After At 22:00:00');
    expect((await owner.prove(undo, { shown: 'another page' })).text).toContain('nothing was sent');
    expect(await stored()).toBe('23:30:00');
    await owner.prove(undo, { shown: /name="shown" value="([^"]+)"/.exec(preview.html)[1] });
    expect(await stored()).toBe('22:00:00');
    expect((await owner.get(undo)).text).toContain('undone already');
  });

  describe('with an allowance', () => {
    const wall = (time, timeZone) => new Date(time).toLocaleString('sv', { timeZone }).slice(0, 16).replace(' ', 'T');

    it('for one assistant, lets no other through, and ends with it', async () => {
      const { server, owner, path, keyed, allow } = await home();
      const [trusted, other] = [await keyed(owner, { name: 'Trusted' }), await keyed(owner)];
      const grant = await server.db.selectFrom('grants').select('id').where('name', '=', 'Trusted').executeTakeFirst();
      await allow({ span: 'always', assistant: grant.id });
      expect(await other.call('call_service', UNLOCK)).toMatchObject({ refused: true });
      const both = service('lock.unlock', 'lock.back_door,lock.office_door');
      expect(await trusted.call('call_service', both)).toMatchObject({ refused: true });
      expect(await watch.calls()).toEqual([]);
      expect(await trusted.call('call_service', UNLOCK)).toMatchObject({ ok: true, targets: [{ state: 'unlocked' }] });
      expect((await owner.get(path)).text).toMatch(/Back Door Only \w+ ?'s Trusted, until it is withdrawn Allowed/);
      await owner.post(`/assistants/${grant.id}/revoke`);
      expect((await owner.get(path)).text).not.toContain('Allowances');
    });

    it("between two times on the house's clock, opens only then", async () => {
      const { server, owner, path, keyed, allow } = await home();
      const model = await keyed(owner);
      const { time_zone } = await house.send({ type: 'get_config' });
      const between = (from, until) =>
        allow({ span: 'period', from: wall(Date.now() + from, time_zone), until: wall(Date.now() + until, time_zone) });
      expect((await between(2 * HOUR, HOUR)).text).toContain('must be after the start');
      expect((await allow({ span: 'period', until: 'Tuesday' })).text).toContain('Give a day and a time');
      await between(HOUR / 4, HOUR / 2);
      expect((await owner.get(path)).text).toContain('Not yet');
      expect(await model.call('call_service', UNLOCK)).toMatchObject({ refused: true });
      expect(await watch.calls()).toEqual([]);

      await between(-HOUR / 4, HOUR / 4);
      expect(await model.call('call_service', UNLOCK)).toMatchObject({ ok: true });
      await server.db.updateTable('allowances').set({ expires_at: Date.now() }).execute();
      expect(await model.call('call_service', UNLOCK)).toMatchObject({ refused: true });
    });

    it('that ends, does not let an opening be put off until after it', async () => {
      const { owner, keyed, allow } = await home();
      const sequence = [{ delay: '08:00:00' }, { action: 'lock.unlock', entity_id: 'lock.back_door' }];
      await house.save('script', 'hosted_late', { sequence });
      onTestFinished(() => house.delete('script', 'hosted_late'));
      await allow({ span: 'hour' });
      await watch.clear();
      expect(await (await keyed(owner)).call('call_service', service('script.hosted_late'))).toMatchObject({
        refused: true,
      });
      expect(await watch.calls()).toEqual([]);
    });

    it('reports a guard that it would cancel, and is not called allowed while it still asks or is gone', async () => {
      const { owner, id, path, keyed } = await home();
      await house.save('script', 'hosted_held', { sequence: [{ action: 'lock.unlock', entity_id: 'lock.back_door' }] });
      await house.rest('POST', 'states/switch.hosted_soon_gone', { state: 'off' });
      onTestFinished(() => house.delete('script', 'hosted_held'));
      const allowed = 'light.bed_light script.hosted_held switch.hosted_soon_gone';
      await expect.poll(async () => (await owner.setRules(id, { allowed })).status).toBe(303);
      await house.rest('DELETE', 'states/switch.hosted_soon_gone');
      await expect.poll(async () => (await owner.get(`${path}/rules`)).text).toMatch(/Still asks.*Not in this house/);

      const guard = { thing: 'light.bed_light' };
      expect((await owner.post(`${path}/guard`, guard)).text).toContain('Bed Light is allowed without asking');
      await owner.post(`${path}/guard`, { ...guard, withdraw: 'yes' });
      expect(await (await keyed(owner)).call('call_service', LAMP)).toMatchObject({ refused: true });
    });
  });

  describe('that connects one Home Assistant again', () => {
    async function otherAddress() {
      const proxy = await tcpProxy(house.baseUrl);
      onTestFinished(() => proxy.close());
      return { url: proxy.url, token: house.token };
    }

    it('is offered to reconnect, at any address, and keeps its guards', async () => {
      const { owner, id, keyed, entries } = await home();
      await owner.setRules(id, { guarded: 'light.bed_light' });
      const address = await otherAddress();
      const offer = await owner.prove('/houses/new/token', address);
      expect(offer.text).toContain('It is connected already');
      await owner.post('/houses/new/again', {
        ticket: /name="ticket" value="([^"]+)"/.exec(offer.html)[1],
        choice: 'reconnect',
      });
      expect(await entries()).toEqual([{ id }]);
      expect((await owner.get('')).text).toContain(address.url);
      expect(await (await keyed(owner)).call('call_service', LAMP)).toMatchObject({ refused: true });
    });

    it('gets no second entry as a member or a stranger, and a stranger learns nothing of the first', async () => {
      const { owner, id, entries } = await home();
      const [partner, stranger] = [await owner.inviteToHouse(id, 'partner'), await owner.invite('stranger')];
      expect((await partner.prove('/houses/new/token', await otherAddress())).text).toContain(
        'which you are in already',
      );
      const own = (await stranger.pairingCode()).houseId;
      for (const query of ['', `?house=${own}`]) {
        const { status, html } = await stranger.prove(`/houses/new/token${query}`, await otherAddress());
        expect([status, [id, 'Reference', 'owner', 'partner'].filter((secret) => html.includes(secret))]).toEqual([
          409,
          [],
        ]);
      }
      expect(await entries()).toHaveLength(2);
    });

    it('from before houses had members keeps both entries working, and is told how to join them', async () => {
      const { server, owner, id, path, keyed, entries } = await home();
      const partner = await owner.invite('partner');
      const access = { kind: 'token', url: (await otherAddress()).url, credential: house.token };
      const twin = (await addHouse(server.services, await findAccount(server.db, 'partner'), 'Our place', access)).id;
      const theirs = await keyed(partner, {}, twin);
      await owner.setRules(id, { guarded: 'light.bed_light' });
      await partner.setRules(twin, { allowed: 'lock.back_door', guarded: 'light.ceiling_lights' });
      expect(await theirs.call('call_service', LAMP)).toMatchObject({ ok: true });
      await expect.poll(async () => (await owner.get(path)).text).toContain('connected twice');
      const advice = await partner.get(`/houses/${twin}/join`);
      expect([advice.text.includes('have them invite you'), advice.html.includes(id)]).toEqual([true, false]);
      expect((await partner.prove(`/houses/${twin}/join`, { into: id })).text).toContain('Choose the entry to keep');

      await partner.post((await owner.prove(`${path}/invite`, { role: 'member' })).copyable[0]);
      await partner.prove(`/houses/${twin}/join`, { into: id });
      expect(await entries()).toEqual([{ id }]);
      await watch.clear();
      for (const call of [LAMP, UNLOCK, service('light.turn_on', 'light.ceiling_lights')]) {
        expect(await theirs.call('call_service', call)).toMatchObject({ refused: true });
      }
      expect(await watch.calls()).toEqual([]);
      expect((await owner.get('/activity')).text).toContain('Turn on: Bed Light');
    });
  });

  it('is offered the house that the server was started with, if they are its operator', async () => {
    const server = await started(house.env);
    const owner = await Person.join(server);
    const member = await owner.invite('member');
    expect((await member.get('')).text).not.toContain(house.baseUrl);
    expect((await member.prove('/houses/new/offered')).status).toBe(404);
    const pages = [await owner.get(''), await owner.get('/houses/new/offered')];
    expect(pages.map(({ html }) => [html.includes(house.baseUrl), html.includes(house.token)])).toEqual([
      [true, false],
      [true, false],
    ]);
    expect((await owner.get((await owner.prove('/houses/new/offered')).location)).text).toContain('Kitchen');
  });

  it('meets no dead end: a refused sign-in, a reloaded pairing code, an edit conflict', async () => {
    const { owner, id, path } = await home();
    expect((await owner.get('/houses/callback?error=access_denied')).text).toContain('Not signed in');

    const { location } = await owner.prove('/houses/new/link', { name: 'Cabin' });
    const [shown, reloaded] = [await owner.get(location), await owner.get(location)];
    expect([shown.copyable.length, reloaded.copyable]).toEqual([2, shown.copyable]);
    await owner.signIn();
    expect((await owner.get(location)).copyable).toEqual([]);

    await owner.setRules(id, { guarded: 'light.bed_light' });
    const conflict = await owner.prove(`${path}/lists`, { guarded: 'light.ceiling_lights', revision: '0' });
    const [guarded, revision] = [/name="guarded"[^>]*>([^<]*)/, /name="revision" value="(\d+)"/].map(
      (it) => it.exec(conflict.html)[1],
    );
    expect([conflict.status, guarded]).toEqual([409, 'light.ceiling_lights\nlight.bed_light']);
    expect((await owner.prove(`${path}/lists`, { guarded, revision })).status).toBe(303);
  });
});
