import { ANYTHING, isText, listOf, mapOptions, oneOf, Vague, words } from '../values';
import { placeKey } from './reads';
import type { View } from './view';

const among = (ids: readonly string[] | undefined): Vague => (ids ? new Vague({ among: ids }) : ANYTHING);

export const entitiesInDomain = (domain: string, view: View): Vague => among(view.lookup.inDomain(domain));

/** The ids in a list whose every item is known. */
function idsOf(value: unknown): readonly string[] | undefined {
  if (value instanceof Vague) return value.bounds.among;
  const list = listOf(value);
  return list.every(isText) ? list : undefined;
}

/** Bounds the functions that give a state or a set of entities. */
export function callFunction(name: string, args: readonly unknown[], view: View): unknown {
  const [first, second] = args;
  const { lookup, change } = view;
  if (name === 'expand' || (name === 'state_attr' && second === 'entity_id')) {
    const lists = (name === 'expand' ? args : [first]).map(idsOf);
    const known = lists.filter((list) => list !== undefined);
    return known.length === lists.length ? among(known.flat().flatMap((id) => lookup.withMembers(id))) : ANYTHING;
  }
  if (!isText(first) || args.length > 1) return ANYTHING;
  if (name === 'states') {
    // A number's state is reformatted: 8 becomes "8.0".
    const known = change?.entityId === first && change.state !== undefined && Number.isNaN(Number(change.state));
    return known ? change.state : lookup.possibleStates(first);
  }
  const [, kind] = /^(area|floor|label|device)_entities$/.exec(name) ?? [];
  return kind ? among(lookup.inPlace(placeKey(kind, first))) : ANYTHING;
}

const NARROWING = words('list select reject selectattr rejectattr unique sort reverse first last random');

interface Filter {
  readonly name: string;
  readonly args: readonly string[];
}

/** Bounds `default`, `lower`, and the filters that can only pick from a list. */
export function applyFilter(filter: Filter, input: unknown, [fallback, ...more]: readonly unknown[]): unknown {
  const { name } = filter;
  const written = filter.args.join().replace(/["'\s]/g, '');
  return mapOptions(input, (value) => {
    if (name === 'default' || name === 'd') {
      if (value === undefined) return fallback;
      const alsoWhenEmpty = more.length > 0 && !(isText(value) && value !== '');
      return alsoWhenEmpty ? oneOf([value, fallback]) : value;
    }
    if (isText(value)) return name === 'lower' ? value.toLowerCase() : ANYTHING;
    if (name === 'int' && Number.isInteger(value)) return value;
    const picks =
      NARROWING.has(name) ||
      (name === 'map' && written === 'attribute=entity_id') ||
      (name === 'join' && written === ',');
    return picks ? among(idsOf(value)) : ANYTHING;
  });
}
