import type { Fields, Plan, ServiceCall } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { badRequest } from '../errors';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { parseCall, serviceEntry } from './prepare-call';

const serviceOf = ({ house }: HouseView, script: string) => house.registry.serviceOf(script).slice('script.'.length);

/** The entities that a plan addresses, including the script behind a call such as `script.good_night`. */
export function targetsOf(view: HouseView, { send, targets }: Plan): readonly string[] {
  const script = send?.domain === 'script' && view.house.registry.scriptBehind(`script.${send.service}`);
  return script && view.states.has(script) ? [script] : targets;
}

/** The call that runs a scene or script. A script's own service reports its errors and response; `turn_on` does not. */
export function macroCall(view: HouseView, entityId: string, variables: Fields = {}): ServiceCall {
  if (entityId.startsWith('scene.')) return { domain: 'scene', service: 'turn_on', data: { entity_id: entityId } };
  const service = serviceOf(view, entityId);
  if (serviceEntry(view, 'script', service)) return parseCall('script', service, variables);
  return parseCall('script', 'turn_on', { entity_id: entityId, variables });
}

/** Changes whenever a scene or script is started. */
export function lastStart(view: HouseView, entityId: string): unknown {
  const live = view.states.get(entityId);
  return entityId.startsWith('scene.') ? live?.state : live?.attributes.last_triggered;
}

/** The fields that a script requires and that have neither a value nor a default. */
export function missingFields(view: HouseView, entityId: string, variables: Fields = {}): string[] {
  const entry = entityId.startsWith('script.') ? serviceEntry(view, 'script', serviceOf(view, entityId)) : undefined;
  return Object.entries(entry?.fields ?? {})
    .filter(([name, field]) => isFields(field) && field.required && !('default' in field) && !(name in variables))
    .map(([name]) => cleanName(name));
}

/** Only Home Assistant's own forms enforce `required`. Its API runs the script with the value left blank. */
export function requireFields(view: HouseView, entityId: string, variables?: Fields): void {
  const missing = missingFields(view, entityId, variables);
  if (missing.length > 0) throw badRequest('invalid', `${entityId} needs these variables: ${missing.join(', ')}.`);
}
