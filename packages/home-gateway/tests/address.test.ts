import { describe, expect, it } from 'vitest';
import { upstreamUrl } from '../src/upstreams/address';

// The rule is a pure function of the text, so none of these addresses is ever connected to.
describe('the address of an upstream', () => {
  it.each(['https://ha.example/secret', 'https://203.0.113.7:8006', 'HTTPS://HA.EXAMPLE/Secret'])(
    'may be %s',
    (url) => {
      expect(upstreamUrl(url, false).protocol).toBe('https:');
    },
  );

  it.each(['127.0.0.1', '127.8.8.8', '10.0.0.5', '172.16.0.1', '172.31.255.254', '192.168.1.2', '[::1]', '[fd00::5]'])(
    'may be plain HTTP to %s, with the flag only',
    (host) => {
      expect(upstreamUrl(`http://${host}:8086/secret`, true).hostname).toBe(host);
      expect(() => upstreamUrl(`http://${host}:8086/secret`, false)).toThrow('allowInsecureHttp');
    },
  );

  it.each([
    'localhost',
    'homeassistant.local',
    '192.168.1.2.example',
    '192.168.1.2@ha.example',
    '203.0.113.7',
    '172.15.255.255',
    '172.32.0.1',
    '169.254.1.1',
    '100.64.0.1',
    '0.0.0.0',
    '[::]',
    '[2001:db8::1]',
    '[fe80::1]',
    '[::ffff:203.0.113.7]',
  ])('is never plain HTTP to %s', (host) => {
    expect(() => upstreamUrl(`http://${host}/secret`, true)).toThrow(/^Plain HTTP may only go to a literal private/);
  });

  it.each(['ws://127.0.0.1/secret', 'file:///secret', '127.0.0.1:8086/secret', 'https://a.example https://b.example'])(
    'cannot be %s',
    (url) => expect(() => upstreamUrl(url, true)).toThrow(/^The address must be one https:\/\/ URL\.$/),
  );
});
