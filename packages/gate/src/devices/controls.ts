import type { House } from '../house/house';
import { domainOf, words } from '../values';
import type { Risk } from '../verdict';
import { namesADoor } from './door-names';
import { type Guard, guardOf, namesOf } from './guards';

export interface Hazard {
  /** `unread`: it can do anything. */
  readonly effect: 'unlock' | 'disarm' | 'open' | 'blind' | 'operate' | 'unread';
  readonly risk: Risk;
  /** A clause that holds ids only, such as "which controls lock.front". */
  readonly because: string;
  /** Only a name says so. */
  readonly byName?: boolean;
}

const CONTROLS = words('switch button select number text date time datetime');
const LIGHTING = words('hue lifx_cloud hunterdouglas_powerview');
const RISKS: Readonly<Record<Guard, Risk>> = {
  lock: 'security',
  alarm: 'security',
  camera: 'security',
  door: 'physical',
  valve: 'physical',
};

/** What operating an entity that is no guard does to the house by itself. */
export function hazardOf(house: House, entityId: string, service: string): Hazard | undefined {
  if (!CONTROLS.has(domainOf(entityId)) || house.attributes(entityId).device_class === 'identify') return undefined;
  const names = namesOf(house, entityId);
  let excused = false;
  for (const sibling of house.registry.siblings(entityId)) {
    const guard = guardOf(house, sibling);
    if (!guard || guard === 'valve' || (guard === 'camera' && !blindsCamera(names, service))) continue;
    if (!house.facts.allowed.has(sibling)) {
      return { effect: 'operate', risk: RISKS[guard], because: `which controls ${sibling}` };
    }
    excused = true;
  }
  // An intercom's relay may be named after anything.
  const maker = house.registry.source(entityId) === 'doorbird' ? 'intercom ' : '';
  const named = !excused && /^(?:switch|button)\./.test(entityId) && names.some((name) => namesADoor(maker + name));
  if (!named) return undefined;
  return { effect: 'operate', risk: 'physical', because: 'whose name says that it is a door', byName: true };
}

function blindsCamera(names: readonly string[], service: string): boolean {
  const name = names.join(' ');
  if (/privacy|privatsph|confidentialit|privacidad|lens.?mask|sleep/i.test(name)) return service !== 'turn_off';
  return /motion|detect|record|bewegung|mouvement|movim|beweging|enabled?\b/i.test(name) && service !== 'turn_on';
}

/** Whether operating it secures the house, as turning on a lockdown switch does. */
export function securesByControl(_house: House, _entityId: string, _service: string): boolean {
  return false;
}

/** The domains that a scene with no listed members can set, or undefined if it could do anything. */
export function sceneReach(house: House, entityId: string): readonly string[] | undefined {
  return LIGHTING.has(house.registry.source(entityId)) ? ['light'] : undefined;
}
