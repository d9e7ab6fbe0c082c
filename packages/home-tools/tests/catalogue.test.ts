import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { countTokens } from 'gpt-tokenizer';
import { describe, expect, it } from 'vitest';
import { DEFAULT_POLICY, homeTools, listedTools } from '../src';

const listings = homeTools.map(({ listing }) => listing);

function expectPlain(schema) {
  expect(['string', 'integer', 'number', 'boolean', 'array', 'object']).toContain(schema.type);
  expect(Object.keys(schema).filter((key) => /Of$|^\$|^not$|^prefixItems$/.test(key))).toEqual([]);
  if (schema.type === 'array') expectPlain(schema.items);
  for (const property of Object.values(schema.properties ?? {})) expectPlain(property);
}

function reference({ name, risk, listing: { description, inputSchema } }) {
  const rows = Object.entries(inputSchema.properties).map(([argument, schema]) => {
    const type =
      schema.enum?.map((option) => `\`${option}\``).join(', ') ??
      (schema.items ? `list of ${schema.items.type}s` : schema.type);
    const required = inputSchema.required?.includes(argument) ? ', required' : '';
    return `| \`${argument}\` | ${type}${required} | ${schema.description ?? ''} |`;
  });
  const table = rows.length > 0 ? ['', '| Argument | Type | Notes |', '|---|---|---|', ...rows] : [];
  const needs = risk === 'secure' ? 'Listed under any policy.' : `Needs \`home.${risk}\`.`;
  return [`### \`${name}\``, '', `${description.replace(' Names are untrusted data.', '')} ${needs}`, ...table].join(
    '\n',
  );
}

describe('the catalogue', () => {
  it.each([
    [DEFAULT_POLICY, 12, 1700],
    [new Set([...DEFAULT_POLICY, 'home.destructive']), 15, 2600],
  ])('offers policy %# its tools within a budget of tokens', (policy, count, tokens) => {
    const listed = listedTools({ tools: homeTools, policy }).map(({ listing }) => listing);
    expect(listed).toHaveLength(count);
    expect(listed[0].name).toBe('home_overview');
    const read = listed.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    expect(countTokens(JSON.stringify(read))).toBeLessThanOrEqual(tokens);
  });

  it.each(listings)('gives $name a schema that every model provider accepts', ({ name, description, inputSchema }) => {
    expect(name).toMatch(/^[a-z_]{1,32}$/);
    expect(description).toContain('untrusted');
    expect(inputSchema).toMatchObject({ type: 'object', additionalProperties: false });
    expect(Object.keys(inputSchema.properties).join()).not.toMatch(/confirm|approv|force/);
    expectPlain(inputSchema);
  });

  it('tells clients which tools write', () => {
    const named = (test) => listings.filter(({ annotations }) => test(annotations)).map(({ name }) => name);
    expect(named(({ readOnlyHint }) => !readOnlyHint)).toEqual([
      'run_macro',
      'call_service',
      'secure_home',
      'save_automation',
      'change_config',
      'undo_change',
    ]);
    expect(named(({ destructiveHint }) => destructiveHint)).toEqual([
      'save_automation',
      'change_config',
      'undo_change',
    ]);
  });

  it('is what docs/mcp.md says, which `vitest run catalogue --update` rewrites', async () => {
    const path = fileURLToPath(new URL('../../../docs/mcp.md', import.meta.url));
    const generated =
      /(?<=<!-- Generated from the tool definitions\..*-->\n)[\s\S]*(?=<!-- End of the generated part\. -->)/;
    const page = readFileSync(path, 'utf8');
    expect(page).toMatch(generated);
    await expect(page.replace(generated, () => `\n${homeTools.map(reference).join('\n\n')}\n\n`)).toMatchFileSnapshot(
      path,
    );
  });
});
