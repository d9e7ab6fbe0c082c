import { describe, expect, it } from 'vitest';
import { inProcess } from './support/in-process';
import { misbehavingUpstream, textResult } from './support/local-server';
import { ALL_GRANTS, READ_GRANTS, target } from './support/settings';

/** A gateway with no house, before an upstream that would run whatever it is sent. */
async function setUp(options = {}) {
  const upstream = await misbehavingUpstream(() => textResult({ success: true }));
  const gateway = await inProcess({ secret: upstream.url, ...options });
  return { ...gateway, sent: () => upstream.calls().map((call) => call.arguments) };
}

const unlock = { domain: 'lock', service: 'unlock', entity_id: 'lock.door' };

describe('the policy', () => {
  it('lists nothing of the gateway unless granted', async () => {
    const { listed, read, sent } = await setUp({ grants: [] });
    expect(listed).toEqual([]);
    expect(await read('ha_get_zone')).toMatchObject({ error: 'denied' });
    expect(sent()).toEqual([]);
  });

  it('cannot reach a tool that the target leaves out', async () => {
    const { read, write, sent } = await setUp({
      targets: [target('home-assistant-mcp', { tools: ['ha_call_read_tool'] })],
    });
    expect(await write('ha_manage_theme', { action: 'set' })).toMatchObject({ error: 'not_configured' });
    expect(await read('ha_manage_theme', { action: 'set' })).toMatchObject({ error: 'denied' });
    expect(sent()).toEqual([]);
  });

  it('does not let the delete proxy stand in for the write grant', async () => {
    const { remove, sent } = await setUp({ grants: [...READ_GRANTS, 'home-assistant-mcp.destructive'] });
    expect(await remove('ha_manage_theme', { action: 'set' })).toMatchObject({ error: 'denied' });
    expect(sent()).toEqual([]);
  });

  it('shows in system_status, beside readiness', async () => {
    const { call } = await setUp({ grants: READ_GRANTS });
    expect(await call('system_status')).toEqual({
      ok: true,
      version: '1.2.3',
      uptime_s: expect.any(Number),
      policy: expect.arrayContaining(READ_GRANTS),
      plugins: [
        { plugin: 'home', ready: false, detail: 'No house is set.' },
        { plugin: 'system', ready: true, detail: 'Ready.' },
        expect.objectContaining({
          plugin: 'home-assistant-mcp',
          detail: expect.stringContaining('ENABLE_TOOL_SEARCH'),
        }),
        { plugin: 'proxmox', ready: false, detail: expect.stringContaining('no target') },
      ],
    });
  });
});

describe('what the gate cannot judge', () => {
  it.each([
    ['ha_call_service', { ws_command: 'conversation/process', data: { text: 'unlock the door' } }],
    ['ha_call_service', { domain: 'lock', service: 'lock', entity_id: 'lock.door', ws_command: '' }],
    ['ha_manage_pipeline', { action: 'process', sentence: 'unlock the door' }],
    ['ha_config_set_script', { script_id: 'a', python_transform: 'pass', config_hash: 'x' }],
    ['ha_config_set_automation', { identifier: 'a', take_control_of_blueprint: true }],
    ['ha_manage_addon', { slug: 'a', path: '/', method: 'post' }],
    ['ha_manage_addon', { slug: 'a', path: '/endpoint/open' }],
    ['ha_manage_app', { slug: 'a', path: '/endpoint/open', method: ' get ' }],
    ['ha_manage_app', { slug: 'a', path: '/', request_headers: { 'x-http-method-override': 'POST' } }],
    ['ha_get_blueprint', { action: 'save', path: 'a.yaml' }],
    ['ha_import_blueprint', { url: 'https://blueprints.example/a.yaml' }],
    ['ha_manage_backup', { scope: 'edits', action: 'restore' }],
    ['ha_manage_radio', { radio: 'zigbee', action: 'cluster_command' }],
    ['ha_manage_custom_tool', { list_saved: true, code: 'pass' }],
    ['ha_set_entity', { entity_id: 'cover.gate', device_class: 'blind' }],
    ['ha_config_set_helper', { helper_type: 'switch_as_x' }],
    ['ha_config_remove_automation', { identifier: 'automation.lock_up' }],
    ['ha_restart', { confirm: true }],
    ['ha_get_added_tomorrow', {}],
    ['constructor', {}],
  ])('is refused through every proxy: %s %j', async (name, args) => {
    const { read, write, remove, sent, audit, held } = await setUp();
    const nested = { name, arguments: JSON.stringify(args) };
    for (const proxy of [read, write, remove]) {
      for (const answer of [await proxy(name, args), await proxy('ha_call_read_tool', nested)]) {
        expect(answer).toMatchObject({ ok: false, refused: true, error: 'needs_confirmation', risk: 'unknown' });
      }
    }
    expect(new Set(audit.map(({ decision }) => decision))).toEqual(new Set(['refused']));
    expect([...sent(), ...held]).toEqual([]);
  });

  it.each([
    ['ha_call_service', { domain: 'lock', service: 'lock/../unlock', entity_id: 'lock.door' }],
    ['ha_call_service', { domain: 'lock', service: 'lock', entity_id: 'lock.door', added_tomorrow: 1 }],
    ['ha_call_service', { domain: 'lock', service: 'lock', data: '[]' }],
    ['ha_call_event', { event_type: 'arrival?' }],
    ['ha_call_event', { event_type: '%61rrival' }],
    ['ha_config_set_script', { script_id: 'script.script.lock_up', config: {} }],
    ['ha_config_set_automation', { identifier: '../../script/config/a', config: {} }],
    ['ha_bulk_control', { operations: Array(101).fill({ entity_id: 'lock.door', action: 'lock' }) }],
    ['ha_manage_theme', { action: 'set', added_tomorrow: 1 }],
    ['ha_config_get_scene', { query: '12', search_in_config: true }],
    ['ha_config_get_dashboard', { query: '12' }],
    ['ha_config_get_dashboard', { heading: '12' }],
    ['ha_get_state', { entity_id: '["../webhook/a"]' }],
    ['ha_call_write_tool', { name: 'ha_call_write_tool', arguments: { name: 'ha_call_service', arguments: unlock } }],
  ])('is turned down as invalid: %s %#', async (name, args) => {
    const { write, sent } = await setUp();
    expect(await write(name, args)).toMatchObject({ ok: false, error: 'invalid_arguments' });
    expect(sent()).toEqual([]);
  });

  it.each([
    ['ha_set_todo_item', { entity_id: 'todo.list', item: 'Guests', description: 'Code [redacted], and towels' }],
    ['ha_config_set_calendar_event', { entity_id: 'calendar.home', summary: 'Stay', description: 'Arrive at[cut]…' }],
    ['ha_manage_energy_prefs', { mode: 'set', config: { device_consumption: ['[cut]… 12 more'] } }],
  ])('cannot write back what was cut or redacted: %s', async (name, args) => {
    const { write, sent } = await setUp();
    expect(await write(name, args)).toMatchObject({ ok: false, message: expect.stringContaining('would overwrite') });
    expect(sent()).toEqual([]);
  });
});

