import type { Fields } from '../facts';
import { deviceCall } from '../ha/device-actions';
import { stepKind } from '../ha/steps';
import { ANYTHING, itemsOf, oneOf, optionsOf, partly } from '../jinja';
import { LIMITS, LimitReached, PRECISION } from '../limits';
import { fieldsOf, isText, listOf } from '../values';
import { answerTo, callDeed, findsItsService, succeeds } from './call-steps';
import { conditionOf } from './conditions';
import { unread } from './expansion';
import { ALWAYS, all, eventually, inTurn, MAYBE, NEVER, not, opaque, passedIf, pushedOnly, timedBy } from './logic';
import { type Condition, type Deed, DIRECTLY, type Outcome, type Rule, type Run, type Site, type Term } from './model';
import { addRead, CALLER, type Moment, type Reads, union } from './reads';
import { assigned, eitherOf, held, mentions, merged, namesAssignedIn, namesCarriedBy, timeless } from './scopes';
import { combined, constant, derived, layeredTerm, termOf } from './terms';
import { delayOf, isLong, type Pause, waitOf } from './waits';
import type { Scope, Setting } from './world';

/** Where a run has got to. */
export interface Place extends Setting {
  readonly rule: Rule;
  readonly seconds: number | null;
  readonly nesting: number;
  /** Variables that a parallel branch may overwrite at any time, with what it could put there. */
  readonly contested?: ReadonlyMap<string, Term>;
}

/** What it takes to get past a step or a block, and where that leaves the run. */
export interface Passage {
  readonly place: Place;
  /** When this fails, only the block that holds the step ends. */
  readonly check: Condition;
  /** When this fails, the whole run ends or hangs. */
  readonly survives: Condition;
  /** When this fails, whoever waits for the run fails or hangs too. */
  readonly returns: Condition;
}

const past = (place: Place, needs: Partial<Passage> = {}): Passage => ({
  place,
  check: ALWAYS,
  survives: ALWAYS,
  returns: ALWAYS,
  ...needs,
});

const unlessItFails = (place: Place, goesOn: Condition) => past(place, { survives: goesOn, returns: goesOn });

/** The place after an action that takes this long. */
function after(place: Place, seconds: number | null): Place {
  const total = seconds === null || place.seconds === null ? null : place.seconds + seconds;
  return { ...place, seconds: total, moment: { isEarly: place.moment.isEarly && seconds === 0 } };
}

interface Branch {
  readonly if: Condition;
  readonly follow: (place: Place) => Passage;
}

/** Lowers the steps of one run into a tree of rules. Every branch is kept that is not sure to be skipped. */
export class Stepper {
  readonly reads = new Map<string, Moment | null>();
  readonly responses: Term[] = [];
  /** The caller's data says how long it pauses. */
  isStretched = false;
  pauses = false;
  pausesLong = false;

  constructor(
    private readonly site: Site,
    private readonly run: Pick<Run, 'id' | 'depth' | 'isCallers'>,
  ) {}

  note(reads: Reads): void {
    for (const [key, moment] of reads) addRead(this.reads, key, moment);
  }

  /** The place inside a condition, or undefined if it cannot hold. No condition that the caller wrote is believed. */
  inside(place: Place, condition: Condition): Place | undefined {
    this.note(condition.reads);
    const answer = this.run.isCallers ? undefined : condition.holds();
    if (answer === false) return undefined;
    if (answer === true && condition.reads.size === 0) return place;
    if (condition === ALWAYS) return place;
    const rule: Rule = { if: this.run.isCallers ? MAYBE : condition, then: [], parent: place.rule };
    place.rule.then.push(rule);
    return { ...place, rule };
  }

  act({ rule, moment, seconds }: Place, deed: Deed): void {
    if (deed.kind !== 'effects') this.note(deed.data.reads);
    if (deed.kind === 'call') this.note(deed.name.reads);
    rule.then.push({ ...deed, parent: rule, moment, seconds });
  }

  block(steps: unknown, from: Place): Passage {
    if (from.nesting > LIMITS.nesting) throw new LimitReached();
    const passages: Passage[] = [];
    let place: Place | undefined = { ...from, nesting: from.nesting + 1 };
    for (const step of listOf(steps)) {
      const passage: Passage = this.optionalStep(step, place);
      passages.push(passage);
      place = this.inside({ ...passage.place, rule: place.rule }, inTurn([passage.survives, passage.check]));
      if (!place) break;
    }
    let end = past(passages.at(-1)?.place ?? from);
    for (const { place: here, check, survives, returns } of passages.reverse()) {
      const ways = [
        { ...end.place, if: check },
        { ...here, if: not(check) },
      ];
      end = past(check === ALWAYS ? end.place : this.joined(here, ways), {
        survives: inTurn([survives, passedIf(check, end.survives)]),
        returns: inTurn([returns, passedIf(inTurn([survives, check]), end.returns)]),
      });
    }
    return { ...end, place: { ...end.place, rule: from.rule, nesting: from.nesting } };
  }

