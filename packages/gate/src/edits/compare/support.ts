import { isExact } from '../../bounds';
import { isRoutine } from '../../ha/domains';
import { isReadable, stepsOf } from '../../ha/steps';
import { TARGET_KEYS } from '../../house/targets';
import { fieldOf } from '../../jinja';
import type { Effect, Rule, Run } from '../../lower/model';
import { NO_READS, type Reads, reading } from '../../lower/reads';
import { plainFinding } from '../../policy/findings';
import { OPENING, SECURING } from '../../solve/slice';
import type { Task } from '../../task';
import { isFields, kept, textsIn } from '../../values';
import type { Finding } from '../../verdict';
import { type Comparison, isSameList, natureOf, type Side, storedOf } from './comparison';
import { isWayIn } from './guards';
import { isInert, isMessage, keepsRoutine, mayRejectOptions, needsItsTarget } from './harmless';
import { type Change, Inputs, type Reader } from './inputs';
import { ByPair, calleesOf, findingsOf, inPairs, isIdle, NO_STEP, type Pair, type Step, stepsIn } from './pairs';
import { reachesTheSame } from './rewiring';

/*
 * A routine that opens or secures the house rests on its definition, on all that it looks at, on the targets of its steps
 * up to the last that opens or secures, and on the same of every run that it waits for. That is its support. Any change
 * of it needs a person, unless `harmless.ts` knows better.
 */

/**
 * How much of a run is relied on. `duties`: its steps up to the last that opens or secures. `end`: that it also ends, in time
 * and without an error. `all`: each thing that it does, as with the actions that work a lock. `guess`: only its definition,
 * since it is one of many that a template could choose.
 */
type Reliance = 'duties' | 'end' | 'all' | 'guess';

interface Relied {
  readonly pair: Pair;
  readonly reliance: Reliance;
}

/** What has changed in one run, and the runs that it relies on in turn. */
interface Look {
  readonly changes: readonly Change[];
  readonly relied: readonly Relied[];
}

const changed = (id: string, isGuess = false): Look => ({ changes: [{ of: id, isGuess }], relied: [] });

const DUTIES = OPENING | SECURING;

function hasDuty({ graph, slice }: Side, run: Run | undefined, { act, effects }: Step): boolean {
  if (run && act && graph.has(run)) return (slice.of(act) & DUTIES) !== 0;
  return effects.some((effect) => slice.ofEffect(effect) & DUTIES);
}

const hasDuties = (side: Side, run: Run | undefined) => stepsIn(side, run).some((step) => hasDuty(side, run, step));

/** After a run's last duty, an error costs nothing. */
const timingOf = ({ returns }: Run): Reads => (returns.failsOnlyByError ? NO_READS : returns.reads);

/** What these steps and the conditions on the way to them read, and what decides the run's answer. */
function readsOf(run: Run, steps: readonly Step[]): Reads[] {
  const rules = new Set<Rule>();
  const reads = [run.response.reads];
  for (const { act } of steps) {
    if (act?.kind === 'call') reads.push(act.name.reads);
    if (act && act.kind !== 'effects') reads.push(act.data.reads);
    for (let rule: Rule | undefined = act?.parent; rule && !rules.has(rule); rule = rule.parent) rules.add(rule);
  }
  return [...reads, ...[...rules].map((rule) => rule.if.reads)];
}

const trimmed = new WeakMap<object, unknown>();

/** A message at the end may count every lamp that is on, and nothing comes of its failing. */
function withoutLastMessages(definition: unknown): unknown {
  if (!isReadable(definition)) return definition;
  return kept(trimmed, definition, () => {
    const { sequence, actions, action, ...others } = definition;
    const steps = stepsOf(definition);
    return { ...others, sequence: steps.slice(0, steps.findLastIndex((step) => !isMessage(step)) + 1) };
  });
}

const unordered = new WeakMap<object, boolean>();

/** In a loop, the step after the lock also comes before its next round. */
const hasNoLastStep = (definition: unknown) =>
  isFields(definition) &&
  kept(unordered, definition, () => textsIn(definition).some((key) => key === 'repeat' || key === 'parallel'));

/** Each entity that a step calls a service on, itself or through a group, a wrapper or a scene, with those services. */
function targetsOf({ now }: Side, { effects }: Step): Map<string, string[]> {
  const targets = new Map<string, string[]>();
  for (const effect of effects) {
    if (effect.kind !== 'fires') continue;
    for (const id of effect.targets ?? []) kept(targets, now(id), (): string[] => []).push(String(effect.hop));
  }
  return targets;
}

