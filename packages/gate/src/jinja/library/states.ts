import { compare, negated } from '../evaluate/comparisons';
import { attributeOf, eachEntity, entitiesLike, exists, stateOf, statesIn } from '../evaluate/house';
import { overItems } from '../evaluate/iterate';
import { type Builtin, States, valuesOf } from '../evaluate/objects';
import { asEntityId, domainOf } from '../evaluate/reads';
import type { Run } from '../evaluate/run';
import { each, oneOf } from '../values/choices';
import { isScalar, sortOf } from '../values/compare';
import {
  ANY_BOOLEAN,
  ANY_FLOAT,
  ANY_SLUG,
  ANY_TEXT,
  Choice,
  isText,
  Sequence,
  State,
  sequenceOf,
  Text,
} from '../values/kinds';
import type { AnyText } from '../values/patterns';
import { ANYTHING, limited, type Value } from '../values/value';
import { ABSENT, reading, type Table } from './signature';

const ANY_ZONE = new Text('zone.', '', 'slug');
const ANY_PERSON = new Text('person.', '', 'slug');
const NO_VALUE = ['unavailable', 'unknown'];

export const statesFunction = reading('entity_id rounded? with_unit?', (run, entityId, ...format) =>
  eachEntity(run, entityId, 'unknown', (id) => {
    if (format.every((option) => option === ABSENT)) return stateOf(run, id);
    run.read(id, 'details');
    return run.unfollowed(format, ANY_TEXT);
  }),
);

/** A test of an entity, which is false if the entity is missing. */
const ifThere = (run: Run, entityId: Value, test: (id: AnyText) => Value): Value =>
  eachEntity(run, entityId, false, (id) => (exists(run, id) ? test(id) : oneOf([test(id), false])));

const isState = reading('entity_id state', (run, entityId, wanted) =>
  ifThere(run, entityId, (id) =>
    run.pairs(stateOf(run, id), wanted, (state, one) => {
      const type = sequenceOf(one)?.type;
      return type === 'array' ? ANY_BOOLEAN : compare(run, type === 'list' ? 'in' : '==', state, one);
    }),
  ),
);

const isStateAttribute = reading('entity_id name value', (run, entityId, name, wanted) =>
  ifThere(run, entityId, (id) =>
    each(attributeOf(run, new State(id), name), (value) => {
      if (value === undefined) return false;
      return value === null ? oneOf([false, compare(run, '==', value, wanted)]) : compare(run, '==', value, wanted);
    }),
  ),
);

const stateAttribute = reading('entity_id name', (run, entityId, name) =>
  eachEntity(run, entityId, null, (id) => each(attributeOf(run, new State(id), name), (value) => value ?? null)),
);

const hasValue = reading('entity_id', (run, entityId) =>
  ifThere(run, entityId, (id) => negated(run, compare(run, 'in', stateOf(run, id), NO_VALUE))),
);

/** The state objects that expand() finds. Groups give way to their members, and zones to the people in them. */
class Expansion {
  readonly found = new Map<Value, State>();
  /** Each of them is surely in the result. */
  complete = true;
  private readonly seen = new Set<string>();
  private readonly waiting: Value[] = [];

  constructor(
    private readonly run: Run,
    values: readonly Value[],
  ) {
    this.push(values);
    for (const value of this.waiting) {
      run.spend(1);
      this.add(value);
    }
  }

  private push(values: readonly Value[], sure = true): void {
    this.complete &&= sure;
    for (const value of values) this.waiting.push(value);
  }

  private add(value: Value): void {
    if (value === undefined) this.run.mayFail();
    else if (value instanceof Choice) this.push(value.parts, false);
    else if (isText(value)) this.addEntity(asEntityId(value));
    else if (value instanceof State && value.live) this.push([value.entityId]);
    else if (value instanceof States) this.push([statesIn(this.run, value)]);
    else if (sortOf(value) === 'sequence' || sortOf(value) === 'dict') {
      overItems(this.run, value, ({ parts, extent }) => this.push(parts, extent !== 'some'));
    } else if (value instanceof State) {
      // A past state is handed back as it is.
      this.found.set(value, value);
      this.push([value.entityId], false);
    } else if (!isScalar(value)) {
      this.run.unfollowed([value]);
      this.found.set(ANYTHING, new State(ANY_SLUG, { state: ANY_TEXT }));
      this.push([ANY_SLUG]);
    }
  }

  private addEntity(id: AnyText | undefined): void {
    const key = id instanceof Text ? id.key : id;
    if (id === undefined || key === undefined || this.seen.has(key)) return;
    this.seen.add(key);
    const { run } = this;
    run.read(id, 'presence');
    if (id instanceof Text) {
      // One that is made later may fit too. The groups among those that exist lead further.
      this.found.set(key, new State(id));
      this.push(entitiesLike(run, id.prefix + id.suffix === '' ? ANY_ZONE : id), false);
      return;
    }
    const members = run.world.members(id);
    if (domainOf(id) === 'zone') {
      run.read(id, 'details');
      run.read(ANY_PERSON, 'state');
      this.push([ANY_PERSON]);
    } else if (members) {
      // A light group that is unavailable names no members.
      this.push(members, domainOf(id) === 'group');
    } else {
      this.complete &&= exists(run, id);
      this.found.set(id, new State(id));
    }
  }
}

function expanded(run: Run, values: readonly Value[]): Sequence {
  const { found, complete } = new Expansion(run, values);
  return new Sequence('list', [...found.values()], complete ? 'all' : 'some');
}

const expand: Builtin = (run, args) =>
  args.named.size > 0 ? run.unknownCall(args) : limited(expanded(run, args.positional));

const closest: Builtin = (run, args) => {
  const states = expanded(run, valuesOf(args));
  distance(run, args);
  return run.unfollowed([states], oneOf([...states.parts, null]));
};

const distance: Builtin = (run, args) => {
  if (args.open) return run.unknownCall(args);
  for (const value of valuesOf(args)) {
    each(value, (place) => {
      const id = isText(place) ? asEntityId(place) : sortOf(place) === undefined && ANY_SLUG;
      if (id) run.read(id, 'details');
    });
  }
  return run.unfollowed(valuesOf(args), oneOf([ANY_FLOAT, null, 0]));
};

const translated = (signature: string, result: Value, aspect: 'state' | 'details') =>
  reading(signature, (run, entityId, ...rest) => {
    eachEntity(run, entityId, undefined, (id) => run.read(id, aspect));
    return run.unfollowed(rest, result);
  });

/** The name of an entity that is not in the registry comes from its state object. */
const entityName = reading('entity_id fallback?', (run, entityId, fallback) => {
  eachEntity(run, entityId, undefined, (id) => attributeOf(run, new State(id), 'friendly_name'));
  return run.unfollowed([fallback], oneOf([ANY_TEXT, null]));
});

const BOTH: Table = {
  closest,
  entity_name: entityName,
  expand,
  has_value: hasValue,
  state_attr: stateAttribute,
  state_attr_translated: translated('entity_id attribute', ANYTHING, 'details'),
  state_translated: translated('entity_id', ANY_TEXT, 'state'),
};

export const STATE_TESTS: Table = { has_value: hasValue, is_state: isState, is_state_attr: isStateAttribute };
export const STATE_FILTERS: Table = { ...BOTH, states: statesFunction };
export const STATE_FUNCTIONS: Table = { ...BOTH, ...STATE_TESTS, distance };
