import { type Fields, type ServiceCall, stateAfter } from '@three-ws/gate';
import * as z from 'zod';
import { flag, fromJsonText, type InnerCall, jsonObject, parseInner } from './inner-call';
import { serviceStep, type Write } from './steps';

/** The three tables of ha-mcp's `device_control.py`. Any other action is the name of its own service. */
const SERVICE_IN_DOMAIN = new Map([
  ['cover.open', 'open_cover'],
  ['cover.close', 'close_cover'],
  ['cover.stop', 'stop_cover'],
  ['cover.set', 'set_cover_position'],
  ['light.set', 'turn_on'],
  ['lock.open', 'open'],
  ['media_player.play', 'media_play'],
  ['media_player.pause', 'media_pause'],
  ['media_player.stop', 'media_stop'],
  ['media_player.next', 'media_next_track'],
  ['media_player.previous', 'media_previous_track'],
  ['media_player.set', 'volume_set'],
  ['alarm_control_panel.arm_home', 'alarm_arm_home'],
  ['alarm_control_panel.arm_away', 'alarm_arm_away'],
  ['alarm_control_panel.arm_night', 'alarm_arm_night'],
  ['alarm_control_panel.disarm', 'alarm_disarm'],
]);
const SERVICE_ELSEWHERE = new Map([
  ['on', 'turn_on'],
  ['open', 'turn_on'],
  ['off', 'turn_off'],
  ['close', 'turn_off'],
  ['set', 'set_temperature'],
]);
const PARAMETERS = new Map([
  ['light', ['brightness', 'brightness_pct', 'color_temp_kelvin', 'rgb_color', 'effect']],
  ['climate', ['temperature', 'target_temp_high', 'target_temp_low', 'hvac_mode']],
  ['cover', ['position', 'tilt_position']],
  ['media_player', ['volume_level', 'media_content_id', 'media_content_type']],
]);

const MAX_OPERATIONS = 100;
const word = z.string().trim().toLowerCase();
const action = word.regex(/^[a-z_]+$/, 'must be a verb such as "on" or "close"');
const TUNING = {
  parameters: jsonObject.optional(),
  timeout_seconds: z.number().optional(),
  validate_first: flag.optional(),
};
const OPERATION = z.strictObject({ entity_id: word.regex(/^\w+\.\w+$/, 'must be one entity id'), action, ...TUNING });
const RESOLVED = z.object({ resolution: z.object({ resolved_entity_ids: z.array(z.string()) }) });

function serviceCall({ entity_id, action, parameters = {} }: z.output<typeof OPERATION>): ServiceCall {
  const [domain = ''] = entity_id.split('.');
  const setsMode = domain === 'climate' && /^(?:heat|cool|auto|heat_cool)$/.test(action);
  const mired = parameters.color_temp;
  const kelvin = parameters.kelvin ?? (typeof mired === 'number' && mired > 0 ? Math.round(1e6 / mired) : undefined);
  const given: Fields = { color_temp_kelvin: kelvin, ...parameters, ...(setsMode && { hvac_mode: action }) };
  const kept = (PARAMETERS.get(domain) ?? []).filter((key) => given[key] !== undefined && given[key] !== null);
  const service = SERVICE_IN_DOMAIN.get(`${domain}.${action}`) ?? SERVICE_ELSEWHERE.get(action) ?? action;
  const data = { entity_id, ...Object.fromEntries(kept.map((key) => [key, given[key]])) };
  return { domain, service: setsMode ? 'set_hvac_mode' : service, data };
}

/** Each operation becomes the service call that ha-mcp would make of it, and is forwarded as that call. */
export function bulkControl(call: InnerCall): Write {
  const { operations, parallel } = parseInner(call, {
    operations: z.preprocess(fromJsonText, z.array(OPERATION).min(1).max(MAX_OPERATIONS)),
    parallel: flag.default(true),
  });
  // Two operations on one entity have to keep their order.
  const distinct = new Set(operations.map(({ entity_id }) => entity_id)).size === operations.length;
  return { parallel: parallel && distinct, steps: operations.map(serviceCall).map(stepOf) };
}

/** ha-mcp would wait ten seconds for a new state that setting a temperature or a volume never brings. */
const stepOf = (call: ServiceCall) =>
  serviceStep(call, stateAfter(call, String(call.data.entity_id)) === undefined ? { wait: false } : {});

/** The selector form. ha-mcp resolves it in a dry run, and the entities that it names become plain operations. */
export function bulkSelection(call: InnerCall) {
  const { selector, dry_run, parallel, ...operation } = parseInner(call, {
    selector: jsonObject,
    action,
    ...TUNING,
    parallel: flag.optional(),
    dry_run: flag.default(false),
  });
  return {
    dryRun: { name: call.name, args: { selector, ...operation, dry_run: true } },
    /** Undefined if the dry run's answer is the whole answer: it failed, or nothing more was asked for. */
    operations(resolved: unknown): InnerCall | undefined {
      const ids = RESOLVED.safeParse(resolved).data?.resolution.resolved_entity_ids;
      if (dry_run || !ids) return undefined;
      return { name: call.name, args: { operations: ids.map((entity_id) => ({ entity_id, ...operation })), parallel } };
    },
  };
}