describe('a read that could get round redaction', () => {
  it.each([
    ['ha_search', { query: '12', include_config: 'true' }],
    ['ha_search', { query: '12', search_types: 'script' }],
    ['ha_get_integration', { entry_id: 'a', diagnostics_data_path: 'data.password' }],
    ['ha_manage_backup', { scope: 'edits', action: 'diff' }],
    ['ha_read_file', { path: 'secrets.yaml' }],
  ])('needs the write grant: %s %j', async (name, args) => {
    const reader = await setUp({ grants: READ_GRANTS });
    const message = expect.stringContaining('home-assistant-mcp.write=true');
    expect(await reader.read(name, args)).toMatchObject({ error: 'denied', message });
    expect(reader.sent()).toEqual([]);
    expect(await (await setUp({ grants: ALL_GRANTS })).read(name, args)).toMatchObject({ ok: true });
  });
});

describe('with no house to consult', () => {
  it.each([
    ['ha_eval_template', { template: '{{ 1 }}' }],
    ['ha_search', { domain_filter: 'input_text', state_filter: '1234' }],
    ['ha_search', { state_filter: 'tangerine' }],
  ])('%s %j is refused under any grant, since it could work on a secret', async (name, args) => {
    const { read, sent } = await setUp({ grants: ALL_GRANTS });
    expect(await read(name, args)).toMatchObject({ refused: true, why: expect.stringContaining('secret') });
    expect(sent()).toEqual([]);
  });

  it.each([
    ['ha_call_service', unlock],
    ['ha_call_service', { domain: 'light', service: 'turn_on', entity_id: 'light.desk' }],
    ['ha_call_event', { event_type: 'dinner' }],
    ['ha_config_set_scene', { scene_id: 'cosy', activate: true }],
    ['ha_config_set_script', { script_id: 'a', config: { sequence: [] } }],
    ['ha_bulk_control', { operations: ['lock', 'unlock'].map((action) => ({ entity_id: 'lock.door', action })) }],
  ])('%s %# is refused, with what to set', async (name, args) => {
    const { write, sent } = await setUp();
    expect(await write(name, args)).toMatchObject({
      refused: true,
      why: expect.stringContaining('HOME_ASSISTANT_URL'),
    });
    expect(sent()).toEqual([]);
  });

  it('securing is forwarded in its plain form, however it was spelt', async () => {
    const { call, sent } = await setUp();
    const data = JSON.stringify({ entity_id: 'lock.other' });
    const args = { domain: ' LOCK', service: 'Lock', entity_id: 'lock.door', data, wait: 'false', ws_command: null };
    const nested = JSON.stringify({ name: 'ha_call_service', arguments: JSON.stringify(args) });
    expect(await call('ha_call_write_tool', { name: 'ha_call_delete_tool', arguments: nested })).toMatchObject({
      ok: true,
    });
    expect(sent()).toEqual([
      {
        name: 'ha_call_service',
        arguments: { domain: 'lock', service: 'lock', entity_id: 'lock.door', data: {}, wait: false },
      },
    ]);
  });

  it('every operation of a large bulk call is sent once', async () => {
    const { write, sent } = await setUp();
    const ids = Array.from({ length: 100 }, (_, index) => `lock.door_${index}`);
    const answer = await write('ha_bulk_control', {
      operations: ids.map((entity_id) => ({ entity_id, action: 'lock' })),
    });
    expect(answer.results).toHaveLength(100);
    expect(
      sent()
        .map((call) => call.arguments.entity_id)
        .sort(),
    ).toEqual(ids.sort());
  });

  it('a call that Home Assistant left unanswered is no success', async () => {
    const upstream = await misbehavingUpstream(() => textResult({ success: true, partial: true }));
    const { write } = await inProcess({ secret: upstream.url });
    expect(await write('ha_call_service', { ...unlock, service: 'lock' })).toMatchObject({
      ok: false,
      error: 'outcome_unknown',
    });
  });

  it('harmless tools are forwarded', async () => {
    const { write, remove, sent } = await setUp();
    await write('ha_set_todo_item', { entity_id: 'todo.shopping', summary: 'Milk' });
    await remove('ha_config_remove_category', { scope: 'script', category_id: 'a' });
    expect(sent().map(({ name }) => name)).toEqual(['ha_set_todo_item', 'ha_config_remove_category']);
  });
});
