import { namesADoor } from '../devices/door-names';
import { type Guard, guardOf, isSurelyShut, namesOf, reportsRealState } from '../devices/guards';
import type { House } from '../house/house';
import { domainOf, fieldOf, isZero, words } from '../values';
import type { Risk } from '../verdict';
import type { Trail } from './trail';
import type { Walk } from './walk';

/** Entities that exist to be wired to something. With helpers, they answer for what they set off unseen. */
export const CONTROLS = words('switch button select number text date time datetime');
export const HELPERS = words(
  'input_boolean input_button input_select input_number input_text input_datetime counter timer',
);

export const isControl = (entityId: string) => CONTROLS.has(domainOf(entityId)) || HELPERS.has(domainOf(entityId));

export const isRoutine = (entityId: string) => /^(?:script|automation|scene)\./.test(entityId);

const RISKS: Readonly<Record<Guard, Risk>> = {
  lock: 'security',
  alarm: 'security',
  camera: 'security',
  door: 'physical',
  valve: 'physical',
};
const VERBS: Readonly<Record<Guard, string>> = {
  lock: 'unlock',
  alarm: 'disarm',
  camera: 'blind',
  door: 'open',
  valve: 'open',
};

export function openingOf(guard: Guard, entityId: string, effect: string) {
  return { risk: RISKS[guard], entityId, effect, reason: `${VERBS[guard]} ${entityId}` };
}

/** Whether a service that does not secure this guard could open it. */
function opensGuard(guard: Guard, service: string, data: unknown): boolean {
  if (guard === 'camera') return service === 'turn_off' || service === 'disable_motion_detection';
  if (service === 'set_cover_tilt_position') return !isZero(fieldOf(data, 'tilt_position'));
  return service !== 'close_cover_tilt';
}

/** Reports what operating this one entity opens by itself. */
export function findOpenings(walk: Walk, trail: Trail, entityId: string, service: string, data: unknown): void {
  const { house } = walk;
  const effect = `${service} on ${entityId}`;
  const guard = guardOf(house, entityId);
  if (guard && opensGuard(guard, service, data)) {
    if (guard === 'door' && service === 'toggle') walk.pulsed.push(entityId);
    const opening = openingOf(guard, entityId, effect);
    walk.opens(trail, service === 'open' ? { ...opening, reason: `unlock and unlatch ${entityId}` } : opening);
    return;
  }
  findMarked(walk, trail, entityId, effect);
  const suspicion = CONTROLS.has(domainOf(entityId)) && suspect(house, entityId, service);
  if (suspicion || house.facts.guarded.has(entityId)) walk.pulsed.push(entityId);
  if (!suspicion) return;
  walk.opens(trail, { risk: suspicion.risk, entityId, effect, reason: `operate ${entityId}, ${suspicion.because}` });
}

/** Reports an entity or named service that the owner or the tripwire has marked. */
export function findMarked(walk: Walk, trail: Trail, entityId: string, effect: string): void {
  if (!walk.house.facts.guarded.has(entityId)) return;
  walk.opens(trail, { risk: 'physical', entityId, effect, reason: `operate ${entityId}, which is marked as a way in` });
}

function suspect(house: House, entityId: string, service: string): { risk: Risk; because: string } | undefined {
  // The wrapper says exactly what this switch does, in each direction.
  if (house.links.wrappings.get(entityId).some(({ wrapper }) => guardOf(house, wrapper))) return undefined;
  if (house.attributes(entityId).device_class === 'identify') return undefined;

  const names = namesOf(house, entityId);
  let excused = false;
  for (const sibling of house.registry.siblings(entityId)) {
    const guard = guardOf(house, sibling);
    if (!guard || guard === 'valve' || (guard === 'camera' && !blindsCamera(names, service))) continue;
    if (!house.facts.allowed.has(sibling)) return { risk: RISKS[guard], because: `which controls ${sibling}` };
    excused = true;
  }
  // An intercom's relay may be named after anything.
  const maker = house.registry.source(entityId) === 'doorbird' ? 'intercom ' : '';
  const named = !excused && /^(?:switch|button)\./.test(entityId) && names.some((name) => namesADoor(maker + name));
  return named ? { risk: 'physical', because: 'whose name says that it is a door' } : undefined;
}

function blindsCamera(names: readonly string[], service: string): boolean {
  const name = names.join(' ');
  if (/privacy|privatsph|confidentialit|privacidad|lens.?mask|sleep/i.test(name)) return service !== 'turn_off';
  return /motion|detect|record|bewegung|mouvement|movim|beweging|enabled?\b/i.test(name) && service !== 'turn_on';
}

/** Integrations through which owners wire up a door themselves, often to a single button. */
const HOME_MADE = words('template command_line mqtt esphome');

/** A routine's "close" cannot be held back as a direct one is, so a caller must not aim it at such a door. */
export function findPulse(walk: Walk, trail: Trail, entityId: string, service: string): void {
  const { house } = walk;
  if (!trail.steered || !HOME_MADE.has(house.registry.source(entityId))) return;
  // What is saved now runs later, when the door may be shut.
  const shut = trail.wary ? reportsRealState(house, entityId) : isSurelyShut(house, entityId);
  if (!shut) return;
  const reason = `send "close" to ${entityId} while it is shut, which opens a door with a one-button opener`;
  walk.opens(trail, { risk: 'physical', entityId, effect: `${service} on ${entityId}`, reason });
}
