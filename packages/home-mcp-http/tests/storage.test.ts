import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { accessOf } from '../src/houses/houses';
import { listMembers } from '../src/houses/members';
import { standingAllowances } from '../src/houses/rules';
import { Pairings } from '../src/link/pairing';
import { sweep } from '../src/storage/sweep';
import { EXPIRING_TABLES, LASTING_TABLES } from '../src/storage/tables';
import {
  assistant,
  hostedCommand,
  newFolder,
  oauthClient,
  Person,
  removeFolder,
  startHosted,
  startPostgres,
} from './support';

/** Written by the first schema, and never to be written again: every later release must open both files. */
const fixture = (name) => join(import.meta.dirname, 'fixtures/first-schema', name);
const KNOWN = JSON.parse(readFileSync(fixture('contents.json'), 'utf8'));
const { HOME_SECRET_KEY } = KNOWN;

let postgres;

beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

function folder() {
  const path = newFolder();
  onTestFinished(() => removeFolder(path));
  return path;
}

async function started(env) {
  const server = await startHosted(env);
  onTestFinished(() => server.close());
  return server;
}

function firstSchemaFolder() {
  const HOME_DATA_DIR = folder();
  writeFileSync(join(HOME_DATA_DIR, 'home.db'), gunzipSync(readFileSync(fixture('home.db.gz'))));
  return { HOME_DATA_DIR, HOME_SECRET_KEY };
}

const EMPTY = {
  'the embedded database': async () => ({ HOME_DATA_DIR: folder() }),
  PostgreSQL: async () => ({ HOME_DATA_DIR: folder(), DATABASE_URL: await postgres.createDatabase() }),
};

async function everything({ db }) {
  const rowsOf = async (table) => (await db.selectFrom(table).selectAll().execute()).map(JSON.stringify).sort();
  return Promise.all(LASTING_TABLES.map(rowsOf));
}

/** The tables that the first schema has nothing for. */
async function fillHouseholdTables({ db }) {
  const { id: house_id, account_id } = await db.selectFrom('houses').selectAll().executeTakeFirst();
  const expires_at = Date.now() + 86_400_000;
  const rows = {
    house_invitations: { token_hash: 'hash', account_id, role: 'member', label: 'Partner', expires_at },
    house_marks: { mark: 'mark' },
    answers: { question: 'question' },
    activity: { id: 'z', topic: 'acts', sealed_entry: 'sealed' },
    changes: { id: 'change', sealed_change: 'sealed', created_at: Date.now(), expires_at },
  };
  await db
    .insertInto('ended_assistants')
    .values({ id: 'grant', account_id, name: 'Claude', reason: 'lapsed', ended_at: Date.now(), expires_at })
    .execute();
  for (const [table, row] of Object.entries(rows))
    await db
      .insertInto(table)
      .values({ house_id, ...row })
      .execute();
}

async function succeeds(args, env) {
  expect(await hostedCommand(args, env)).toMatchObject({ code: 0, stderr: '' });
}

/** Uses each kind of thing that the fixture holds. None of it needs the house, which is long gone. */
async function expectFixtureWorks(server) {
  expect(server.setupLink).toBeUndefined();
  const owner = new Person(server, 'owner', KNOWN.password);
  expect((await owner.signIn()).status).toBe(303);
  expect((await owner.get('/account')).text).toMatch(/Passkey Added.*member Joined/);
  expect((await owner.get('/assistants')).text).toMatch(/Claude.*Laptop/);
  expect((await owner.get(`/requests/${KNOWN.deniedRequest}`)).text).toMatch(/Denied.*Unlock Back Door/);
  expect(await assistant(server, KNOWN.personalKey).tools()).toContain('call_service');
  expect((await oauthClient(owner).begin(KNOWN.clientId, KNOWN.redirect)).location).toContain('/consent/');

  const house = await server.db.selectFrom('houses').selectAll().where('kind', '=', 'token').executeTakeFirst();
  expect(accessOf(server.services, house).credential).toBe(KNOWN.houseToken);
  expect(await standingAllowances(server.db, house.id)).toEqual(['lock.office_door']);
  expect(await listMembers(server.db, house.id)).toMatchObject([{ name: 'owner', role: 'owner' }]);
  expect(await new Pairings(server.db, server.services.secrets).houseOf(KNOWN.linkCredential)).toBe(KNOWN.linkedHouse);
}

describe('what the first schema wrote', () => {
  it('opens as a database', async () => {
    await expectFixtureWorks(await started(firstSchemaFolder()));
  });

  it.each(Object.keys(EMPTY))('restores as a backup into %s', async (kind) => {
    const env = { ...(await EMPTY[kind]()), HOME_SECRET_KEY };
    await succeeds(['restore', fixture('backup.gz')], env);
    await expectFixtureWorks(await started(env));
  });
});

