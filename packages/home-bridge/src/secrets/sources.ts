import { type Definitions, domainOf, type Fields, jinja } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { isAbridged, isSecretKey, redact } from '../redaction';

/** Something that a template, a trigger or a condition looks at. */
export interface Read {
  /** An entity id, a registry id, a glob with one `*`, or `event <type>`. */
  readonly key: string;
  readonly aspect: 'state' | 'details';
  /** With `details`: the one attribute that is seen. */
  readonly only?: string;
}

/** A read, or the name of a secret that is reached for certain. */
export type Reach = Read | string;

/** It holds a token while a player shows a picture, and is missing in between. */
const SIGNED_LINK = /^entity_picture/;
const HOLDS_A_COPY = /^(?:input_text|text|input_number|number|input_select|select|sensor|todo|calendar)\./;

interface Copies {
  readonly entities: HouseView['entities'];
  readonly secretIds: string;
  readonly keys: ReadonlySet<string>;
}

/** Finding copies reads every routine, and even a lamp's call asks for them. */
const copiesFound = new WeakMap<Definitions, Copies>();

/** Which reads of one house would show a secret: whatever our own results redact, and whatever is about to. */
export class SecretSources {
  readonly #view: HouseView;
  #copies?: Copies;

  constructor(view: HouseView) {
    this.#view = view;
  }

  /** The first secret that a read would show: an entity's id, with the attribute if it is one. */
  shownBy({ key, aspect, only }: Read): string | undefined {
    if (key.startsWith('event ')) return this.#holdsACopy(key) ? key : undefined;
    for (const id of this.#entitiesLike(key)) {
      // `states(x, rounded=true)` and a printed state object count as details, and show the state too.
      if (only === undefined && this.#hasSecretState(id)) return id;
      const attribute = aspect === 'details' && this.#secretAttribute(id, only);
      if (attribute) return `${attribute} of ${id}`;
    }
    return undefined;
  }

  #entitiesLike(key: string): string[] {
    const { states, entities } = this.#view;
    const [prefix = '', suffix] = key.split('*');
    if (suffix !== undefined) return [...states.keys()].filter((id) => id.startsWith(prefix) && id.endsWith(suffix));
    return key.includes('.')
      ? [key]
      : [...entities.values()].flatMap(({ id, entity_id }) => (id === key ? entity_id : []));
  }

  #hasSecretState(id: string): boolean {
    const { secrets, states } = this.#view;
    const state = states.get(id)?.state ?? '';
    return secrets.entities.has(id) || isAbridged(secrets.shown(id, state)) || this.#holdsACopy(id);
  }

  #holdsACopy(key: string): boolean {
    this.#copies ??= this.#currentCopies();
    return this.#copies.keys.has(key);
  }

  #currentCopies(): Copies {
    const { secrets, definitions, entities } = this.#view;
    const secretIds = [...secrets.entities].join();
    const known = copiesFound.get(definitions);
    if (known?.entities === entities && known.secretIds === secretIds) return known;
    const found = { entities, secretIds, keys: this.#findCopies() };
    copiesFound.set(definitions, found);
    return found;
  }

  #secretAttribute(id: string, only: string | undefined): string | undefined {
    const { secrets, states } = this.#view;
    const attributes = states.get(id)?.attributes ?? {};
    if (only !== undefined && (isSecretKey(only) || (SIGNED_LINK.test(only) && domainOf(id) === 'media_player')))
      return only;
    const names = only === undefined ? Object.keys(attributes) : Object.hasOwn(attributes, only) ? [only] : [];
    return names.find((name) => isAbridged(redact({ entity_id: id, [name]: attributes[name] }, secrets.known)));
  }

  /** What the owner's steps and helpers copy a secret into, as in `input_text.set_value` with `{{ states(pin) }}`. */
  #findCopies(): ReadonlySet<string> {
    const { secrets, definitions, entities } = this.#view;
    const secretIds = [...secrets.entities];
    if (secretIds.length === 0) return new Set();
    const readsOne = (value: unknown) =>
      textsIn(value).some((text) => jinja.isTemplate(text) && secretIds.some((id) => text.includes(id)));
    const all = objectsIn([...definitions.routines.values()]);
    const steps = all.filter((step) => (serviceOf(step) ?? typeof step.event === 'string') && readsOne(step));
    const events = steps.flatMap(({ event }) => (typeof event === 'string' ? `event ${event}` : []));
    const targets = steps.flatMap(({ target, entity_id, data }) =>
      textsIn([target, entity_id, isFields(data) && data.entity_id]),
    );
    const helpers = [...entities.values()].filter((entry) =>
      readsOne(definitions.helpers.get(entry.config_entry_id ?? '')),
    );
    const ids = [...targets, ...helpers.map(({ entity_id }) => entity_id)];
    return new Set([...events, ...ids.filter((id) => HOLDS_A_COPY.test(id))]);
  }
}

/** The service that a step calls, perhaps as a template. */
export function serviceOf({ action, service, service_template }: Fields): string | undefined {
  return [action, service, service_template].find((name): name is string => typeof name === 'string');
}

/** Every text in a JSON value, keys included, since Home Assistant renders those too. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) ? value.flatMap(textsIn) : isFields(value) ? Object.entries(value).flatMap(textsIn) : [];
}

/** Every object in a JSON value, the outer ones first. */
export function objectsIn(value: unknown): Fields[] {
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  return isFields(value) ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}
