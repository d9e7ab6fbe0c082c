import { ANYTHING, isText, mapOptions, oneOf, Vague, words } from '../values';
import { among, idsOf, listedBy, pick, picks } from './entities';
import { tidied } from './members';
import { stateText, type View } from './view';

/** Bounds the functions that give a state or a set of entities. */
export function callFunction(name: string, args: readonly unknown[], view: View): unknown {
  const [first, second] = args;
  const { lookup, change } = view;
  if (name === 'state_attr' && second === 'entity_id') return listedBy(idsOf(first), lookup);
  if (name === 'state_attr' && second === 'device_class' && isText(first))
    return lookup.attributes(first)[second] ?? null;
  if (name === 'expand') return among(idsOf(oneOf(args))?.flatMap(lookup.expanded), true);
  if (name === 'iif' && args.length >= 3) return oneOf(args.slice(1));
  if (first instanceof Vague && first.bounds.options) {
    return mapOptions(first, (option) => callFunction(name, [option, ...args.slice(1)], view));
  }
  if (!isText(first) || args.length > 1) return ANYTHING;
  if (name === 'states') {
    return change?.entityId === first && change.state !== undefined ? stateText(change) : lookup.possibleStates(first);
  }
  if (name === 'area_id') return lookup.areasOf(first);
  const [, kind] = /^(area|floor|label|device)_entities$/.exec(name) ?? [];
  return kind ? among(lookup.inPlace(kind, first)) : ANYTHING;
}

interface Filter {
  readonly name: string;
  readonly args: readonly string[];
}

const FILTERS = words('default d int float bool replace string lower trim slugify format');

/** After any other filter a value could be anything, so what comes before it need not be worked out. */
export const isBounded = (filter: string): boolean => FILTERS.has(filter) || picks(filter);

/** Bounds `default`, the filters that tidy a name, and those that can only pick from a list. */
export function applyFilter(filter: Filter, input: unknown, args: readonly unknown[], view: View): unknown {
  const { name } = filter;
  const [fallback, ...more] = args;
  return mapOptions(input, (value) => {
    if (name === 'default' || name === 'd') {
      if (value === undefined) return fallback;
      const mayBeMissing = value instanceof Vague || (more.length > 0 && !(isText(value) && value !== ''));
      return mayBeMissing ? oneOf([value, fallback]) : value;
    }
    if (name === 'int' || name === 'float') return numberOf(name, value, more);
    if (isText(value)) return tidied(name, value, args);
    if (name === 'bool' && typeof value === 'boolean') return value;
    return pick(name, filter.args.join().replace(/["'\s]/g, ''), value, args, view.lookup);
  });
}

/** A second argument would be a base. */
function numberOf(filter: 'int' | 'float', value: unknown, more: readonly unknown[]): unknown {
  const isPlain = (isText(value) || typeof value === 'number') && /^-?\d{1,15}(?:\.\d{1,15})?$/.test(String(value));
  if (!isPlain || more.length > 0) return ANYTHING;
  return filter === 'int' ? Math.trunc(Number(value)) : Number(value);
}
