import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomPairingCode, readPairingCode } from '@three-ws/link-protocol';
import { parseServerUrl } from '@three-ws/settings';
import { describe, expect, it, onTestFinished } from 'vitest';
import { retryDelay } from '../src/dialling';
import { PairingFile } from '../src/pairing-file';
import { readAddonSettings, readSettings } from '../src/settings';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'home-link-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe("the server's address", () => {
  it.each([
    ['https://home.example.com/smart-home/houses/abc?x=1', 'https://home.example.com'],
    ['Home.Example.com', 'https://home.example.com'],
    ['wss://home.example.com:8443/api/link', 'https://home.example.com:8443'],
    ['192.168.1.20:8780', 'http://192.168.1.20:8780'],
    ['http://172.31.0.1', 'http://172.31.0.1'],
    ['http://[fd00::1]:8780', 'http://[fd00::1]:8780'],
    ['http://[::1]:8780', 'http://[::1]:8780'],
    ['http://localhost:8780/', 'http://127.0.0.1:8780'],
    ['203.0.113.5', 'https://203.0.113.5'],
  ])('%s is %s', (typed, origin) => {
    expect(parseServerUrl(typed)).toBe(origin);
  });

  it.each([
    'http://home.example.com',
    'ws://home.example.com',
    'http://server.local',
    'http://192.168.1.20.example.com',
    'http://localhost.example.com',
    'http://172.32.0.1',
    'http://100.64.0.1',
    'http://0.0.0.0',
    'http://[::ffff:203.0.113.5]',
    'http://[2001:db8::1]',
  ])('%s needs TLS', (typed) => {
    expect(() => parseServerUrl(typed)).toThrow('must start with https://');
  });

  it.each(['ftp://10.0.0.1', 'https:/home.example.com', 'my server', 'http://10.0.0.1@example.com'])(
    '%s is refused',
    (typed) => {
      expect(() => parseServerUrl(typed)).toThrow(/expected|leave/);
    },
  );
});

describe('a pairing code', () => {
  it.each(['01AB-CDEF-GH1K', '01abcdefgh1k', ' OIab cdef ghLk ', '01AB–CDEF—GH1K'])('may be typed as %s', (typed) => {
    expect(readPairingCode(typed)).toBe('01AB-CDEF-GH1K');
  });

  it('reads back as it was made, and nothing shorter or longer does', () => {
    const code = randomPairingCode();
    expect([code, code.slice(1), `${code}A`].map(readPairingCode)).toEqual([code, undefined, undefined]);
  });
});

describe('settings', () => {
  it('are reported together, and never echoed', () => {
    const read = () => readSettings({ HOME_LINK_CODE: 'a-long-secret-token', HOME_GUARDED_ENTITIES: 'switch.relay' });
    expect(read).toThrow(/HOME_ASSISTANT_URL.*HOME_ASSISTANT_TOKEN.*HOME_LINK_SERVER.*HOME_LINK_CODE.*GUARDED/s);
    expect(read).not.toThrow('a-long-secret-token');
  });

  it("come from the Supervisor in an add-on, under the names that the add-on's page gives them", () => {
    const dataDir = newFolder();
    const read = (options) => {
      writeFileSync(join(dataDir, 'options.json'), JSON.stringify(options));
      return readAddonSettings(join(dataDir, 'options.json'), { SUPERVISOR_TOKEN: 'abc123' });
    };
    expect(read({ server: ' home.example.com ', code: null })).toMatchObject({
      house: { baseUrl: 'http://supervisor/core', token: 'abc123' },
      server: 'https://home.example.com',
      code: undefined,
      dataDir,
    });
    expect(() => read({ server: '', code: '12' })).toThrow(/^Server is not set.*\nPairing code: expected/);
    expect(() => read([])).toThrow('not a JSON object');
  });
});

describe('the stored pairing', () => {
  const pairing = { server: 'https://home.example.com', credential: 'c'.repeat(43), code: '01AB-CDEF-GH1K' };

  function stored(text) {
    const folder = newFolder();
    writeFileSync(join(folder, 'link.json'), text);
    return new PairingFile(folder);
  }

  it('is for its owner alone', () => {
    const folder = join(newFolder(), 'new');
    new PairingFile(folder).write(pairing);
    expect(readdirSync(folder)).toEqual(['link.json']);
    expect(statSync(join(folder, 'link.json')).mode & 0o777).toBe(0o600);
    expect(new PairingFile(folder).read()).toEqual(pairing);
  });

  it('opens in format 1, as the first release wrote it', () => {
    const text = `{"format":1,"server":"https://home.example.com","credential":"${'c'.repeat(43)}","code":"01AB-CDEF-GH1K"}`;
    expect(stored(text).read()).toEqual(pairing);
  });

  it('is left alone if a newer release wrote it, and counts as absent if it is damaged', () => {
    expect(() => stored('{"format":2}').read()).toThrow('newer release');
    expect(stored('{"format":1,"serv').read()).toBeUndefined();
  });
});

it('backs off by doubling, with jitter, up to 15 s', () => {
  const spans = [0, 1, 2, 5000].map((failures) => [retryDelay(failures, 0), retryDelay(failures, 1)]);
  expect(spans.flat()).toEqual([125, 250, 250, 500, 500, 1000, 7500, 15_000]);
});
