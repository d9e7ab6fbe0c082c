import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, type HouseAddress, pythonEnvironment, waitFor } from '@three-ws/home-test-instance';

/** Starts the real ha-mcp in front of a house, on loopback. It is installed once, outside the checkout. */
export async function startHaMcp({ baseUrl, token }: HouseAddress) {
  const { bin } = await pythonEnvironment({ name: 'ha-mcp', packages: ['ha-mcp==8.7.0'] });
  const home = await mkdtemp(join(tmpdir(), 'ha-mcp-'));
  const port = await freePort();
  const secret = randomBytes(16).toString('hex');
  const child = spawn(bin('ha-mcp-web'), {
    cwd: home,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: {
      HOME: home,
      HA_MCP_CONFIG_DIR: home,
      HOMEASSISTANT_URL: baseUrl,
      HOMEASSISTANT_TOKEN: token,
      MCP_HOST: '127.0.0.1',
      MCP_PORT: String(port),
      MCP_SECRET_PATH: `/${secret}`,
      ENABLE_TOOL_SEARCH: 'true',
      FASTMCP_HTTP_HOST_ORIGIN_PROTECTION: 'true',
      FASTMCP_SHOW_SERVER_BANNER: 'false',
      HA_MCP_DISABLE_SETTINGS_UI: '1',
      // The rest keeps it off the internet.
      HA_MCP_DISABLE_UPDATE_CHECK: '1',
      FASTMCP_CHECK_FOR_UPDATES: 'off',
      DISABLED_TOOLS: 'ha_manage_updates,ha_import_blueprint,ha_get_hacs_info,ha_manage_hacs,ha_manage_app',
    },
  });
  let log = '';
  child.stderr.on('data', (chunk) => {
    log = `${log}${chunk}`.slice(-4000);
  });
  const exited = once(child, 'exit');

  async function close() {
    child.kill('SIGKILL');
    await exited;
    await rm(home, { recursive: true, force: true });
  }

  const url = `http://127.0.0.1:${port}/${secret}`;
  const listening = () => {
    if (child.exitCode !== null) throw new Error(`ha-mcp ended before it listened.\n${log}`);
    return fetch(url).catch(() => false);
  };
  await waitFor('ha-mcp to listen', listening, { timeoutMs: 180_000, everyMs: 100 }).catch(async (error) => {
    await close();
    throw error;
  });
  return { url, secret, close };
}
