import { isRoutine, operationsOf } from '../../ha/domains';
import { membersOf, withMembers } from '../../house/groups';
import { isTemplate, partly } from '../../jinja';
import { Budget } from '../../limits';
import { plainData } from '../../lower/expansion';
import { listenersOf } from '../../lower/listeners';
import type { Effect } from '../../lower/model';
import { plainFinding } from '../../policy/findings';
import { ALL_STAKES } from '../../solve/slice';
import type { Task } from '../../task';
import { domainOf, fieldsOf, isFields, kept, textsIn } from '../../values';
import type { Finding } from '../../verdict';
import { type Comparison, isSameList, natureOf, type Side, storedOf } from './comparison';
import {
  actionsOf,
  ByPair,
  calleesOf,
  findingsOf,
  inPairs,
  isIdle,
  NO_STEP,
  operating,
  type Pair,
  paired,
  type Root,
  routinesIn,
  type Step,
  stepsIn,
} from './pairs';

/*
 * Rooms, labels, ids and groups decide what a step reaches, though its definition stays as it is. What a step gains is
 * judged as if the caller had asked for it, and what it loses as if the caller had kept it from happening.
 */

function subjectOf(effect: Effect): string {
  if ('entityId' in effect) return effect.entityId;
  if (effect.kind === 'runs') return effect.start.id;
  if (effect.kind === 'unread') return effect.unread.name;
  if (effect.kind === 'fires') return effect.type === 'call_service' ? String(effect.hop) : effect.type;
  if ('routine' in effect) return effect.routine;
  return 'script' in effect ? effect.script : 'timer' in effect ? effect.timer : '';
}

const NONE: readonly string[] = [];

const detailsOf = (effect: Effect): readonly string[] =>
  effect.kind === 'changes' ? (effect.states ?? ANY_STATE) : effect.kind === 'fires' ? (effect.targets ?? NONE) : NONE;

const ANY_STATE = ['*'];

/** A quick look, since a step with a templated target has thousands of effects. */
export function reachesTheSame({ before, renamed }: Comparison, was: Step, is: Step): boolean {
  const isSame = (one: Effect, other: Effect | undefined) =>
    one.kind === other?.kind &&
    one.guess === other.guess &&
    before.now(subjectOf(one)) === subjectOf(other) &&
    isSameList(renamed.size > 0 ? detailsOf(one).map(before.now) : detailsOf(one), detailsOf(other));
  return was.effects.length === is.effects.length && was.effects.every((one, at) => isSame(one, is.effects[at]));
}

/** What the step does on this side, and not on the other. */
function onlyOn(side: Side, step: Step, otherSide: Side, other: Step): Step {
  const signaturesOf = ({ now }: Side, effect: Effect) =>
    ['', ...detailsOf(effect)].map((each) => `${effect.kind} ${effect.guess} ${now(subjectOf(effect))} ${now(each)}`);
  const known = new Set(other.effects.flatMap((effect) => signaturesOf(otherSide, effect)));
  const isNew = (effect: Effect) => signaturesOf(side, effect).some((each) => !known.has(each));
  return { ...step, effects: step.effects.filter(isNew) };
}

function* ofGains({ before, after }: Comparison, { was, is }: Pair, gained: readonly Step[]): Task<Finding[]> {
  const found = is && gained.length > 0 ? yield* findingsOf(after, is, gained, 'run') : [];
  // One more lamp that may set off the same unread command is nothing new.
  const isVague = ({ effect, certain }: Finding) => effect === 'unread' || !certain;
  const earlier = was && found.some(isVague) ? yield* findingsOf(before, was, stepsIn(before, was), 'run') : [];
  const keyOf = ({ now }: Side, { effect, entity, unread }: Finding) =>
    `${effect} ${now(entity ?? unread?.name ?? '')}`;
  const known = new Set(earlier.map((finding) => keyOf(before, finding)));
  return found.filter((finding) => !isVague(finding) || !known.has(keyOf(after, finding)));
}

/** `mayLose`: false for runs that are lowered with no belief in their conditions, whose steps may never have run. */
function* ofSteps(comparison: Comparison, starts: readonly Pair[], mayLose: boolean): Task<Finding[]> {
  const { before, after, written, mayVanish } = comparison;
  const findings: Finding[] = [];
  const seen = new ByPair<boolean>();
  // All that a written routine can come to is judged as the caller's.
  const pending = starts.map((pair) => ({ pair, mayGain: true }));
  for (const { pair, mayGain: mayCallerGain } of pending) {
    const { id, was, is } = pair;
    const mayGain = mayCallerGain && !written.includes(id);
    if (seen.get(pair) === true || seen.get(pair) === mayGain) continue;
    seen.set(pair, mayGain);
    if (isIdle(comparison, pair, ALL_STAKES)) continue;
    const [gained, lost]: [Step[], Step[]] = [[], []];
    for (const [earlier = NO_STEP, later = NO_STEP] of inPairs(stepsIn(before, was), stepsIn(after, is))) {
      for (const callee of calleesOf(comparison, earlier, later))
        if (callee.was && callee.is) pending.push({ pair: callee, mayGain });
      const doubtful = mayVanish?.size
        ? earlier.effects.filter(({ via }) => via.some((hop) => mayVanish.has(hop)))
        : [];
      if (mayLose && doubtful.length > 0) lost.push({ ...earlier, effects: doubtful });
      if (reachesTheSame(comparison, earlier, later)) continue;
      if (mayGain) gained.push(onlyOn(after, later, before, earlier));
      if (mayLose) lost.push(onlyOn(before, earlier, after, later));
    }
    yield;
    findings.push(...(yield* ofGains(comparison, pair, gained)));
    if (was && lost.length > 0) findings.push(...(yield* findingsOf(before, was, lost, 'left out')));
  }
  return findings;
}

