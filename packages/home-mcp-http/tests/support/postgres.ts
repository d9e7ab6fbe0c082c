import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cacheFolder, exclusively, freePort, progress, waitFor } from '@three-ws/home-test-instance';
import { Client } from 'pg';
import { findOnPath, installWithApt, isRoot, run } from './programs';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

// PostgreSQL will not run as root, and nobody else can read root's cache.
const condaFolder = () => (isRoot ? '/var/cache/three-ws-home/postgresql' : cacheFolder('postgresql'));

function findPrograms() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const onPath = findOnPath('postgres');
  const folders = [...debian, join(condaFolder(), 'bin'), ...(onPath ? [dirname(onPath)] : [])];
  return folders.find((folder) => existsSync(join(folder, 'initdb')) && existsSync(join(folder, 'postgres')));
}

function findOrInstallPrograms() {
  return exclusively(cacheFolder('postgresql'), async () => {
    if (!findPrograms() && findOnPath('micromamba')) {
      progress('Installing PostgreSQL from conda-forge.');
      await run('micromamba', ['create', '-y', '-p', condaFolder(), '-c', 'conda-forge', 'postgresql']);
    }
    if (!findPrograms()) await installWithApt('postgresql');
    const folder = findPrograms();
    if (!folder) throw new Error('Install PostgreSQL, Docker or micromamba.');
    return folder;
  });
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
  const programs = await findOrInstallPrograms();
  const data = mkdtempSync(join(tmpdir(), 'home-postgres-'));
  if (isRoot) chownSync(data, NOBODY, NOBODY);
  const options = { cwd: data, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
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

/** A throwaway PostgreSQL: a container where Docker runs, and otherwise a process, installed if need be. */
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
