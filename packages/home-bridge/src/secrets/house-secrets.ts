import type { EntityEntry, EntityState } from '@three-ws/gate';
import { isFields } from '../json';
import type { KnownSecrets } from '../redaction';
import { redactText } from '../redaction/redact-text';
import { holdsPassword, holdsSecret, REDACTED } from '../redaction/secret-names';
import { StateEraser } from '../redaction/state-eraser';

interface Facts {
  readonly states: ReadonlyMap<string, EntityState>;
  readonly entities: ReadonlyMap<string, EntityEntry>;
  readonly revision: number;
}

/** A code that was just changed may still open something, and is still in histories and traces. */
const FORMER_VALUES_KEPT = 3;
const LOOKS_LIKE_A_CODE = /\d|^\S{8,}$/;
const SHOWS_ANY_TEXT = /^(?:input_text|text|input_select)\./;
const SHOWS_A_VALUE = /^(?:input_text|text|input_select|select|input_number|number|sensor|counter|var|variable)\./;

/** The secrets that are known in one house: what its code and password entities hold, and the bridge's own. */
export class HouseSecrets {
  readonly #facts: Facts;
  readonly #credentials: readonly string[];
  readonly #entities = new Set<string>();
  readonly #valuesByEntity = new Map<string, readonly string[]>();
  #revision?: number;
  #current?: { readonly known: KnownSecrets; readonly eraser: StateEraser; readonly isEmpty: boolean };

  constructor(facts: Facts, credentials: readonly string[]) {
    this.#facts = facts;
    this.#credentials = credentials;
  }

  /** The entities whose state is a secret. */
  get entities(): ReadonlySet<string> {
    this.#catchUp();
    return this.#entities;
  }

  /** What `redact` needs to know. */
  get known(): KnownSecrets {
    return this.#values().known;
  }

  /** Takes in a change of state. */
  update(entityId: string, live: EntityState | undefined): void {
    if (this.#revision === this.#facts.revision) this.#note(entityId, live);
  }

  /** A state that an entity has or had, as it may be shown. */
  shown(entityId: string, state: string): string {
    if (this.entities.has(entityId)) return state === 'unavailable' ? state : REDACTED;
    if (!SHOWS_A_VALUE.test(entityId)) return redactText(state);
    return redactText(this.#values().eraser.erase(state, this.#isMeasured(entityId)));
  }

  /** The last step of every result. It removes known passwords from whatever text no other step has looked at. */
  withoutPasswords<Value>(value: Value): Value {
    const { eraser, isEmpty } = this.#values();
    const json = isEmpty ? undefined : JSON.stringify(value);
    // A line break is written \n in JSON, and would join its n to a short password after it.
    const texts = json?.replace(/\\[nrt]/g, ' ');
    if (!json || !texts || eraser.erasePasswords(texts) === texts) return value;
    return JSON.parse(json, (_key, item: unknown) =>
      typeof item === 'string' && !this.#facts.states.has(item) ? eraser.erasePasswords(item) : item,
    );
  }

  #isMeasured(entityId: string): boolean {
    if (SHOWS_ANY_TEXT.test(entityId)) return false;
    const { unit_of_measurement, device_class, state_class } = this.#facts.states.get(entityId)?.attributes ?? {};
    return Boolean(unit_of_measurement || state_class || (device_class && device_class !== 'enum'));
  }

  #catchUp(): void {
    const { states, revision } = this.#facts;
    if (this.#revision === revision) return;
    this.#revision = revision;
    this.#current = undefined;
    this.#entities.clear();
    for (const [entityId, live] of states) this.#note(entityId, live);
  }

  #note(entityId: string, live: EntityState | undefined): void {
    if (!live || !holdsSecret(entityId, live.attributes)) {
      this.#entities.delete(entityId);
      return;
    }
    this.#entities.add(entityId);
    const isPassword = holdsPassword(entityId, live.attributes);
    const held = [live.state, live.attributes.options ?? []]
      .flat()
      .map(String)
      .filter((value) => value !== 'unavailable' && (isPassword || LOOKS_LIKE_A_CODE.test(value)));
    const former = (this.#valuesByEntity.get(entityId) ?? []).filter((value) => !held.includes(value));
    this.#valuesByEntity.set(entityId, [...held, ...former.slice(0, FORMER_VALUES_KEPT)]);
    this.#current = undefined;
  }

  #values() {
    this.#catchUp();
    if (this.#current) return this.#current;
    const defaultCodes = [...this.#facts.entities.values()].flatMap(defaultCodesOf);
    const states = [...[...this.#valuesByEntity.values()].flat(), ...defaultCodes, ...this.#credentials];
    const known = { entities: this.#entities, states, isMeasured: (id: string) => this.#isMeasured(id) };
    this.#current = { known, eraser: new StateEraser(states), isEmpty: states.length === 0 };
    return this.#current;
  }
}

/** A lock or an alarm can be given a default code in its settings. */
function defaultCodesOf({ options }: EntityEntry): string[] {
  return [options?.lock, options?.alarm_control_panel].flatMap((settings) =>
    isFields(settings) && typeof settings.default_code === 'string' ? settings.default_code : [],
  );
}
