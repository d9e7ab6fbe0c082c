import { cleanName, fold, nearest, readAlike } from '@three-ws/names';
import { badRequest } from '../errors';
import type { AreaRecord, FloorRecord, HouseView } from '../house/view';

export type Place = { readonly area_id: string } | { readonly floor_id: string };

type Places = Pick<HouseView, 'areas' | 'floors'>;

const MAX_CANDIDATES = 20;

/** Home Assistant writes null among aliases to stand for the name itself. */
export const namesOf = ({ name, aliases = [] }: AreaRecord | FloorRecord): string[] =>
  [name, ...aliases].filter((text) => typeof text === 'string');

const idOf = (place: AreaRecord | FloorRecord): string => ('area_id' in place ? place.area_id : place.floor_id);

/** The rooms and floors that go by this name, alias or id. Throws, with the nearest names, if there is none. */
export function findPlaces(house: Places, text: string): (AreaRecord | FloorRecord)[] {
  const places = [...house.areas.values(), ...house.floors.values()];
  const folded = fold(text);
  const tests: ((place: AreaRecord | FloorRecord) => boolean)[] = [
    (place) => place.name === text || idOf(place) === text,
    (place) => namesOf(place).some((name) => fold(name) === folded),
    (place) => namesOf(place).some((name) => readAlike(name, text)),
    (place) => fold(idOf(place)) === folded,
  ];
  for (const test of tests) {
    const found = places.filter(test);
    if (found.length > 0) return found;
  }
  // Floors go by words such as "downstairs" that are near no name, so they are always offered.
  const names = places.map((place) => cleanName(place.name));
  const floors = names.slice(house.areas.size);
  const near = nearest(text, names);
  const candidates = [...new Set([...near, ...floors, ...(near.length > 0 ? [] : names)])].slice(0, MAX_CANDIDATES);
  throw badRequest('not_found', `No room or floor is called "${cleanName(text)}".`, candidates);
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
