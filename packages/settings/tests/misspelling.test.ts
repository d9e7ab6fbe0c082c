import { expect, it } from 'vitest';
import { SettingsReader } from '../src';

function problemsWith(variable) {
  const reader = new SettingsReader({ [variable]: 'x' });
  reader.rejectMisspelt('HOME_GUARDED_ENTITIES', 'HOME_ALLOWED_ENTITIES', 'HOME_POLICY_FILE', 'HOME_AUDIT_FILE');
  return reader.problems;
}

it.each([
  ...[
    'GUARDED_ENTITIES',
    'HOME_ASSISTANT_GUARDED_ENTITIES',
    'HA_GUARDED_ENTITIES',
    'HOME_MCP_GUARDED_ENTITY_IDS',
    'HOME_GAURDED_ENTITIES',
    'HOME_GUARD',
    'home-guarded-entities',
    'MY_GUARDED_ENTITY',
  ].map((name) => [name, 'HOME_GUARDED_ENTITIES']),
  ...['ALLOWED_ENTITIES', 'HOME_ALLOW_ENTITIES', 'HOME_ALLOWLIST'].map((name) => [name, 'HOME_ALLOWED_ENTITIES']),
  ...['POLICY_FILE', 'HOME_POLICY', 'HOME_ASSISTANT_POLICY_FILE', 'HOME_POLICY_PATH'].map((name) => [
    name,
    'HOME_POLICY_FILE',
  ]),
  ['HOME_AUDIT_LOG', 'HOME_AUDIT_FILE'],
])('reports %s', (variable, meant) => {
  expect(problemsWith(variable)).toEqual([`${variable} is not a setting. Did you mean ${meant}?`]);
});

it.each([
  'HOME',
  'HOME_GUARDED_ENTITIES',
  'HOME_ALLOWED_ENTITIES',
  'HOME_ASSISTANT_URL',
  'HOMEBREW_PREFIX',
  'VAULT_POLICY_FILE',
  'MCP_ALLOWED_HOSTS',
  'GUARD_TOKEN',
  'HOME_DATA_DIR',
  'HAPROXY_LOG',
])('leaves %s alone', (variable) => {
  expect(problemsWith(variable)).toEqual([]);
});
