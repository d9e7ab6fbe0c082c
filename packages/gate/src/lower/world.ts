import { ANYTHING, fieldOf, Vague, type Value, type World } from '../jinja';
import { importVoucher } from '../vouchers';
import { attributeOf, entitiesIn, expansionOf, lookUp, possibleStates } from './lookups';
import type { Outcome, Site, View } from './model';
import { CALLER, detailsKey, EVERYTHING, importKey, type Moment, type Reads, reading, union } from './reads';
import type { Variables } from './variables';

/** A run's variables. `others` is a record that may hold any further names. */
export interface Scope {
  readonly names: Variables;
  readonly others?: Outcome;
}

/** Where and when a template is evaluated. */
export interface Setting {
  readonly scope: Scope;
  readonly moment: Moment;
  /** In a definition that the caller wrote, the only templates whose bounds are believed. */
  readonly trusted?: ReadonlySet<string>;
}

/** What one evaluation of a template sees of the house, and what it has read. */
export class TemplateWorld implements World {
  readonly ownKeys = new Set<string>();
  /** The entities whose state it asked for. */
  readonly states = new Set<string>();
  readonly variables = new Map<string, Value>();
  readonly questions = new Map<unknown, Parameters<Site['ask']>>();
  work = 0;
  private readonly readsOfVariables: Reads[] = [];
  private readonly site: Pick<Site, 'ask'> = {
    ask: (question, answer) => {
      this.questions.set(question, [question, answer]);
      return this.view.site.ask(question, answer);
    },
  };

  constructor(
    private readonly setting: Setting,
    private readonly view: View,
  ) {}

  variable(name: string): Value {
    if (!this.variables.has(name)) this.variables.set(name, this.lookUpVariable(name));
    return this.variables.get(name);
  }

  /** What its variables read, and these. */
  readsWith(keys: Iterable<string>): Reads {
    return union([...this.readsOfVariables, reading(keys, this.setting.moment)]);
  }

  private lookUpVariable(name: string): Value {
    const { names, others } = this.setting.scope;
    const outcome = names.get(name)?.under(this.view) ?? (others && { ...others, value: fieldOf(others.value, name) });
    if (outcome?.value === undefined && !names.has(name)) return undefined;
    if (name === 'states' && outcome?.value instanceof Vague) {
      // Data that only may hold this name hides the global if a caller wants it to, and otherwise does not.
      if (!names.has(name) && !outcome.reads.has(CALLER)) return undefined;
      this.read('*', 'details');
      this.readsOfVariables.push(outcome.reads);
      return ANYTHING;
    }
    if (outcome) this.readsOfVariables.push(outcome.reads);
    return outcome?.value;
  }

  read(key: string, aspect: 'state' | 'details' | 'presence'): void {
    if (aspect !== 'presence') this.ownKeys.add(aspect === 'state' ? key : detailsKey(key));
  }

  imported(file: string): void {
    this.ownKeys.add(importKey(file));
    if (!this.site.ask(`import ${file}`, ({ house }) => house.facts.allowed.has(importVoucher(file))))
      this.ownKeys.add(EVERYTHING);
  }

  state(entityId: string): Value {
    this.states.add(entityId);
    return this.view.statesAt(this.setting.moment).get(entityId) ?? possibleStates(this.site, entityId);
  }

  attribute(entityId: string, name: string): Value {
    return attributeOf(this.site, entityId, name);
  }

  entities(domain?: string): readonly string[] {
    return entitiesIn(this.site, domain);
  }

  members(entityId: string): readonly string[] | undefined {
    return expansionOf(this.site, entityId);
  }

  lookup(name: string, argument?: string): Value {
    return lookUp(this.site, name, argument);
  }

  spend(work: number): void {
    this.work += work;
    this.view.site.budget.spend(work);
  }
}
