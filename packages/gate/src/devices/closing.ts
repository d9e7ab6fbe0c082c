import type { House } from '../house/house';
import { words } from '../values';
import { guardOf, isSurelyShut } from './guards';

/** Integrations through which owners wire up a door themselves, often to a single button. */
const HOME_MADE = words('template command_line mqtt esphome');

/** Whether "close" could ever open this door, whatever its state. */
export function mayOpenOnClose(house: House, entityId: string): false | 'toggles' | 'home made' {
  return guardOf(house, entityId) === 'door' && HOME_MADE.has(house.registry.source(entityId)) && 'home made';
}

/** What "close" does to this door just now. A `shut` door is sent nothing, and a `doubtful` one needs a person. */
export function closeOf(house: House, entityId: string): 'closes' | 'shut' | 'doubtful' {
  return isSurelyShut(house, entityId) ? 'shut' : 'closes';
}
