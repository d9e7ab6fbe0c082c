import type { House } from '../house/house';
import { domainOf, words } from '../values';
import type { Risk } from '../verdict';
import { asideOf } from './aside';
import type { Hazard } from './controls';
import { namesADoor, namesAGarageDoorOrGate, namesAnOpener, namesARelayOf, namesDisarming } from './door-names';
import { type Guard, guardOf, namesOf } from './guards';

/** Relays are shown as these too, but most are what they seem, so neither a door's name nor its device counts. */
const APPLIANCES = words('light fan siren');
const RISKS: Readonly<Record<Guard, Risk>> = {
  lock: 'security',
  alarm: 'security',
  camera: 'security',
  door: 'physical',
  valve: 'physical',
};
const named = (because: string): Hazard => ({ effect: 'operate', risk: 'physical', because, byName: true });
const A_DOOR = named('whose name says that it is a door');
const AN_OUTPUT = named("an alarm panel's output whose name does not say what it works");
const AN_ALARM: Hazard = {
  effect: 'disarm',
  risk: 'security',
  because: 'whose name says that it disarms',
  byName: true,
};

/** What its device and its names suggest of a control whose effect the table does not give. */
export function guessHazard(house: House, entityId: string, service: string, label: string): Hazard | undefined {
  const { device_class, supported_color_modes } = house.attributes(entityId);
  if (device_class === 'identify') return undefined;
  const domain = domainOf(entityId);
  const names = namesOf(house, entityId);
  if (APPLIANCES.has(domain)) {
    const isRelay = label === 'relay' && String(supported_color_modes) === 'onoff';
    return names.some((name) => namesAnOpener(name) || (isRelay && namesAGarageDoorOrGate(name))) ? A_DOOR : undefined;
  }

  let excused = false;
  for (const sibling of house.registry.siblings(entityId)) {
    const guard = guardOf(house, sibling);
    if (!guard || guard === 'valve' || asideOf(house, sibling) === 'appliance') continue;
    if (guard === 'camera' && !blindsCamera(names, service)) continue;
    if (!house.facts.allowed.has(sibling)) {
      return { effect: 'operate', risk: RISKS[guard], because: `which controls ${sibling}` };
    }
    excused = true;
  }
  if (excused || (domain !== 'switch' && domain !== 'button')) return undefined;
  if (names.some((name) => namesADoor(name))) return A_DOOR;
  // A Zigbee or ESPHome opener is often just a relay and a reed switch, with no cover.
  const sensor = house.registry.siblings(entityId).find((id) => house.attributes(id).device_class === 'garage_door');
  if (sensor && !house.registry.entry(entityId)?.entity_category) {
    return { effect: 'operate', risk: 'physical', because: `which may work the door that ${sensor} watches` };
  }
  if (names.some(namesDisarming)) return AN_ALARM;
  return label === 'output' && names.some((name) => namesARelayOf(name, [''], true)) ? AN_OUTPUT : undefined;
}

function blindsCamera(names: readonly string[], service: string): boolean {
  const name = names.join(' ');
  if (/privacy|privatsph|confidentialit|privacidad|lens.?mask|sleep/i.test(name)) return service !== 'turn_off';
  return /motion|detect|record|bewegung|mouvement|movim|beweging|enabled?\b/i.test(name) && service !== 'turn_on';
}
