import { own, words } from '../values';
import { CONTROLS } from './domains';

/** How `switch_as_x` names on and off. */
const WRAPPER_SERVICES: Readonly<Record<string, readonly [on: string, off: string]>> = {
  cover: ['open_cover', 'close_cover'],
  lock: ['unlock', 'lock'],
  valve: ['open_valve', 'close_valve'],
};

export function switchingService(domain: string, on: boolean): string {
  return (own(WRAPPER_SERVICES, domain) ?? ['turn_on', 'turn_off'])[on ? 0 : 1];
}

/** Integrations whose entities run steps or commands that the owner wrote in YAML. */
const HIDDEN_ACTIONS = words('template command_line rest telnet');

/** Whether operating a control of this integration runs something that Home Assistant does not show. */
export function hidesActions(integration: string, domain: string, service: string): boolean {
  const runs = HIDDEN_ACTIONS.has(integration) || (integration === 'wake_on_lan' && service !== 'turn_on');
  return runs && CONTROLS.has(domain);
}

/** Whether a template entity's action of this name could run for a service that leaves it in one of `states`. */
export function runsAction(action: string, service: string, states: readonly string[] | undefined): boolean {
  if (service === 'close_cover') return action === service || action === 'set_cover_position';
  if (/^(?:lock|alarm_arm_\w+)$/.test(service)) return action === service.replace('alarm_', '');
  if (action === 'turn_off') return states?.includes('off') ?? true;
  if (SECURING_ACTIONS.test(action)) return /toggle|position/.test(service);
  return service !== 'turn_off';
}

/** The actions by which a template lock, door or alarm opens. */
export const OPENING_ACTIONS = /^(?:unlock|open|(?:open|stop)_cover|set_cover_(?:tilt_)?position|disarm)$/;

/** Those by which it is locked, shut or armed. */
export const SECURING_ACTIONS = /^(?:lock|close_cover|arm_\w+)$/;
