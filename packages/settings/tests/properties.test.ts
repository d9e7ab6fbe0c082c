import { validateHeaderName, validateHeaderValue } from 'node:http';

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../scripts/seeded.mjs';
import { parseEntityIds, parseHeaders, parseHouseUrl, parsePath, parsePort, parseToken, SettingsReader } from '../src';

const PIECES = [
  'http://',
  'https://',
  'ha.local',
  ':8123',
  '/',
  'lovelace',
  'api',
  'a.b',
  'lock.door',
  'X-Key',
  'Bearer ',
  '__proto__',
  '80',
  ...' \n\r\t,;:="\'`“”[]{}<>~@#?%-*\\$\u200b\ufeff\0',
];
const typed = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 10 }, fc.string({ unit: 'binary', maxLength: 3 })), {
    maxLength: 14,
  })
  .map((pieces) => pieces.join(''));

function read(parse, text) {
  const reader = new SettingsReader({ SETTING: text });
  return { value: reader.optional('SETTING', parse), problems: reader.problems };
}

describe.each([
  ['an address', parseHouseUrl, 'https://ha.example/proxy', String],
  ['a token', parseToken, 'abc.DEF-123', String],
  ['a list of ids', parseEntityIds, 'lock.door,switch.relay', JSON.stringify],
  ['a port', parsePort, '8780', String],
  ['headers', parseHeaders, 'X-Key: abc', JSON.stringify],
])('%s', (_, parse, clean, write) => {
  it('is a problem with its name, or a value that reads the same when written out again', () => {
    const property = fc.property(typed, (text) => {
      const { value, problems } = read(parse, text);
      for (const problem of problems) expect(problem).toMatch(/^SETTING: /);
      if (value !== undefined) expect(read(parse, write(value))).toEqual({ value, problems: [] });
    });
    fc.assert(property, seeded(1, 1000));
  });

  it('reads the same inside any spaces, quotes and trailing comma', () => {
    const space = fc.string({ unit: fc.constantFrom(...' \t\r\n\u00a0\u200b\ufeff'), maxLength: 3 });
    const quotes = fc.constantFrom(['', ''], ['"', '"'], ["'", "'"], ['“', '”'], ['`', '`'], [`"'`, `'"`]);
    const property = fc.property(
      space,
      quotes,
      fc.constantFrom('', ',', ';'),
      space,
      (before, [open, close], comma, after) => {
        expect(read(parse, `${before}${open}${clean}${close}${comma}${after}`)).toEqual(read(parse, clean));
      },
    );
    fc.assert(property, seeded(2, 100));
  });
});

it('accepts only headers that Node can send, and any path as an absolute one', () => {
  const property = fc.property(typed, typed, (name, value) => {
    for (const header of Object.entries({
      ...read(parseHeaders, `${name}: ${value}`).value,
      ...read(parseHeaders, `X-Key: ${value}`).value,
    })) {
      validateHeaderName(header[0]);
      validateHeaderValue(...header);
    }
    expect(read(parsePath, value).value ?? '/').toMatch(/^\//);
  });
  fc.assert(property, seeded(3, 1000));
});
