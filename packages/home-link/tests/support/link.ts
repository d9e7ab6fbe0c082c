// For this package's tests and the benchmark. Nothing here needs vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { builtBin, waitFor } from '@three-ws/home-test-instance';
import { newFolder, type Person, removeFolder } from '../../../home-mcp-http/tests/support';

type Env = Record<string, string | undefined>;

/** The built command as a process of its own. `args` are Node's. */
export function spawnLink(env: Env, args = [builtBin('home-link')]) {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exit = once(child, 'close').then(([code]) => code);
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  return {
    pid: child.pid,
    /** Resolves to the exit code. */
    exit,
    log: () => log,
    /** Resolves once it has connected this many times in all. */
    connected: (times = 1) =>
      waitFor('the link to connect', () => {
        if (child.exitCode !== null) throw new Error(`The link has ended.\n${log}`);
        return log.split('Connected to').length > times;
      }),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exit;
    },
  };
}

/** Adds a house to the owner's account, and resolves once a new link to `house` is paired with it and connected. */
export async function pairLink(owner: Person, house: { baseUrl: string; token: string }, server = owner.site.url) {
  const { houseId, code } = await owner.pairingCode();
  const env = {
    HOME_ASSISTANT_URL: house.baseUrl,
    HOME_ASSISTANT_TOKEN: house.token,
    HOME_LINK_SERVER: server,
    HOME_LINK_CODE: code,
    HOME_DATA_DIR: newFolder(),
  };
  const paired = {
    houseId,
    env,
    process: spawnLink(env),
    /** Starts it again, on what it has stored. */
    async restart() {
      await paired.process.stop();
      paired.process = spawnLink(env);
      await paired.process.connected();
    },
    async close() {
      await paired.process.stop();
      removeFolder(env.HOME_DATA_DIR);
    },
  };
  await paired.process.connected().catch(async (error) => {
    await paired.close();
    throw error;
  });
  return paired;
}
