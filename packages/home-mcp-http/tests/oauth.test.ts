import { createServer } from 'node:net';
import { listenOnLoopback } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { assistant, oauthClient, Person, startHosted } from './support';

// No redirect is followed and no document is fetched: these addresses are only ever compared.
const CLAUDE = 'https://claude.ai/api/mcp/auth_callback';
const CURSOR = [
  'cursor://anysphere.cursor-mcp/oauth/callback',
  'https://www.cursor.com/agents/mcp/oauth/callback',
  'http://localhost:8787/callback',
];
const PUBLIC = {
  token_endpoint_auth_method: 'none',
  grant_types: ['authorization_code', 'refresh_token'],
  response_types: ['code'],
};
const DOCUMENT = {
  ...PUBLIC,
  client_id: 'https://assistant.invalid/client.json',
  client_name: 'Claude Code',
  redirect_uris: ['http://localhost/callback', 'http://127.0.0.1/callback'],
};

let server;
let owner;
let house;
let oauth;

beforeAll(async () => {
  server = await startHosted({}, { fetch: async () => Response.json(DOCUMENT) });
  owner = await Person.join(server);
  house = (await owner.pairingCode()).houseId;
  oauth = oauthClient(owner);
});
afterAll(() => server.close());

const newClient = async () => (await oauth.register({ ...PUBLIC, redirect_uris: [CLAUDE] })).client_id;
const statusWith = async (token) =>
  (await assistant(server, token).post({ jsonrpc: '2.0', id: 1, method: 'ping' })).status;

async function connected(level) {
  const { exchange } = await oauth.consent(await oauth.begin(await newClient(), CLAUDE), house, level);
  const tokens = await oauth.token(exchange);
  const refresh = (refresh_token) =>
    oauth.token({ grant_type: 'refresh_token', client_id: exchange.client_id, refresh_token });
  return { ...tokens, exchange, refresh };
}

describe('discovery', () => {
  it('leads from a 401 to the resource and its one issuer', async () => {
    const challenge = await fetch(`${server.url}/api/mcp`, { method: 'POST' });
    expect(challenge.status).toBe(401);
    const [, address] = /resource_metadata="([^"]+)"/.exec(challenge.headers.get('www-authenticate'));
    const resource = await (await fetch(address)).json();
    expect(resource).toMatchObject({ resource: `${server.url}/api/mcp`, authorization_servers: [server.url] });
    expect(await (await fetch(`${server.url}/.well-known/oauth-protected-resource`)).json()).toEqual(resource);
    expect(await (await fetch(`${server.url}/.well-known/oauth-authorization-server`)).json()).toMatchObject({
      issuer: server.url,
      code_challenge_methods_supported: ['S256'],
      client_id_metadata_document_supported: true,
      authorization_response_iss_parameter_supported: true,
      token_endpoint_auth_methods_supported: expect.arrayContaining(['none', 'private_key_jwt']),
      scopes_supported: expect.arrayContaining(['offline_access']),
    });
  });

  it('names the public URL behind a proxy, whatever the request says', async () => {
    const proxied = await startHosted({ HOME_PUBLIC_URL: 'https://home.invalid' });
    const headers = { 'x-forwarded-host': 'elsewhere.invalid' };
    const metadata = await (await fetch(`${proxied.url}/.well-known/oauth-authorization-server`, { headers })).json();
    await proxied.close();
    expect(metadata.token_endpoint).toBe('https://home.invalid/oauth/token');
  });
});

describe('clients', () => {
  it('are remembered across a restart, and get only locked-down cookies over HTTPS', async () => {
    const client_id = await newClient();
    const restarted = await startHosted({ HOME_DATA_DIR: server.dataDir, HOME_PUBLIC_URL: 'https://home.invalid' });
    const { location, headers } = await oauthClient(new Person(restarted)).begin(client_id, CLAUDE);
    await restarted.close();
    expect(location).toContain('https://home.invalid/smart-home/consent/');
    expect(headers.getSetCookie()).not.toEqual([]);
    for (const cookie of headers.getSetCookie()) expect(cookie).toMatch(/samesite=lax; secure; httponly/i);
  });

  it.each([
    ['Claude', { ...PUBLIC, scope: 'claudeai', redirect_uris: [CLAUDE] }, CLAUDE, { scope: 'claudeai' }],
    ['Claude with a secret', { redirect_uris: [CLAUDE], token_endpoint_auth_method: 'client_secret_post' }, CLAUDE, {}],
    [
      'ChatGPT',
      { ...PUBLIC, redirect_uris: ['https://chatgpt.com/connector_platform_oauth_redirect'] },
      undefined,
      { scope: 'openid offline_access home' },
    ],
    ['Cursor', { ...PUBLIC, redirect_uris: CURSOR }, CURSOR[0], { scope: undefined }],
    [
      'Cursor as a web app',
      { ...PUBLIC, application_type: 'web', redirect_uris: CURSOR },
      CURSOR[2],
      { resource: undefined },
    ],
    [
      'VS Code on another port',
      {
        ...PUBLIC,
        grant_types: [...PUBLIC.grant_types, 'urn:ietf:params:oauth:grant-type:device_code'],
        redirect_uris: ['http://127.0.0.1:33418/', 'https://vscode.dev/redirect'],
      },
      'http://127.0.0.1:50123/',
      { prompt: 'consent' },
    ],
  ])('%s registers and gets tokens that work', async (client_name, metadata, chosen, params) => {
    const redirect = chosen ?? metadata.redirect_uris[0];
    const { status, client_id, client_secret } = await oauth.register({ client_name, ...metadata });
    expect(status).toBe(201);
    const { callback, exchange } = await oauth.consent(await oauth.begin(client_id, redirect, params), house);
    expect(callback.href.split('?')[0]).toBe(redirect);
    expect(Object.fromEntries(callback.searchParams)).toMatchObject({ state: 'kept', iss: server.url });
    const tokens = await oauth.token({ ...exchange, ...(client_secret && { client_secret }) });
    expect(tokens).toMatchObject({ token_type: 'Bearer', refresh_token: expect.any(String) });
    expect(await assistant(server, tokens.access_token).tools()).toContain('call_service');
  });

  it('may be known by a metadata document, on any loopback port', async () => {
    const begun = await oauth.begin(DOCUMENT.client_id, 'http://localhost:49152/callback');
    expect((await owner.get(begun.location)).text).toMatch(/Connect Claude Code\?.*this device \(localhost:49152\)/);
    const tokens = await oauth.token((await oauth.consent(begun, house)).exchange);
    expect(await statusWith(tokens.access_token)).toBe(200);
  });

  it('cannot make the server fetch a document from a private address', async () => {
    let connections = 0;
    const listener = createServer((socket) => {
      connections += 1;
      socket.destroy();
    });
    const port = await listenOnLoopback(listener);
    const guarded = await startHosted();
    const { status } = await oauthClient(new Person(guarded)).begin(`https://127.0.0.1:${port}/client.json`, CLAUDE);
    await guarded.close();
    listener.close();
    expect({ status, connections }).toEqual({ status: 400, connections: 0 });
  });

  it('cannot register a redirect that runs script, or use one that was not registered', async () => {
    expect((await oauth.register({ ...PUBLIC, redirect_uris: ['javascript:alert(1)'] })).status).toBe(400);
    expect(await oauth.begin(await newClient(), 'https://elsewhere.invalid/')).toMatchObject({
      status: 400,
      location: '',
    });
  });
});

