import { cleanName, fold, nearest, readAlike } from '@three-ws/names';
import { badRequest } from '../errors';
import type { AreaRecord, FloorRecord, HouseView } from '../house/view';

export type Place = { readonly area_id: string } | { readonly floor_id: string };

type Places = Pick<HouseView, 'areas' | 'floors'>;

const MAX_CANDIDATES = 20;
const NO_ROOM = /^(?:none|unassigned|no (?:room|area))$/;

/** Home Assistant writes null among aliases to stand for the name itself. */
export const namesOf = ({ name, aliases = [] }: AreaRecord | FloorRecord): string[] =>
  [name, ...aliases].filter((text) => typeof text === 'string');

const idOf = (place: AreaRecord | FloorRecord): string => ('area_id' in place ? place.area_id : place.floor_id);

function placesCalled(house: Places, text: string): (AreaRecord | FloorRecord)[] {
  const places = [...house.areas.values(), ...house.floors.values()];
  const folded = fold(text);
  const tests: ((place: AreaRecord | FloorRecord) => boolean)[] = [
    (place) => place.name === text || idOf(place) === text,
    (place) => namesOf(place).some((name) => fold(name) === folded),
    (place) => namesOf(place).some((name) => readAlike(name, text)),
    (place) => fold(idOf(place)) === folded,
  ];
  return places.filter(tests.find((test) => places.some(test)) ?? (() => false));
}

export const isPlace = (house: Places, text: string): boolean => placesCalled(house, text).length > 0;

/** The rooms and floors that go by this name, alias or id. Throws, with the nearest names, if there is none. */
function findPlaces(house: Places, text: string): (AreaRecord | FloorRecord)[] {
  const found = placesCalled(house, text);
  if (found.length > 0) return found;
  // Floors go by words such as "downstairs" that are near no name, so they are always offered.
  const names = [...house.areas.values(), ...house.floors.values()].map((place) => cleanName(place.name));
  const floors = names.slice(house.areas.size);
  const near = nearest(text, names);
  const candidates = [...new Set([...near, ...floors, ...(near.length > 0 ? [] : names)])].slice(0, MAX_CANDIDATES);
  throw badRequest('not_found', `No room or floor is called "${cleanName(text)}".`, candidates);
}

/** The rooms that a read means by a room or floor. `undefined` stands for being in none. */
export function areasIn(house: Places, text: string): Set<AreaRecord | undefined> {
  if (NO_ROOM.test(fold(text)) && !isPlace(house, text)) return new Set([undefined]);
  const roomsOn = (floorId: string) => [...house.areas.values()].filter((area) => area.floor_id === floorId);
  return new Set(findPlaces(house, text).flatMap((found) => ('area_id' in found ? found : roomsOn(found.floor_id))));
}

/** The one room or floor that a write means. */
export function resolvePlace(house: Places, text: string): Place {
  const found = findPlaces(house, text);
  // A renamed room keeps its id, which may then be another's name. Ids must stay usable, or a tie could not be settled.
  const withId = found.filter((place) => idOf(place) === text);
  const [place, ...others] = withId.length > 0 ? withId : found;
  // A room that is all of its floor, as a garden or an attic often is, shares the floor's name.
  const isSame = (other: AreaRecord | FloorRecord) =>
    !('area_id' in other) &&
    [...house.areas.values()].every((area) => (area.floor_id === other.floor_id) === (area === place));
  if (place && others.every(isSame)) {
    return 'area_id' in place ? { area_id: place.area_id } : { floor_id: place.floor_id };
  }
  const candidates = found.map((each) => `${'area_id' in each ? 'area_id' : 'floor_id'}: ${idOf(each)}`);
  throw badRequest('ambiguous', `More than one place is called "${cleanName(text)}". Use an id.`, candidates);
}
