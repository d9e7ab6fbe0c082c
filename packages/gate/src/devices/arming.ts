import { exactTexts, isUnset } from '../bounds';
import type { House } from '../house/house';
import { fieldOf, optionsOf, textsOf, type Value } from '../jinja';
import { serviceOf } from './services';

const MODES = ['away', 'home', 'night', 'vacation', 'custom_bypass'];
/** What Home Assistant reads as false. */
const NO = /^(?:false|0|no|off|disable)$/i;

/** Alarmo takes `night` or `armed_night`, and calls the last mode `custom`. */
const modeNamed = (text: string) => (text === 'custom' ? 'custom_bypass' : text.replace(/^armed_/, ''));

const isNo = (value: Value) => isUnset(value) || (typeof value !== 'object' && NO.test(String(value)));

/** For a service that arms by its `mode`: the panel's services that it may amount to, and whether it does no more. */
export function armingBy({ isForced }: { isForced: boolean }, data: Value): { services: string[]; onlyArms: boolean } {
  const asked = optionsOf(fieldOf(data, 'mode')).flatMap((mode) => exactTexts(mode ?? 'away')?.map(modeNamed) ?? MODES);
  const known = MODES.filter((mode) => asked.includes(mode));
  const mayBypass = isForced || !optionsOf(fieldOf(data, 'force')).every(isNo);
  return {
    services: (known.length > 0 ? known : MODES).map((mode) => `alarm_arm_${mode}`),
    onlyArms: !mayBypass && asked.every((mode) => MODES.includes(mode)),
  };
}

/** Whether a call of an integration's own service arms a panel, and can do nothing else. */
export function onlyArms(domain: string, service: string, data: Value): boolean {
  const effect = serviceOf(domain, service);
  if (effect?.does === 'arms') return armingBy(effect, data).onlyArms;
  return effect?.does === 'same as' && effect.action.startsWith('alarm_control_panel.alarm_arm_');
}

const ALARMO_BUTTONS = ['ALARMO_DISARM', 'ALARMO_FORCE_ARM'];

/** The panels that a phone's button with this action could disarm or force. Alarmo obeys it, and asks for no code. */
export function disarmedByButton({ registry }: House, action: Value): string[] {
  const mayBeObeyed = textsOf(action).some(({ prefix, suffix, gap }) =>
    ALARMO_BUTTONS.some((it) => (gap ? it.startsWith(prefix) && it.endsWith(suffix) : it === prefix + suffix)),
  );
  return mayBeObeyed ? registry.inDomain('alarm_control_panel').filter((id) => registry.source(id) === 'alarmo') : [];
}