describe('authorization', () => {
  it.each([
    ['no PKCE', { code_challenge: undefined, code_challenge_method: undefined }, 'invalid_request'],
    ['plain PKCE', { code_challenge_method: 'plain' }, 'invalid_request'],
    ['another audience', { resource: 'https://elsewhere.invalid/api/mcp' }, 'invalid_target'],
    ['a wish to skip consent', { prompt: 'none' }, 'login_required'],
  ])('is refused with %s', async (_name, params, error) => {
    const { location } = await oauth.begin(await newClient(), CLAUDE, params);
    expect(new URL(location).searchParams.get('error')).toBe(error);
  });

  it('asks for consent and proof every time, and can be cancelled', async () => {
    const { exchange } = await connected();
    const { location } = await oauth.begin(exchange.client_id, CLAUDE);
    expect((await owner.get(location)).text).toContain('Access goes to claude.ai');
    expect((await owner.post(location, { house, level: 'control' })).status).toBe(403);
    const back = await owner.get((await owner.post(`${location}/cancel`)).location);
    expect(new URL(back.location).searchParams.get('error')).toBe('access_denied');
  });

  it("is not swapped for another by that one's cookie", async () => {
    const { location } = await oauth.begin(await newClient(), CLAUDE);
    await oauth.begin(await newClient(), CLAUDE);
    expect((await owner.prove(location, { house, level: 'control' })).status).toBe(410);
  });

  it('gives one set of tokens for a code, and only to the holder of the verifier', async () => {
    const { exchange } = await oauth.consent(await oauth.begin(await newClient(), CLAUDE), house);
    expect((await oauth.token({ ...exchange, code_verifier: 'x'.repeat(43) })).error).toBe('invalid_grant');
    const answers = await Promise.all(Array.from({ length: 10 }, () => oauth.token(exchange)));
    expect(answers.filter((answer) => answer.access_token).length).toBe(1);
  });
});

describe('tokens', () => {
  it('stop at once when the assistant is revoked', async () => {
    const { access_token, refresh, refresh_token } = await connected();
    await owner.post(/\/assistants\/[\w-]+\/revoke/.exec((await owner.get('/assistants')).html)[0]);
    expect(await statusWith(access_token)).toBe(401);
    expect((await refresh(refresh_token)).error).toBe('invalid_grant');
  });

  it('expire, and no other secret stands in for one', async () => {
    const { access_token, refresh_token, exchange } = await connected();
    for (const other of [refresh_token, exchange.code, owner.cookies.get('__Host-home-session')]) {
      expect(await statusWith(other)).toBe(401);
    }
    const stored = JSON.stringify(await server.db.selectFrom('oauth_records').selectAll().execute());
    expect([access_token, refresh_token].filter((token) => stored.includes(token))).toEqual([]);
    await server.db
      .updateTable('oauth_records')
      .set({ expires_at: Date.now() })
      .where('model', '=', 'AccessToken')
      .execute();
    expect(await statusWith(access_token)).toBe(401);
  });

  it('are of no use once the server has another address', async () => {
    const { access_token } = await connected();
    const moved = await startHosted({ HOME_DATA_DIR: server.dataDir });
    await expect(assistant(moved, access_token).tools()).rejects.toThrow('401');
    await moved.close();
  });

  it('of a read-only grant can look and secure, and no more', async () => {
    const reader = assistant(server, (await connected('read')).access_token);
    const tools = await reader.tools();
    expect(tools).toEqual(expect.arrayContaining(['home_overview', 'secure_home']));
    expect(tools.filter((name) => /call_service|run_macro|save_automation/.test(name))).toEqual([]);
    expect(await reader.call('call_service', { domain: 'light', service: 'turn_on' })).toMatchObject({
      error: 'denied',
    });
  });
});
