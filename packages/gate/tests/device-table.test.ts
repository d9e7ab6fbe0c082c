import { describe, expect, it } from 'vitest';
import { CONTROL_DOMAINS, listBlocks, rowsOf } from '../src/devices/rows';
import { serviceLabelOf, serviceOf } from '../src/devices/services';
import { components, concerned, installed, keysOf, namesKey, provides, rowsFor, servicesOf } from './installed';

const LABELS = {
  service:
    /^(?:nothing|adjusts(?: \w+)+|same as \w+\.\w+|arms(?: by force)?|unlocks|disarms|blinds|operates|anything|unread|core)$/,
  control:
    /^(?:harmless|by name|output|relay|siren|mutes|unread|anything|(?:unlocks|opens(?: valve)?|disarms|blinds)(?: when o(?:n|ff))?)$/,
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

describe.skipIf(!components)('the newest installed Home Assistant has nothing that the table lacks', () => {
  it('among its services', () => {
    const services = installed().flatMap((name) => servicesOf(name).map(([service]) => [name, service]));
    expect(services.length).toBeGreaterThan(900);
    expect(services.filter(([name, service]) => !serviceLabelOf(name, service)).map((it) => it.join('.'))).toEqual([]);
  });

  it('among the domains that its services are aimed at', () => {
    const missed = installed().flatMap((name) =>
      servicesOf(name).flatMap(([service, described]) => {
        const effect = serviceOf(name, service);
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
    const gaps = concerned().flatMap((name) =>
      CONTROL_DOMAINS.filter((domain) => provides(name, domain)).flatMap((domain) => {
        const rows = rowsFor(name, domain);
        if (rows.length === 0) return [`${name} ${domain}`];
        // A hub's last row is for what nobody has read, such as a key from its owner's own quirk.
        const read = rows.filter(({ label, patterns }) => label !== 'by name' || patterns[0] !== '*');
        const covers = (key) => read.some(({ tests }) => tests.some(([it, more]) => !more && namesKey(it, key)));
        return keysOf(name, domain).flatMap((key) => (covers(key) ? [] : `${name} ${domain} ${key}`));
      }),
    );
    expect(concerned().length).toBeGreaterThan(150);
    expect(gaps).toEqual([]);
  });
});