/** The words by which a definition could name something that reaches further than it did. */
function widened({ before, after, edited, written }: Comparison): Set<string> {
  const { house } = after;
  const isChanged = (id: string) =>
    !isRoutine(id) &&
    (natureOf(before, id) !== natureOf(after, id) ||
      before.house.registry.entry(id)?.hidden_by !== house.registry.entry(id)?.hidden_by ||
      !isSameList(before.house.registry.placesOf(id), house.registry.placesOf(id)));
  const isAtStake = (id: string) =>
    [...operationsOf(domainOf(id))].some((service) =>
      operating(after, id, service).some((effect) => after.slice.ofEffect(effect)),
    );
  const changed = new Set([...edited].filter((id) => isChanged(id) && isAtStake(id)));
  const holdsOne = (id: string) =>
    membersOf(house, id).length > 0 && [...withMembers(house, [id])].some((member) => changed.has(member));
  const ids = changed.size > 0 ? [...changed, ...[...house.facts.states.keys()].filter(holdsOne)] : [];
  const isEnabled = (id: string) => natureOf(before, id) === 'missing' && !written.includes(id);
  return new Set([
    ...ids.flatMap((id) => [id, house.registry.entry(id)?.id ?? id]),
    ...ids.flatMap((id) => house.registry.placesOf(id).map((place) => place.slice(place.indexOf(':') + 1))),
    ...(ids.some(isEnabled) ? ['all'] : []),
  ]);
}

const contents = new WeakMap<
  object,
  { readonly templates: ReadonlySet<string>; readonly words: ReadonlySet<string> }
>();

function contentsOf(definition: object) {
  return kept(contents, definition, () => {
    const texts = textsIn(definition);
    const plain = texts.filter((text): boolean => !isTemplate(text));
    const words = plain.flatMap((text) => [text, ...(text.toLowerCase().match(/[\w.]+/g) ?? [])]);
    return { templates: new Set(texts.filter(isTemplate)), words: new Set(words) };
  });
}

function unbelieved(side: Side, id: string): readonly Root[] {
  const { site } = side.graph;
  const definition = storedOf(side.house, id);
  if (!isFields(definition)) return [];
  const trusted = contentsOf(definition).templates;
  site.budget = new Budget();
  if (id.startsWith('automation.')) return [...listenersOf(site, id, definition, trusted)];
  if (!id.startsWith('script.')) return actionsOf(side, id, definition, trusted);
  return [{ run: site.run({ id, definition, trusted, depth: 0, given: plainData(partly({})) }) }];
}

/** The stored routines that name something which reaches further than it did. */
function routinesNaming(comparison: Comparison): string[] {
  const { after, written } = comparison;
  const words = [...widened(comparison)];
  return [...(words.length > 0 ? routinesIn(comparison) : [])].filter((id) => {
    const definition = storedOf(after.house, id);
    return (
      isFields(definition) && !written.includes(id) && words.some((word) => contentsOf(definition).words.has(word))
    );
  });
}

/** Nothing tells who wrote a stored routine, and a caller may have hidden a step behind a template that misleads the evaluator. */
function* hiddenStarts({ before, after, formerly }: Comparison, routines: readonly string[]): Task<Pair[]> {
  const starts: Pair[] = [];
  for (const id of routines) {
    if (contentsOf(fieldsOf(storedOf(after.house, id))).templates.size === 0) continue;
    starts.push(...paired(id, unbelieved(before, formerly(id)), unbelieved(after, id)));
    yield;
  }
  return starts;
}

/** Two runs that stop at a limit look alike, whatever their later steps now reach. */
function ofUnfinished({ after }: Comparison, starts: readonly Pair[]): Finding[] {
  const isCutShort = ({ is }: Pair) =>
    stepsIn(after, is).some(({ effects }) => effects.some(({ kind }) => kind === 'unfinished'));
  return starts.filter(isCutShort).map(({ id }) => plainFinding({ effect: 'undecided', risk: 'unknown' }, [id]));
}

export function* ofRewiring(comparison: Comparison, starts: readonly Pair[]): Task<Finding[]> {
  const naming = routinesNaming(comparison);
  const hidden = yield* hiddenStarts(comparison, naming);
  return [
    ...(yield* ofSteps(comparison, starts, true)),
    ...(yield* ofSteps(comparison, hidden, false)),
    ...ofUnfinished(comparison, [...hidden, ...starts.filter(({ id }) => naming.includes(id))]),
  ];
}
