import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import { listenOnLoopback } from '@three-ws/home-test-instance';
import { CONNECT_PATH, dialUpgrade, PAIR_PATH } from '@three-ws/link-protocol';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { certificate } from '../../home-gateway/tests/support/local-server';
import { RELAY_PATH } from '../../home-mcp-http/src/link/replicas';
import { newFolder, Person, pairLink, removeFolder, spawnLink, startHosted } from './support';

describe('pairing', () => {
  // Pairing needs no house, so this one hangs up on everyone.
  const nobody = createServer((socket) => socket.destroy());
  let house;
  let server;
  let owner;

  beforeAll(async () => {
    house = { baseUrl: `http://127.0.0.1:${await listenOnLoopback(nobody)}`, token: 'a-token' };
    server = await startHosted();
    owner = await Person.join(server);
  });
  beforeEach(() => server.db.deleteFrom('counters').execute());
  afterAll(() => Promise.all([server.close(), nobody.close()]));

  async function paired() {
    const link = await pairLink(owner, house);
    onTestFinished(() => link.close());
    return link;
  }
  const page = async ({ houseId }) => (await owner.get(`/houses/${houseId}`)).text;
  const storedBy = ({ env }) => JSON.parse(readFileSync(join(env.HOME_DATA_DIR, 'link.json'), 'utf8'));
  const knock = (path, secret) =>
    dialUpgrade(new URL(path, `http://127.0.0.1:${server.port}`), secret, AbortSignal.timeout(30_000), ({ socket }) => {
      socket.terminate();
      return 'accepted';
    }).catch((error) => error.refusal ?? error.status);

  it('lasts across restarts, shows on the page, and ends at once when the owner unpairs', async () => {
    const link = await paired();
    expect(await page(link)).toContain('Online');
    expect(await link.process.stop()).toBe(0);
    await expect.poll(() => page(link)).toContain('Offline');
    await link.restart();
    delete link.env.HOME_LINK_CODE;
    await link.restart();

    await owner.post(`/houses/${link.houseId}/unpair`);
    expect(await server.services.links.status(link.houseId)).toEqual({ paired: false, online: false });
    expect(await link.process.exit).toBe(1);
    expect(link.process.log()).toMatch(/has been unpaired.*HOME_LINK_CODE/);
  });

  it('leaves neither code nor credential in the database or a log', async () => {
    const link = await paired();
    const { code } = await owner.pairingCode(link.houseId);
    const rows = await Promise.all(
      ['links', 'link_codes', 'link_holders'].map((table) => server.db.selectFrom(table).selectAll().execute()),
    );
    expect(rows.map((table) => table.some(({ house_id }) => house_id === link.houseId))).toEqual([true, true, true]);
    for (const secret of [storedBy(link).credential, link.env.HOME_LINK_CODE, code]) {
      expect(JSON.stringify(rows) + server.log() + link.process.log()).not.toContain(secret);
    }
  });

  it('takes a code once, however many race for it, and neither an expired nor a replaced one', async () => {
    const { houseId, code: replaced } = await owner.pairingCode();
    const { code } = await owner.pairingCode(houseId);
    expect(await knock(PAIR_PATH, replaced)).toBe('bad_code');
    const answers = await Promise.all(Array.from({ length: 4 }, () => knock(PAIR_PATH, code)));
    expect(answers.sort()).toEqual(['accepted', 'bad_code', 'bad_code', 'bad_code']);

    const { code: expired } = await owner.pairingCode(houseId);
    await server.db.updateTable('link_codes').set({ expires_at: Date.now() }).execute();
    expect(await knock(PAIR_PATH, expired)).toBe('bad_code');
  });

  it('gives a reloaded page the same new house, and switches a token house over only when its code is used', async () => {
    const { houseId } = await owner.pairingCode();
    expect((await owner.pairingCode()).houseId).toBe(houseId);

    const thisHouse = (query) => query.where('id', '=', houseId);
    await thisHouse(server.db.updateTable('houses').set({ kind: 'token', url: house.baseUrl })).execute();
    const kind = async () => (await thisHouse(server.db.selectFrom('houses').select('kind')).executeTakeFirst()).kind;
    const { code } = await owner.pairingCode(houseId);
    expect(await kind()).toBe('token');
    expect(await knock(PAIR_PATH, code)).toBe('accepted');
    expect(await kind()).toBe('link');
  });

  it('stops listening after ten wrong codes, even to the right one', async () => {
    const { code } = await owner.pairingCode();
    const answers = await Promise.all(Array.from({ length: 12 }, () => knock(PAIR_PATH, '0000-0000-0000')));
    expect(answers.filter((answer) => answer === 'bad_code')).toHaveLength(10);
    expect(await knock(PAIR_PATH, code)).toBe('too_many');
  });

  it('keeps a working pairing through a mistyped code, and cuts the old link when a new code is used', async () => {
    const link = await paired();
    link.env.HOME_LINK_CODE = '0000-0000-0000';
    await link.restart();
    expect(link.process.log()).toContain('Keeping the earlier pairing');

    const { code } = await owner.pairingCode(link.houseId);
    const HOME_DATA_DIR = newFolder();
    const successor = spawnLink({
      ...link.env,
      HOME_DATA_DIR,
      HOME_LINK_CODE: code.toLowerCase().replaceAll('-', ' '),
    });
    onTestFinished(() => successor.stop().then(() => removeFolder(HOME_DATA_DIR)));
    await successor.connected();
    expect(await link.process.exit).toBe(1);
    expect(await page(link)).toContain('Online');
  });

  it('shows its credential to no other server, and spends no code that it could not keep the answer to', async () => {
    const link = await paired();
    const moved = spawnLink({ ...link.env, HOME_LINK_SERVER: house.baseUrl });
    expect(await moved.exit).toBe(1);
    expect(moved.log()).toContain(`is paired with ${storedBy(link).server}, not with`);

    const { code } = await owner.pairingCode(link.houseId);
    const file = join(link.env.HOME_DATA_DIR, 'a-file');
    writeFileSync(file, '');
    const homeless = spawnLink({ ...link.env, HOME_LINK_CODE: code, HOME_DATA_DIR: file });
    expect(await homeless.exit).toBe(1);
    expect(homeless.log()).toContain('writable folder');
    expect(await knock(PAIR_PATH, code)).toBe('accepted');
  });

  it('works over TLS, and shows its code to no server whose certificate it does not trust', async () => {
    const tls = await certificate();
    const front = createTlsServer(tls, (socket) =>
      pipeline(socket, connect(server.port, '127.0.0.1'), socket, () => {}),
    );
    const { houseId, code } = await owner.pairingCode();
    const env = {
      HOME_ASSISTANT_URL: house.baseUrl,
      HOME_ASSISTANT_TOKEN: house.token,
      HOME_LINK_SERVER: `https://127.0.0.1:${await listenOnLoopback(front)}`,
      HOME_LINK_CODE: code,
      HOME_DATA_DIR: newFolder(),
    };
    let link = spawnLink(env);
    onTestFinished(() => link.stop().then(() => void [front.close(), removeFolder(env.HOME_DATA_DIR)]));
    await expect.poll(() => link.log()).toContain('set NODE_EXTRA_CA_CERTS');
    await link.stop();
    expect(await page({ houseId })).toContain('Not paired');

    const NODE_EXTRA_CA_CERTS = join(env.HOME_DATA_DIR, 'authority.pem');
    writeFileSync(NODE_EXTRA_CA_CERTS, tls.cert);
    link = spawnLink({ ...env, NODE_EXTRA_CA_CERTS });
    await link.connected();
    expect(await page({ houseId })).toContain('Online');
  });

  it('opens nothing to a stranger, to another version, or to a link that poses as a replica', async () => {
    const link = await paired();
    const { credential } = storedBy(link);
    expect(await knock(CONNECT_PATH, 'a-guess')).toBe('unpaired');
    expect(await knock('/api/other', credential)).toBe(404);
    for (const pass of [credential, link.houseId, `${link.houseId}.${credential}`]) {
      expect(await knock(RELAY_PATH, pass)).toBe('offline');
    }
    const newer = new WebSocket(`ws://127.0.0.1:${server.port}${CONNECT_PATH}`, 'home-link.2');
    expect(await new Promise((resolve) => newer.on('error', ({ message }) => resolve(message)))).toContain('426');
  });
});
