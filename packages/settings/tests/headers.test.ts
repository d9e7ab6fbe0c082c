import { describe, expect, it } from 'vitest';
import { headerSecrets, parseHeaders, SettingsReader } from '../src';

const read = (text) => {
  const reader = new SettingsReader({ HEADERS: text });
  return reader.optional('HEADERS', parseHeaders) ?? reader.problems.join();
};

describe('extra headers', () => {
  it.each([
    'CF-Id: a.access\nCF-Secret: b=c',
    'CF-Id:a.access\r\nCF-Secret:  b=c\r\n',
    String.raw`CF-Id: a.access\nCF-Secret: b=c`,
    'CF-Id: a.access, CF-Secret: b=c,',
    'CF-Id: a.access; CF-Secret: b=c',
    'CF-Id=a.access,CF-Secret=b=c',
    '"CF-Id": "a.access", "CF-Secret": "b=c"',
    '"CF-Id: a.access", "CF-Secret: b=c"',
    `'{"CF-Id": "a.access", "CF-Secret": "b=c"}'`,
  ])('are read from %j', (text) => {
    expect(read(text)).toEqual({ 'CF-Id': 'a.access', 'CF-Secret': 'b=c' });
  });

  it('keep a cookie whole, and know each of its parts for a secret', () => {
    const headers = read('Cookie: session=tangerine-4471; lang=en');
    expect(headers).toEqual({ Cookie: 'session=tangerine-4471; lang=en' });
    expect(headerSecrets(headers)).toEqual([headers.Cookie, 'tangerine-4471']);
  });

  it.each([
    ['tangerine', 'needs a name and a value'],
    ['Authorization: Basic tangerine', 'carries the token'],
    ['Host: tangerine', 'sets itself'],
    ['A: tangerine\na: tangerine', 'repeats'],
    ['{"A": "tangerine\\r\\nB: c"}', 'no header can carry'],
    ['{"A": tangerine}', 'not valid JSON'],
  ])('are turned down, unquoted, given %j', (text, cause) => {
    expect(read(text)).toContain(cause);
    expect(read(text)).not.toContain('tangerine');
  });
});
