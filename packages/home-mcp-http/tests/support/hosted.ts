import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtBin, freePort, waitFor } from '@three-ws/home-test-instance';
import { type Surroundings, startServer } from '../../src/server';

type Env = Record<string, string>;

export const newFolder = () => mkdtempSync(join(tmpdir(), 'home-hosted-'));
export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** A server in this process, with a new embedded database unless `env` names one. */
export async function startHosted(env: Env = {}, surroundings: Surroundings = {}) {
  const dataDir = newFolder();
  const lines: string[] = [];
  const audit: object[] = [];
  const server = await startServer(
    { PORT: '0', HOME_DATA_DIR: dataDir, ...env },
    { logTo: { write: (line) => lines.push(line) }, audit: (entry) => audit.push(entry), ...surroundings },
  ).catch((error) => {
    removeFolder(dataDir);
    throw error;
  });
  return {
    ...server,
    dataDir,
    audit,
    db: server.services.db,
    url: `http://localhost:${server.port}`,
    publicUrl: server.services.publicUrl,
    log: () => lines.join(''),
    async close() {
      await server.close();
      removeFolder(dataDir);
    },
  };
}

/** The built command as a process of its own. Replicas share DATABASE_URL, HOME_SECRET_KEY and HOME_PUBLIC_URL. */
export async function spawnHosted(env: Env = {}, bin = builtBin('home-mcp-http')) {
  const dataDir = newFolder();
  const PORT = env.PORT ?? String(await freePort());
  const child = spawn(process.execPath, [bin], { env: { HOME_DATA_DIR: dataDir, ...env, PORT } });
  const ended = once(child, 'exit');
  let stdout = '';
  let stderr = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  await waitFor('the hosted server to start', () => {
    if (child.exitCode !== null) throw new Error(`The hosted server did not start.\n${stderr}`);
    return stdout.includes('/api/mcp');
  });
  const url = `http://localhost:${PORT}`;
  return {
    url,
    publicUrl: env.HOME_PUBLIC_URL ?? url,
    pid: child.pid,
    setupLink: /\S+\/join\/\S+/.exec(stdout)?.[0],
    log: () => stderr,
    /** Resolves to the exit code. */
    async close(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      const [code] = await ended;
      removeFolder(dataDir);
      return code;
    },
  };
}

/** Runs one of the commands that end by themselves, such as `backup`. */
export function hostedCommand(
  args: string[],
  env: Env,
  bin = builtBin('home-mcp-http'),
): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [bin, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
