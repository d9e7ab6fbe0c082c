import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { isLive, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { assistant, Person, service, startHosted, withholdAnswer } from './support';

const UNLOCK = service('lock.unlock', 'lock.back_door');
const unlocking = (entity_id) => ({ action: 'lock.unlock', target: { entity_id } });

describe.skipIf(!isLive())('confirming', () => {
  let house;
  let proxy;
  let watch;
  let server;
  let owner;
  let houseId;
  let model;

  beforeAll(async () => {
    [house, server] = await Promise.all([sharedHouse(), startHosted()]);
    [proxy, watch, owner] = await Promise.all([tcpProxy(house.baseUrl), house.watch(), Person.join(server)]);
    houseId = await owner.connectHouse({ baseUrl: proxy.url, token: house.token });
    model = assistant(server, await owner.personalKey(houseId));
  });

  beforeEach(async () => {
    await server.db.deleteFrom('confirmations').execute();
    await house.secure();
    await watch.clear();
  });

  afterAll(async () => {
    await server.close();
    await proxy.close();
    await house.secure();
    await house.close();
  });

  const ask = async (args = UNLOCK, who = model) => (await who.call('call_service', args)).confirmation;
  const stateOf = async ({ id }) => (await model.call('check_confirmation', { id })).state;
  const unlocks = async () => (await watch.calls()).filter((call) => call.service === 'unlock');
  const isStale = async () => (await model.call('home_overview')).stale;

  it('adds a link to the refusal, and looking at it changes nothing', async () => {
    const refusal = await model.call('call_service', UNLOCK);
    expect(refusal).toMatchObject({
      ok: false,
      refused: true,
      error: 'needs_confirmation',
      targets: ['lock.back_door'],
    });
    const { id, url, expires_at } = refusal.confirmation;
    expect(url).toBe(`${server.url}/smart-home/requests/${id}`);
    expect(Buffer.from(id, 'base64url').length).toBeGreaterThanOrEqual(16);
    expect(Date.parse(expires_at) - Date.now()).toBeLessThanOrEqual(5 * 60_000);
    expect((await owner.get(`${url}?approve=1`)).text).toContain('lock.back_door');
    expect(await stateOf({ id })).toBe('pending');
    expect(await watch.calls()).toEqual([]);
  });

  it('runs an approved action once, whoever repeats what', async () => {
    const request = await ask();
    const proof = await owner.proof(request.url);
    await owner.post(request.url, proof);
    expect(await house.state('lock.back_door')).toBe('unlocked');
    await house.secure();

    expect((await owner.post(request.url, proof)).status).toBe(403);
    await owner.prove(request.url);
    await owner.post(`${request.url}/deny`);
    expect((await ask()).id).not.toBe(request.id);
    expect(await stateOf(request)).toBe('done');
    expect(await unlocks()).toHaveLength(1);
    expect(server.audit).toContainEqual(expect.objectContaining({ tool: 'call_service', decision: 'confirmed' }));
  });

  it('leaves the door shut after a denial, and does not ask again at once', async () => {
    const request = await ask();
    await owner.post(`${request.url}/deny`);
    await owner.prove(request.url);
    expect(await stateOf(request)).toBe('denied');
    const again = await model.call('call_service', service('lock.unlock', 'lock.office_door'));
    expect(again).toMatchObject({
      refused: true,
      error: 'needs_confirmation',
      why: expect.stringContaining('just denied'),
      retry_after_s: expect.any(Number),
    });
    expect(server.log()).toContain('approval not requested');
    expect(server.audit.at(-1)).toMatchObject({ decision: 'refused' });
    expect(again.confirmation).toBeUndefined();
    expect(await watch.calls()).toEqual([]);
    expect(await model.call('call_service', service('lock.lock', 'lock.back_door'))).toMatchObject({ ok: true });
  });

  it('leaves it shut after expiry', async () => {
    const request = await ask();
    await server.db.updateTable('confirmations').set({ expires_at: Date.now() }).execute();
    await owner.prove(request.url);
    expect((await owner.get(request.url)).text).toContain('Expired');
    expect(await stateOf(request)).toBe('expired');
    expect(await watch.calls()).toEqual([]);
  });

  it('leaves it shut for another account, a bearer token, a session alone and a cross-site post', async () => {
    const request = await ask();
    const neighbour = await owner.invite('neighbour');
    expect((await neighbour.get(request.url)).status).toBe(404);
    expect((await neighbour.prove(request.url)).status).toBe(404);
    expect((await neighbour.post(`${request.url}/deny`)).status).toBe(404);

    const headers = { authorization: `Bearer ${model.token}` };
    const bearer = new Person(server);
    expect((await bearer.send(request.url, { headers })).location).toContain('/sign-in');
    expect((await bearer.post(request.url, { csrf: owner.csrf }, { headers })).status).toBe(403);

    expect((await owner.post(request.url)).status).toBe(403);
    expect((await owner.post(request.url, { password: owner.password })).status).toBe(403);
    const crossSite = { headers: { origin: 'http://localhost:1' } };
    expect((await owner.post(request.url, await owner.proof(request.url), crossSite)).status).toBe(403);

    expect(await stateOf(request)).toBe('pending');
    expect(await watch.calls()).toEqual([]);
  });

  it.each([
    ['opens more', [unlocking('lock.back_door'), unlocking('lock.office_door')]],
    [
      'gains a harmless step',
      [unlocking('lock.back_door'), { action: 'light.turn_on', target: { entity_id: 'light.bed_light' } }],
    ],
    ['no longer opens anything', [{ action: 'light.turn_on', target: { entity_id: 'light.bed_light' } }]],
  ])('voids the request when its script is edited and %s', async (_name, sequence) => {
    await house.save('script', 'hosted_edited', { sequence: [unlocking('lock.back_door')] });
    onTestFinished(() => house.delete('script', 'hosted_edited'));
    const request = await ask(service('script.turn_on', 'script.hosted_edited'));
    await house.save('script', 'hosted_edited', { sequence });
    await watch.clear();
    await owner.prove(request.url);
    expect(await stateOf(request)).toBe('voided');
    expect(await watch.calls()).toEqual([]);
  });

  it('voids the request when its macro is gone, and does not call that done', async () => {
    await house.save('script', 'hosted_gone', { alias: 'Qzx courier', sequence: [unlocking('lock.back_door')] });
    const { confirmation } = await model.call('run_macro', { phrase: 'qzx courier' });
    await house.delete('script', 'hosted_gone');
    await house.send({ type: 'config/entity_registry/remove', entity_id: 'script.hosted_gone' }).catch(() => {});
    await watch.clear();
    await owner.prove(confirmation.url);
    expect(await stateOf(confirmation)).toBe('voided');
    expect(await watch.calls()).toEqual([]);
  });

  it('logs who asked, who decided, and a proof that failed', async () => {
    const request = await ask();
    await owner.post(request.url, { password: 'a wrong guess' });
    await owner.post(`${request.url}/deny`);
    const lines = server.log().trim().split('\n').map(JSON.parse);
    const [asked, denied] = lines.filter(({ confirmation }) => confirmation === request.id);
    expect(asked).toMatchObject({
      msg: 'approval requested',
      assistant: expect.any(String),
      targets: ['lock.back_door'],
    });
    expect(denied).toMatchObject({ msg: 'denied', account: expect.any(String) });
    expect(lines.slice(lines.indexOf(asked))).toContainEqual(
      expect.objectContaining({ msg: 'proof refused', account: denied.account }),
    );
  });

  it("voids a revoked assistant's request, and shows no assistant another's", async () => {
    const other = assistant(server, await owner.personalKey(houseId));
    const request = await ask(UNLOCK, other);
    expect(await model.call('check_confirmation', { id: request.id })).toMatchObject({ error: 'not_found' });
    await owner.post(/\/assistants\/[\w-]+\/revoke/.exec((await owner.get('/assistants')).html)[0]);
    await owner.prove(request.url);
    expect((await owner.get(request.url)).text).toContain('Nothing was sent The assistant was disconnected');
    expect(await watch.calls()).toEqual([]);
  });

  it('merges duplicates, and caps what is waiting', async () => {
    const duplicates = await Promise.all(Array.from({ length: 8 }, () => ask()));
    expect(new Set(duplicates.map(({ id }) => id)).size).toBe(1);
    const others = await Promise.all(
      Array.from({ length: 8 }, (_, n) => ask({ ...UNLOCK, data: { code: `100${n}` } })),
    );
    expect(others.filter(Boolean)).toHaveLength(4);
  });

  it("passes an alarm's code to the house, and to no page, log or table", async () => {
    const code = '73915046';
    const request = await ask(service('alarm_control_panel.alarm_disarm', 'alarm_control_panel.house_alarm', { code }));
    const stored = await server.db.selectFrom('confirmations').select(['summary', 'sealed_action']).execute();
    // Nor does the verdict's hash, from which a code this short could be worked out.
    expect(stored[0].summary).not.toContain('basis');
    const shown = (await owner.get(request.url)).text;
    await owner.prove(request.url);
    expect(await house.state('alarm_control_panel.house_alarm')).toBe('disarmed');
    expect((await watch.calls())[0].service_data.code).toBe(code);
    const result = JSON.stringify(await model.call('check_confirmation', { id: request.id }));
    for (const text of [JSON.stringify(stored), shown, result, server.log()]) expect(text).not.toContain(code);
  });

  it('runs a macro that the owner approves with a password', async () => {
    await house.save('script', 'hosted_visitor', {
      alias: 'Admit the plumber',
      sequence: [unlocking('lock.back_door')],
    });
    onTestFinished(() => house.delete('script', 'hosted_visitor'));
    await server.db.deleteFrom('passkeys').execute();
    onTestFinished(async () => owner.createPasskey(await owner.prove('/account/passkeys/new')));
    owner.passkey = undefined;

    const { confirmation } = await model.call('run_macro', { phrase: 'admit the plumber' });
    expect((await owner.get(confirmation.url)).text).toMatch(
      /Admit the plumber script\.hosted_visitor.*lock\.back_door/,
    );
    expect((await owner.post(confirmation.url, { password: 'a wrong guess' })).status).toBe(403);
    expect(await unlocks()).toEqual([]);
    await owner.prove(confirmation.url);
    await house.waitForState('lock.back_door', 'unlocked');
    expect(await stateOf(confirmation)).toBe('done');
  });

  it('keeps the request open while the house is out of reach', async () => {
    const request = await ask();
    proxy.refuse();
    await expect.poll(isStale).toBe(true);
    expect((await owner.prove(request.url)).text).toContain('nothing was sent');
    proxy.resume();
    await expect.poll(isStale).toBe(false);
    expect(await watch.calls()).toEqual([]);
    await owner.prove(request.url);
    expect(await stateOf(request)).toBe('done');
  });

  it('says that the outcome is unknown when the answer is lost, and reads the state back', async () => {
    const request = await ask();
    onTestFinished(() => proxy.resume());
    const proof = await owner.proof(request.url);
    const { pending: approving } = await withholdAnswer(proxy, watch, () => owner.post(request.url, proof));
    await house.waitForState('lock.back_door', 'unlocked');
    proxy.cut();
    proxy.resume();
    await approving;
    await expect
      .poll(() => model.call('check_confirmation', { id: request.id }))
      .toMatchObject({ state: 'unknown', states: { 'lock.back_door': 'unlocked' } });
    expect(await unlocks()).toHaveLength(1);
  });

  describe('with a client of the 2026 revision', () => {
    async function callWith(onLink) {
      const capabilities = onLink ? { elicitation: { url: {} } } : {};
      const client = new Client(
        { name: 'test', version: '1' },
        { capabilities, versionNegotiation: { mode: { pin: '2026-07-28' } } },
      );
      if (onLink) client.setRequestHandler('elicitation/create', ({ params }) => onLink(params.url));
      const requestInit = { headers: { authorization: `Bearer ${model.token}` } };
      await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/api/mcp`), { requestInit }));
      onTestFinished(() => client.close());
      return JSON.parse((await client.callTool({ name: 'call_service', arguments: UNLOCK })).content[0].text);
    }

    it('offers the link, waits for the owner, and gives the outcome', async () => {
      const result = await callWith((url) => {
        setTimeout(() => owner.prove(url), 100);
        return { action: 'accept' };
      });
      expect(result).toMatchObject({ ok: true, state: 'done' });
      expect(await unlocks()).toHaveLength(1);
    });

    it("does not take the client's accept for approval", async () => {
      const result = await callWith((url) => {
        setTimeout(() => owner.post(`${url}/deny`), 100);
        return { action: 'accept' };
      });
      expect(result).toMatchObject({ ok: false, state: 'denied' });
      expect(await watch.calls()).toEqual([]);
    });

    it.each([
      ['declines the link', () => ({ action: 'decline' })],
      ['cannot open links', undefined],
    ])('gives the plain refusal when it %s', async (_name, onLink) => {
      expect(await callWith(onLink)).toMatchObject({
        error: 'needs_confirmation',
        confirmation: { url: expect.any(String) },
      });
      expect(await watch.calls()).toEqual([]);
    });
  });
});
