import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { accessOf } from '../src/houses/houses';
import { Secrets } from '../src/secrets';
import { openDatabase } from '../src/storage/database';
import { assistant, firstRelease, hostedCommand, oauthClient, Person, spawnHosted, whyNoFirstRelease } from './support';
import { DATABASES, emptyDatabases, folder, started } from './support/databases';

const REDIRECT = 'http://127.0.0.1/callback';
const HOUSE_TOKEN = 'the-token-of-a-house-that-is-gone';

const empty = emptyDatabases();

describe.skipIf(whyNoFirstRelease).each(DATABASES)(`what release 0.1.0 stored in %s${whyNoFirstRelease}`, (kind) => {
  let release;
  beforeAll(async () => {
    release = await firstRelease();
  });

  /** Uses the real release, and leaves it running. */
  async function used(env) {
    const old = await spawnHosted(env, release.server);
    onTestFinished(() => old.close());
    const owner = await Person.join(old, { passkey: false });
    const { houseId } = await owner.pairingCode();
    const key = await owner.personalKey(houseId);
    const oauth = oauthClient(owner);
    const { client_id } = await oauth.register({ token_endpoint_auth_method: 'none', redirect_uris: [REDIRECT] });
    const { refresh_token } = await oauth.token(
      (await oauth.consent(await oauth.begin(client_id, REDIRECT), houseId)).exchange,
    );

    // Connecting by token takes a running house, so the row is written as that release wrote it.
    const secrets = new Secrets(readFileSync(join(env.HOME_DATA_DIR, 'secret.key'), 'utf8').trim());
    const db = await openDatabase({ dataDir: env.HOME_DATA_DIR, databaseUrl: env.DATABASE_URL });
    await db
      .updateTable('houses')
      .set({ sealed_credential: secrets.seal(HOUSE_TOKEN, houseId) })
      .execute();
    await db.destroy();

    async function opensIn(later) {
      const server = await started({ ...later, HOME_PUBLIC_URL: old.publicUrl });
      owner.site = server;
      expect((await owner.get('/assistants')).text).toMatch(/unnamed assistant.*Test assistant/);
      expect(await assistant(server, key).tools()).toContain('call_service');
      const tokens = await oauthClient(owner).token({ grant_type: 'refresh_token', client_id, refresh_token });
      expect(await assistant(server, tokens.access_token).tools()).toContain('call_service');
      const house = await server.db.selectFrom('houses').selectAll().executeTakeFirst();
      expect(accessOf(server.services, house).credential).toBe(HOUSE_TOKEN);
      expect(() => new Secrets('').open(house.sealed_credential, houseId)).toThrow();
      return server;
    }
    return { old, owner, key, opensIn };
  }

  async function restored(file) {
    const env = await empty(kind);
    expect(await hostedCommand(['restore', file], env)).toMatchObject({ code: 0, stderr: '' });
    return env;
  }

  it("opens whole, as do its backup and one that today's command makes while it runs", async () => {
    const env = await empty(kind);
    const { old, key, opensIn } = await used(env);
    const [theirs, ours] = [join(folder(), 'backup'), join(folder(), 'backup')];
    await hostedCommand(['backup', theirs], env, release.server);
    await hostedCommand(['backup', ours], env);
    expect(await assistant(old, key).tools()).toContain('call_service');
    await old.close();
    for (const later of [env, await restored(theirs), await restored(ours)]) await opensIn(later);
  });

  it('under an empty key is moved to a real one, also from its backup', async () => {
    const env = await empty(kind);
    const keyFile = join(env.HOME_DATA_DIR, 'secret.key');
    writeFileSync(keyFile, '');
    const { old, opensIn } = await used(env);
    const file = join(folder(), 'backup');
    await hostedCommand(['backup', file], env, release.server);
    await old.close();

    expect((await opensIn(env)).log()).toContain('was encrypted with an empty key');
    expect([readFileSync(keyFile, 'utf8').length, statSync(keyFile).mode & 0o777]).toEqual([44, 0o600]);
    expect((await opensIn(env)).log()).not.toContain('empty key');
    await opensIn(await restored(file));
  });
});
