import type { AreaRecord } from '../house/view';
import { isBarrier } from './contacts';
import { type Entry, numberOf } from './entry';

const LOW_BATTERY_PERCENT = 20;
const ALERT_CLASSES = new Set(['smoke', 'gas', 'carbon_monoxide', 'moisture', 'safety', 'problem', 'tamper']);
/** A freezer's temperature is not the kitchen's. */
const APPLIANCE =
  /fridge|refrigera|freezer|(?<![a-z])oven|washer|washing|dryer|boiler|cpu|gpu|processor|aquarium|(?:water|device)[_ ]temp|dew[_ ]?point|k(?:ü|ue?)hlschrank|gefrier|backofen|frigo|cong[eé]la|koelkast|vriezer/i;
/** A boiler room's is a room's, though. */
const NAMED_AFTER_APPLIANCE = new RegExp(`(?:${APPLIANCE.source})[_ ]?(?:room|house|raum)`, 'i');

const namesAppliance = (text: string): boolean => APPLIANCE.test(text) && !NAMED_AFTER_APPLIANCE.test(text);

type Sign = 1 | -1;

/** Sums whole hundredths, so that taking a value out again leaves no rounding behind. */
class Mean {
  #sum = 0;
  #count = 0;

  count(value: number | undefined, sign: Sign): void {
    if (value === undefined || Math.abs(value) > 1000) return;
    this.#sum += sign * Math.round(value * 100);
    this.#count += sign;
  }

  get value(): number | undefined {
    return this.#count === 0 ? undefined : this.#sum / this.#count / 100;
  }
}

export class Tally {
  entities = 0;
  lights = 0;
  lightsOn = 0;
  readonly thermostats = new Mean();
  readonly thermometers = new Mean();
  readonly humidity = new Mean();
}

/** A sensor's reading in the house's unit. Each sensor may have a unit of its own. */
export function temperatureIn(unit: string | undefined, { live }: Entry): number | undefined {
  const value = numberOf(live.state);
  const from = live.attributes.unit_of_measurement ?? unit;
  if (value === undefined || from === unit) return value;
  const celsius = from === '°F' ? (value - 32) / 1.8 : from === 'K' ? value - 273.15 : value;
  return unit === '°F' ? celsius * 1.8 + 32 : celsius;
}

function hasLowBattery({ domain, deviceClass, live }: Entry): boolean {
  if (deviceClass !== 'battery') return false;
  return domain === 'binary_sensor' ? live.state === 'on' : (numberOf(live.state) ?? 100) <= LOW_BATTERY_PERCENT;
}

function isAlert({ domain, deviceClass = '', live }: Entry): boolean {
  if (domain === 'binary_sensor') return live.state === 'on' && ALERT_CLASSES.has(deviceClass);
  if (domain === 'alarm_control_panel') return live.state === 'triggered';
  return (domain === 'vacuum' || domain === 'lawn_mower') && live.state === 'error';
}

/** Totals and short lists for the whole house. Counting an entry in or out costs the same in any house. */
export class Rollups {
  /** Entities without a room are under `undefined`. */
  readonly rooms = new Map<AreaRecord | undefined, Tally>();
  /** Whatever may be a lock, door, window or alarm. */
  readonly barriers = new Set<Entry>();
  readonly unavailable = new Set<Entry>();
  readonly lowBattery = new Set<Entry>();
  readonly alerts = new Set<Entry>();
  readonly updates = new Set<Entry>();
  /** Rises with each change to a barrier. */
  barrierChanges = 0;
  readonly #unit: string | undefined;

  constructor(temperatureUnit: string | undefined) {
    this.#unit = temperatureUnit;
  }

  /** Counts an entry in, or out again. Its state must be the same both times. */
  count(entry: Entry, sign: Sign): void {
    const { domain, live } = entry;
    const mark = sign === 1 ? 'add' : 'delete';
    if (isBarrier(entry)) {
      this.barriers[mark](entry);
      this.barrierChanges++;
    }
    if (entry.unlisted === 'hidden') return;
    if (hasLowBattery(entry)) this.lowBattery[mark](entry);
    if (isAlert(entry)) this.alerts[mark](entry);
    if (domain === 'update' && live.state === 'on') this.updates[mark](entry);
    if (entry.unlisted) return;
    if (live.state === 'unavailable') this.unavailable[mark](entry);
    this.#countInRoom(entry, sign);
  }

  #countInRoom(entry: Entry, sign: Sign): void {
    const { domain, deviceClass, live, area } = entry;
    const room = this.rooms.get(area) ?? new Tally();
    this.rooms.set(area, room);
    room.entities += sign;
    if (domain === 'light') {
      room.lights += sign;
      if (live.state === 'on') room.lightsOn += sign;
    } else if (domain === 'climate') {
      room.thermostats.count(numberOf(live.attributes.current_temperature), sign);
      room.humidity.count(numberOf(live.attributes.current_humidity), sign);
    } else if (domain === 'sensor' && deviceClass === 'temperature') {
      if (!namesAppliance(`${entry.id} ${entry.name}`)) room.thermometers.count(temperatureIn(this.#unit, entry), sign);
    } else if (domain === 'sensor' && deviceClass === 'humidity') {
      room.humidity.count(numberOf(live.state), sign);
    }
  }
}