  /** The place after one of several ways. */
  private joined(from: Place, all: readonly (Place & { readonly if: Condition })[]): Place {
    const ways = this.run.isCallers
      ? all.map((way) => ({ ...way, if: MAYBE }))
      : all.filter((way) => way.if.holds() !== false);
    const [first = from] = ways;
    const isSame = <Key extends 'moment' | 'seconds'>(key: Key) => ways.every((way) => way[key] === first[key]);
    return {
      ...from,
      scope: merged(ways) ?? from.scope,
      seconds: isSame('seconds') ? first.seconds : null,
      moment: isSame('moment') ? first.moment : { isEarly: ways.every(({ moment }) => moment.isEarly) },
    };
  }

  private optionalStep(step: unknown, place: Place): Passage {
    this.site.budget.spend(1);
    const { enabled = true, continue_on_error: goesOn = false } = fieldsOf(step);
    if (enabled === false) return past(place);
    const follow = (here: Place) =>
      goesOn === false ? this.step(step, here) : this.forgiven(here, this.step(step, here));
    if (enabled === true) return follow(place);
    const isEnabled = opaque(termOf(this.site, enabled, place).reads);
    return this.choice(place, [{ if: isEnabled, follow }]);
  }

  /** With `continue_on_error` the run may go on from the middle of a step, or from one that would have ended it. */
  private forgiven(from: Place, { place, check, survives, returns }: Passage): Passage {
    const atBest = (needed: Condition) => (needed.holds() === false ? eventually(needed) : needed);
    const ways = [from, place].map((way) => ({ ...way, if: MAYBE }));
    return {
      place: this.joined(from, ways),
      check: atBest(check),
      survives: atBest(survives),
      returns: atBest(returns),
    };
  }

  private step(step: unknown, place: Place): Passage {
    const config = fieldsOf(step);
    const kind = stepKind(step);
    switch (kind) {
      case 'delay':
        return this.pause(place, delayOf(this.site, config.delay, place), true);
      case 'wait_template':
      case 'wait_for_trigger':
        return this.pause(
          place,
          waitOf(this.site, config, { ...place, moment: { isEarly: false } }),
          !('timeout' in config),
        );
      case 'condition':
      case 'and':
      case 'or':
      case 'not':
        return past(place, { check: conditionOf(this.site, { ...config, enabled: true }, place) });
      case 'event': {
        const layers = [config.event_data, config.event_data_template];
        const data = layeredTerm(this.site, layers, place);
        // The event is fired even if its data raises an error, and then without that data.
        const fired =
          data.fails === 'never'
            ? data
            : eitherOf([data, ...[{}, ...layers].map((layer) => termOf(this.site, layer ?? {}, place))]);
        this.act(place, {
          kind,
          type: String(config.event),
          data: fired,
          written: Object.assign({}, ...layers.map(fieldsOf)),
        });
        return past(after(place, 0));
      }
      case 'device_id':
        return this.call(deviceCall(config), place);
      case 'scene':
        return this.call({ action: 'scene.turn_on', entity_id: config.scene }, place);
      case 'action':
      case 'service':
      case 'service_template':
        return this.call(config, place);
      case 'choose':
      case 'if':
        return this.choice(place, this.branchesOf(config, place));
      case 'sequence':
        return this.block(config.sequence, place);
      case 'repeat':
        return this.repeat(fieldsOf(config.repeat), place);
      case 'parallel':
        return this.parallel(listOf(config.parallel), place);
      case 'variables':
        return this.assignAll(fieldsOf(config.variables), place);
      case 'stop':
        this.respond(config.response_variable, place);
        return past(place, { survives: NEVER });
      case 'set_conversation_response':
        return past(place);
      default: {
        const effect = unread('other', 'a step', 'a step of no known type', 'holds a step that cannot be read');
        this.act(place, { kind: 'effects', effects: [{ ...DIRECTLY, ...effect, isAimed: this.run.isCallers }] });
        return past(after(place, null));
      }
    }
  }

  private assign(place: Place, name: string, term: Term): Place {
    this.note(term.reads);
    const rival = place.contested?.get(name);
    return { ...place, scope: assigned(place.scope, name, rival ? eitherOf([term, rival]) : term) };
  }

  private assignAll(variables: Fields, from: Place): Passage {
    let place = from;
    const needed: Condition[] = [];
    for (const [name, config] of Object.entries(variables)) {
      const term = termOf(this.site, config, place);
      needed.push(succeeds(term, false));
      place = this.assign(place, name, term);
    }
    return unlessItFails(place, inTurn(needed));
  }

