import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort, waitFor } from '@three-ws/home-test-instance';
import { Client } from 'pg';
import { findOnPath, fromCondaForge, fromDebian, isRoot, run } from './programs';

const NOBODY = 65534;

const hasServer = (folder: string) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name)));

function debianFolder(root: string) {
  const versions = join(root, 'usr/lib/postgresql');
  return (existsSync(versions) ? readdirSync(versions) : []).map((it) => join(versions, it, 'bin')).find(hasServer);
}

async function findOrFetchPrograms() {
  const onPath = findOnPath('postgres');
  const installed = debianFolder('/') ?? (onPath && hasServer(dirname(onPath)) ? dirname(onPath) : undefined);
  if (installed) return { programs: installed };
  const debian = await fromDebian('postgresql');
  const programs = (debian && debianFolder(debian.root)) ?? (await fromCondaForge('postgresql', 'postgres'));
  if (!programs) throw new Error('Install PostgreSQL, Docker or micromamba.');
  return { programs, env: debian?.env };
}

async function query(url: string, text: string) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

async function startProcess() {
  const { programs, env } = await findOrFetchPrograms();
  const data = mkdtempSync(join(tmpdir(), 'home-postgres-'));
  if (isRoot) chownSync(data, NOBODY, NOBODY);
  const options = { cwd: data, env: { ...process.env, ...env }, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  await run(
    join(programs, 'initdb'),
    ['-D', data, '-U', 'home', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );
  const port = await freePort();
  const args = ['-D', data, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F'];
  const server = spawn(join(programs, 'postgres'), args, { ...options, stdio: 'ignore' });
  const ended = once(server, 'exit');
  const url = `postgres://home@127.0.0.1:${port}/postgres`;
  await waitFor('PostgreSQL to start', () => query(url, 'select 1').catch(() => false));
  return {
    url,
    async stop() {
      server.kill('SIGINT');
      await ended;
      rmSync(data, { recursive: true, force: true });
    },
  };
}

async function startContainer() {
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const container = await new PostgreSqlContainer('postgres:17-alpine').start();
  return { url: container.getConnectionUri(), stop: async () => void (await container.stop()) };
}

/** A throwaway PostgreSQL: a container where Docker runs, and otherwise a process, fetched if need be. */
export async function startPostgres() {
  const hasDocker = await run('docker', ['info']).then(
    () => true,
    () => false,
  );
  const server = await (hasDocker ? startContainer() : startProcess());
  let databases = 0;
  return {
    stop: server.stop,
    query,
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `home_${++databases}`;
      await query(server.url, `create database ${name}`);
      return new URL(`/${name}`, server.url).href;
    },
  };
}
