import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { cacheFolder } from '../../home-test-instance/src/locations';
import { CONTROL_DOMAINS, listBlocks, rowsOf } from '../src/devices/rows';
import { serviceLabelOf, serviceOf } from '../src/devices/services';

const LABELS = {
  service: /^(?:nothing|adjusts(?: \w+)+|same as \w+\.\w+|unlocks|disarms|blinds|operates|anything|unread|core)$/,
  control: /^(?:harmless|by name|output|relay|siren|anything|(?:unlocks|opens|disarms|blinds)(?: when o(?:n|ff))?)$/,
  cover: /^(?:by class|motor|window or blind|no way in|toggles|toggles while asleep|home made|car)$/,
  camera: /^no way in$/,
  scene: /^(?:anything|sets(?: \w+)+)$/,
  lock: /^(?:car|pet flap|charger|appliance)$/,
  binary_sensor: /^(?:car|charger|appliance)$/,
};
const PATTERN = /^(?:(?:key|class|maker|model|model_id|source|beside)=[\w*?/-]*|[\w*?-]+)$/;
const integrations = listBlocks().map(([name]) => name);

describe('the table of integrations', () => {
  it('has each integration once', () => {
    expect(integrations.filter((name, at) => integrations.indexOf(name) !== at)).toEqual([]);
  });

  it('uses only labels and fields that the gate reads', () => {
    const isSound = ({ kinds, label, patterns }) =>
      kinds.every((kind) => LABELS[CONTROL_DOMAINS.includes(kind) ? 'control' : kind]?.test(label)) &&
      patterns.every((pattern) => pattern.split('+').every((part) => PATTERN.test(part)));
    expect(integrations.flatMap((name) => rowsOf(name).filter((row) => !isSound(row)))).toEqual([]);
  });
});

const folders = (path) => (existsSync(path) ? readdirSync(path).map((name) => join(path, name)) : []);
const releases = folders(cacheFolder('python'))
  .filter((path) => /homeassistant-[^/]+$/.test(path))
  .flatMap((path) => folders(join(path, 'lib')))
  .map((path) => join(path, 'site-packages/homeassistant/components'))
  .filter(existsSync)
  .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));

// A house that runs in Docker leaves no source in the cache.
describe.skipIf(releases.length === 0)('the newest installed Home Assistant has nothing that the table lacks', () => {
  const [components] = releases;
  const installed = () => readdirSync(components).filter((name) => existsSync(join(components, name, 'manifest.json')));
  const read = (name, file, decode) =>
    existsSync(join(components, name, file)) ? decode(readFileSync(join(components, name, file), 'utf8')) : undefined;
  const servicesOf = (name) => read(name, 'services.yaml', (text) => parse(text, { maxAliasCount: -1 })) ?? {};
  const provides = (name, domain) => [domain, `${domain}.py`].some((file) => existsSync(join(components, name, file)));
  const rowsFor = (name, domain) => rowsOf(name).filter((row) => row.kinds.includes(domain));

  it('among its services', () => {
    const services = installed().flatMap((name) =>
      Object.keys(servicesOf(name))
        .filter((service) => !service.startsWith('.'))
        .map((service) => [name, service]),
    );
    expect(services.length).toBeGreaterThan(900);
    expect(services.filter(([name, service]) => !serviceLabelOf(name, service)).map((it) => it.join('.'))).toEqual([]);
  });

  it('among the domains that its services are aimed at', () => {
    const missed = installed().flatMap((name) =>
      Object.entries(servicesOf(name)).flatMap(([service, described]) => {
        const effect = serviceOf(undefined, name, service);
        const known = effect?.domains ?? effect?.action?.split('.');
        const aimedAt = [described?.target?.entity ?? []].flat().flatMap((filter) => filter?.domain ?? []);
        return aimedAt.filter((domain) => known && !known.includes(domain)).map((it) => `${name}.${service} ${it}`);
      }),
    );
    expect(missed).toEqual([]);
  });

  it.each(['cover', 'scene'])('among its %ss', (domain) => {
    // Home Assistant's own scenes list their members.
    const providers = installed().filter((name) => provides(name, domain) && !/^(?:config|homeassistant)$/.test(name));
    expect(providers.length).toBeGreaterThan(15);
    expect(providers.filter((name) => rowsFor(name, domain).length === 0)).toEqual([]);
  });

  it('among the controls of integrations with locks, covers, alarms, cameras or cars', () => {
    const concerned = installed().filter(
      (name) =>
        ['lock', 'cover', 'alarm_control_panel', 'camera'].some((domain) => provides(name, domain)) ||
        rowsOf(name).some(({ label }) => /^(?:car$|unlocks|disarms|blinds|opens)/.test(label)),
    );
    const gaps = concerned.flatMap((name) =>
      CONTROL_DOMAINS.filter((domain) => provides(name, domain)).flatMap((domain) => {
        const rows = rowsFor(name, domain);
        if (rows.length === 0) return [`${name} ${domain}`];
        const keys = Object.keys(read(name, 'translations/en.json', JSON.parse)?.entity?.[domain] ?? {});
        const covers = (key) =>
          rows.some(({ tests }) => tests.some(([it, more]) => !more && !it.field && it.whole.test(key)));
        return keys.filter((key) => !covers(key)).map((key) => `${name} ${domain} ${key}`);
      }),
    );
    expect(concerned.length).toBeGreaterThan(150);
    expect(gaps).toEqual([]);
  });
});
