import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { seeded } from '../../../scripts/seeded.mjs';
import { defineTool } from '../src';

const echo = defineTool({
  name: 'echo',
  plugin: 'home',
  risk: 'read',
  description: 'Returns its arguments.',
  input: {
    name: z.string(),
    area: z.string().optional(),
    limit: z.int().min(1).optional(),
    dry_run: z.boolean().optional(),
    mode: z.enum(['home', 'away']).optional(),
    entity_id: z.array(z.string()).optional(),
    data: z.record(z.string(), z.unknown()).optional(),
  },
  aliases: { service_data: 'data', target: 'data', room: 'area' },
  run: (args) => args,
});
const parse = (args) => echo.run(args, {});
const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;

describe('arguments as models send them', () => {
  it.each([
    ['an object as text', { data: ' {"brightness":80} ' }, { data: { brightness: 80 } }],
    ['a number as text', { limit: ' 50' }, { limit: 50 }],
    ['a boolean as text', { dry_run: 'True' }, { dry_run: true }],
    ['false as text', { dry_run: 'false' }, { dry_run: false }],
    ['text as a number', { area: 101 }, { area: '101' }],
    ['an option in capitals', { mode: 'AWAY' }, { mode: 'away' }],
    ['one item for a list', { entity_id: 'light.desk' }, { entity_id: ['light.desk'] }],
    ['a list as text', { entity_id: '["light.a", "light.b"]' }, { entity_id: ['light.a', 'light.b'] }],
    ['a name that only looks like a list', { entity_id: '[Hue] Desk' }, { entity_id: ['[Hue] Desk'] }],
    ['a list of one for an item', { area: ['Kitchen'] }, { area: 'Kitchen' }],
    ['blanks for unused options', { area: '', limit: ' ', data: 'null', mode: null, entity_id: [''], floor: ' ' }, {}],
    ['an alias', { service_data: { brightness: 80 } }, { data: { brightness: 80 } }],
    ['a target beside the data', { target: { area_id: 'den' }, data: '{"x":1}' }, { data: { area_id: 'den', x: 1 } }],
    ['values inside data, untouched', { data: { code: '0042', message: '' } }, { data: { code: '0042', message: '' } }],
  ])('reads %s', (_, sent, expected) => {
    expect(parse({ name: 'Lamp', ...sent })).toEqual({ name: 'Lamp', ...expected });
  });

  it.each([
    [{ name: '  ' }, '"name" is required'],
    [{ colour: 'red' }, 'Unknown argument "colour". This tool takes name, area'],
    [{ constructor: 'x' }, 'Unknown argument "constructor"'],
    [{ confirmed: true }, 'No argument confirms an action'],
    [{ confirmed: false }, 'No argument confirms an action'],
    [{ limit: '5 or so' }, '"limit"'],
    [{ limit: '1.5' }, '"limit"'],
    [{ dry_run: 'maybe' }, '"dry_run"'],
    [{ data: "{'brightness': 80}" }, '"data" must be a JSON object'],
    [{ data: '[1]' }, '"data" must be a JSON object'],
    [{ data: '{"__proto__":{"x":1}}' }, '"__proto__"'],
    [{ data: { x: 1 }, service_data: { x: 2 } }, '"x" was given twice'],
    [{ area: 'Den', room: 'Attic' }, '"area" was given twice'],
    [{ data: '{"x":1e999}' }, 'Infinity'],
    [{ data: JSON.parse(nested(40)) }, '32 levels'],
    [{ data: nested(5000) }, '32 levels'],
    [{ area: 'x'.repeat(1_000_000) }, '64 KiB'],
    [{ entity_id: Array(100_000).fill('') }, '64 KiB'],
  ])('rejects case %# by naming the cause', (sent, message) => {
    expect(() => parse({ name: 'Lamp', ...sent })).toThrow(message);
  });

  it('gives the same arguments whether values come typed or as text', () => {
    const typed = fc.record({
      limit: fc.integer({ min: 1 }),
      dry_run: fc.boolean(),
      entity_id: fc.array(fc.stringMatching(/^light\.[a-z]+$/), { minLength: 1 }),
      data: fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.oneof(fc.string(), fc.integer())),
    });
    fc.assert(
      fc.property(typed, (args) => {
        const asText = Object.fromEntries(Object.entries(args).map(([key, value]) => [key, JSON.stringify(value)]));
        expect(parse({ name: 'x', ...asText })).toEqual({ name: 'x', ...args });
      }),
      seeded(9, 100),
    );
  });

  it('turns any JSON into arguments that read the same again, or into a named error', () => {
    const key = fc.oneof(fc.constantFrom(...Object.keys(echo.listing.inputSchema.properties), 'target'), fc.string());
    const sent = fc.dictionary(key, fc.oneof(fc.jsonValue(), fc.json(), fc.string()), { maxKeys: 2 });
    fc.assert(
      fc.property(sent, (args) => {
        let parsed;
        try {
          parsed = parse({ name: 'x', ...args });
        } catch (error) {
          return void expect(error.code).toBe('invalid_arguments');
        }
        expect(parse(parsed)).toEqual(parsed);
      }),
      seeded(10, 2000),
    );
  });
});
