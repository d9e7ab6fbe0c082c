import { expect, it } from 'vitest';
import { inProcess } from './support/in-process';
import { misbehavingUpstream, textResult } from './support/local-server';

async function refusalOf(name, args) {
  const upstream = await misbehavingUpstream(() => textResult({ success: true }));
  const answer = await (await inProcess({ secret: upstream.url })).remove(name, args);
  expect([answer.refused, upstream.calls()]).toEqual([true, []]);
  return answer;
}

it.each([
  ['ha_set_entity', { entity_id: 'fan.top', name: 'Fan' }, 'entity'],
  ['ha_set_device', { device_id: 'a', name: 'Fan' }, 'device'],
  ['ha_set_area_or_floor', { kind: 'area', name: 'Loft' }, 'area or floor'],
  ['ha_config_set_label', { name: 'Spare' }, 'label'],
  ['ha_config_set_helper', { helper_type: 'counter', name: 'Cups' }, 'helper'],
  ['ha_remove_helpers_integrations', { target: 'counter.cups' }, 'helper'],
  ['ha_config_set_dashboard', { url_path: 'wall-panel' }, 'dashboard'],
  ['ha_config_remove_automation', { identifier: 'automation.dusk' }, 'automation'],
  ['ha_config_set_script', { script_id: 'a', python_transform: 'pass', config_hash: 'x' }, 'script'],
])('sends a refused %s to change_config', async (name, args, kind) => {
  const advice = expect.stringContaining(`use change_config with kind ${kind},`);
  expect(await refusalOf(name, args)).toMatchObject({ why: advice, retry: advice });
});

it('names no tool for what none of ours does', async () => {
  expect(JSON.stringify(await refusalOf('ha_restart', { confirm: true }))).not.toContain('change_config');
});
