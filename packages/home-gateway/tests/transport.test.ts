import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@three-ws/home-test-instance';
import { describe, expect, it } from 'vitest';
import { haMcpCapability } from '../src/ha-mcp/connection';
import { proxmoxCapability } from '../src/proxmox/connection';
import { inProcess } from './support/in-process';
import { certificate, localServer, misbehavingUpstream, textResult } from './support/local-server';
import { target } from './support/settings';

const SECRET = 'Zx81hunter2Qp55';
const fine = () => textResult({ success: true });
const lock = ['ha_call_service', { domain: 'lock', service: 'lock', entity_id: 'lock.door' }];
const gatewayTo = ({ url }, overrides = {}, files = {}) =>
  inProcess({ secret: `${url}/${SECRET}`, targets: [target('home-assistant-mcp', overrides)], files });

describe('the way to an upstream', () => {
  it('trusts a private authority only when given it', async () => {
    const tls = await certificate();
    const upstream = await misbehavingUpstream(fine, tls);
    const without = await gatewayTo(upstream);
    expect(await without.read('ha_get_zone')).toMatchObject({ error: 'tls', message: expect.stringContaining('"ca"') });
    expect(upstream.requests).toEqual([]);

    const trusting = await gatewayTo(upstream, { ca: 'lab.pem', allowInsecureHttp: false }, { 'lab.pem': tls.cert });
    expect(await trusting.read('ha_get_zone')).toEqual({ ok: true, result: { success: true } });
  });

  it('refuses plain HTTP without connecting', async () => {
    const upstream = await misbehavingUpstream(fine);
    const unflagged = await gatewayTo(upstream, { allowInsecureHttp: false });
    const named = await gatewayTo({ url: upstream.url.replace('127.0.0.1', 'localhost') });
    expect(await unflagged.read('ha_get_zone')).toMatchObject({ error: 'bad_url' });
    expect(await named.read('ha_get_zone')).toMatchObject({ error: 'bad_url' });
    expect(upstream.requests).toEqual([]);
  });

  it.each([301, 302, 307, 308])('follows no %i redirect, even on the same host', async (status) => {
    const upstream = await localServer((_, response) => void response.writeHead(status, { location: '/other' }).end());
    const gateway = await gatewayTo(upstream);
    expect(await gateway.read('ha_get_zone')).toMatchObject({
      error: 'bad_url',
      message: expect.stringContaining('Redirects'),
    });
    expect(new Set(upstream.requests.map(({ url }) => url))).toEqual(new Set([`/${SECRET}`]));
  });

  it('says that a write was not sent when nothing listens', async () => {
    const gateway = await gatewayTo({ url: `http://127.0.0.1:${await freePort()}` });
    const message = expect.stringContaining('Nothing was sent');
    expect(await gateway.write(...lock)).toMatchObject({ error: 'unreachable', message });
  });

  it('picks up a credential that is put right while it runs', async () => {
    const upstream = await misbehavingUpstream(fine);
    const gateway = await inProcess({ secret: '' });
    expect(await gateway.read('ha_get_zone')).toMatchObject({ error: 'auth' });
    writeFileSync(join(gateway.folder, 'secrets/secret'), upstream.url);
    expect(await gateway.read('ha_get_zone')).toMatchObject({ ok: true });
  });
});

describe.each([
  ['a dropped socket', (response) => response.destroy()],
  ["a proxy's 502", (response) => response.writeHead(502).end()],
  [
    'half an event stream',
    (response) =>
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: {', () => response.destroy()),
  ],
  [
    'an answer that is not JSON',
    (response) => response.writeHead(200, { 'content-type': 'application/json' }).end('<'),
  ],
])('after %s', (_, fail) => {
  it('a read is tried exactly once more, and a write or delete never', async () => {
    const upstream = await misbehavingUpstream((_, response) => void fail(response));
    const gateway = await gatewayTo(upstream);
    expect(await gateway.read('ha_get_zone')).toMatchObject({ error: 'unreachable' });
    expect(upstream.calls()).toHaveLength(2);

    const message = expect.stringContaining('may already have run and must not be sent again');
    expect(await gateway.write(...lock)).toMatchObject({ error: 'outcome_unknown', message });
    expect(await gateway.remove('ha_config_delete_dashboard', { url_path: 'a-b' })).toMatchObject({ message });
    expect(upstream.calls()).toHaveLength(4);
  });
});

describe("ha-mcp's URL", () => {
  it.each([
    ['in a result', (url) => textResult({ [url]: [url, encodeURIComponent(url), `path ${SECRET}`] })],
    ['escaped', (url) => ({ result: { content: [{ type: 'text', text: `"${url.replace('Z', '\\u005a')}"` }] } })],
    ['in a failure', (url) => ({ result: { isError: true, content: [{ type: 'text', text: `no ${url}` }] } })],
    ['in other parts', (url) => ({ result: { content: [], structuredContent: { url }, _meta: { url } } })],
    ['in a protocol error', (url) => ({ error: { code: -32603, message: url, data: url } })],
    ['in an error page', (url, response) => void response.writeHead(500, url).end(url)],
    ['in a 404', (url, response) => void response.writeHead(404).end(url)],
    ['as a content type', (url, response) => void response.writeHead(200, { 'content-type': url }).end()],
  ])('does not come back when it is echoed %s', async (_, echo) => {
    const upstream = await misbehavingUpstream((_, response) => echo(`${upstream.url}/${SECRET}`, response));
    const gateway = await gatewayTo(upstream);
    const answers = [
      await gateway.read('ha_get_zone'),
      await gateway.write(...lock),
      await gateway.call('ha_search_tools', { query: 'url' }),
      await gateway.call('ha_get_skill_guide'),
      await gateway.call('system_status'),
    ];
    expect(upstream.calls().length).toBeGreaterThanOrEqual(4);
    expect(JSON.stringify([answers, gateway.audit])).not.toMatch(/hunter2|internal_error/);
  });
});

describe('a capability', () => {
  it.each([haMcpCapability, proxmoxCapability])('is a frozen object of methods that need no `this`', async (build) => {
    const capability = build({ credential: 'secret' }, undefined, '1');
    expect(Object.isFrozen(capability)).toBe(true);
    for (const method of Object.values(capability)) await expect(method()).rejects.toThrow('CREDENTIALS_DIRECTORY');
  });
});

it("sends a proxy's headers to ha-mcp, and keeps them out of results", async () => {
  const upstream = await misbehavingUpstream(() => textResult({ saw: 'tangerine-4471' }));
  const targets = [target('home-assistant-mcp', { headers: 'proxy' })];
  const files = { 'secrets/proxy': 'X-Proxy-Key: tangerine-4471' };
  const { read } = await inProcess({ secret: `${upstream.url}/mcp`, targets, files });
  expect(await read('ha_get_zone')).toEqual({ ok: true, result: { saw: '[redacted]' } });
  expect(upstream.requests.map(({ headers }) => headers['x-proxy-key'])).toEqual(Array(3).fill('tangerine-4471'));
});
