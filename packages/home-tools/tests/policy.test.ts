import { SettingsError } from '@three-ws/settings';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../scripts/seeded.mjs';
import { DEFAULT_POLICY, parsePolicy, permits, readOnly } from '../src';

const grants = (text) => [...parsePolicy(text)];

describe('the policy', () => {
  it('starts with reading and writing the home, and nothing else', () => {
    expect(grants('# nothing yet\n')).toEqual(['home.read', 'home.write']);
  });

  it('grants and denies line by line', () => {
    expect(grants('home.write=false\nproxmox.read=true\nproxmox.read=true')).toEqual(['home.read', 'proxmox.read']);
  });

  it.each([
    '\ufeffhome.write=false\r\nhome-assistant-mcp.read=true\r\n',
    'home.write=false\rhome-assistant-mcp.read=true',
    '  Home.Write = FALSE  # for now\n\n\tHOME_ASSISTANT_MCP.READ\t=\tTrue',
    '"home.write"="false",\nhome-assistant-mcp.read=“yes”;',
    'home.write=\u00a0off\nhome-assistant-mcp . read=1',
  ])('reads %j like a clean file', (text) => {
    expect(grants(text)).toEqual(['home.read', 'home-assistant-mcp.read']);
  });

  it('reports every mistake with its line, and quotes none', () => {
    const text = 'home.wirte=false\nhome.read\n\nhome.read=maybe\nTOKEN=hunter2\nsystem.read=true\nsystem.read=false';
    expect(() => parsePolicy(text, 'policy.conf')).toThrow(
      new SettingsError([
        'policy.conf, line 1: no such permission. Did you mean home.write?',
        'policy.conf, line 2: expected one rule, such as home.write=false.',
        'policy.conf, line 4: home.read must be true or false.',
        'policy.conf, line 5: no such permission. Use one of home, system, home-assistant-mcp, proxmox, then a dot, then one of read, write, destructive.',
        'policy.conf, line 7: system.read is set to both true and false.',
      ]),
    );
  });

  it('never hides securing', () => {
    expect(permits(new Set(), { plugin: 'home', risk: 'secure' })).toBe(true);
    expect(permits(readOnly(DEFAULT_POLICY), { plugin: 'home', risk: 'write' })).toBe(false);
  });

  it('grants, from any text, only the defaults and what the text names', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        'home.',
        'proxmox.',
        'write',
        'destructive',
        'proxmox.write=',
        '=',
        'true',
        'false',
        '\n',
        '#',
        '"',
      ),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join('');
        let granted;
        try {
          granted = grants(text);
        } catch (error) {
          return void expect(error).toBeInstanceOf(SettingsError);
        }
        for (const grant of granted.filter((one) => !DEFAULT_POLICY.has(one))) {
          expect(text.replace(/\s/g, '')).toContain(grant);
        }
      }),
      seeded(11, 3000),
    );
  });
});
