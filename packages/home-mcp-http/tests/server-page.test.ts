import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { version } from '../package.json';
import { assistant, hostedCommand, Person } from './support';
import { DATABASES, emptyDatabases, folder, started } from './support/databases';

const empty = emptyDatabases();
const HOME_SECRET_KEY = 'a key for this test, which guards nothing';

describe.each(DATABASES)("on %s, the server's page", (kind) => {
  it('shows the operator what is in force and what is not ready, and no credential', async () => {
    const env = { ...(await empty(kind)), HOME_SECRET_KEY, HOME_POLICY_FILE: join(folder(), 'policy.conf') };
    writeFileSync(env.HOME_POLICY_FILE, 'home.write=false\nproxmox.read=true');
    if (env.DATABASE_URL) env.DATABASE_URL += '?application_name=part-of-the-address';
    const owner = await Person.join(await started(env));
    expect((await owner.get('/account')).html).toContain('href="/smart-home/server"');

    for (const { text, html } of [await owner.get('/server'), await owner.post('/server')]) {
      expect(text).toContain(`Version ${version}`);
      expect(text).toMatch(/(PostgreSQL|Embedded database) [\d.]+ MB.* Ready/);
      expect(text).toMatch(/home\.read proxmox\.read .* proxmox It is granted, but no target .* Not ready/);
      expect(html).not.toMatch(/guards nothing|part-of-the-address|home\.write/);
    }
    const member = await owner.invite('member');
    const answers = [await member.get('/server'), await member.post('/server'), await member.prove('/server/backup')];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
  });

  it('gives a backup for fresh proof, which restores with the key and does not hold it', async () => {
    const env = await empty(kind);
    const server = await started(env);
    const owner = await Person.join(server);
    const key = await owner.personalKey((await owner.pairingCode()).houseId);
    expect((await owner.post('/server/backup')).status).toBe(403);

    const download = await fetch(`${server.url}/smart-home/server/backup`, {
      method: 'POST',
      headers: { origin: server.url, cookie: [...owner.cookies].map((pair) => pair.join('=')).join('; ') },
      body: new URLSearchParams({ csrf: owner.csrf, ...(await owner.proof('/server/backup')) }),
    });
    expect(download.headers.get('content-disposition')).toMatch(/^attachment; filename="home-[\d-]+\.backup"$/);
    const file = join(folder(), 'backup');
    writeFileSync(file, Buffer.from(await download.arrayBuffer()));

    const restored = { HOME_DATA_DIR: folder() };
    expect((await hostedCommand(['restore', file], restored)).stderr).toContain('needs the key');
    writeFileSync(`${file}.key`, readFileSync(join(env.HOME_DATA_DIR, 'secret.key')));
    expect((await hostedCommand(['restore', file], restored)).code).toBe(0);
    expect(await assistant(await started(restored), key).tools()).toContain('call_service');
  });
});
