import { fileURLToPath } from 'node:url';
import { builtBin } from '@three-ws/home-test-instance';
import { spawnHosted } from '../../../home-mcp-http/tests/support';
import { findOnPath, fromDebian, run } from '../../../home-mcp-http/tests/support/programs';

/** An environment in which `ip` runs. */
async function withIp() {
  const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;
  const debian = findOnPath('unshare') && !findOnPath('ip') && (await fromDebian('iproute2'));
  return debian ? { ...debian.env, PATH: `${PATH}:${debian.root}/bin:${debian.root}/usr/bin` } : { PATH };
}

/** Why this machine cannot make a network namespace, or undefined if it can. */
export async function whyNoNamespace() {
  return run('unshare', ['--map-root-user', '--net', 'ip', 'link', 'set', 'lo', 'up'], { env: await withIp() }).then(
    () => undefined,
    (error) => `No network namespace can be made here: ${error.message}`,
  );
}

/** A hosted server that anyone can connect to, and that can connect to nothing. */
export async function spawnWalledOff(HOME_DATA_DIR: string) {
  const wrapper = fileURLToPath(new URL('walled-off.mjs', import.meta.url));
  return spawnHosted({ ...(await withIp()), HOME_DATA_DIR, SERVER_BIN: builtBin('home-mcp-http') }, wrapper);
}
