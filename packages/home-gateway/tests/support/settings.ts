import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CATALOGUE } from '../../src/catalogue';

export const READ_GRANTS = ['system.read', 'home-assistant-mcp.read', 'proxmox.read'];
export const ALL_GRANTS = ['home-assistant-mcp', 'proxmox']
  .flatMap((plugin) => [`${plugin}.write`, `${plugin}.destructive`])
  .concat(READ_GRANTS);

/** An entry of `upstreams.json` that serves all of a plugin's tools, with the credential named `secret`. */
export function target(plugin: keyof typeof CATALOGUE, overrides = {}) {
  const { capability, tools } = CATALOGUE[plugin];
  return {
    id: plugin,
    capability,
    credential: 'secret',
    plugins: [plugin],
    allowInsecureHttp: true,
    tools,
    ...overrides,
  };
}

/** Writes a gateway's files to a scratch folder, and gives the environment that points a server at them. */
export function writeSettings({
  secret = '',
  targets = [target('home-assistant-mcp')],
  grants = ALL_GRANTS,
  files = {},
}) {
  const folder = mkdtempSync(join(tmpdir(), 'gateway-'));
  mkdirSync(join(folder, 'secrets'));
  const contents = {
    'upstreams.json': JSON.stringify({ targets }, null, 2),
    'policy.conf': grants.map((grant) => `${grant}=true\n`).join(''),
    'secrets/secret': `${secret}\n`,
    ...files,
  };
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  return {
    folder,
    env: {
      HOMELAB_MCP_UPSTREAM_CONFIG: join(folder, 'upstreams.json'),
      HOME_POLICY_FILE: join(folder, 'policy.conf'),
      CREDENTIALS_DIRECTORY: join(folder, 'secrets'),
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