/** The target keys that a template or a variable leaves open. */
const openKeysOf = ({ act }: Step) =>
  act?.kind === 'call' ? TARGET_KEYS.filter((key) => !isExact(fieldOf(act.data.value, key))) : [];

class Supports {
  private readonly inputs: Inputs;
  private readonly looks = new Map<Reliance, ByPair<Look>>();

  constructor(private readonly comparison: Comparison) {
    this.inputs = new Inputs(comparison);
  }

  /** Something in the support of this start that has changed, and a guess only if there is nothing else. */
  changeIn(first: Relied): Change | undefined {
    const { id, triggers = [] } = first.pair;
    // A door's own state says whether "close" may be sent to it.
    const own = first.reliance === 'all' ? reading([id]) : undefined;
    const { before, after, formerly } = this.comparison;
    const changes = this.inputs.changesFor(
      { definition: withoutLastMessages(storedOf(before.house, formerly(id))), reads: [triggers[0]?.reads, own] },
      { definition: withoutLastMessages(storedOf(after.house, id)), reads: [triggers[1]?.reads, own] },
    );
    const seen = new Set<Look>();
    const pending = [first];
    for (const { pair, reliance } of pending) {
      const looks = kept(this.looks, reliance, () => new ByPair<Look>());
      const look = kept(looks, pair, () => (reliance === 'guess' ? this.glance(pair) : this.look(pair, reliance)));
      if (seen.has(look)) continue;
      seen.add(look);
      for (const change of look.changes) changes.push(change);
      for (const next of look.relied) pending.push(next);
    }
    return [changes.find(({ of }) => of === id), ...changes].find((change) => change && !change.isGuess) ?? changes[0];
  }

  private glance({ id, was, is }: Pair): Look {
    const { before, after } = this.comparison;
    // A script that was missing made the step fail already. A new template entity makes it wait.
    if (!was && id.startsWith('script.')) return { changes: [], relied: [] };
    if (!was || !is || after.rewritten.has(id)) return changed(id, true);
    const callees = inPairs(stepsIn(before, was), stepsIn(after, is)).flatMap(([old = NO_STEP, step = NO_STEP]) =>
      calleesOf(this.comparison, old, step),
    );
    return { changes: [], relied: callees.map((pair) => ({ pair, reliance: 'guess' })) };
  }

  private look(pair: Pair, reliance: Reliance): Look {
    const { comparison } = this;
    const { before, after, formerly } = comparison;
    const { id, was, is } = pair;
    if (!was || !is) return changed(id);
    const [earlier, later] = [stepsIn(before, was), stepsIn(after, is)];
    const lastDuty = earlier.findLastIndex((step) => hasDuty(before, was, step));
    const isWhole = reliance !== 'duties' || (lastDuty >= 0 && hasNoLastStep(storedOf(before.house, formerly(id))));
    const last = isWhole ? earlier.length - 1 : Math.max(lastDuty, 0);
    // A scene's members are set side by side, so each is judged by itself.
    const isKept = after.rewritten.has(id)
      ? id.startsWith('scene.') ||
        (reliance === 'duties' &&
          keepsRoutine(comparison.replacedBy(id), storedOf(after.house, id), earlier.length - 1 - last))
      : earlier.length === later.length;
    if (!isKept) return changed(id);

    // Of a run that comes after the last duty, all that counts is when it ends.
    const readerOf = (side: Side, run: Run, name: string): Reader => {
      if (!isWhole && lastDuty < 0) return { reads: [timingOf(run)] };
      const definition = storedOf(side.house, name);
      return {
        definition: isWhole ? definition : withoutLastMessages(definition),
        reads: [isWhole ? run.returns.reads : timingOf(run), ...readsOf(run, stepsIn(side, run).slice(0, last + 1))],
      };
    };
    const changes = this.inputs.changesFor(readerOf(before, was, formerly(id)), readerOf(after, is, id));
    const relied: Relied[] = [];
    for (const [at, [old = NO_STEP, step = NO_STEP]] of inPairs(earlier, later).entries()) {
      const here = reliance === 'all' ? 'all' : at < last || (isWhole && at === last) ? 'end' : 'duties';
      const target = at <= last && (this.changedTarget(old, step, here) ?? this.movedTarget(was, old, step));
      if (target) changes.push({ of: target, isGuess: openKeysOf(step).length > 0 });
      for (const callee of calleesOf(comparison, old, step)) {
        // Even after the last duty, a run that takes long keeps the routine busy when its next trigger fires.
        const isWaitedFor = callee.isAwaited && (callee.is !== undefined || here !== 'duties');
        if (callee.isGuess) relied.push({ pair: callee, reliance: 'guess' });
        else if (isWaitedFor || here === 'all') relied.push({ pair: callee, reliance: here });
        else if (hasDuties(before, callee.was)) relied.push({ pair: callee, reliance: 'duties' });
      }
    }
    return { changes, relied };
  }

