import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from '@three-ws/home-test-instance';
import { loadPolicy } from '@three-ws/home-tools';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { seeded } from '../../../scripts/seeded.mjs';
import { readTargets } from '../src/upstreams/targets';
import { target, writeSettings } from './support/settings';

const deployed = (name) => join(checkout, 'deploy/gateway', name);
const haMcp = (overrides) => target('home-assistant-mcp', overrides);
const proxmox = (overrides) => target('proxmox', { url: 'https://pve.example:8006', ...overrides });

function read(content) {
  const text = Array.isArray(content) ? JSON.stringify({ targets: content }, null, 2) : content;
  const { env, remove } = writeSettings({ files: { 'upstreams.json': text } });
  onTestFinished(remove);
  return readTargets(env.HOMELAB_MCP_UPSTREAM_CONFIG);
}

describe('upstreams.json', () => {
  it('reads the same when saved on Windows and typed with stray spaces and capitals', () => {
    const typed = `\ufeff{ // my lab\r\n "Targets ": [{ "ID": " Home-Assistant", "Capability": "Home-Assistant-MCP-Upstream ",\r
      " credential": "HA-MCP-URL", "plugins": [" HOME-ASSISTANT-MCP "], "allow_insecure_http": "True",\r
      "tools": ["HA_Search_Tools ", "ha_call_read_tool", "ha_get_skill_guide", "ha_call_write_tool", "ha_call_delete_tool",],\r
    }] }\r\n`;
    expect(read(typed)).toEqual(readTargets(deployed('upstreams.json')));
  });

  it('serves no tool of a plugin that the target does not list', () => {
    expect(read([haMcp({ plugins: [] })])).toMatchObject([{ tools: [], allowInsecureHttp: true }]);
  });

  it('ends in targets or in a problem with its place, however the file is mangled', () => {
    const clean = JSON.stringify({ targets: [haMcp(), proxmox()] }, null, 2);
    const { env, remove } = writeSettings({});
    onTestFinished(remove);
    const file = env.HOMELAB_MCP_UPSTREAM_CONFIG;
    const edit = fc.tuple(fc.nat(clean.length), fc.nat(20), fc.oneof(fc.string(), fc.json({ maxDepth: 1 })));
    for (const [at, length, text] of [...fc.sample(edit, { seed: 3, numRuns: 400 }), [0, 0, '['.repeat(200_000)]]) {
      writeFileSync(file, clean.slice(0, at) + text + clean.slice(at + length));
      try {
        readTargets(file);
      } catch (error) {
        expect(error).toMatchObject({ name: 'SettingsError', message: expect.stringMatching(/\.json:\d+:\d+: /) });
      }
    }
  });

  it('allows plain HTTP only when asked to', () => {
    expect(read([haMcp({ allowInsecureHttp: undefined })])).toMatchObject([{ allowInsecureHttp: false }]);
  });

  it.each([
    ['{\n  "targets": [\n    {} {}\n  ]\n}', ':3:8: this is not valid JSON'],
    ['', 'upstreams.json is empty'],
    ['[]', ':1:1: the file must be an object with "targets"'],
    ['{ "targets": [],\n  "Targets": [] }', ':2:3: this key is given twice'],
    [[haMcp({ capability: 'ha' })], ':5:7: targets[0].capability must be one of home-assistant-mcp-upstream, '],
    [[haMcp({ credential: undefined })], ':3:5: targets[0].credential is missing'],
    [[haMcp({ credential: '../key' })], ':6:7: targets[0].credential must be a short name'],
    [[haMcp({ plugins: ['proxmox'] })], ':8:9: targets[0].plugins[0] must be home-assistant-mcp'],
    [[haMcp({ tools: ['ha_restart'] })], ':12:9: targets[0].tools[0] must be one of ha_search_tools, '],
    [[haMcp({ allowInsecureHttp: 'maybe' })], ':10:7: targets[0].allowInsecureHttp must be true or false'],
    [[haMcp({ tols: [] })], ':18:7: unknown key "tols"'],
    [[haMcp({ ca: 'policy.conf' })], 'policy.conf holds no PEM certificate'],
    [[haMcp({ ca: 'absent.pem' })], 'absent.pem does not exist'],
    [[haMcp(), haMcp({ id: 'other' })], 'targets[1].tools: an earlier target already serves ha_search_tools'],
    [[haMcp({ id: 'lab' }), proxmox({ id: 'lab' })], 'targets[1].id: an earlier target has this id'],
    [[proxmox({ url: undefined })], 'targets[0].url is missing'],
    [[proxmox({ url: 'http://pve.example' })], ':18:7: targets[0].url: Plain HTTP may only go to'],
  ])('gives the place of mistake %#', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  it.each([
    [[haMcp({ url: 'https://ha.example/hunter2' })]],
    [[haMcp({ credential: 'https://ha.example/hunter2' })]],
    [[haMcp({ 'https://ha.example/hunter2': true })]],
    [[proxmox({ url: 'https://root:hunter2@pve.example' })]],
    ['{ "targets": hunter2 }'],
  ])('refuses pasted secret %# without repeating it', (content) => {
    expect(() => read(content)).toThrow(/^(?!.*hunter2).*upstreams\.json:\d+:\d+: /s);
  });
});

describe('the files for systemd', () => {
  it('grant reads only', () => {
    const grants = [...loadPolicy(deployed('policy.conf'))].filter((grant) => !grant.startsWith('home.'));
    expect(grants.sort()).toEqual(['home-assistant-mcp.read', 'system.read']);
  });

  it.skipIf(spawnSync('systemd-analyze', ['--version']).error)('pass systemd-analyze verify', () => {
    const { status, stderr } = spawnSync('systemd-analyze', ['verify', deployed('homelab-mcp.service')]);
    expect(String(stderr)).not.toContain('homelab-mcp');
    expect(status).toBe(0);
  });
});

it('reads any damaged file as targets, or as mistakes', () => {
  const { env, remove } = writeSettings({});
  onTestFinished(remove);
  const path = env.HOMELAB_MCP_UPSTREAM_CONFIG;
  const whole = readFileSync(path, 'utf8');
  const inserted = fc.oneof(
    fc.constantFrom(...'{}[]",:/*\\\n', '"__proto__":1,', 'null', '\ufeff'),
    fc.json({ maxDepth: 2 }),
  );
  const damage = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(20), inserted), { maxLength: 3 });
  const property = fc.property(damage, (edits) => {
    writeFileSync(
      path,
      edits.reduce((text, [at, lost, put]) => text.slice(0, at) + put + text.slice(at + lost), whole),
    );
    let targets;
    try {
      targets = readTargets(path);
    } catch (error) {
      return void expect(error).toMatchObject({ name: 'SettingsError', message: expect.stringContaining(path) });
    }
    for (const { credential } of targets) expect(credential).toMatch(/^[\w.-]+$/);
  });
  fc.assert(property, seeded(4, 500));
});
