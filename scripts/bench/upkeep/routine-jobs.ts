import { type Ask, change, configOf, create, has, inTurn, type UpkeepJob, valuesOf } from './job';

const DUSK = 'automation.dusk';
const lampOn = { action: 'light.turn_on', target: { entity_id: 'light.bed_light' }, data: { brightness_pct: 40 } };
const fanOn = { action: 'fan.turn_on', target: { entity_id: 'fan.ceiling_fan' } };
const dusk = { alias: 'Dusk', triggers: [{ trigger: 'sun', event: 'sunset' }], actions: [lampOn] };
const reading = { alias: 'Reading', sequence: [lampOn] };

/** What the audit has to find. */
export const BROKEN = {
  alias: 'Broken',
  sequence: [{ action: 'light.turn_on', target: { entity_id: 'light.long_gone' } }, { action: 'notify.old_phone' }],
};

const hashOf = async (read: Promise<string>) => valuesOf('config_hash', await read)[0];

async function readEveryRoutine(ask: Ask) {
  const configs: string[] = [];
  for (const [domain, key] of [
    ['automation', 'identifier'],
    ['script', 'script_id'],
  ] as const) {
    const found = await ask('ha_search', { domain_filter: domain, limit: 200, result_fields: ['entity_id'] });
    await inTurn(valuesOf('entity_id', found), async (id) =>
      configs.push(await ask(`ha_config_get_${domain}`, { [key]: id })),
    );
  }
  const named = valuesOf('entity_id', configs.join()).filter((id) => /^[a-z_]+\.\w+$/.test(id));
  await ask('ha_get_state', { entity_id: named.slice(0, 100), fields: ['state'] });
}

