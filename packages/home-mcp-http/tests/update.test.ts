import { lstatSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtBin } from '@three-ws/home-test-instance';
import { describe, expect, it } from 'vitest';
import { tableNames } from '../src/storage/migrate';
import { withDatabase } from '../src/storage/with-database';
import { environmentOf } from '../src/update/systemd';
import { assistant, firstRelease, hostedCommand, Person, whyNoFirstRelease } from './support';
import { DATABASES, emptyDatabases, folder, started } from './support/databases';
import { run } from './support/programs';
import { atListening, command, installedToday, tarballOf, underUnit, withMigration } from './support/releases';

const EVERY_STEP = process.env.HOME_TEST_EVERY_STEP === '1';

const ADDS_A_TABLE = withMigration('(db)=>db.schema.createTable("later").addColumn("id","text").execute()');
const FAILS_TO_MIGRATE = withMigration('async()=>{throw new Error("no such column")}');
const FAILS_TO_START = atListening('throw new Error("a fault in this release")');
/** The rehearsal passes, so the update gets as far as switching and migrating. */
const FAILS_WHEN_LIVE = atListening('if(!process.env.HOME_DATA_DIR.endsWith("rehearsal"))process.exit(1)');

const empty = emptyDatabases();
const tablesIn = (env) => withDatabase({ dataDir: env.HOME_DATA_DIR, databaseUrl: env.DATABASE_URL }, tableNames);
const works = async (server, key) => (await assistant(server, key).post({ jsonrpc: '2.0', id: 1, method: 'ping' })).ok;

async function inUse(installed, env) {
  const server = await underUnit(installed, env);
  const owner = await Person.join(server, { passkey: false });
  const { houseId } = await owner.pairingCode();
  return { server, owner, houseId, key: await owner.personalKey(houseId) };
}

describe.each(DATABASES)('on %s, under the unit', (kind) => {
  it('an update that fails is undone, one that works is kept, and rollback says what it gives up', async () => {
    const env = await empty(kind);
    const installed = installedToday();
    const { server, owner, houseId, key } = await inUse(installed, env);
    const tables = await tablesIn(env);

    const failed = await server.run(['update', await tarballOf('1.1.0', [ADDS_A_TABLE, FAILS_WHEN_LIVE])]);
    expect(failed).toEqual({
      code: 1,
      output: expect.stringMatching(/Switched to 1\.1\.0.*Going back.*1\.0\.0 is running/s),
    });
    expect([await tablesIn(env), await works(server, key)]).toEqual([tables, true]);

    const doomed = await owner.personalKey(houseId, { name: 'Doomed' });
    const updated = await server.run(['update', await tarballOf('1.2.0')]);
    expect(updated).toEqual({ code: 0, output: expect.stringContaining('1.2.0 is running') });
    await owner.post(/\/assistants\/[\w-]+\/revoke/.exec((await owner.get('/assistants')).html)[0]);
    const later = await owner.personalKey(houseId);

    const { code, output } = await server.run(['rollback']);
    expect([code, output]).toEqual([0, expect.stringMatching(/Assistants and keys added: 1\n.*1\.0\.0 is running/s)]);
    expect(await Promise.all([key, doomed, later].map((each) => works(server, each)))).toEqual([true, false, false]);
    expect(readdirSync(join(installed, 'releases'))).toEqual([]);

    const copy = { HOME_DATA_DIR: folder() };
    await hostedCommand(['restore', /copy of the data in (\S+)\./.exec(output)[1]], copy);
    expect(await works(await started(copy), later)).toBe(true);
  });
});

it('a release that cannot start or migrate, or is no release, is refused while the server runs on', async () => {
  const installed = installedToday();
  const { server, key } = await inUse(installed, await empty('the embedded database'));
  const pid = server.pid();
  const rubbish = join(folder(), 'rubbish.tgz');
  writeFileSync(rubbish, 'not a tarball');
  for (const [args, reason] of [
    [['update', await tarballOf('1.1.0', [FAILS_TO_START])], 'a fault in this release'],
    [['update', await tarballOf('1.1.0', [FAILS_TO_MIGRATE])], 'could not be migrated'],
    [['update', rubbish], 'were not touched'],
    [['update', '@three-ws/home-mcp-http'], 'Cannot read the tarball'],
    [['rollback'], 'no earlier release'],
  ]) {
    expect(await server.run(args)).toEqual({ code: 1, output: expect.stringContaining(reason) });
  }
  expect([server.pid(), await works(server, key)]).toEqual([pid, true]);
  expect(lstatSync(join(installed, 'dist/index.js')).isFile()).toBe(true);
});

