import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { newFolder, oauthClient, Person, removeFolder, startHosted } from './support';
import { canRunConformance, startConformance, withBearer } from './support/conformance';

/** The other scenarios need the suite's own fixture tools, or sessions, prompts, resources or logging. */
const SCENARIOS = {
  '2025-06-18': ['server-initialize', 'ping', 'tools-list'],
  '2025-11-25': ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'],
  '2026-07-28': [
    'server-stateless',
    'tools-list',
    'caching',
    'http-header-validation',
    'dns-rebinding-protection',
    'server-sse-multiple-streams',
  ],
};

/** Checks inside those scenarios that call a fixture tool, or list prompts or resources. */
const NOT_APPLICABLE = new Set([
  'sep-2575-server-rejects-undeclared-capability',
  'sep-2575-missing-capability-http-400',
  'sep-2549-prompts-list-caching-hints',
  'sep-2549-resources-list-caching-hints',
  'sep-2549-resources-templates-list-caching-hints',
]);

if (!canRunConformance) console.warn('MCP conformance is SKIPPED: it needs Node 22 or newer, or micromamba.');

describe.skipIf(!canRunConformance)('MCP conformance', () => {
  let server;
  let owner;
  let houseId;
  let endpoint;

  beforeAll(async () => {
    server = await startHosted();
    owner = await Person.join(server);
    ({ houseId } = await owner.pairingCode());
    endpoint = await withBearer(server.port, await owner.personalKey(houseId));
  });

  afterAll(() => {
    endpoint.close();
    return server.close();
  });

  it.each(Object.entries(SCENARIOS))('holds for the revision %s', async (revision, scenarios) => {
    const folder = newFolder();
    onTestFinished(() => removeFolder(folder));
    const args = ['server', '--url', endpoint.url, '--suite', 'all', '--spec-version', revision, '-o', folder];
    await (await startConformance(args)).result;
    for (const scenario of scenarios) {
      const results = readdirSync(folder).find((name) => name.startsWith(`server-${scenario}-20`));
      const checks = JSON.parse(readFileSync(join(folder, results, 'checks.json'), 'utf8'));
      const failed = checks.filter(({ id, status }) => status === 'FAILURE' && !NOT_APPLICABLE.has(id));
      expect(failed, scenario).toEqual([]);
      expect(checks, scenario).toContainEqual(expect.objectContaining({ status: 'SUCCESS' }));
    }
  });

  it("holds for the issuer's metadata and a code grant", async () => {
    const port = String(await freePort());
    const redirect_uris = [`http://127.0.0.1:${port}/callback`];
    const { client_id } = await oauthClient(owner).register({ redirect_uris, token_endpoint_auth_method: 'none' });
    const options = ['--url', server.url, `--client-id=${client_id}`, '--resource', `${server.url}/api/mcp`];
    const tool = await startConformance(['authorization', ...options, '--port', port]);

    const authorization = () => /http\S+\/oauth\/authorize\S+/.exec(tool.output())?.[0];
    await expect.poll(authorization).toBeDefined();
    const { callback } = await oauthClient(owner).consent(await owner.get(authorization()), houseId);
    await fetch(callback);
    expect(await tool.result).toEqual({ code: 0, output: expect.stringMatching(/✓ authorization-code-grant: [1-9]/) });
  });
});