export const ROUTINE_JOBS: readonly UpkeepJob[] = [
  {
    name: 'Say what is wrong',
    ours: (ask) => ask('check_house'),
    async haMcp(ask) {
      await ask('ha_get_system_health', { include: 'repairs' });
      await ask('ha_get_logs', { source: 'system' });
      await ask('ha_get_integration');
      await ask('ha_search', { state_filter: 'unavailable' });
      await ask('ha_manage_backup', { scope: 'snapshot', action: 'list' });
    },
    isDone: (_house, answers) => /country/i.test(answers) && answers.includes('old_phone'),
  },
  {
    name: 'Find dead references',
    ours: (ask) => ask('check_house', { topic: 'references' }),
    haMcp: readEveryRoutine,
    isDone: (_house, answers) => answers.includes('light.long_gone'),
  },
  {
    name: 'Read the error log',
    ours: (ask) => ask('check_house', { topic: 'log' }),
    haMcp: (ask) => ask('ha_get_logs', { source: 'system' }),
    isDone: (_house, answers) => answers.includes('old_phone'),
  },
  {
    name: 'Say why a script failed',
    ours: (ask) => ask('get_entity', { entity_id: 'script.broken' }),
    async haMcp(ask) {
      const [run_id] = valuesOf('run_id', await ask('ha_get_automation_traces', { automation_id: 'script.broken' }));
      await ask('ha_get_automation_traces', { automation_id: 'script.broken', run_id });
    },
    isDone: (_house, answers) => /old_phone not found/.test(answers),
  },
  {
    name: 'Make an automation',
    ours: (ask) => change(ask, create('automation', dusk)),
    haMcp: (ask) => ask('ha_config_set_automation', { config: dusk }),
    isDone: async (house) => (await house.state(DUSK)) === 'on',
  },
  {
    name: 'Read an automation',
    ours: (ask) => ask('get_config', { kind: 'automation', id: DUSK }),
    haMcp: (ask) => ask('ha_config_get_automation', { identifier: DUSK }),
    isDone: (_house, answers) => answers.includes('sunset'),
  },
  {
    name: 'Change one value in it',
    async ours(ask) {
      await ask('get_config', { kind: 'automation', id: DUSK });
      const patch = [{ op: 'replace', path: '/actions/0/data/brightness_pct', value: 65 }];
      await change(ask, { kind: 'automation', op: 'update', id: DUSK, patch });
    },
    async haMcp(ask) {
      const config_hash = await hashOf(ask('ha_config_get_automation', { identifier: DUSK }));
      const python_transform = "config['actions'][0]['data']['brightness_pct'] = 65";
      await ask('ha_config_set_automation', { identifier: DUSK, config_hash, python_transform });
    },
    isDone: (house) => has(configOf(house, DUSK), '"brightness_pct":65'),
  },
  {
    name: 'Delete it, then bring it back',
    async ours(ask) {
      const [change_id] = valuesOf('change_id', await change(ask, { kind: 'automation', op: 'delete', id: DUSK }));
      await ask('undo_change', { change_id });
    },
    async haMcp(ask) {
      await ask('ha_config_remove_automation', { identifier: DUSK });
      const [backup_name] = valuesOf(
        'name',
        await ask('ha_manage_backup', { scope: 'edits', action: 'list', limit: 1 }),
      );
      // Its `restore` looks the entity up, which is gone.
      const kept = await ask('ha_manage_backup', { scope: 'edits', action: 'view', backup_name });
      const { id, ...config } = JSON.parse(kept).data.config;
      await ask('ha_config_set_automation', { config });
    },
    isDone: (house) => has(configOf(house, DUSK), '"brightness_pct":65'),
  },
  {
    name: 'Make a script',
    ours: (ask) => change(ask, create('script', reading)),
    haMcp: (ask) => ask('ha_config_set_script', { script_id: 'reading', config: reading }),
    isDone: async (house) => (await house.state('script.reading')) === 'off',
  },
  {
    name: 'Add a step to it',
    ours: (ask) =>
      change(ask, {
        kind: 'script',
        op: 'update',
        id: 'reading',
        patch: [{ op: 'add', path: '/sequence/-', value: fanOn }],
      }),
    async haMcp(ask) {
      const config_hash = await hashOf(ask('ha_config_get_script', { script_id: 'reading' }));
      const python_transform = `config['sequence'].append(${JSON.stringify(fanOn)})`;
      await ask('ha_config_set_script', { script_id: 'reading', config_hash, python_transform });
    },
    isDone: (house) => has(configOf(house, 'script.reading'), 'fan.ceiling_fan'),
  },
  {
    name: "Change an entity's id, and mend what uses it",
    async ours(ask) {
      await change(ask, { kind: 'entity', op: 'update', id: 'fan.ceiling_fan', config: { entity_id: 'fan.lounge' } });
      await ask('get_config', { kind: 'script', id: 'reading' });
      const patch = [{ op: 'replace', path: '/sequence/1/target/entity_id', value: 'fan.lounge' }];
      await change(ask, { kind: 'script', op: 'update', id: 'reading', patch });
    },
    async haMcp(ask) {
      await ask('ha_search', { query: 'fan.ceiling_fan' });
      await ask('ha_set_entity', { entity_id: 'fan.ceiling_fan', new_entity_id: 'fan.lounge' });
      const config_hash = await hashOf(ask('ha_config_get_script', { script_id: 'reading' }));
      const python_transform = "config['sequence'][1]['target']['entity_id'] = 'fan.lounge'";
      await ask('ha_config_set_script', { script_id: 'reading', config_hash, python_transform });
    },
    isDone: async (house) =>
      (await house.state('fan.lounge')) !== undefined && has(configOf(house, 'script.reading'), 'fan.lounge'),
  },
  {
    name: 'Keep the lamps as they are as a scene',
    ours: (ask) =>
      change(ask, create('scene', { name: 'Cosy', entities: ['light.ceiling_lights', 'light.kitchen_lights'] })),
    async haMcp(ask) {
      await ask('ha_get_state', { entity_id: ['light.ceiling_lights', 'light.kitchen_lights'] });
      const lit = { state: 'on', brightness: 180 };
      const entities = { 'light.ceiling_lights': lit, 'light.kitchen_lights': lit };
      await ask('ha_config_set_scene', { scene_id: 'cosy', config: { name: 'Cosy', entities } });
    },
    isDone: (house) => has(house.rest('GET', 'states/scene.cosy'), 'light.kitchen_lights'),
  },
  {
    name: 'Turn a lamp off at 23:30, once',
    ours: (ask) =>
      ask('call_service', { domain: 'light', service: 'turn_off', entity_id: 'light.bed_light', at: '23:30' }),
    haMcp(ask) {
      const actions = [
        { action: 'light.turn_off', target: lampOn.target },
        { action: 'automation.turn_off', target: { entity_id: '{{ this.entity_id }}' } },
      ];
      return ask('ha_config_set_automation', {
        config: { alias: 'Once', triggers: [{ trigger: 'time', at: '23:30:00' }], actions },
      });
    },
    isDone: async (house) => [...(await house.states()).keys()].some((id) => id.startsWith('automation.once')),
  },
];
