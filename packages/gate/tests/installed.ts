import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { cacheFolder } from '../../home-test-instance/src/locations';
import { rowsOf } from '../src/devices/rows';

const folders = (path) => (existsSync(path) ? readdirSync(path).map((name) => join(path, name)) : []);

/** The integrations' source in the newest installed Home Assistant. A house that runs in Docker leaves none in the cache. */
export const [components] = folders(cacheFolder('python'))
  .filter((path) => /homeassistant-[^/]+$/.test(path))
  .flatMap((path) => folders(join(path, 'lib')))
  .map((path) => join(path, 'site-packages/homeassistant/components'))
  .filter(existsSync)
  .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));

const has = (name, file) => existsSync(join(components, name, file));
const read = (name, file, decode) =>
  has(name, file) ? decode(readFileSync(join(components, name, file), 'utf8')) : undefined;

export const installed = () =>
  readdirSync(components)
    .filter((name) => has(name, 'manifest.json'))
    .sort();

export const provides = (name, domain) => has(name, domain) || has(name, `${domain}.py`);

/** Each service with its description. */
export const servicesOf = (name) =>
  Object.entries(read(name, 'services.yaml', (text) => parse(text, { maxAliasCount: -1 })) ?? {}).filter(
    ([service]) => !service.startsWith('.'),
  );

export const keysOf = (name, domain) =>
  Object.keys(read(name, 'translations/en.json', JSON.parse)?.entity?.[domain] ?? {});

export const rowsFor = (name, domain) => rowsOf(name).filter((row) => row.kinds.includes(domain));

/** Those with locks, covers, alarms, cameras or cars. */
export const concerned = () =>
  installed().filter(
    (name) =>
      ['lock', 'cover', 'alarm_control_panel', 'camera'].some((domain) => provides(name, domain)) ||
      rowsOf(name).some(({ label }) => /^(?:car$|unlocks|disarms|blinds|opens)/.test(label)),
  );

/** Whether this test of a pattern goes by a translation key, and passes this one. */
export const namesKey = ({ field = 'key', whole }, key) => field === 'key' && whole.test(key);
