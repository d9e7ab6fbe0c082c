import { fileURLToPath } from 'node:url';
import { builtBin } from '@three-ws/home-test-instance';
import { spawnHosted } from '../../../home-mcp-http/tests/support';
import { findOnPath, installWithApt, run } from '../../../home-mcp-http/tests/support/programs';

const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

/** Why this machine cannot make a network namespace, or undefined if it can. */
export async function whyNoNamespace() {
  if (findOnPath('unshare') && !findOnPath('ip')) await installWithApt('iproute2');
  return run('unshare', ['--map-root-user', '--net', 'ip', 'link', 'set', 'lo', 'up'], { env: { PATH } }).then(
    () => undefined,
    (error) => `No network namespace can be made here: ${error.message}`,
  );
}

/** A hosted server that anyone can connect to, and that can connect to nothing. */
export function spawnWalledOff(HOME_DATA_DIR: string) {
  const wrapper = fileURLToPath(new URL('walled-off.mjs', import.meta.url));
  return spawnHosted({ PATH, HOME_DATA_DIR, SERVER_BIN: builtBin('home-mcp-http') }, wrapper);
}
