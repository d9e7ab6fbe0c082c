import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { seeded } from '../../../scripts/seeded.mjs';
import {
  parseEntityIds,
  parseHouseUrl,
  parsePath,
  parsePort,
  parseToken,
  readHouseSettings,
  readSettingsFile,
  SettingsError,
  SettingsReader,
} from '../src';

describe('the address of a house', () => {
  it.each([
    [' "HTTP://HomeAssistant.local:8123/" \n', 'http://homeassistant.local:8123'],
    ['<http://192.168.1.20:8123>', 'http://192.168.1.20:8123'],
    ['http://192.168.1.20:8123/lovelace/0?edit=1#top', 'http://192.168.1.20:8123'],
    ['https://ha.example.com/dashboard-mobile/home', 'https://ha.example.com'],
    ['https://ha.example.com/home/overview', 'https://ha.example.com'],
    ['https://ha.example.com/profile/security', 'https://ha.example.com'],
    ['https://ha.example.com/config/devices/dashboard', 'https://ha.example.com'],
    ['http://homeassistant.local:8123/wall-tablet/0', 'http://homeassistant.local:8123'],
    ['https://abc.ui.nabu.casa/a0d7b954_nodered/ingress', 'https://abc.ui.nabu.casa'],
    ['https://ha.example.com/wall-tablet/0', 'https://ha.example.com'],
    ['wss://ha.example.com/api/websocket', 'https://ha.example.com'],
    ['https://example.com/ha/', 'https://example.com/ha'],
    ['https://example.com/home', 'https://example.com/home'],
    ['https://example.com/home-assistant/lovelace/0', 'https://example.com/home-assistant'],
    ['http://supervisor/core', 'http://supervisor/core'],
    ['ws://supervisor/core/websocket', 'http://supervisor/core'],
    ['homeassistant.local:8123', 'http://homeassistant.local:8123'],
    ['10.0.0.5:8123/energy', 'http://10.0.0.5:8123'],
    ['[::1]:8123', 'http://[::1]:8123'],
    ['ha.example.com:8123', 'https://ha.example.com:8123'],
    ['10.example.com', 'https://10.example.com'],
  ])('reads %j', (typed, expected) => {
    expect(parseHouseUrl(typed)).toBe(expected);
  });

  it.each([
    ['http:/homeassistant.local', 'expected an address'],
    ['http//homeassistant.local', 'expected an address'],
    ['ftp://homeassistant.local', 'expected an address'],
    ['my house', 'expected an address'],
    ['http://house:99999', 'expected an address'],
    ['eyJhbGciOiJIUzI1NiJ9.eyJpc3MiOiJhIn0.c2ln', 'an access token'],
    ['https://me:hunter2@ha.example.com', 'leave the user name and password out'],
    ['https://my.home-assistant.io/redirect/profile', 'only redirects'],
  ])('rejects %j', (typed, cause) => {
    expect(() => parseHouseUrl(typed)).toThrow(cause);
  });
});

describe('a list of entities', () => {
  it.each([
    'lock.a,cover.b',
    ' Lock.A , COVER.B,\n',
    '"lock.a", \'cover.b\'',
    '["lock.a","cover.b","lock.a"]',
    'lock.a cover.b',
    'lock.a;cover.b',
    '- lock.a\r\n- cover.b',
  ])('reads %j', (typed) => {
    const settings = new SettingsReader({ LIST: typed });
    expect([settings.optional('LIST', parseEntityIds), settings.problems]).toEqual([['lock.a', 'cover.b'], []]);
  });

  it.each([
    ['lock.*', 'is a pattern'],
    ['lock', 'not an entity id'],
    ['all', 'not an entity id'],
    ['lock.front door', '"door" is not an entity id'],
  ])('rejects %j', (typed, cause) => {
    expect(() => parseEntityIds(typed)).toThrow(cause);
  });
});

describe('other values', () => {
  it('reads a token with its header word, or wrapped over lines', () => {
    expect(['Bearer "eyJa.b-c.d_e"', 'eyJa.b-\n  c.d_e'].map(parseToken)).toEqual(['eyJa.b-c.d_e', 'eyJa.b-c.d_e']);
  });

  it.each(['<your long-lived access token>', 'eyJhbGci…', 'eyJhbGci...', 'your token here', 'http://house:8123'])(
    'rejects %j as a token',
    (typed) => expect(() => parseToken(typed)).toThrow(SettingsError),
  );

  it('reads paths and ports', () => {
    expect([parsePath('~/policy.conf'), parsePort('8780')]).toEqual([join(homedir(), 'policy.conf'), 8780]);
    expect(() => parsePort('80a')).toThrow('port number');
  });
});

