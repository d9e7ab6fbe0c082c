import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { clientAddress, isPublicAddress, Ranges, subscriberOf } from '../src/addresses';
import { destination } from '../src/houses/reach';
import { Secrets } from '../src/secrets';
import { readSettings } from '../src/settings';

describe('settings', () => {
  it('default to loopback and the embedded database', () => {
    expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
      host: '127.0.0.1',
      port: 8780,
      databaseUrl: undefined,
    });
  });

  it.each([
    ['https://Home.Example.com/', 'https://home.example.com'],
    [' "https://home.example.com:443/smart-home"\r', 'https://home.example.com'],
    ['home.example.com/api/mcp', 'https://home.example.com'],
    ['localhost:9000', 'http://localhost:9000'],
  ])('read the public URL %j', (typed, origin) => {
    expect(readSettings({ HOME_PUBLIC_URL: typed }).publicUrl).toBe(origin);
  });

  it('read a folder and ranges as typed', () => {
    const settings = readSettings({ HOME_DATA_DIR: '~/home', HOME_PRIVATE_RANGES: '192.168.1.7/24, fd00::/8,' });
    expect(settings.dataDir).toBe(join(homedir(), 'home'));
    expect(['192.168.1.200', 'fd00::1', '192.168.2.1'].map((ip) => settings.privateRanges.has(ip))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it.each([
    ['HOME_PUBLIC_URL', 'http://home.example.com', 'https://'],
    ['HOME_PUBLIC_URL', 'https://192.168.1.4', 'passkeys'],
    ['HOME_PUBLIC_URL', 'https://example.com/home', 'no path'],
    ['HOME_PRIVATE_RANGES', '192.168.1.0/', 'not an address range'],
    ['HOME_TRUSTED_PROXIES', '10.0.0.0/33', 'not an address range'],
    ['HOME_REQUESTS_PER_SECOND', '1,000', 'digits alone'],
    ['HOME_GUARDED_ENTITIES', 'switch.gate', "each house's page"],
  ])('refuse %s=%s', (name, value, reason) => {
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}: .*${reason}`));
  });

  it('report every mistake at once, and echo no secret', () => {
    const read = () =>
      readSettings({ PORT: 'http', DATABASE_URL: 'mysql://me:hunter2@db', HOME_SECRET_KEY: 'hunter2' });
    expect(read).toThrow(/PORT.*\nDATABASE_URL.*\nHOME_SECRET_KEY/);
    expect(read).not.toThrow('hunter2');
  });
});

// These only classify text. Nothing is connected to.
describe('addresses', () => {
  const PRIVATE = '0.0.0.0 127.0.0.2 10.1.1.1 172.31.0.1 192.168.0.1 169.254.1.1 100.64.0.1 224.0.0.1 255.255.255.255';
  const PRIVATE_V6 =
    ':: ::1 fe80::1 fd12::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::';

  it.each([...PRIVATE.split(' '), ...PRIVATE_V6.split(' '), 'not an address'])('%s is not public', (ip) => {
    expect(isPublicAddress(ip)).toBe(false);
  });

  it.each(['172.32.0.1', '100.128.0.1', '::ffff:172.32.0.1', '2a00::1'])('%s is public', (ip) => {
    expect(isPublicAddress(ip)).toBe(true);
  });

  it.each([
    ['member', 'https', '10.0.0.1', false],
    ['member', 'http', '192.168.1.9', true],
    ['operator', 'http', '10.0.0.1', true],
    ['member', 'https', '172.32.0.1', true],
    ['operator', 'http', '172.32.0.1', false],
  ])('a %s over %s may reach %s: %s', (role, scheme, ip, allowed) => {
    const settings = readSettings({ HOME_PRIVATE_RANGES: '192.168.1.0/24' });
    expect(destination({ settings }, role, { url: `${scheme}://house.invalid` }).allowAddress(ip)).toBe(allowed);
  });

  it("believe only the operator's proxies about who is calling", () => {
    const proxies = new Ranges(['10.0.0.0/8']);
    expect(clientAddress('192.0.2.1', '192.0.2.9', proxies)).toBe('192.0.2.1');
    expect(clientAddress('::ffff:10.0.0.2', '192.0.2.9, 192.0.2.1, 10.0.0.3', proxies)).toBe('192.0.2.1');
    expect(clientAddress('10.0.0.2', undefined, proxies)).toBe('10.0.0.2');
  });

  it('count an IPv6 subscriber once', () => {
    expect(subscriberOf('2001:db8::1')).toBe(subscriberOf('2001:db8:0:0:1:2:3:4'));
    expect(subscriberOf('2001:db8::1')).not.toBe(subscriberOf('2001:db8:0:1::1'));
  });
});

describe('a sealed value', () => {
  it('opens only with its key and its owner, and unaltered', () => {
    const secrets = new Secrets('one key');
    const sealed = secrets.seal('tökén', 'house');
    expect(secrets.open(sealed, 'house')).toBe('tökén');
    expect(() => secrets.open(sealed, 'another house')).toThrow();
    expect(() => new Secrets('another key').open(sealed, 'house')).toThrow();
    expect(() => secrets.open(`${sealed}AAAA`, 'house')).toThrow();
  });
});
