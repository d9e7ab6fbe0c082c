import type { House } from '../house/house';
import type { Budget } from '../limits';
import { effectsOf, inputsOfDeed } from '../lower/effects';
import type { Lowering } from '../lower/lowering';
import { type Act, type Effect, isRule, type Listener, type Route, type Rule, type Run } from '../lower/model';
import { detailsKey, entityOf, eventKey, matchesGlob, type Reads } from '../lower/reads';
import { Multimap } from '../multimap';
import type { Task } from '../task';
import { kept } from '../values';

export type Starting = Effect & { kind: 'runs' };

/** One way in which the house comes to a run by itself. */
export interface Context {
  readonly listener: Listener;
  /** From the listener's routine down to the run's. */
  readonly hops: readonly string[];
  /** Where a step on the way only could start the next run. */
  readonly guess?: { readonly kind: NonNullable<Route['guess']>; readonly routine: string };
}

/** A listener to `state_changed` is told which entity changed, and most such listeners look at that first. */
export const hearsWhich = ({ trigger }: Listener) => trigger?.outline.kind === 'event';

/** Every run that the house can start by itself, indexed by what can set it off or steer it. */
export class Graph {
  readonly house: House;
  readonly listeners = new Multimap<Listener>();
  readonly runs = new Multimap<Run>();
  /** By key of `Reads`: the triggers, the conditions and the steps that read it. */
  readonly watchers = new Multimap<Listener>();
  readonly tests = new Multimap<{ readonly rule: Rule; readonly run: Run }>();
  readonly aims = new Multimap<{ readonly act: Act; readonly run: Run }>();
  readonly callers = new Multimap<{ readonly run: Run; readonly effect: Starting }, Run>();
  /** The automations that some routine switches on. */
  readonly enabled = new Set<string>();
  readonly steps: { readonly run: Run; readonly act: Act; readonly effects: readonly Effect[] }[] = [];

  private readonly included = new Set<Run>();
  private readonly roots = new Multimap<Listener, Run>();
  private readonly keys = new Set<string>();
  private readonly globs = new Set<string>();
  private readonly eventGlobs = new Set<string>();
  private readonly keysByEntity = new Map<string, readonly string[]>();
  private readonly effects = new WeakMap<Act, readonly Effect[]>();
  private readonly started = new WeakMap<Effect, { readonly run: Run; readonly cutBy?: Budget }>();
  private readonly contexts = new Map<Run, readonly Context[]>();

  constructor(readonly site: Lowering) {
    this.house = site.house;
  }

  *add(listener: Listener): Task<void> {
    this.listeners.add(listener.id, listener);
    this.roots.add(listener.run, listener);
    if (listener.trigger) this.index(this.watchers, listener.trigger.reads, listener);
    const pending = [listener.run];
    for (const run of pending) {
      if (this.included.has(run)) continue;
      this.included.add(run);
      this.runs.add(run.id, run);
      for (const callee of yield* this.include(run)) pending.push(callee);
    }
  }

  has(run: Run): boolean {
    return this.included.has(run);
  }

  /** A step's effects, with nothing supposed. */
  effectsOf(run: Run, act: Act): readonly Effect[] {
    const known = this.effects.get(act);
    if (known) return known;
    const effects = effectsOf(this.site, run, act);
    if (!this.site.budget.isSpent || this.included.has(run)) this.effects.set(act, effects);
    return effects;
  }

  /** Whether this very step's start is in the graph. */
  knows(effect: Starting): boolean {
    const run = this.started.get(effect)?.run;
    return run !== undefined && this.has(run);
  }

  runOf(effect: Starting): Run {
    const { budget } = this.site;
    const known = this.started.get(effect);
    if (known && (known.cutBy ?? budget) === budget) return known.run;
    const run = this.site.run(effect.start);
    // What one caller's limit cut short stands for that verdict only.
    this.started.set(effect, { run, cutBy: budget.isSpent ? budget : undefined });
    return run;
  }

  /** The keys that something reads, among those that a change of this entity bears on. */
  keysOf(entityId: string, isAttributesOnly = false): readonly string[] {
    const find = () => {
      const names = [entityId, ...[...this.globs].filter((glob) => matchesGlob(glob, entityId))];
      return [...names, ...names.map(detailsKey)].filter((key) => this.keys.has(key));
    };
    // A caller can make up any number of ids.
    const keys = this.house.facts.states.has(entityId) ? kept(this.keysByEntity, entityId, find) : find();
    return isAttributesOnly ? keys.filter((key) => key.startsWith(detailsKey(''))) : keys;
  }

  keysOfEvent(type: string): readonly string[] {
    const key = eventKey(type);
    const keys = this.keys.has(key) ? [key] : [];
    for (const glob of this.eventGlobs) if (glob !== key && matchesGlob(glob, key)) keys.push(glob);
    return keys;
  }

  /** Two routes from one listener differ only if one of them is a guess, or passes something that the owner has allowed. */
  contextsOf(run: Run): readonly Context[] {
    return kept(this.contexts, run, () => {
      const seen = new Multimap<string, Run>();
      const routes: (Omit<Context, 'listener'> & { readonly run: Run })[] = [{ run, hops: [run.id] }];
      for (const below of routes) {
        for (const { run: above, effect } of this.callers.get(below.run)) {
          const hops = [above.id, ...effect.via, ...below.hops];
          const guess = effect.guess ? { kind: effect.guess, routine: above.id } : below.guess;
          const manner = `${guess?.routine} ${hops.some((hop) => this.house.facts.allowed.has(hop))}`;
          if (seen.get(above).includes(manner)) continue;
          seen.add(above, manner);
          routes.push({ run: above, hops, guess });
        }
      }
      return routes.flatMap(({ run: top, ...route }) =>
        this.roots.get(top).map((listener) => ({ ...route, listener })),
      );
    });
  }

  /** Indexes a run's rules, and returns the runs that it starts. */
  private *include(run: Run): Task<Run[]> {
    const callees: Run[] = [];
    const pending: (Rule | Act)[] = [run.root];
    for (const node of pending) {
      if (isRule(node)) {
        this.index(this.tests, node.if.reads, { rule: node, run });
        for (const inner of node.then) pending.push(inner);
        continue;
      }
      if (this.site.budget.isDueToPause()) yield;
      const effects = this.effectsOf(run, node);
      this.steps.push({ run, act: node, effects });
      this.index(this.aims, inputsOfDeed(node), { act: node, run });
      for (const effect of effects) {
        if (effect.kind === 'enables') this.enabled.add(effect.routine);
        if (effect.kind !== 'runs') continue;
        const callee = this.started.get(effect)?.run ?? (yield* this.site.running(effect.start));
        this.started.set(effect, { run: callee });
        this.callers.add(callee, { run, effect });
        callees.push(callee);
      }
    }
    return callees;
  }

  private index<Reader>(readers: Multimap<Reader>, reads: Reads, reader: Reader): void {
    for (const key of reads.keys()) {
      readers.add(key, reader);
      if (this.keys.has(key)) continue;
      this.keys.add(key);
      if (this.keysByEntity.size > 0) this.keysByEntity.clear();
      if (key.includes('*')) (key.startsWith(eventKey('')) ? this.eventGlobs : this.globs).add(entityOf(key) ?? key);
    }
  }
}
