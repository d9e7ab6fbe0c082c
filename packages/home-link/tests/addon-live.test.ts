import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, isLive, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { version } from '../package.json';
import { assistant, newFolder, Person, removeFolder, service, spawnLink, startHosted } from './support';
import { supervisorProxy } from './support/supervisor';

describe.skipIf(!isLive())('the assembled add-on', () => {
  let data;
  let addon;
  const read = (name) => readFileSync(join(addon, name), 'utf8');

  beforeAll(() => {
    data = newFolder();
    const script = join(checkout, 'scripts/addon.mjs');
    addon = execFileSync(process.execPath, [script, data], { encoding: 'utf8', stdio: 'pipe' }).trim();
  });
  afterAll(() => removeFolder(data));

  it("asks for Home Assistant's API and nothing else, and has all that its image copies", () => {
    const { name, slug, description, arch, options, schema, ...rights } = parse(read('config.yaml'));
    expect([name, slug, description, arch].every((value) => value.length > 0)).toBe(true);
    expect(rights).toEqual({ version, homeassistant_api: true });
    const labels = parse(read('translations/en.yaml')).configuration;
    expect([options, schema, labels].map(Object.keys)).toEqual(Array(3).fill(['server', 'code']));
    const copied = [...read('Dockerfile').matchAll(/^COPY (\S+)/gm)].map(([, file]) => existsSync(join(addon, file)));
    expect(copied).toEqual([true]);
  });

  it("pairs from options.json and serves the house through the Supervisor's URLs, also after a restart", async () => {
    const [house, server] = await Promise.all([sharedHouse(), startHosted()]);
    const SUPERVISOR_TOKEN = randomBytes(56).toString('hex');
    const [supervisor, owner] = await Promise.all([supervisorProxy(house, SUPERVISOR_TOKEN), Person.join(server)]);
    const { houseId, code } = await owner.pairingCode();
    writeFileSync(join(data, 'options.json'), JSON.stringify({ server: server.url, code }));

    // The image's own command, with its root and /data moved.
    const [, bundle, ...args] = JSON.parse(/^CMD (.*)/m.exec(read('Dockerfile'))[1]);
    const preload = new URL('support/supervisor-name.mjs', import.meta.url).href;
    const command = ['--import', preload, join(addon, bundle), ...args.map((arg) => arg.replace(/^\/data/, data))];
    const start = () => spawnLink({ SUPERVISOR_TOKEN, HOME_ASSISTANT_URL: supervisor.url }, command);
    let link = start();
    onTestFinished(() => link.stop().then(() => Promise.all([server.close(), supervisor.close(), house.close()])));
    await link.connected();
    expect(await link.stop()).toBe(0);
    link = start();
    await link.connected();

    const model = assistant(server, await owner.personalKey(houseId));
    expect(await model.call('call_service', service('light.toggle', 'light.bed_light'))).toMatchObject({ ok: true });
    expect(await model.call('call_service', service('lock.unlock', 'lock.back_door'))).toMatchObject({ refused: true });
    expect(await model.call('preview_macro', { phrase: 'movie time' })).toMatchObject({ verdict: { allowed: true } });
    const layout = new Set(supervisor.paths.map((path) => path.replace(/(?<=\/api\/).*/, '')));
    expect([...layout].sort()).toEqual(['/core/api/', '/core/websocket']);
  });
});
