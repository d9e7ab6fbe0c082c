import type { Fields } from '../facts';
import { deviceCall } from '../ha/device-actions';
import { stepKind } from '../ha/steps';
import { ANYTHING } from '../jinja';
import { LIMITS, LimitReached } from '../limits';
import type { Task } from '../task';
import { fieldsOf, isText, listOf, words } from '../values';
import { answerTo, callDeed } from './call-steps';
import { conditionOf } from './conditions';
import { renders, succeeds } from './errors';
import { unread } from './expansion';
import { ALWAYS, all, eventually, inTurn, MAYBE, NEVER, not, opaque, passedIf, timedBy } from './logic';
import { parallel, repeat } from './loops';
import { type Condition, type Deed, DIRECTLY, type Rule, type Run, type Site, type Term } from './model';
import { after, type Passage, type Place, past, unlessItFails } from './progress';
import { addRead, CALLER, type Moment, type Reads, union } from './reads';
import { assigned, eitherOf, held, merged, namesAssignedIn, timeless } from './scopes';
import { constant, layeredTerm, termOf } from './terms';
import { delayOf, type Pause, waitOf } from './waits';

const HOLDS_STEPS = words('sequence if choose repeat parallel');

interface Branch {
  readonly if: Condition;
  /** Undefined for a branch with no steps. */
  readonly follow?: (place: Place) => Task<Passage>;
}

/** Lowers the steps of one run into a tree of rules. Every branch is kept that is not sure to be skipped. */
export class Stepper {
  readonly reads = new Map<string, Moment | null>();
  readonly responses: Term[] = [];
  /** The caller's data, or the lack of it, says how long it pauses. */
  isStretched = false;
  pauses = false;

  constructor(
    readonly site: Site,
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

  *block(steps: unknown, from: Place): Task<Passage> {
    if (from.nesting > LIMITS.nesting) throw new LimitReached();
    const passages: Passage[] = [];
    let place: Place | undefined = { ...from, nesting: from.nesting + 1 };
    for (const step of listOf(steps)) {
      if (this.site.budget.isDueToPause()) yield;
      const passage: Passage = yield* this.optionalStep(step, place);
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
  joined(from: Place, all: readonly (Place & { readonly if: Condition })[]): Place {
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

  private *optionalStep(step: unknown, place: Place): Task<Passage> {
    this.site.budget.spend(1);
    const { enabled = true } = fieldsOf(step);
    if (enabled === false) return past(place);
    if (enabled === true) return yield* this.enabledStep(step, place);
    const isEnabled = opaque(termOf(this.site, enabled, place).reads);
    return yield* this.choice(place, [{ if: isEnabled, follow: (here) => this.enabledStep(step, here) }]);
  }

  private *enabledStep(step: unknown, place: Place): Task<Passage> {
    const passage = yield* this.step(step, place);
    return (fieldsOf(step).continue_on_error ?? false) === false ? passage : this.forgiven(step, place, passage);
  }

  /** With `continue_on_error` the run may go on from the middle of a step, or from one that would have ended it. */
  private forgiven(step: unknown, from: Place, { place, check, survives, returns }: Passage): Passage {
    const atBest = (needed: Condition) => (needed.holds() === false ? eventually(needed) : needed);
    const ways = [from, place].map((way) => ({ ...way, if: MAYBE }));
    let end = this.joined(from, ways);
    // An error between two assignments of one name leaves a value that is neither the first nor the last.
    for (const name of HOLDS_STEPS.has(String(stepKind(step))) ? namesAssignedIn(step) : [])
      end = this.assign(end, name, constant(ANYTHING, timeless(this.reads)));
    return {
      place: end,
      check: atBest(check),
      survives: atBest(survives),
      returns: atBest(returns),
    };
  }

  private *step(step: unknown, place: Place): Task<Passage> {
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
        return yield* this.call(deviceCall(config), place);
      case 'scene':
        return yield* this.call({ action: 'scene.turn_on', entity_id: config.scene }, place);
      case 'action':
      case 'service':
      case 'service_template':
        return yield* this.call(config, place);
      case 'choose':
      case 'if':
        return yield* this.choice(place, this.branchesOf(config, place));
      case 'sequence':
        return yield* this.block(config.sequence, place);
      case 'repeat':
        return yield* repeat(this, fieldsOf(config.repeat), place);
      case 'parallel':
        return yield* parallel(this, listOf(config.parallel), place);
      case 'variables':
        return yield* this.assignAll(fieldsOf(config.variables), place);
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

  private *assignAll(variables: Fields, from: Place): Task<Passage> {
    let place = from;
    const needed: Condition[] = [];
    for (const [name, config] of Object.entries(variables)) {
      if (this.site.budget.isDueToPause()) yield;
      const term = termOf(this.site, config, place);
      needed.push(renders(term));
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

  private pause(
    from: Place,
    { ends, seconds, length, wait, isEndless, assigns = [] }: Pause,
    holdsCaller: boolean,
  ): Passage {
    this.pauses ||= seconds !== 0;
    this.isStretched ||= length.reads.has(CALLER) || (holdsCaller && (ends.reads.has(CALLER) || isEndless === true));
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

  private *call(config: Fields, from: Place): Task<Passage> {
    const deed = callDeed(this.site, config, from);
    this.act(from, deed);
    const name = config.response_variable;
    const answer = yield* answerTo(this.site, this.run, deed, from, isText(name));
    const { returns, response, seconds, reads } = answer;
    this.isStretched ||= answer.isStretched;
    this.note(reads);
    this.pauses ||= seconds !== 0;
    const place = after(from, seconds);
    const goesOn = inTurn([succeeds(this.site, deed, from), returns]);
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
  private *choice(from: Place, branches: readonly Branch[]): Task<Passage> {
    const taken: (Passage & { readonly if: Condition })[] = [];
    let skipped = ALWAYS;
    for (const branch of [...branches, { if: ALWAYS }]) {
      const chosen = all([skipped, branch.if]);
      const place = this.inside(from, chosen);
      if (place) taken.push({ ...(branch.follow ? yield* branch.follow(place) : past(place)), if: chosen });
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
}
