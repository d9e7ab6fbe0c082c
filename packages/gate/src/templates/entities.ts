import { listedEntities } from '../house/groups';
import { ANYTHING, domainOf, isText, listOf, optionsOf, own, Vague, words } from '../values';
import type { Lookup } from './view';

/* Bounds the lists of entities that a template builds and picks from. */

export function among(ids: readonly string[] | undefined, objects = false): Vague {
  return ids ? new Vague({ among: ids, objects }) : ANYTHING;
}

/** The ids in a value whose every item is known. */
export function idsOf(value: unknown): readonly string[] | undefined {
  if (value instanceof Vague && value.bounds.among) return value.bounds.among;
  const items = optionsOf(value).flatMap(
    (option) => (option instanceof Vague && option.bounds.among) || listOf(option),
  );
  // An item with quotes or brackets could be read as a list once it is printed.
  return items.every(isText) && !items.some((item) => /[^\w\s.,-]/.test(item)) ? items : undefined;
}

/** The `entity_id` attribute of groups and scenes. On any other entity it could come to hold anything. */
export function listedBy(entityIds: readonly string[] | undefined, lookup: Lookup): Vague {
  const isFixed = (id: string) => domainOf(id) === 'scene' || !lookup.expanded(id).includes(id);
  return among(
    entityIds?.every(isFixed) ? entityIds.flatMap((id) => listedEntities(lookup.attributes(id))) : undefined,
  );
}

const PICKING = words('list unique sort reverse first last random');
const TESTING = /^(select|reject)(attr)?$/;

export const picks = (filter: string): boolean =>
  PICKING.has(filter) || TESTING.test(filter) || /^(?:map|join)$/.test(filter);

/** Bounds the filters that can only pick from a list. `written` is the source of their arguments. */
export function pick(name: string, written: string, input: unknown, args: readonly unknown[], lookup: Lookup): Vague {
  const ids = idsOf(input);
  const objects = input instanceof Vague && input.bounds.objects === true;
  if (name === 'map' ? written === 'attribute=entity_id' : name === 'join' && written === ',') return among(ids);
  if (PICKING.has(name)) return among(ids, objects);
  const [, verb, byAttribute] = TESTING.exec(name) ?? [];
  if (!verb) return ANYTHING;
  // An id has no attributes, and a state object is not its id.
  if (objects !== Boolean(byAttribute)) return among(ids, objects);
  const [attribute, test, operand] = objects ? args : ['entity_id', ...args];
  const read = own(STEADY, String(attribute));
  if (!read) return among(ids, objects);
  const passes = testOf(test, operand);
  const dropped = verb === 'reject';
  return among(
    ids?.filter((id) => passes(read(id, lookup)) !== dropped),
    objects,
  );
}

/** The attributes that stay put while the house keeps its shape. */
const STEADY: Readonly<Record<string, (entityId: string, lookup: Lookup) => unknown>> = {
  entity_id: (entityId) => entityId,
  domain: domainOf,
  'attributes.device_class': (entityId, lookup) => lookup.attributes(entityId).device_class,
};

const LETTERS = String.raw`(?:[\w.|^$]|\\\.){0,200}`;
/** Patterns that Python and JavaScript read alike, and quickly: letters, with at most two choices or gaps. */
const PLAIN_PATTERN = new RegExp(String.raw`^${LETTERS}(?:(?:\.\*|\([\w|]{0,200}\))${LETTERS}){0,2}$`);

function testOf(test: unknown, operand: unknown): (value: unknown) => boolean | undefined {
  const listed = test === 'in' ? operand : /^(?:eq|==|equalto|ne|!=)$/.test(String(test)) && [operand];
  if (Array.isArray(listed) && listed.every(isText)) {
    const wanted = test !== 'ne' && test !== '!=';
    const texts = new Set<unknown>(listed);
    return (value) => texts.has(value) === wanted;
  }
  if ((test !== 'match' && test !== 'search') || !isText(operand) || !PLAIN_PATTERN.test(operand))
    return () => undefined;
  const pattern = new RegExp(test === 'match' ? `^(?:${operand})` : operand);
  // A further argument may make the pattern ignore case.
  const isPlain = (text: unknown): text is string => isText(text) && /^[a-z0-9_.]*$/.test(text);
  return (value) => (isPlain(value) && operand === operand.toLowerCase() ? pattern.test(value) : undefined);
}