  /** A target that is new to a step, or is no longer what it was, and that could make the step fail or hang. */
  private changedTarget(old: Step, step: Step, reliance: Reliance): string | undefined {
    const { before, after, edited, formerly } = this.comparison;
    const isEdited = (effect: Effect) => effect.kind === 'fires' && effect.targets?.some((id) => edited.has(id));
    if (!step.effects.some(isEdited) && reachesTheSame(this.comparison, old, step)) return undefined;
    const [was, is] = [targetsOf(before, old), targetsOf(after, step)];
    const isChanged = (id: string) =>
      !isSameList(was.get(id), is.get(id)) || natureOf(before, formerly(id)) !== natureOf(after, id);
    const isHarmless = (id: string) =>
      (reliance === 'duties' && id.startsWith('scene.')) ||
      (reliance !== 'all' &&
        (is.get(id) ?? []).every((action) => isInert(after.house, id, action) && !mayRejectOptions(id, step)) &&
        !was.get(id)?.some((action) => needsItsTarget(before.house, action)));
    return [...was.keys(), ...is.keys()].find((id) => isChanged(id) && !isHarmless(id));
  }

  /** Where only bounds on the target are known, a lock can leave the true target, or a gate join it, within those bounds. */
  private movedTarget(run: Run, old: Step, step: Step): string | undefined {
    const { before, after, edited, renamed } = this.comparison;
    // Whoever starts a script by itself says what it is aimed at.
    const keys = run.depth === 0 && run.id.startsWith('script.') ? [] : openKeysOf(old);
    if (keys.length === 0) return undefined;
    const whereIs = ({ house: { registry } }: Side, id: string) =>
      String([registry.entry(id)?.hidden_by, ...registry.placesOf(id)]);
    const isMoved = (id: string) =>
      renamed.has(id) || (keys.some((key) => key !== 'entity_id') && whereIs(before, id) !== whereIs(after, id));
    const isAtStake = (effect: Effect) =>
      'entityId' in effect &&
      edited.has(effect.entityId) &&
      isMoved(effect.entityId) &&
      before.slice.ofEffect(effect) & DUTIES;
    const effect = [...old.effects, ...step.effects].find(isAtStake);
    return effect && 'entityId' in effect ? effect.entityId : undefined;
  }
}

/** What the slice only suspects. Its own openings do not count once it is rewritten, since those are judged as the caller's. */
function* opensOrSecures(comparison: Comparison, { id, was, is }: Pair, isGuess: boolean): Task<boolean> {
  const { before, after, written } = comparison;
  function* matters(side: Side, run: Run, how: 'run' | 'left out'): Task<boolean> {
    const duties = stepsIn(side, run).filter((step) => hasDuty(side, run, step));
    return (yield* findingsOf(side, run, duties, how, isGuess)).some(({ effect }) => effect !== 'unread');
  }
  if (was && (yield* matters(before, was, 'left out'))) return true;
  return is !== undefined && !written.includes(id) && (yield* matters(after, is, 'run'));
}

export function* ofSupports(comparison: Comparison, starts: readonly Pair[]): Task<Finding[]> {
  const { before, formerly } = comparison;
  const supports = new Supports(comparison);
  const findings = new Map<string, Finding>();
  for (const pair of starts) {
    const { id, was } = pair;
    const worksAWayIn = was !== undefined && !isRoutine(id) && isWayIn(before.house, formerly(id));
    if (findings.has(id) || (!worksAWayIn && isIdle(comparison, pair, DUTIES))) continue;
    yield;
    const found = supports.changeIn({ pair, reliance: worksAWayIn ? 'all' : 'duties' });
    if (!found || !(worksAWayIn || (yield* opensOrSecures(comparison, pair, found.isGuess === true)))) continue;
    const because =
      found.of === id
        ? 'which helps to open or secure the house (plain calls can be added at its end)'
        : `on which ${id} relies to open or secure the house`;
    const path = [`edit of ${found.of}`, ...(found.of === id ? [] : [id])];
    findings.set(
      id,
      plainFinding({ effect: 'replace', risk: 'security', routine: id, changed: found.of, because }, path),
    );
  }
  return [...findings.values()];
}
