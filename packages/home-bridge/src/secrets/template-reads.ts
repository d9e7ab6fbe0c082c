import { type Fields, jinja, lookUpIn, membersOf, own } from '@three-ws/gate';
import { isFields } from '../json';
import { objectsIn, type Read, textsIn } from './sources';
import type { Survey } from './survey';

const EVERYTHING: Read = { key: '*', aspect: 'details' };
const SET_BY_THE_RUN = /^(?:this|context|wait|value|value_json)$/;

/**
 * Evaluates the templates of one routine, and notes what they read. It ignores the order of steps: a variable stands
 * for any value that it is given anywhere, or none.
 */
export class TemplateReads {
  readonly reads: Read[] = [];
  readonly #survey: Survey;
  readonly #objects: readonly Fields[];
  readonly #given: jinja.Value;
  readonly #variables = new Map<string, jinja.Value>();

  /** `given` is a record of the variables that the routine is started with. */
  constructor(survey: Survey, routine: unknown, given: jinja.Value) {
    this.#survey = survey;
    this.#objects = objectsIn(routine);
    this.#given = given;
  }

  /** The routine's triggers, those of its waits included. */
  get triggers(): Fields[] {
    return this.#objects.filter(({ trigger, platform }) => typeof (trigger ?? platform) === 'string');
  }

  /** What a part of the routine could become once its templates are rendered. */
  evaluate(written: unknown): jinja.Value {
    if (Array.isArray(written)) return written.map((item) => this.evaluate(item));
    if (!isFields(written)) return jinja.isTemplate(written) ? this.#render(written) : written;
    const entries = Object.entries(written).map(([key, item]) => [this.evaluate(key), this.evaluate(item)] as const);
    return Object.keys(written).some(jinja.isTemplate) ? jinja.ANYTHING : Object.fromEntries(entries);
  }

  #render(text: string): jinja.Value {
    const survey = this.#survey;
    const { states, house } = survey.view;
    const world: jinja.World = {
      variable: (name) => this.#variable(name),
      read: (key, aspect, only) => aspect !== 'presence' && this.reads.push({ key, aspect, only }),
      imported: () => this.reads.push(EVERYTHING),
      state: () => jinja.ANY_TEXT,
      attribute: (id, name) => (name === 'device_class' ? states.get(id)?.attributes[name] : jinja.ANYTHING),
      entities: (domain) => survey.entities(domain),
      members: (id) => (membersOf(house, id).length > 0 ? membersOf(house, id) : undefined),
      lookup: (name, argument) => lookUpIn(house, name, argument),
      spend: (work) => survey.spend(work),
    };
    return jinja.render(jinja.parseTemplate(text), world).value;
  }

  #variable(name: string): jinja.Value {
    // Hiding this function behind a variable, on some paths only, must not hide what it reads.
    if (name === 'states') {
      if (this.#assigned(name).length > 0) this.reads.push(EVERYTHING);
      return undefined;
    }
    if (!this.#variables.has(name)) {
      // A variable that is made from itself, as in a loop, finds this.
      this.#variables.set(name, jinja.ANYTHING);
      this.#variables.set(name, jinja.oneOf([undefined, ...this.#valuesOf(name)]));
    }
    return this.#variables.get(name);
  }

  #valuesOf(name: string): jinja.Value[] {
    const assigned = this.#assigned(name).map((value) => this.evaluate(value));
    if (name === 'trigger') return [...assigned, this.#trigger()];
    if (name === 'repeat') return [...assigned, jinja.partly({ item: this.#loopItem() })];
    if (SET_BY_THE_RUN.test(name) || this.#objects.some(({ response_variable }) => response_variable === name))
      return [jinja.ANYTHING];
    const given = jinja.fieldOf(this.#given, name);
    // What a caller puts in place of a routine's own variable is looked at when that call is made.
    return assigned.length > 0 && this.#given === jinja.ANYTHING ? assigned : [...assigned, given];
  }

  #assigned(name: string): unknown[] {
    this.#survey.spend(this.#objects.length);
    const blocks = this.#objects.flatMap(({ variables, trigger_variables }) => [variables, trigger_variables]);
    return blocks.filter(isFields).flatMap((block) => (Object.hasOwn(block, name) ? [own(block, name)] : []));
  }

  #trigger(): jinja.Value {
    const named = this.triggers.map(({ entity_id }) => textsIn(entity_id).flatMap((ids) => ids.split(/\s*,\s*/)));
    const namesAll = named.length > 0 && named.every((ids) => ids.length > 0 && ids.every((id) => id.includes('.')));
    if (!namesAll) return jinja.ANYTHING;
    const entity_id = jinja.oneOf(named.flat());
    const state = jinja.stateObject(entity_id, jinja.ANY_TEXT);
    return jinja.partly({ entity_id, from_state: state, to_state: state });
  }

  #loopItem(): jinja.Value {
    const lists = this.#objects.flatMap((loop) => ('for_each' in loop ? [this.evaluate(loop.for_each)] : []));
    const items = lists.flatMap((list) => jinja.itemsOf(list)?.items ?? [jinja.ANYTHING]);
    return items.length > 0 ? jinja.oneOf(items) : jinja.ANYTHING;
  }
}