  private respond(name: unknown, { scope, rule }: Place): void {
    const { value, reads } = isText(name) ? held(scope, name) : constant({});
    const deciding = [reads];
    for (let around: Rule | undefined = rule; around; around = around.parent) deciding.push(around.if.reads);
    this.responses.push(constant(value, union(deciding)));
  }

  private notePause(seconds: number | null): void {
    this.pauses ||= seconds !== 0;
    this.pausesLong ||= isLong(seconds);
  }

  private pause(from: Place, { ends, seconds, length, wait, assigns = [] }: Pause, holdsCaller: boolean): Passage {
    this.notePause(seconds);
    this.isStretched ||= length.reads.has(CALLER);
    let place = after(from, seconds);
    if (wait) place = { ...place, scope: assigned(place.scope, 'wait', wait) };
    for (const name of assigns)
      place = this.assign(
        place,
        name,
        constant(ANYTHING, timeless(union([ends.reads, held(place.scope, name).reads]))),
      );
    return past(place, { survives: ends, returns: holdsCaller || ends.isSlow ? ends : timedBy(length.reads) });
  }

  private call(config: Fields, from: Place): Passage {
    const deed = callDeed(this.site, config, from);
    this.act(from, deed);
    const name = config.response_variable;
    const { returns, response, seconds, reads } = answerTo(this.site, this.run, deed, from, isText(name));
    this.note(reads);
    this.notePause(seconds);
    const place = after(from, seconds);
    const isValidated = !/^(?:notify|script|persistent_notification|tts|logbook|system_log)\./.test(
      String(deed.name.value),
    );
    const goesOn = inTurn([
      succeeds(deed.name, true),
      findsItsService(deed.name),
      succeeds(deed.data, isValidated),
      returns,
    ]);
    return unlessItFails(isText(name) ? this.assign(place, name, response) : place, goesOn);
  }

  private branchesOf(config: Fields, place: Place): Branch[] {
    const options =
      'choose' in config
        ? [...listOf(config.choose).map(fieldsOf), { sequence: config.default }]
        : [{ conditions: config.if, sequence: config.then }, { sequence: config.else }];
    const branches: Branch[] = [];
    for (const { conditions, sequence } of options) {
      const condition = conditionOf(this.site, listOf(conditions), place);
      branches.push({ if: condition, follow: (here) => this.block(sequence, here) });
      if (condition.holds() === true && condition.reads.size === 0 && !this.run.isCallers) break;
    }
    return branches;
  }

  /** The first branch whose condition holds is taken, or none. */
  private choice(from: Place, branches: readonly Branch[]): Passage {
    const taken: (Passage & { readonly if: Condition })[] = [];
    let skipped = ALWAYS;
    for (const branch of [...branches, { if: ALWAYS, follow: past }]) {
      const chosen = all([skipped, branch.if]);
      const place = this.inside(from, chosen);
      if (place) taken.push({ ...branch.follow(place), if: chosen });
      skipped = all([skipped, not(branch.if)]);
    }
    const each = (key: 'check' | 'survives' | 'returns') => inTurn(taken.map((way) => passedIf(way.if, way[key])));
    const ways = taken
      .filter(({ survives }) => survives !== NEVER || this.run.isCallers)
      .map((way) => ({ ...way.place, if: way.if }));
    return {
      place: this.joined(from, ways),
      check: each('check'),
      survives: each('survives'),
      returns: each('returns'),
    };
  }

