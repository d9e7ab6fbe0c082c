import type { AreaRecord } from '../house/view';
import { numberOf } from './entry';
import type { Presenter } from './presenter';
import { Tally, temperatureIn } from './rollups';
import type { Security } from './security';

export interface Floor {
  readonly id: string;
  readonly name: string;
  readonly level: number | null;
}

/** Counts cover what lists show by default. */
export interface RoomSummary {
  readonly name: string;
  /** The floor's name. */
  readonly floor: string | null;
  readonly entities: number;
  readonly lighting: { readonly total: number; readonly on: number };
  /** In the house's unit of temperature, and per cent. Absent if nothing in the room measures either. */
  readonly climate?: { readonly temperature?: number; readonly humidity?: number };
  /** Absent if the room has no lock, door, window or alarm. */
  readonly security?: { readonly secure: boolean };
}

export interface Room extends RoomSummary {
  readonly id: string;
}

/** A snapshot of a house's layout and rollups. Names are cleaned, but still the house's own words. */
export interface Graph {
  readonly name: string;
  /** Whether every lock, door, window and alarm is seen to be locked, shut or armed. */
  readonly secure: boolean;
  /** Lowest first. */
  readonly floors: readonly Floor[];
  readonly rooms: readonly Room[];
  /** How many entities are in no room. */
  readonly unassigned: number;
  readonly temperatureUnit: string | undefined;
}

/** The sensors that the owner chose for a room come first, then its thermostats, then the mean of its sensors. */
function climateOf({ directory, view }: Presenter, area: AreaRecord, tally: Tally): RoomSummary['climate'] {
  const thermometer = directory.entries.get(area.temperature_entity_id ?? '');
  const chosen = thermometer && temperatureIn(view.config.unit_system.temperature, thermometer);
  const temperature = chosen ?? tally.thermostats.value ?? tally.thermometers.value;
  const humidity = numberOf(view.states.get(area.humidity_entity_id ?? '')?.state) ?? tally.humidity.value;
  if (temperature === undefined && humidity === undefined) return undefined;
  return { temperature: temperature && Math.round(temperature * 10) / 10, humidity: humidity && Math.round(humidity) };
}

export function summariseRoom(show: Presenter, security: Security, area: AreaRecord): RoomSummary {
  const tally = show.directory.rollups.rooms.get(area) ?? new Tally();
  const floor = show.view.floors.get(area.floor_id ?? '');
  const open = security.openIn.get(area);
  return {
    name: show.name(area),
    floor: floor ? show.name(floor) : null,
    entities: tally.entities,
    lighting: { total: tally.lights, on: tally.lightsOn },
    climate: climateOf(show, area, tally),
    security: open === undefined ? undefined : { secure: open === 0 },
  };
}

export function floorsOf(show: Presenter): Floor[] {
  return [...show.view.floors.values()]
    .map((floor) => ({ id: floor.floor_id, name: show.name(floor), level: floor.level ?? null }))
    .sort((a, b) => (a.level ?? Number.MAX_SAFE_INTEGER) - (b.level ?? Number.MAX_SAFE_INTEGER));
}

export const countUnassigned = ({ directory }: Presenter): number =>
  directory.rollups.rooms.get(undefined)?.entities ?? 0;

export function buildGraph(show: Presenter, security: Security): Graph {
  const { config, areas } = show.view;
  return {
    name: show.name({ name: config.location_name }),
    secure: security.notSecure.size === 0,
    floors: floorsOf(show),
    rooms: [...areas.values()].map((area) => ({ id: area.area_id, ...summariseRoom(show, security, area) })),
    unassigned: countUnassigned(show),
    temperatureUnit: config.unit_system.temperature,
  };
}
