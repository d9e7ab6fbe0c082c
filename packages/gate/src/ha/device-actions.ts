import type { Fields } from '../facts';
import { own } from '../values';

const SERVICES: Readonly<Record<string, string>> = {
  'cover.open': 'cover.open_cover',
  'cover.close': 'cover.close_cover',
  'cover.stop': 'cover.stop_cover',
  'cover.open_tilt': 'cover.open_cover_tilt',
  'cover.close_tilt': 'cover.close_cover_tilt',
  'cover.set_position': 'cover.set_cover_position',
  'cover.set_tilt_position': 'cover.set_cover_tilt_position',
  'light.brightness_increase': 'light.turn_on',
  'light.brightness_decrease': 'light.toggle',
  'light.flash': 'light.toggle',
  'vacuum.clean': 'vacuum.start',
  'vacuum.dock': 'vacuum.return_to_base',
  'mobile_app.notify': 'notify.mobile_app',
};

/** Rewrites a device step, as the editor saves it, as the service call that it makes. */
export function deviceCall({ domain, type, device_id, entity_id, ...data }: Fields): Fields {
  const written = domain === 'alarm_control_panel' ? `${domain}.alarm_${type}` : `${domain}.${type}`;
  return {
    action: own(SERVICES, written) ?? written,
    target: entity_id === undefined ? { device_id } : { entity_id },
    data: type === 'set_tilt_position' ? { tilt_position: data.position } : data,
  };
}
