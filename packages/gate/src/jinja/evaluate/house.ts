import { each, oneOf } from '../values/choices';
import { sortOf } from '../values/compare';
import { ANY_MOMENT, ANY_SLUG, ANY_TEXT, Attributes, isText, options, Sequence, State, Text } from '../values/kinds';
import { type AnyText, concat, covers, prefixOf } from '../values/patterns';
import { ANYTHING, limited, Unbounded, Vague, type Value } from '../values/value';
import { States } from './objects';
import { asEntityId, domainOf } from './reads';
import type { Run } from './run';

const ANY_STATE = new Text('', '', 'any', 255);
const MOMENTS = ['last_changed', 'last_updated', 'last_reported'];
/** The attributes that say what an entity is, and not how it is. */
const OF_PRESENCE = ['friendly_name', 'device_class', 'entity_id'];
const RESERVED = ['contextfunction', 'evalcontextfunction', 'environmentfunction', 'jinja_pass_arg'];

const idSets = new WeakMap<readonly string[], ReadonlySet<string>>();
const stateLists = new WeakMap<readonly string[], Sequence>();

export function exists(run: Run, entityId: AnyText): boolean {
  if (typeof entityId !== 'string') return false;
  const ids = run.world.entities(domainOf(entityId));
  const known = idSets.get(ids) ?? new Set(ids);
  idSets.set(ids, known);
  return known.has(entityId);
}

export function entitiesLike(run: Run, pattern: Text): readonly string[] {
  const ids = run.world.entities(pattern.prefix.includes('.') ? domainOf(pattern.prefix) : undefined);
  run.spend(ids.length >> 3);
  return ids.filter((id) => covers(pattern, id));
}

/** Applies an operation to each entity that a value may name. `missing` is the result where it names none. */
export const eachEntity = (run: Run, value: Value, missing: Value, operation: (id: AnyText) => Value): Value =>
  each(value, (option) => {
    if (isText(option)) {
      const id = asEntityId(option);
      return id === undefined ? missing : operation(id);
    }
    const isSurelyNoText = sortOf(option) !== undefined;
    run.unfollowed([option]);
    return isSurelyNoText ? run.raise(option) : operation(ANY_SLUG);
  });

export function stateOf(run: Run, entityId: AnyText): Value {
  run.reads.add(entityId, 'state');
  const state = typeof entityId === 'string' ? run.world.state(entityId) : ANY_TEXT;
  return state === ANY_TEXT ? ANY_STATE : state;
}

/** Undefined where the attribute is missing. */
export function attributeOf(run: Run, { entityId, live }: Pick<State, 'entityId' | 'live'>, name: Value): Value {
  return run.pairs(entityId, name, (id, key) => {
    const known = typeof id === 'string' && typeof key === 'string';
    const value = known ? limited(run.world.attribute(id, key)) : ANYTHING;
    if (!isText(key)) run.unfollowed([key]);
    if (live && known && OF_PRESENCE.includes(key) && !(value instanceof Vague)) run.read(id, 'presence');
    else if (live) run.read(id, 'details', typeof key === 'string' ? key : undefined);
    // A group keeps its members in a tuple or a list, which JSON does not tell apart.
    return key === 'entity_id' && Array.isArray(value) ? new Sequence('array', value) : value;
  });
}

function idPart(entityId: Value, part: 'domain' | 'object_id'): Value {
  if (!isText(entityId) || !prefixOf(entityId).includes('.')) return ANY_SLUG;
  const domain = domainOf(prefixOf(entityId));
  if (part === 'domain') return domain;
  const rest = prefixOf(entityId).slice(domain.length + 1);
  return typeof entityId === 'string' ? rest : new Text(rest, entityId.suffix, 'slug', 255);
}

export function fieldOfState(run: Run, state: State, name: string): Value {
  const { entityId, snapshot } = state;
  if (name === 'entity_id') return entityId;
  if (name === 'domain' || name === 'object_id') return each(entityId, (id) => idPart(id, name));
  if (name === 'attributes') return new Attributes(state);
  if (name === 'state')
    return snapshot ? snapshot.state : each(entityId, (id) => stateOf(run, isText(id) ? id : ANY_SLUG));
  if (name === 'name') {
    return each(attributeOf(run, state, 'friendly_name'), (given) => (given && isText(given) ? given : ANY_TEXT));
  }
  if (state.live) run.read(entityId, 'details', MOMENTS.includes(name) ? name : undefined);
  return MOMENTS.includes(name) ? ANY_MOMENT : ANYTHING;
}

/** An entity that is missing now may be there when the template runs. */
function lookUp(run: Run, text: AnyText): Value {
  const id = asEntityId(text);
  if (id === undefined) return run.raise(text);
  run.reads.add(id, 'presence');
  if (exists(run, id)) return new State(id);
  if (id !== text || /^_|_$|_\.|\._|__/.test(String(id))) run.mayFail();
  return oneOf([new State(id), null]);
}

/** `states.light`, `states.light.desk` and `states['light.desk']`. */
export function memberOfStates(run: Run, { domain }: States, name: AnyText): Value {
  if (typeof name === 'string' && name.startsWith('_')) throw new Unbounded();
  const hidden = typeof name === 'string' || /^[^_]/.test(name.prefix) ? [] : [undefined];
  if (domain !== undefined) return oneOf([lookUp(run, concat(concat(domain, '.'), name)), ...hidden]);
  if (typeof name !== 'string') {
    const id = asEntityId(name);
    const isEntity = id === undefined || (name.prefix + name.suffix).includes('.');
    return oneOf([lookUp(run, name), ...(isEntity ? [] : [new States(id), ...hidden])]);
  }
  if (name.includes('.')) return lookUp(run, name);
  if (RESERVED.includes(name)) return null;
  return /^[a-z0-9]+(?:_[a-z0-9]+)*$/.test(name) ? new States(name) : run.raise();
}

/** The state objects that `states` or `states.light` goes through. */
export function statesIn(run: Run, { domain }: States): Sequence {
  const pattern = domain === undefined ? ANY_SLUG : concat(concat(domain, '.'), ANY_SLUG);
  run.reads.add(pattern, 'presence');
  if (domain instanceof Text && pattern instanceof Text) {
    const ids = entitiesLike(run, new Text(pattern.prefix, '', 'slug'));
    return new Sequence('view', ids.map(liveState), 'some');
  }
  const ids = run.world.entities(options(domain).find((one) => typeof one === 'string'));
  const states = stateLists.get(ids) ?? new Sequence('view', ids.map(liveState), 'all');
  stateLists.set(ids, states);
  return states;
}

const liveState = (entityId: string) => new State(entityId);