describe('a settings file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'settings-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const saved = (bytes) => {
    writeFileSync(join(folder, 'file'), bytes);
    return join(folder, 'file');
  };

  it('loses its byte order mark', () => {
    expect(readSettingsFile(saved('\ufeffa=b'))).toBe('a=b');
  });

  it('names what stops it being read', () => {
    expect(() => readSettingsFile(join(folder, 'none'))).toThrow('does not exist');
    expect(() => readSettingsFile(folder)).toThrow('is not a file');
    expect(() => readSettingsFile(saved(Buffer.from('\ufeffa=b', 'utf16le')))).toThrow('save it as UTF-8');
    expect(() => readSettingsFile(saved('#'.repeat(2_000_000)))).toThrow('1 MiB');
  });
});

describe("a house's settings", () => {
  it('reports every problem together', () => {
    const settings = new SettingsReader({
      HOME_ASSISTANT_TOKEN: `\${HA_TOKEN}`,
      HOME_ASSISTANT_CLIENT_CERT: '/no/such/file.pem',
      HOME_GUARDED_ENTITIES: 'switch.*',
    });
    expect(readHouseSettings(settings)).toBeUndefined();
    expect(settings.problems).toEqual([
      expect.stringContaining('HOME_ASSISTANT_URL is not set'),
      expect.stringContaining('was not replaced by a value'),
      expect.stringContaining('does not exist'),
      expect.stringContaining('HOME_ASSISTANT_CLIENT_KEY is not set'),
      expect.stringContaining('HOME_GUARDED_ENTITIES: "switch.*" is a pattern'),
    ]);
    expect(() => settings.check()).toThrow(SettingsError);
  });

  it('repeats no token, whichever setting it is pasted into', () => {
    const token = `eyJhbGciOiJIUzI1NiJ9.${'eyJpc3MiOiJhIn0'.repeat(4)}.c2lnbmF0dXJl`;
    const names = ['HOME_ASSISTANT_URL', 'HOME_ALLOWED_ENTITIES', 'HOME_ASSISTANT_CLIENT_KEY'];
    const settings = new SettingsReader(Object.fromEntries(names.map((name) => [name, token])));
    readHouseSettings(settings);
    for (const name of names) expect(settings.problems.join()).toContain(`${name}:`);
    expect(settings.problems.join().toLowerCase()).not.toContain('c2lnbmf0dxjl');
  });

  it('ends in clean values or in a problem, for any text', () => {
    const piece = fc.constantFrom(
      'http://',
      'house',
      '.local',
      ':8123',
      '/',
      'api',
      'lock.',
      'a',
      ',',
      '"',
      ' ',
      '*',
      '@',
      '\\',
    );
    const text = fc
      .array(fc.oneof({ arbitrary: piece, weight: 8 }, fc.string({ unit: 'binary', maxLength: 2 })))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(text, text, (url, list) => {
        const settings = new SettingsReader({
          HOME_ASSISTANT_URL: url,
          HOME_ASSISTANT_TOKEN: 't',
          HOME_ALLOWED_ENTITIES: list,
        });
        const house = readHouseSettings(settings);
        if (!house) return void expect(settings.problems).not.toEqual([]);
        expect(new URL(house.baseUrl)).toMatchObject({
          protocol: expect.stringMatching(/^https?:$/),
          username: '',
          search: '',
        });
        for (const id of house.allowedEntities) expect(id).toMatch(/^\w+\.\w+$/);
      }),
      seeded(26, 3000),
    );
  });
});

it.each(['HOME_GUARDED_ENTITY', 'HOME_GUARDED', 'home_guarded_entities', 'HOME-GUARD-ENTITIES'])(
  'does not take %s for a house with nothing to guard',
  (name) => {
    const settings = new SettingsReader({
      HOME_ASSISTANT_URL: 'ha.local',
      HOME_ASSISTANT_TOKEN: 't',
      [name]: 'switch.a',
    });
    readHouseSettings(settings);
    expect(settings.problems).toEqual([`${name} is not a setting. Did you mean HOME_GUARDED_ENTITIES?`]);
  },
);
