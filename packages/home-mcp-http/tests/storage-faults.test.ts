import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { builtBin } from '@three-ws/home-test-instance';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { randomToken } from '../src/secrets';
import { openDatabase } from '../src/storage/database';
import { assistant, hostedCommand, oauthClient, Person, spawnHosted } from './support';
import { DATABASES, emptyDatabases, folder, started } from './support/databases';
import { findOnPath, run } from './support/programs';

const empty = emptyDatabases();
const ROWS = 20_000;
const hasPrlimit = findOnPath('prlimit') !== undefined;

/** Runs a command on a disk that takes no file past 8 KiB. */
const onSmallDisk = (args, env) =>
  promisify(execFile)(
    '/bin/sh',
    ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, builtBin('home-mcp-http'), ...args],
    { env },
  ).catch((error) => error);

/** Kills a command as soon as a file whose name matches appears in `where`. */
async function killedAt(args, env, where, name) {
  const watcher = watch(where, (_event, file) => name.test(file) && child.kill('SIGKILL'));
  const child = spawn(process.execPath, [builtBin('home-mcp-http'), ...args], { env, stdio: 'ignore' });
  await once(child, 'exit');
  watcher.close();
}

describe.each(DATABASES)('on %s', (kind) => {
  async function large() {
    const env = await empty(kind);
    const server = await started(env);
    const { houseId } = await (await Person.join(server)).pairingCode();
    for (let at = 0; at < ROWS; at += 1000) {
      const row = (_, n) => ({
        house_id: houseId,
        id: String(at + n),
        topic: 'acts',
        sealed_entry: `${randomToken()}\u2028锁`,
      });
      await server.db
        .insertInto('activity')
        .values(Array.from({ length: 1000 }, row))
        .execute();
    }
    return { env, server };
  }
  const entries = async ({ db }) =>
    (await db.selectFrom('activity').select('sealed_entry').execute()).map((row) => row.sealed_entry).sort();

  it('a backup or restore that fails or is killed leaves no part of one, and can be run again', async () => {
    const { env, server } = await large();
    const where = folder();
    const file = join(where, 'backup');
    // The limit would also stop the embedded database from opening, were the server not holding it open.
    expect((await onSmallDisk(['backup', file], env)).stderr).toMatch(/^No backup was written.*EFBIG.*\n$/);
    expect(readdirSync(where)).toEqual([]);
    await killedAt(['backup', file], env, where, /\.key$/);
    expect(readdirSync(where).filter((name) => !name.endsWith('.draft'))).toEqual(['backup.key']);
    expect((await hostedCommand(['backup', file], env)).code).toBe(0);
    expect(gunzipSync(readFileSync(file)).toString().split('\n').length).toBeGreaterThan(10);

    const next = await empty(kind);
    const cut = join(where, 'cut');
    writeFileSync(cut, readFileSync(file).subarray(0, -1000));
    writeFileSync(`${cut}.key`, readFileSync(`${file}.key`));
    expect((await hostedCommand(['restore', cut], next)).stderr).toContain('Cannot read');
    await killedAt(['restore', file], next, next.HOME_DATA_DIR, /^secret\.key$/);
    // The kill comes just before the commit, or just after.
    expect((await hostedCommand(['restore', file], next)).stderr).toMatch(/^$|in use/);
    expect(await entries(await started(next))).toEqual(await entries(server));
  });

  it('a first start that is killed as its key appears, or finds an empty one, ends with a real key', async () => {
    const [killed, emptied] = [await empty(kind), await empty(kind)];
    await killedAt([], { ...killed, PORT: '0' }, killed.HOME_DATA_DIR, /^secret\.key$/);
    writeFileSync(join(emptied.HOME_DATA_DIR, 'secret.key'), '\n');
    for (const env of [killed, emptied]) {
      await started(env);
      expect(readFileSync(join(env.HOME_DATA_DIR, 'secret.key'), 'utf8')).toHaveLength(44);
      await started(env);
    }
  });

  it.skipIf(kind !== 'PostgreSQL' && !hasPrlimit)(
    'failing writes are named, and the server is not ready until they work',
    async () => {
      const env = await empty(kind);
      const server = await spawnHosted(env);
      onTestFinished(() => server.close());
      async function storing(works) {
        if (!env.DATABASE_URL)
          return run('prlimit', ['--pid', String(server.pid), `--fsize=${works ? 'unlimited' : 1}:`]);
        const { pathname, href } = new URL(env.DATABASE_URL);
        const db = await openDatabase({ databaseUrl: href.replace(new RegExp(`${pathname}$`), '/postgres') });
        const name = pathname.slice(1);
        await sql`alter database ${sql.id(name)} set default_transaction_read_only = ${sql.lit(!works)}`.execute(db);
        await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ${name}`.execute(db);
        await db.destroy();
      }
      const readiness = async () => (await fetch(`${server.url}/readyz`)).json();
      const cause = expect.stringMatching(/cannot store anything, because its (disk is full|storage is read-only)/);
      const owner = await Person.join(server);
      const key = await owner.personalKey((await owner.pairingCode()).houseId);
      const proof = await owner.proof('/people/invite');

      await storing(false);
      await expect.poll(readiness).toEqual({ ok: false, error: cause });
      expect(await owner.post('/people/invite', { label: 'Guest', ...proof })).toMatchObject({
        status: 503,
        text: cause,
      });
      expect(await new Person(server).signIn()).toMatchObject({ status: 503, text: cause });
      expect(await oauthClient(owner).register({})).toMatchObject({ status: 503, error_description: cause });
      expect((await owner.get('/server')).text).toEqual(cause);
      expect(await assistant(server, key).tools()).toContain('secure_home');
      const { stderr } = await (env.DATABASE_URL ? hostedCommand : onSmallDisk)(['reset-password', 'owner'], env);
      expect([stderr, stderr.split('\n').length]).toEqual([cause, 2]);

      await storing(true);
      await expect.poll(readiness).toEqual({ ok: true });
      expect((await owner.prove('/people/invite', { label: 'Guest' })).status).toBe(200);
    },
  );
});
