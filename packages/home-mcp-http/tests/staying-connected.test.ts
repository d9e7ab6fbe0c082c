import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { endLapsedGrants } from '../src/oauth/endings';
import { hashToken } from '../src/secrets';
import { sweep } from '../src/storage/sweep';
import { assistant, oauthClient, Person, startHosted } from './support';
import { DATABASES, emptyDatabases, started } from './support/databases';

// No redirect is followed, and the server's `fetch` is replaced: these addresses are only ever compared.
const REDIRECT = 'http://127.0.0.1/callback';
const METADATA = { token_endpoint_auth_method: 'none', redirect_uris: [REDIRECT] };
const KEYS_URL = 'https://assistant.invalid/keys.json';

const empty = emptyDatabases();

describe.each(DATABASES)('on %s', (kind) => {
  const published = new Map();
  const publisher = { fetch: async (url) => Response.json(published.get(url)) };
  let env;
  let server;
  let owner;
  let house;
  let oauth;

  beforeAll(async () => {
    env = await empty(kind);
    server = await startHosted(env, publisher);
    env.HOME_PUBLIC_URL = server.publicUrl;
    owner = await Person.join(server);
    house = (await owner.pairingCode()).houseId;
    oauth = oauthClient(owner);
  });
  afterAll(() => server.close());

  const register = async (client_name) => (await oauth.register({ ...METADATA, client_name })).client_id;
  const consent = async (client_id, level?, more?) =>
    (await oauth.consent(await oauth.begin(client_id, REDIRECT), house, level, more)).exchange;
  const connect = async (client_id, level?, more?) => ({
    client_id,
    ...(await oauth.token(await consent(client_id, level, more))),
  });
  const refresh = ({ client_id, refresh_token }, site = server, more = {}) =>
    oauthClient(new Person(site)).token({ grant_type: 'refresh_token', client_id, refresh_token, ...more });
  const works = async ({ access_token }) =>
    (await assistant(server, access_token).post({ jsonrpc: '2.0', id: 1, method: 'ping' })).ok;
  const change = (token, row) =>
    server.db.updateTable('oauth_records').set(row).where('id_hash', '=', hashToken(token)).execute();
  const page = async () => (await owner.get('/assistants')).text;

  describe('a refresh token', () => {
    it('works for a burst of calls on any replica, and so does each token that they get', async () => {
      const replica = await started(env);
      const first = await connect(await register('Busy'));
      const burst = await Promise.all([server, replica, server, replica, server].map((site) => refresh(first, site)));
      await change(first.refresh_token, { consumed_at: Date.now() - 110_000 });
      burst.push(await refresh(first, replica));
      for (const tokens of burst) {
        expect(tokens.refresh_token).not.toBe(first.refresh_token);
        expect([await works(tokens), await works(await refresh({ ...first, ...tokens }))]).toEqual([true, true]);
      }
    });

    it("keeps the SDK's client connected when its calls all refresh at once", async () => {
      let tokens = { ...(await connect(await register('SDK'))), issuer: server.publicUrl };
      const { client_id } = tokens;
      const authProvider = {
        redirectUrl: REDIRECT,
        clientMetadata: METADATA,
        clientInformation: () => ({ client_id, issuer: server.publicUrl }),
        tokens: () => tokens,
        saveTokens(next) {
          tokens = next;
        },
      };
      const client = new Client({ name: 'test', version: '1' });
      onTestFinished(() => client.close());
      await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/api/mcp`), { authProvider }));
      await change(tokens.access_token, { expires_at: Date.now() });
      await Promise.all([client.ping(), client.ping(), client.ping()]);
      expect(await works(tokens)).toBe(true);
    });

    it('ends the grant when used after two minutes, which use in between does not extend', async () => {
      const first = await connect(await register('Copied'));
      const next = await refresh(first);
      await change(first.refresh_token, { consumed_at: Date.now() - 100_000 });
      await refresh(first);
      await change(first.refresh_token, (row) => ({ consumed_at: row('consumed_at', '-', 21_000) }));
      expect((await refresh(first)).error).toBe('invalid_grant');
      expect([await works(next), (await refresh({ ...first, ...next })).error]).toEqual([false, 'invalid_grant']);
      expect(await page()).toMatch(/Copied Disconnected .* An old refresh token/);
    });
  });

  describe('a new consent', () => {
    it("replaces that client's earlier one, and nobody else's", async () => {
      const [earlier, other] = [await connect(await register('Twice')), await connect(await register('Twice'))];
      const member = await owner.invite('member');
      const theirs = oauthClient(member);
      const begun = await theirs.begin(earlier.client_id, REDIRECT);
      const members = await theirs.token((await theirs.consent(begun, (await member.pairingCode()).houseId)).exchange);

      const { text } = await owner.get((await oauth.begin(earlier.client_id, REDIRECT)).location);
      expect(text).toMatch(/Signed in as owner.*already connected/);
      const later = await connect(earlier.client_id, 'read');
      expect(await Promise.all([earlier, later, other, members].map(works))).toEqual([false, true, true, true]);
      expect((await refresh(earlier)).error).toBe('invalid_grant');
    });

    it('stands beside it if the person says that this is a second device', async () => {
      const laptop = await connect(await register('Two laptops'));
      const second = await connect(laptop.client_id, 'read', { earlier: 'keep' });
      expect([await works(laptop), await works(second)]).toEqual([true, true]);
    });

    it('counts as connected only from its exchange until its tokens run out', async () => {
      await consent(await register('Abandoned'));
      const idle = await connect(await register('Idle'));
      await works(idle);
      expect(await page()).not.toContain('Abandoned');

      for (const token of [idle.access_token, idle.refresh_token]) await change(token, { expires_at: Date.now() });
      await server.db.updateTable('grants').set({ created_at: 0 }).execute();
      await sweep(server.db);
      await endLapsedGrants(server.db);
      const left = (await server.db.selectFrom('grants').select('name').execute()).map(({ name }) => name);
      expect(left.filter((name) => /Abandoned|Idle|Two laptops/.test(name))).toEqual(['Two laptops', 'Two laptops']);
      expect(await page()).toMatch(/Idle Disconnected .* went unused/);
    });
  });

  describe("while a client's own site is down, after a restart", () => {
    function publish(more = {}) {
      const client_id = `https://assistant.invalid/${randomUUID()}.json`;
      published.set(client_id, { ...METADATA, client_id, ...more });
      return client_id;
    }

    it.each([
      ['no answer', () => Promise.reject(new TypeError('fetch failed')), 200],
      ['an error', async () => new Response('Busy', { status: 503 }), 200],
      ['a page in its place', async () => new Response('<title>Maintenance</title>'), 200],
      ['word that it is gone for good', async () => new Response('', { status: 410 }), 400],
    ])('a refresh that meets %s', async (_name, fetch, status) => {
      const tokens = await connect(publish());
      expect((await refresh(tokens, await started(env, { fetch }))).status).toBe(status);
    });

    it('a client that signs with its published keys still refreshes', async () => {
      const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
      published.set(KEYS_URL, { keys: [publicKey.export({ format: 'jwk' })] });
      const client_id = publish({ token_endpoint_auth_method: 'private_key_jwt', jwks_uri: KEYS_URL });
      function assertion() {
        const claims = { iss: client_id, sub: client_id, aud: server.publicUrl, jti: randomUUID() };
        const signed = [{ alg: 'RS256' }, { ...claims, exp: Math.floor(Date.now() / 1000) + 60 }]
          .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
          .join('.');
        return {
          client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
          client_assertion: `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`,
        };
      }
      const tokens = await oauth.token({ ...(await consent(client_id)), ...assertion() });
      const restarted = await started(env, { fetch: () => Promise.reject(new TypeError('fetch failed')) });
      expect(await works(await refresh({ client_id, ...tokens }, restarted, assertion()))).toBe(true);
    });

    it('nothing was stored for a client that nobody consented to', async () => {
      const client_id = publish();
      await oauth.begin(client_id, REDIRECT);
      const stored = server.db.selectFrom('oauth_records').select('model').where('id_hash', '=', hashToken(client_id));
      expect(await stored.execute()).toEqual([]);
    });
  });
});