it('says what to do instead in a container or a clone, with replicas, or while a server started by hand runs', async () => {
  const entry = join(installedToday(), 'dist/index.js');
  const tarball = await tarballOf('1.1.0');
  const outputOf = async (env, by = entry) => (await command(by, ['update', tarball], { PORT: '0', ...env })).output;
  const [shared, alone] = [await empty('PostgreSQL'), await empty('the embedded database')];
  await started(shared);
  const server = await started(alone);
  expect(await outputOf({ ...alone, container: 'oci' })).toContain('replacing its image');
  expect(await outputOf(alone, builtBin('home-mcp-http'))).toContain('runs from a clone');
  expect(await outputOf(shared)).toContain('Stop every replica');
  expect(await outputOf(alone)).toContain('Stop it');
  expect(await outputOf({ ...alone, PORT: String(server.port) })).toContain('Stop it');
  await server.close();
  expect(await outputOf(alone)).toContain('1.1.0 started, and was stopped again');
});

it("reads a unit's settings as systemd does", () => {
  const file =
    '# A=comment\n;B=comment\r\nPORT = 9000 \r\nKEY=a#b=c\nQUOTED="x \\"y\\""\nLONG=one\\\ntwo\nSINGLE=\'$z\'';
  expect(environmentOf('PORT=1 "DIR=/a b"', [file])).toEqual({
    PORT: '9000',
    DIR: '/a b',
    KEY: 'a#b=c',
    QUOTED: 'x "y"',
    LONG: 'onetwo',
    SINGLE: '$z',
  });
});

describe.skipIf(!EVERY_STEP || whyNoFirstRelease).each(DATABASES)(
  'on %s, from release 0.1.0 as npm installs it',
  (kind) => {
    const UPDATE_STEPS = [/Installing/, /Trying/, /Stopping/, /Kept a copy/, /Switched/];
    const ROLLBACK_STEPS = [/Stopping/, /Going back/, /Kept a copy/, /Restored/, /Switched/];

    it('nothing is lost by bad releases, or by a kill at any step there and back', { timeout: 1_800_000 }, async () => {
      const prefix = folder();
      await run('npm', ['install', '--global', '--prefix', prefix, (await firstRelease()).tarball]);
      const installed = join(prefix, 'lib/node_modules/@three-ws/home-mcp-http');
      const env = await empty(kind);
      const { server, owner, key } = await inUse(installed, env);
      const release = (version, ...changes) => tarballOf(version, changes, { hasDependencies: true });
      const today = process.env.HOME_TEST_TARBALL ?? (await release('0.2.0'));
      // Release 0.1.0 has neither command, so today's is told where it is.
      const runs = (args, killAt?) => server.run([...args, installed], killAt, builtBin('home-mcp-http'));
      async function isToday() {
        await server.start();
        expect([await works(server, key), (await owner.get('/assistants')).text]).toEqual([
          true,
          expect.stringContaining('Test assistant'),
        ]);
        return (await owner.get('/server')).status === 200;
      }

      for (const changes of [[FAILS_TO_START], [FAILS_TO_MIGRATE], [ADDS_A_TABLE, FAILS_WHEN_LIVE]]) {
        expect((await runs(['update', await release('0.2.1', ...changes)])).code).toBe(1);
        expect(await isToday()).toBe(false);
      }
      const bad = await release('0.2.1', ADDS_A_TABLE, FAILS_WHEN_LIVE);
      await runs(['update', bad], /Going back/);
      expect(await server.run(['rollback'])).toMatchObject({ code: 0 });
      expect([await isToday(), await tablesIn(env)]).toEqual([false, expect.not.arrayContaining(['later'])]);

      for (const [at, step] of UPDATE_STEPS.entries()) {
        expect((await runs(['update', today], step)).code, String(step)).toBe(null);
        await isToday();
        expect(await runs(['update', today])).toMatchObject({ code: 0 });
        expect(await isToday()).toBe(true);

        expect((await server.run(['rollback'], ROLLBACK_STEPS[at])).code).toBe(null);
        if (await isToday()) expect(await server.run(['rollback'])).toMatchObject({ code: 0 });
        expect(await isToday()).toBe(false);
      }
    });
  },
);
