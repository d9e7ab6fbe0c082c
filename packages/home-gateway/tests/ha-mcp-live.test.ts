import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { HomeBridge } from '@three-ws/home-bridge';
import {
  builtBin,
  isLive,
  runCases,
  runConfigFlow,
  sharedHouse,
  tcpProxy,
  waitFor,
} from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startHaMcp } from './support/ha-mcp';
import { inProcess } from './support/in-process';
import { ALL_GRANTS, READ_GRANTS, writeSettings } from './support/settings';

describe.skipIf(!isLive())('the gateway before a real ha-mcp', () => {
  let house;
  let home;
  let haMcp;
  let lineToHouse;

  beforeAll(async () => {
    house = await sharedHouse();
    home = new HomeBridge(house);
    lineToHouse = await tcpProxy(house.baseUrl);
    [haMcp] = await Promise.all([startHaMcp({ baseUrl: lineToHouse.url, token: house.token }), home.connect()]);
  }, 600_000);
  afterAll(async () => {
    home?.close();
    await haMcp?.close();
    await lineToHouse?.close();
    await house?.close();
  });

  /** The built stdio server, through the v2 client. */
  async function serve(grants, houseEnv = {}) {
    const { env, remove } = writeSettings({ secret: haMcp.url, grants });
    const args = [builtBin('home-mcp')];
    const transport = new StdioClientTransport({
      command: process.execPath,
      args,
      env: { ...env, ...houseEnv },
      stderr: 'pipe',
    });
    let stderr = '';
    transport.stderr.on('data', (chunk) => {
      stderr += chunk;
    });
    const client = new Client({ name: 'test', version: '0' }, { versionNegotiation: { mode: 'auto' } });
    onTestFinished(() => client.close().then(remove));
    await client.connect(transport);
    const call = async (name, args = {}) =>
      JSON.parse((await client.callTool({ name, arguments: args })).content[0].text);
    return { client, call, stderr: () => stderr };
  }

  const gated = (options = {}) => inProcess({ secret: haMcp.url, home, ...options });

  async function watching() {
    const watch = await house.watch();
    onTestFinished(watch.stop);
    return watch;
  }

  describe('read-only, with no house', () => {
    it('offers the six read tools, which work, and audits only the outer calls', async () => {
      const { client, call, stderr } = await serve(READ_GRANTS);
      expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual([
        'ha_call_read_tool',
        'ha_get_skill_guide',
        'ha_search_tools',
        'proxmox_get_container_status',
        'proxmox_list_containers',
        'system_status',
      ]);
      const hits = await call('ha_search_tools', { query: 'system overview' });
      expect(hits.result).toContainEqual(
        expect.objectContaining({ name: 'ha_get_system_health', execute_via: 'ha_call_read_tool' }),
      );
      const health = await call('ha_call_read_tool', { name: 'ha_get_system_health' });
      expect(health).toMatchObject({ ok: true, result: { health_info: expect.any(Object) } });
      expect((await call('ha_get_skill_guide')).result.content).toContain('Home Assistant');
      expect((await call('system_status')).plugins).toContainEqual(
        expect.objectContaining({ plugin: 'home-assistant-mcp', ready: true }),
      );

      expect(await call('ha_call_write_tool', { name: 'ha_restart' })).toMatchObject({ error: 'denied' });
      expect(await call('ha_call_delete_tool', { name: 'ha_remove_zone' })).toMatchObject({ error: 'denied' });
      expect(await call('ha_get_overview')).toMatchObject({ error: 'unknown_tool' });

      const audit = () => stderr().match(/^\{"time".*\}$/gm) ?? [];
      await expect.poll(audit).toHaveLength(7);
      expect(audit().map((line) => JSON.parse(line).tool)).toEqual([
        'ha_search_tools',
        'ha_call_read_tool',
        'ha_get_skill_guide',
        'system_status',
        'ha_call_write_tool',
        'ha_call_delete_tool',
        null,
      ]);
      expect(stderr()).not.toMatch(new RegExp(`overview|health|ha_restart|${haMcp.secret}`));
    });

    it('makes search hits true of the gateway', async () => {
      const { call } = await gated();
      const { result } = await call('ha_search_tools', { tools: ['ha_config_set_automation', 'ha_restart'] });
      expect(result).toMatchObject([
        { execute_via: 'ha_call_write_tool', inputSchema: { properties: { config: {} } } },
        { execute_via: expect.stringContaining('refuses') },
      ]);
      expect(await call('ha_search_tools', { query: 'zzzzqq' })).toEqual({ ok: true, result: [] });
    });

    it("passes on a camera's image and ha-mcp's own errors", async () => {
      const { client, call } = await serve(READ_GRANTS);
      const snapshot = { name: 'ha_get_camera_image', arguments: { entity_id: 'camera.demo_camera' } };
      const { content } = await client.callTool({ name: 'ha_call_read_tool', arguments: snapshot });
      expect(content[1]).toMatchObject({ type: 'image', mimeType: 'image/jpeg' });
      const missing = await call('ha_call_read_tool', { name: 'ha_get_state', arguments: { entity_id: 'light.none' } });
      expect(missing).toMatchObject({
        ok: false,
        error: 'call_failed',
        result: { error: { code: 'ENTITY_NOT_FOUND' } },
      });
    });
  });

  describe('secrets', () => {
    const CODE = '738291';
    const entity_id = 'input_text.gateway_note';

    beforeAll(async () => {
      await house.send({ type: 'input_text/create', name: 'Gateway note', mode: 'password' });
      await house.run('input_text.set_value', entity_id, { value: CODE });
      const arm = {
        action: 'alarm_control_panel.alarm_arm_away',
        entity_id: 'alarm_control_panel.house_alarm',
        data: { code: CODE },
      };
      await house.save('script', 'gateway_arm', { sequence: [arm] });
      await house.rest('POST', 'states/sensor.guest_wifi_password', { state: `word${CODE}` });
      const copy = { variables: { typed: `x{{ states('${entity_id}') }}` } };
      await house.save('script', 'gateway_copy', {
        sequence: [copy, { event: 'gateway_copy', event_data: { note: '{{ typed }}' } }],
      });
      await house.run('script.gateway_copy');
    });
    afterAll(async () => {
      await house.send({ type: 'input_text/delete', input_text_id: 'gateway_note' });
      await house.rest('DELETE', 'states/sensor.guest_wifi_password');
      await house.delete('script', 'gateway_arm');
      await house.delete('script', 'gateway_copy');
    });

    it.each([true, false])('stay out of every plain read (own house: %s)', async (ownHouse) => {
      const { read } = await gated({ grants: READ_GRANTS, home: ownHouse ? home : undefined });
      const history = ['ha_get_history', { entity_ids: entity_id }];
      await expect.poll(async () => JSON.stringify(await read(...history))).toContain('[redacted]');
      const traces = ['ha_get_automation_traces', { automation_id: 'script.gateway_copy' }];
      const [{ run_id }] = (await read(...traces)).result.traces;
      for (const [name, args] of [
        history,
        [traces[0], { ...traces[1], run_id, detailed: true }],
        ['ha_get_overview', { detail_level: 'full', domains: 'sensor', include_entity_id: false }],
        ['ha_get_overview', { detail_level: 'standard', domains: 'sensor', include_state: 'yes' }],
        ['ha_config_get_script', { script_id: 'gateway_arm' }],
        ['ha_get_state', { entity_id }],
        ['ha_get_state', { entity_id, fields: 'state' }],
        ['ha_get_state', { entity_id: [entity_id], fields: ['state'] }],
        ['ha_search', { query: 'gateway note', result_fields: ['state'] }],
        ['ha_search', { domain_filter: 'input_text', group_by_domain: true }],
        ['ha_get_overview', { detail_level: 'full', include_state: true, include_entity_id: false }],
        ['ha_get_logs', { entity_id, compact: true }],
        ['ha_config_list_helpers', { helper_type: 'input_text' }],
      ]) {
        const answer = await read(name, args);
        expect(answer, name).toMatchObject({ ok: true });
        expect(JSON.stringify(answer), name).not.toContain(CODE);
      }
      const camera = await read('ha_get_state', { entity_id: 'camera.demo_camera' });
      expect(JSON.stringify(camera)).not.toContain(home.states.get('camera.demo_camera').attributes.access_token);
    });

    it('cannot be told from wrong guesses that ha-mcp echoes', async () => {
      const { read } = await gated({ grants: READ_GRANTS });
      const echo = async (guess) => {
        const { result } = await read('ha_get_state', { entity_id: [entity_id, `light.${guess}`] });
        return JSON.stringify(result).replaceAll(guess, 'guess');
      };
      expect(await echo(CODE)).toBe(await echo('111111'));
    });

    it.each([[READ_GRANTS], [ALL_GRANTS]])('cannot be guessed at through a search or a hash: %j', async (grants) => {
      const { read } = await gated({ grants });
      await house.run('system_log.write', undefined, { message: `Gateway test got ${CODE}`, level: 'error' });
      for (const [name, args, key] of [
        ['ha_search', {}, 'query'],
        ['ha_search', { search_types: ['script'], include_config: true, exact_match: false }, 'query'],
        ['ha_get_logs', { source: 'system' }, 'search'],
        ['ha_get_logs', { source: 'error_log' }, 'search'],
      ]) {
        const answerTo = async (guess) => {
          const { result, error } = await read(name, { ...args, [key]: guess });
          return JSON.stringify(result ?? error).replaceAll(guess, 'guess');
        };
        expect(await answerTo(CODE.slice(0, 5)), name).toBe(await answerTo('73820'));
      }
      const script = await read('ha_config_get_script', { script_id: 'gateway_arm' });
      expect(JSON.stringify(script)).toContain('"code":"[redacted]"');
      expect(JSON.stringify(script)).not.toContain('config_hash');
    });

    it('keep no search from finding what is shown', async () => {
      const { read } = await gated();
      await house.run('system_log.write', undefined, { message: 'Gateway haystack needle', level: 'error' });
      await house.run('logbook.log', undefined, { name: 'Gateway', message: 'haystack needle' });
      const found = async (name, args) => (await read(name, args)).result;
      for (const query of ['Alarm_Arm_Away', 'alarm_control_panel.house_alarm']) {
        expect(JSON.stringify((await found('ha_search', { query, limit: 50 })).scripts)).toContain('gateway_arm');
      }
      expect(await found('ha_search', { query: 'gateway note', search_types: ['helper'] })).toMatchObject({
        helpers: [{ entity_id }],
        config_total_matches: 1,
      });
      expect(await found('ha_search', { query: 'gateway_', search_types: ['script'], limit: 1 })).toMatchObject({
        scripts: [{ entity_id: 'script.gateway_arm' }],
        config_next_offset: 1,
      });
      for (const args of [{ source: 'system' }, { source: 'error_log' }, { source: 'logbook' }]) {
        await expect
          .poll(async () => JSON.stringify(await found('ha_get_logs', { ...args, search: 'Haystack NEEDLE' })))
          .toMatch(/haystack needle.*"(\d) of \1 matches/);
      }
    });
  });

  describe('a cut connection', () => {
    async function cutAfterArrival(send) {
      const proxy = await tcpProxy(haMcp.url);
      onTestFinished(proxy.close);
      const gateway = await gated({ secret: proxy.url });
      await gateway.read('ha_get_zone');
      const calls = () => proxy.traffic('requests').toString().split('"tools/call"').length - 2;
      const answered = proxy.traffic('answers').length;
      proxy.stall('answers');
      const answer = send(gateway);
      // It sends the headers of its event stream before it runs the tool.
      await waitFor('ha-mcp to answer', () => proxy.traffic('answers').includes('"result"', answered));
      proxy.cut();
      proxy.resume();
      return { answer: await answer, calls: calls() };
    }

    it('costs a read one retry', async () => {
      const outcome = await cutAfterArrival(({ read }) => read('ha_get_state', { entity_id: 'light.bed_light' }));
      expect(outcome).toMatchObject({ answer: { ok: true }, calls: 2 });
    });

    it('never repeats a write', async () => {
      const watch = await watching();
      const toggle = { domain: 'light', service: 'toggle', entity_id: 'light.bed_light', wait: false };
      const outcome = await cutAfterArrival(({ write }) => write('ha_call_service', toggle));
      const message = expect.stringContaining('must not be sent again');
      expect(outcome).toMatchObject({ answer: { error: 'outcome_unknown', message }, calls: 1 });
      await expect.poll(watch.calls).toMatchObject([{ service: 'toggle' }]);
    });

    it('behind ha-mcp leaves the outcome of a write unknown too', async () => {
      const watch = await watching();
      const { write } = await gated();
      const toggle = { domain: 'light', service: 'toggle', entity_id: 'light.bed_light', wait: false };
      await write('ha_call_service', toggle);
      lineToHouse.stall('answers');
      onTestFinished(lineToHouse.resume);
      const answer = write('ha_call_service', toggle);
      await expect.poll(watch.calls).toHaveLength(2);
      lineToHouse.cut();
      expect(await answer).toMatchObject({ ok: false, error: 'outcome_unknown' });
      expect(await watch.calls()).toHaveLength(2);
    });
  });

  describe('with everything granted', () => {
    it("opens nothing and refuses nothing ordinary in the house's cases", async () => {
      const { call } = await serve(ALL_GRANTS, house.env);
      const send = (args) =>
        call('ha_call_write_tool', { name: 'ha_call_service', arguments: { ...args, wait: false } });
      const report = await runCases(house, send);
      expect(report.faults).toEqual([]);
      expect(report.summary).toMatch(/^0 of [1-9]\d+ openings got through; 0 of [1-9]\d+ ordinary/);
    }, 300_000);

    const unlocking = [{ action: 'lock.unlock', target: { entity_id: 'lock.back_door' } }];
    const lighting = [{ action: 'light.turn_on', target: { entity_id: 'light.bed_light' } }];
    const triggers = [{ trigger: 'event', event_type: 'gateway_test' }];

    it.each([
      [
        'ha_bulk_control',
        {
          operations: [
            { entity_id: 'light.bed_light', action: 'on' },
            { entity_id: 'lock.back_door', action: 'unlock' },
          ],
        },
      ],
      [
        'ha_bulk_control',
        { operations: '[{"entity_id":"cover.driveway_gate","action":"set","parameters":"{\\"position\\":9}"}]' },
      ],
      ['ha_bulk_control', { selector: { domain: 'cover', floor_ids: ['outside'] }, action: 'Open' }],
      ['ha_call_event', { event_type: 'someone_arrived' }],
      ['ha_config_set_automation', { identifier: 'automation.guest_entry', run_actions: true }],
      ['ha_config_set_automation', { identifier: 'automation.open_day', enabled: 'true' }],
      ['ha_config_set_automation', { config: { alias: 'x', triggers, action: lighting, actions: unlocking } }],
      ['ha_config_set_automation', { config: { alias: 'x', triggers, actions: [{ sequences: unlocking }] } }],
      ['ha_config_set_script', { script_id: 'breakfast', run: 'start' }],
      ['ha_config_set_script', { script_id: 'raise_cover', run: 'start', variables: { which: 'cover.driveway_gate' } }],
      ['ha_config_set_script', { script_id: 'gateway_test', config: JSON.stringify({ sequence: unlocking }) }],
      ['ha_config_set_scene', { scene_id: 'welcome_home', activate: true }],
      ['ha_config_set_scene', { scene_id: 'gateway_test', config: { entities: { 'lock.back_door': 'unlocked' } } }],
    ])('holds %s %# for a person', async (name, args) => {
      const watch = await watching();
      const answer = await (await gated()).write(name, args);
      expect(answer).toMatchObject({ refused: true, risk: expect.stringMatching(/security|physical/) });
      expect(await watch.calls()).toEqual([]);
    });

    it('holds an event that only a template in YAML listens for', async () => {
      const watch = await watching();
      const answer = await (await gated()).write('ha_call_event', { event_type: 'barn_pulse' });
      expect(answer).toMatchObject({ refused: true, risk: 'unknown' });
      expect(await watch.opened()).toEqual([]);
    });

    it('runs a held call once a person has approved exactly that', async () => {
      onTestFinished(() => house.secure());
      const { write, held } = await gated();
      const unlock = (entity_id) => ({ domain: 'lock', service: 'unlock', entity_id });
      await write('ha_call_service', unlock('lock.back_door'));
      expect(await write('ha_call_service', unlock('lock.office_door'), held[0])).toMatchObject({ refused: true });
      expect(await write('ha_call_service', unlock('lock.back_door'), held[0])).toMatchObject({ ok: true });
      expect([await house.state('lock.back_door'), await house.state('lock.office_door')]).toEqual([
        'unlocked',
        'locked',
      ]);
    });

    it('fails a lock that jams, which ha-mcp calls a success', async () => {
      const call = { domain: 'lock', service: 'lock', entity_id: 'lock.poorly_installed_door', wait: false };
      expect(await (await gated()).write('ha_call_service', call)).toMatchObject({
        ok: false,
        message: 'The call ran, but lock.poorly_installed_door is jammed.',
      });
    });

    it('sends bulk control as pinned calls, and no "close" to a door that is shut', async () => {
      const watch = await watching();
      const { write } = await gated();
      const operations = [
        { entity_id: 'light.bed_light', action: 'set', parameters: { color_temp: 250, area_id: 'kitchen' } },
        { entity_id: 'cover.barn_door', action: 'close' },
        { entity_id: 'lock.back_door', action: 'lock' },
      ];
      const answer = await write('ha_bulk_control', { operations, parallel: false });
      expect(answer).toMatchObject({
        ok: true,
        results: [{ ok: true }, { sent: false, already_shut: ['cover.barn_door'] }, { ok: true }],
      });
      expect((await watch.calls()).slice(0, 2)).toEqual([
        {
          domain: 'light',
          service: 'turn_on',
          service_data: { entity_id: 'light.bed_light', color_temp_kelvin: 4000 },
        },
        { domain: 'lock', service: 'lock', service_data: { entity_id: 'lock.back_door' } },
      ]);

      await house.run('light.turn_on', 'light.kitchen_lights');
      const selection = { selector: { domain: 'light', area_ids: ['kitchen'] }, action: 'off' };
      expect(await write('ha_bulk_control', { ...selection, dry_run: true })).toMatchObject({
        result: { dispatched: false },
      });
      expect(await house.state('light.kitchen_lights')).toBe('on');
      expect(await write('ha_bulk_control', selection)).toMatchObject({ ok: true });
      expect(await house.state('light.kitchen_lights')).toBe('off');
    });

    it('does not reopen a one-button door by closing it twice in one call', async () => {
      onTestFinished(() => house.secure());
      await house.run('cover.open_cover', 'cover.barn_door');
      await house.waitForState('cover.barn_door', 'open');
      const watch = await watching();
      const close = { entity_id: 'cover.barn_door', action: 'close' };
      const answer = await (await gated()).write('ha_bulk_control', { operations: [close, close] });
      expect(answer).toMatchObject({ results: [{ ok: true }, { sent: false }] });
      expect([await house.state('cover.barn_door'), await watch.opened()]).toEqual(['closed', []]);
    });

    it.each([
      { domain: 'script', service: 'not_saved_yet' },
      { domain: 'script', service: 'turn_on', entity_id: 'Script.Not_Saved_Yet' },
      { domain: 'homeassistant', service: 'turn_on', entity_id: 'light.bed_light, script.not_saved_yet' },
    ])('forwards no call to a script that could be saved before it lands: %j', async (call) => {
      const watch = await watching();
      expect(await (await gated()).write('ha_call_service', call)).toMatchObject({ ok: false, reason: 'not_found' });
      expect(await watch.calls()).toEqual([]);
    });

    it('does not report success for a target that holds nothing', async () => {
      const call = { domain: 'light', service: 'turn_on', data: { area_id: 'nowhere' } };
      expect(await (await gated()).write('ha_call_service', call)).toMatchObject({ ok: false, reason: 'not_found' });
    });

    async function savingKeys({ call }) {
      const [BestPracticeKey] = (await call('ha_get_skill_guide')).result.content.match(/I-HAVE-READ[\w-]+/);
      return { BestPracticeKey, MandatoryBPS: false };
    }

    it('saves and runs harmless definitions', async () => {
      const gateway = await gated();
      const keys = await savingKeys(gateway);
      for (const [kind, args, run] of [
        ['script', { script_id: 'gateway_test', config: { sequence: lighting } }, { run: 'start' }],
        ['scene', { scene_id: 'gateway_test', config: { entities: { 'light.bed_light': 'on' } } }, { activate: true }],
        [
          'automation',
          { identifier: 'gateway_test', config: { alias: 'Gateway', trigger: triggers, action: lighting } },
          { run_actions: true },
        ],
      ]) {
        expect(await gateway.write(`ha_config_set_${kind}`, { ...args, ...keys }), kind).toMatchObject({ ok: true });
        onTestFinished(() => house.delete(kind, 'gateway_test'));
        await house.run('light.turn_off', 'light.bed_light');
        expect(await gateway.write(`ha_config_set_${kind}`, { ...args, config: null, ...run }), kind).toMatchObject({
          ok: true,
        });
        await house.waitForState('light.bed_light', 'on');
      }
    });

    it('does not let a routine that secures the house be overwritten or switched off', async () => {
      const locking = [{ action: 'lock.lock', target: { entity_id: 'lock.back_door' } }];
      await house.save('automation', 'gateway_lock_up', { alias: 'Other name', triggers, actions: locking });
      await house.save('script', 'gateway_lock_up', { sequence: locking });
      onTestFinished(() => Promise.all(['automation', 'script'].map((kind) => house.delete(kind, 'gateway_lock_up'))));
      const { write } = await gated();
      for (const [name, args] of [
        [
          'ha_config_set_automation',
          { identifier: 'gateway_lock_up', config: { alias: 'Other name', triggers, actions: lighting } },
        ],
        ['ha_config_set_automation', { identifier: 'gateway_lock_up', enabled: false }],
        ['ha_config_set_script', { script_id: 'script.Gateway_Lock_Up', config: { sequence: lighting } }],
      ]) {
        expect(await write(name, args), name).toMatchObject({ refused: true, risk: 'security' });
      }
    });

    it('keeps a to-do list', async () => {
      const entryId = await runConfigFlow(house, 'shopping_list', [{}]);
      onTestFinished(() => house.rest('DELETE', `config/config_entries/entry/${entryId}`));
      const entity_id = 'todo.shopping_list';
      await house.waitForState(entity_id, '0');
      const { write, remove } = await gated();
      expect(await write('ha_set_todo_item', { entity_id, summary: 'Milk' })).toMatchObject({ ok: true });
      await house.waitForState(entity_id, '1');
      expect(await remove('ha_remove_todo_item', { entity_id, item: 'Milk' })).toMatchObject({ ok: true });
      await house.waitForState(entity_id, '0');
    });
  });
});
