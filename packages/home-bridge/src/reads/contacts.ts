import { fold } from '@three-ws/names';
import type { Entry } from './entry';

const CONTACT_CLASSES = new Set(['door', 'garage_door', 'window', 'opening', 'lock']);

/** The owner who chose any other class has said that it is a part of the house. */
const APPLIANCE_CLASSES = new Set(['door', 'opening', 'lock']);

const APPLIANCE =
  /\b(?:fridge|refrigerator|freezer|oven|microwave|(?:dish)?washer|washing machine|dryer|\w*(?:ku|kue)hlschrank|gefrier(?:schrank|truhe|fach)|backofen|waschmaschine|trockner|frigo(?:rifico|rifero)?|refrigerateur|congela(?:teur|dor|tore)|lave (?:linge|vaisselle)|nevera|lavadora|lavatrice|geladeira|koelkast|vriezer|wasmachine)(?:tue?r|deur)?\b/;
const DOOR = '(?:door|lid|drawer|tue?r|deur|porte|porta|puerta|sportello)';
/** "Porte du frigo", "Tür Kühlschrank". */
const DOOR_OF = new RegExp(`^${DOOR}(?: (?:of|the|de[lrs]?|della|d[aou]|la|van))* $`);
/** "Window above dryer" and "Door by the fridge" only say where they are. */
const ELSEWHERE = new RegExp(
  `(?:${DOOR}|window|gate|entrance|entry|exit|slider|hatch|skylight|fenster|fenetre|ventana|finestra|janela|raam)s?\\b|\\b(?:above|across|at|opposite|past|to|of|from|under|behind|beside|by|near|next|over|bei|beim|hinter|neben|pres|junto|naast)\\b`,
);
/** Where an appliance stands, or which one it is. */
const WHICH_ONE =
  /^(?:(?:the|kitchen|garage|basement|cellar|laundry|utility|pantry|room|bar|upstairs|downstairs|main|big|small|mini|chest|deep|wine|beer|drinks|tumble|kue?che|keller|cuisine|cocina|cucina|keuken) )*$/;
const SAYS_DOOR = new RegExp(`${DOOR}\\b`);
const ITS_PARTS = new RegExp(
  `^(?: (?:${DOOR}|contact|kontakt|sensor|open|opening|ajar|status|state|left|right|top|bottom|upper|lower|fridge|freezer|\\d+))*$`,
);

/** Whether a name plainly says that this is an appliance's own door: "Garage Freezer Door", but not "Dryer Room Door". */
function namesAnAppliancesDoor(name: string): boolean {
  const text = fold(name);
  const found = APPLIANCE.exec(text);
  if (!found) return false;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  if (!ITS_PARTS.test(after)) return false;
  if (DOOR_OF.test(before) || WHICH_ONE.test(before)) return true;
  // Unknown words may name the real door, as in "Catio facing freezer", unless the name goes on to say "freezer door".
  return SAYS_DOOR.test(found[0] + after) && !ELSEWHERE.test(before);
}

/** A sensor on a door or window. It goes by its name: one that was moved from the freezer to a door keeps its id. */
export function isContact({ name, domain, deviceClass = '' }: Entry): boolean {
  if (domain !== 'binary_sensor' || !CONTACT_CLASSES.has(deviceClass)) return false;
  return !(APPLIANCE_CLASSES.has(deviceClass) && namesAnAppliancesDoor(name));
}

/** A contact says on and off, where people say open and closed. */
export function contactState({ deviceClass, live: { state } }: Entry): string {
  if (state === 'on') return deviceClass === 'lock' ? 'unlocked' : 'open';
  if (state === 'off') return deviceClass === 'lock' ? 'locked' : 'closed';
  return state;
}

/** Whatever may be a lock, door, window or alarm, hidden or not. */
export function isBarrier(entry: Entry): boolean {
  if (entry.domain !== 'binary_sensor') return /^(?:lock|cover|alarm_control_panel)$/.test(entry.domain);
  // As a diagnostic, `lock` is a keypad's child lock and `window` a radiator's guess that there is a draught.
  const isDiagnostic = entry.record?.entity_category && /^(?:lock|window)$/.test(entry.deviceClass ?? '');
  return isContact(entry) && !isDiagnostic;
}
