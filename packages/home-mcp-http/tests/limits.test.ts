import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { assistant, oauthClient, Person, startHosted } from './support';

const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
const times = (count, attempt) => Promise.all(Array.from({ length: count }, (_, n) => attempt(n)));
const refused = (answers) => answers.filter(({ status }) => status === 429);

let server;
let owner;
let house;

beforeAll(async () => {
  server = await startHosted({ HOME_TRUSTED_PROXIES: '127.0.0.1', HOME_REQUESTS_PER_SECOND: '20' });
  owner = await Person.join(server);
  house = (await owner.pairingCode()).houseId;
});
afterAll(() => server.close());

const newAssistant = async () => assistant(server, await owner.personalKey(house));
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

/** Sends a head and part of a body, and never ends the request. */
function answerToUnfinished(path, headers, start) {
  return new Promise((resolve, reject) => {
    const outgoing = request({ host: '127.0.0.1', port: server.port, path, method: 'POST', headers }, (answer) => {
      resolve(answer.statusCode);
      outgoing.destroy();
    });
    outgoing.on('error', reject).write(start);
  });
}

describe('size', () => {
  it('is refused before the rest arrives, whether or not the length was declared', async () => {
    const headers = { authorization: `Bearer ${(await newAssistant()).token}`, origin: server.url };
    for (const path of ['/api/mcp', '/smart-home/sign-in']) {
      expect(await answerToUnfinished(path, { ...headers, 'content-length': 1e9 }, '{')).toBe(413);
      expect(await answerToUnfinished(path, headers, 'x'.repeat(513 * 1024))).toBe(413);
    }
  });

  it('is counted in bytes, whatever the script', async () => {
    const wide = '锁'.repeat(180_000);
    expect((await (await newAssistant()).post({ ...PING, params: { wide } })).status).toBe(413);
    const body = `name=${wide.slice(0, 30_000)}`;
    expect((await owner.send('/sign-in', { method: 'POST', body, headers: { origin: server.url } })).status).toBe(413);
    expect((await oauthClient(owner).register({ client_name: wide.slice(0, 30_000) })).status).toBe(413);
  });

  it('is named in the refusal', async () => {
    const answer = await (await newAssistant()).post('x'.repeat(513 * 1024));
    expect((await answer.json()).error.message).toContain('512 KiB');
    expect((await owner.post('/sign-in', { name: 'x'.repeat(65 * 1024) })).text).toContain('64 KiB');
    expect(await oauthClient(owner).register({ client_name: 'x'.repeat(65 * 1024) })).toMatchObject({
      status: 413,
      error_description: expect.stringContaining('KiB'),
    });
  });
});

describe('rubbish', () => {
  it.each([
    '',
    '{',
    'null',
    '7',
    '{}',
    '{"jsonrpc":"2.0","id":1,"method":7}',
    `${'['.repeat(100_000)}${']'.repeat(100_000)}`,
  ])('at /api/mcp gets a JSON-RPC error (case %#)', async (body) => {
    const answer = await (await newAssistant()).post(body);
    expect([answer.status, (await answer.json()).error.code]).toEqual([400, expect.any(Number)]);
  });

  it.each(['/houses/%00', '/requests/%ff', "/requests/'--", '/join/x', '/nothing'])(
    'at %s gets a page',
    async (path) => {
      const { status, headers } = await owner.get(path);
      expect([404, 410]).toContain(status);
      expect(headers.get('content-type')).toContain('text/html');
    },
  );
});

describe('floods', () => {
  it("of guesses stop at ten for an account, from any address, and leave the owner's passkey working", async () => {
    const guess = (n) =>
      new Person(server).post('/sign-in', { name: 'owner', password: `guess ${n}` }, from(`192.0.2.${n}`));
    const turnedAway = refused(await times(30, guess));
    expect(turnedAway).toHaveLength(20);
    expect(turnedAway[0].text).toContain('the limit is 10 in 15 minutes');
    expect(Number(turnedAway[0].headers.get('retry-after'))).toBeGreaterThan(0);

    const passkey = owner.passkey.get(JSON.parse((await owner.post('/sign-in/challenge')).html).challenge);
    expect((await new Person(server).post('/sign-in', { passkey })).status).toBe(303);
  });

  it('of sign-ins stop at twenty for an address', async () => {
    const attempt = () => new Person(server).post('/sign-in', { passkey: 'rubbish' }, from('198.51.100.1'));
    expect(refused(await times(30, attempt))).toHaveLength(10);
  });

  it('of registrations stop at thirty for an address, until the window has passed', async () => {
    const register = () => oauthClient(owner).register({ redirect_uris: ['http://127.0.0.1/callback'] });
    await server.db.deleteFrom('counters').execute();
    expect(refused(await times(40, register))).toHaveLength(10);
    for (const path of ['/oauth/REGISTER', '/oauth/register/', '/oauth/%72egister']) {
      expect([404, 429], path).toContain((await fetch(server.url + path, { method: 'POST', body: '{}' })).status);
    }
    await server.db.updateTable('counters').set({ expires_at: Date.now() }).execute();
    expect((await register()).status).toBe(201);
  });

  it('from an address with no token stop at 1,200, and cost an assistant at that address nothing', async () => {
    const [{ headers }, model] = [from('198.51.100.2'), await newAssistant()];
    const knock = async () => (await assistant(server, 'a-guess').post(PING, headers)).status;
    const statuses = [];
    for (let n = 0; n < 25; n++) statuses.push(...(await times(50, knock)));
    expect(statuses.filter((status) => status === 401)).toHaveLength(1200);
    expect(statuses.at(-1)).toBe(429);
    expect((await model.post(PING, headers)).status).toBe(200);
  });

  it('of requests stop for that assistant alone, and a batch counts in full', async () => {
    const [noisy, quiet] = [await newAssistant(), await newAssistant()];
    const answer = await noisy.post(Array.from({ length: 21 }, (_, id) => ({ ...PING, id })));
    expect([answer.status, (await answer.json()).error.message]).toEqual([429, expect.stringContaining('limit is 20')]);
    expect((await quiet.post(PING)).status).toBe(200);
    await expect.poll(async () => refused(await times(60, () => noisy.post(PING))).length).toBeGreaterThan(0);
  });
});

it('answers a client that offers HTTP/2 by upgrade, as Java does, in HTTP/1.1', async () => {
  const body = JSON.stringify(PING);
  const headers = {
    authorization: `Bearer ${(await newAssistant()).token}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    'content-length': body.length,
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
  };
  expect(await answerToUnfinished('/api/mcp', headers, body)).toBe(200);
});

describe('strangers', () => {
  it('are refused by origin and by host name, even with a good token', async () => {
    const model = await newAssistant();
    expect((await model.post(PING, { origin: 'https://elsewhere.invalid' })).status).toBe(403);
    expect((await model.post(PING, { origin: 'null' })).status).toBe(403);
    expect((await model.post(PING, { origin: server.url })).status).toBe(200);
    for (const path of ['/api/mcp', '/smart-home/sign-in', '/oauth/token']) {
      expect(
        await answerToUnfinished(path, { host: 'elsewhere.invalid', authorization: `Bearer ${model.token}` }, '{'),
      ).toBe(403);
    }
  });

  it('may ask about health, and learn nothing else from it', async () => {
    for (const path of ['/healthz', '/readyz'])
      expect(await (await fetch(server.url + path)).json()).toEqual({ ok: true });
  });
});