  private repeat(config: Fields, from: Place): Passage {
    const { sequence, for_each: listed, count } = config;
    const list = listed === undefined ? undefined : termOf(this.site, listed, from);
    const known = list && optionsOf(list.value).length === 1 ? itemsOf(list.value) : undefined;
    const round = (place: Place, item: Term): Place => ({
      ...place,
      scope: assigned(place.scope, 'repeat', derived([item], asRound)),
    });
    const restored = (passage: Passage) => ({
      ...passage,
      place: { ...passage.place, scope: assigned(passage.place.scope, 'repeat', held(from.scope, 'repeat')) },
    });
    if (list) this.note(list.reads);
    if (list && known?.exact && known.items.length <= PRECISION.rounds) {
      let end = unlessItFails(from, succeeds(list, false));
      for (const item of known.items) {
        const place = this.inside(end.place, end.survives);
        if (!place) break;
        const next = this.block(sequence, round(place, constant(item, list.reads)));
        end = past(
          { ...next.place, rule: from.rule },
          { survives: inTurn([end.survives, next.survives]), returns: inTurn([end.returns, next.returns]) },
        );
      }
      return restored(end);
    }

    const rounds = union([list?.reads ?? new Map(), termOf(this.site, count, from).reads]);
    const item = list ? derived([list], anyItem) : constant(ANYTHING);
    const looping = { ...from, seconds: null, moment: { isEarly: false } };
    const loop = (scope: Scope, rule: Rule): Passage => {
      const start = round({ ...looping, scope, rule }, item);
      const goesOn = 'while' in config ? conditionOf(this.site, listOf(config.while), start) : MAYBE;
      const entered = 'until' in config ? ALWAYS : all([goesOn, opaque(rounds)]);
      // Until it ends, a loop goes round again, so whatever keeps it going lets its steps through once more.
      const again =
        'until' in config
          ? pushedOnly(true, opaque(conditionOf(this.site, listOf(config.until), start).reads))
          : entered;
      const place = this.inside(start, again);
      const body = place ? this.block(sequence, place) : past(start);
      const done = 'until' in config ? conditionOf(this.site, listOf(config.until), body.place) : not(goesOn);
      // An error in `until` ends the loop too.
      const ends = done.reads.size > 0 ? eventually(done.mayFail ? opaque(done.reads) : done) : timedBy(rounds);
      this.note(ends.reads);
      const needed = (key: 'survives' | 'returns') => inTurn([passedIf(entered, body[key]), ends]);
      const ways = [start, body.place].map((way) => ({ ...way, if: opaque(union([ends.reads, rounds])) }));
      return past(
        { ...this.joined(looping, ways), moment: { isEarly: false } },
        { survives: needed('survives'), returns: needed('returns') },
      );
    };
    const carried = this.possibleValues(namesCarriedBy(sequence, [config.while, config.until]), from, (scope, rule) => [
      loop(scope, rule).place.scope,
    ]);
    return restored(loop(withAll(from.scope, carried), from.rule));
  }

  private parallel(branches: readonly unknown[], from: Place): Passage {
    const names = branches.map(namesAssignedIn);
    this.site.budget.spend(branches.length * names.reduce((count, some) => count + some.size, 0));
    const start = { ...from, moment: { isEarly: false } };
    const isUsedBeside = (name: string, index: number) =>
      branches.some((steps, other) => other !== index && mentions(steps, name));
    const shared = new Set(
      names.flatMap((some, index) => [...some].filter((name) => name !== 'wait' && isUsedBeside(name, index))),
    );
    const written = this.possibleValues(shared, from, (scope, rule) =>
      branches.map((steps) => this.block(steps, { ...start, scope, rule }).place.scope),
    );
    const passages = branches.map((steps, index) => {
      // A branch may be caught between two assignments, so the last of them is no bound.
      const rivals = [...written].filter(([name]) => names.some((some, other) => other !== index && some.has(name)));
      const contested = new Map([
        ...(from.contested ?? []),
        ...rivals.map(([name, { reads }]) => [name, constant(ANYTHING, reads)] as const),
      ]);
      return this.block(steps, { ...start, contested, scope: withAll(from.scope, contested) });
    });
    const end = this.joined(
      start,
      passages.map(({ place }) => ({ ...place, if: MAYBE })),
    );
    const each = (key: 'survives' | 'returns') => inTurn(passages.map((passage) => passage[key]));
    const scope = assigned(end.scope, 'wait', held(from.scope, 'wait'));
    return past(
      { ...end, scope, moment: { isEarly: false } },
      { survives: each('survives'), returns: each('returns') },
    );
  }

  /** What steps could leave in these names, found by a trial in which they start out as anything. */
  private possibleValues(
    names: ReadonlySet<string>,
    from: Place,
    trial: (scope: Scope, rule: Rule) => readonly Scope[],
  ) {
    if (names.size === 0) return new Map<string, Term>();
    const open = new Map([...names].map((name) => [name, constant(ANYTHING, held(from.scope, name).reads)]));
    const before = new Map(this.reads);
    this.reads.clear();
    const ends = trial(withAll(from.scope, open), { if: ALWAYS, then: [] });
    // One name can be copied into another, round by round, so each may come to depend on all that the steps read.
    const reads = timeless(union([this.reads, ...[...open.values()].map((term) => term.reads)]));
    this.note(before);
    const valuesOf = (name: string) => [from.scope, ...ends].map((scope) => held(scope, name).value);
    return new Map([...names].map((name) => [name, constant(oneOf(valuesOf(name)), reads)]));
  }
}

const withAll = (scope: Scope, terms: ReadonlyMap<string, Term>): Scope => ({
  ...scope,
  names: new Map([...scope.names, ...terms]),
});

const asRound = (outcomes: readonly Outcome[]) => combined(outcomes, partly({ item: outcomes[0]?.value }));

const anyItem = (outcomes: readonly Outcome[]) =>
  combined(
    outcomes,
    oneOf(optionsOf(outcomes[0]?.value).flatMap((list) => (isText(list) ? [] : (itemsOf(list)?.items ?? [ANYTHING])))),
  );