describe('a backup', () => {
  it('of a running server restores whole, through PostgreSQL and back', async () => {
    let env = firstSchemaFolder();
    const server = await started(env);
    await fillHouseholdTables(server);
    const before = await everything(server);
    expect(before.filter((rows) => rows.length === 0)).toEqual([]);
    for (const kind of ['PostgreSQL', 'the embedded database']) {
      const file = join(folder(), 'backup');
      await succeeds(['backup', file], env);
      env = { ...(await EMPTY[kind]()), HOME_SECRET_KEY };
      await succeeds(['restore', file], env);
      expect(await everything(await started(env))).toEqual(before);
    }
  });

  it('leaves out no table but those whose rows soon expire', async () => {
    const tables = await (await started({})).db.introspection.getTables();
    expect(new Set(tables.map(({ name }) => name))).toEqual(new Set([...LASTING_TABLES, ...EXPIRING_TABLES]));
  });

  it('leaves out a request that is waiting, which could otherwise run before and after a restore', async () => {
    const env = firstSchemaFolder();
    const { db } = await started(env);
    await db
      .updateTable('confirmations')
      .set({ state: 'pending', expires_at: Date.now() + 300_000 })
      .execute();
    const file = join(folder(), 'backup');
    await succeeds(['backup', file], env);
    expect(JSON.parse(gunzipSync(readFileSync(file))).tables.confirmations).toEqual([]);
  });

  it('keeps a generated key in a file of its own, and is of no use without it', async () => {
    const server = await started({});
    await Person.join(server, { passkey: false });
    const file = join(folder(), 'backup');
    await succeeds(['backup', file], { HOME_DATA_DIR: server.dataDir });
    expect(gunzipSync(readFileSync(file)).toString()).not.toContain(readFileSync(`${file}.key`, 'utf8').trim());
    expect([file, `${file}.key`].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);

    const env = { HOME_DATA_DIR: folder() };
    expect((await hostedCommand(['restore', file], { ...env, HOME_SECRET_KEY })).stderr).toContain('needs the key');
    await succeeds(['restore', file], env);
    expect((await new Person(await started(env)).signIn()).status).toBe(303);
  });

  it('overwrites neither a file nor a database, and is never made of a database that no server has used', async () => {
    const env = firstSchemaFolder();
    const taken = join(folder(), 'taken');
    writeFileSync(taken, 'keep me');
    expect((await hostedCommand(['backup', taken], env)).stderr).toContain('exists');
    expect(readFileSync(taken, 'utf8')).toBe('keep me');
    expect((await hostedCommand(['restore', fixture('backup.gz')], env)).stderr).toContain('in use');
    const unused = await hostedCommand(['backup', `${taken}.2`], { HOME_DATA_DIR: folder() });
    expect([unused.code, existsSync(`${taken}.2`)]).toEqual([1, false]);
  });

  it('that is cut short, too new or inconsistent restores nothing, and a good one can follow', async () => {
    const good = readFileSync(fixture('backup.gz'));
    const content = JSON.parse(gunzipSync(good));
    const env = { HOME_DATA_DIR: folder(), HOME_SECRET_KEY };
    const file = join(folder(), 'backup');
    for (const [bytes, message] of [
      [good.subarray(0, -20), 'Cannot read'],
      [gzipSync(JSON.stringify({ ...content, schema: '9999-later' })), 'upgrade'],
      [gzipSync(JSON.stringify({ ...content, tables: { ...content.tables, houses: [] } })), 'Nothing was restored'],
    ]) {
      writeFileSync(file, bytes);
      expect(await hostedCommand(['restore', file], env)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(message),
      });
    }
    await succeeds(['restore', fixture('backup.gz')], env);
  });
});

describe('a database', () => {
  it('from a newer release, or without its key, is refused with the cause', async () => {
    const env = firstSchemaFolder();
    await expect(startHosted({ HOME_DATA_DIR: env.HOME_DATA_DIR })).rejects.toThrow('secret.key is missing');
    await sql`insert into kysely_migration values ('9999-later', '2100')`.execute((await started(env)).db);
    await expect(startHosted(env)).rejects.toThrow('newer release');
  });

  it('forgets what has expired, and decisions after 90 days', async () => {
    const { db } = await started(firstSchemaFolder());
    const left = (table) => db.selectFrom(table).selectAll().execute();
    const age = (days) =>
      db
        .updateTable('confirmations')
        .set({ created_at: Date.now() - days * 86_400_000 })
        .execute();
    await db.updateTable('sessions').set({ expires_at: Date.now() }).execute();
    await age(89);
    await sweep(db);
    expect([(await left('sessions')).length, (await left('confirmations')).length]).toEqual([0, 1]);
    await age(91);
    await sweep(db);
    expect(await left('confirmations')).toEqual([]);
    expect((await left('oauth_records')).map(({ model }) => model)).toContain('Client');
  });
});
