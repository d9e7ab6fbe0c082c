import { closeOf, DOOR_SENSORS, guardOf, mayOpenOnClose } from '../devices';
import type { Act, Effect, Rule, Run } from '../lower/model';
import { entityOf } from '../lower/reads';
import { viewWith } from '../lower/views';
import type { Reached } from '../solve/passages';
import type { DeadEnds } from '../solve/places';
import type { Crossing, Ground, Policy } from '../solve/search';
import { ALL_STAKES, OPENING, SECURING, type Stakes, UNREAD } from '../solve/slice';
import { type Guess, type Trail, trailFrom } from '../solve/trail';
import { kept } from '../values';
import type { Finding } from '../verdict';
import { importVoucher, isVouchedFor } from '../vouchers';
import { activityOf, EXEMPTIONS, type Situation } from './exemptions';
import { Findings, type Found } from './findings';

const exemptionsAt = (kind: Crossing['kind']) => EXEMPTIONS.filter(({ at }) => at === kind || at === 'any');
const EXEMPTIONS_AT = {
  effect: exemptionsAt('effect'),
  reaction: exemptionsAt('reaction'),
  stop: exemptionsAt('stop'),
};

/** How a question differs from a verdict on a call. */
export interface Inquiry {
  /** Take every automation to be on, and no present state for granted. */
  readonly isSurvey?: boolean;
  /** Follow no guess. */
  readonly isCertainOnly?: boolean;
  /** In place of the owner's list. */
  readonly allowed?: ReadonlySet<string>;
}

/**
 * Decides what needs a person: an opening, a step that cannot be read, or keeping a securing step from running. It does
 * not matter whether the call does so itself, sets off what does, or lets it through later.
 */
export class HousePolicy implements Policy {
  readonly findings = new Findings();
  private knownDeadEnds: DeadEnds | undefined;
  private situation: string | undefined;
  readonly isSurvey: boolean;
  private reports = 0;
  /** The unread steps that have been reported. */
  private met: Stakes = 0;
  private vouchedCommands: Stakes = 0;
  private readonly scene: Situation;
  private readonly blamed = new Set<string | undefined>();
  private readonly allowed: ReadonlySet<string>;

  constructor(
    private readonly ground: Ground,
    private readonly inquiry: Inquiry = {},
  ) {
    const { isSurvey = false, allowed = ground.graph.house.facts.allowed } = inquiry;
    this.isSurvey = isSurvey;
    this.allowed = allowed;
    for (const [command, bit] of ground.slice.ofCommands) if (allowed.has(command)) this.vouchedCommands |= bit;
    this.scene = {
      graph: ground.graph,
      slice: ground.slice,
      reactions: ground.reactions,
      isSurvey,
      trail: trailFrom(),
    };
  }

  deadEnds(): DeadEnds {
    this.situation ??= this.situationNow();
    this.knownDeadEnds ??= deadEndsFor(this.ground, this.situation);
    return this.knownDeadEnds;
  }

  isUndisturbed(): boolean {
    return this.situation === undefined || this.situation === this.situationNow();
  }

  private situationNow(): string {
    return `${this.isSurvey} ${this.inquiry.isCertainOnly} ${this.allowed.size} ${activityOf(this.ground)}`;
  }

  cross(trail: Trail, crossing: Crossing): void {
    const { scene } = this;
    scene.trail = trail;
    for (const { excuses, applies } of EXEMPTIONS_AT[crossing.kind]) {
      if (excuses & ~trail.excused && applies(crossing as never, scene)) trail.excused |= excuses;
    }
    if (trail.guess && this.inquiry.isCertainOnly) trail.excused = ALL_STAKES;
    if (this.allowed.size === 0) return;

    trail.excused |= this.vouchedCommands;
    // The owner's word on a routine covers its own steps, not whatever a caller cares to aim them at.
    const effect = crossing.kind === 'effect' ? crossing.reached.effect : undefined;
    const passed = crossing.kind === 'reaction' ? crossing.hops : effect ? hopsOf(effect) : [];
    trail.isVouched = (trail.isVouched && !effect?.isAimed) || passed.some((hop) => this.allowed.has(hop));
    const stopped =
      crossing.kind === 'stop' ? crossing.effect.routine : crossing.kind === 'reaction' && crossing.listener.id;
    if (trail.isPrevented && stopped && this.allowed.has(stopped)) trail.excused |= SECURING;
    const { guess } = trail;
    if (guess && !guess.isAimed && (trail.isVouched || this.isVouchedFor(voucherOf(guess)))) trail.excused = ALL_STAKES;
  }

  /** One route to an unread step is enough, and all that lies beyond a guess is held for the same one reason. */
  isSettled({ guess }: Trail, stakes: Stakes): boolean {
    return (stakes & ~this.met) === 0 || (guess !== undefined && !guess.isAimed && this.blamed.has(voucherOf(guess)));
  }

  see(trail: Trail, reached: Reached): boolean {
    const { effect } = reached;
    const { reports } = this;
    const isHeld = (stakes: number) => (stakes & ~trail.excused) !== 0;
    if (effect.kind === 'unfinished')
      this.report(trail, 'a step', { effect: 'undecided', risk: 'unknown', isError: effect.isError });
    else if (trail.isPrevented) {
      if (isHeld(SECURING)) this.seeLeftOut(trail, reached);
    } else if (effect.kind === 'unread') {
      if (isHeld(effect.mayDoAnything ? OPENING : UNREAD)) this.seeUnread(trail, effect, reached.run);
    } else if (isHeld(OPENING)) this.seeOpening(trail, reached);
    // Whether a "close" opens depends on the door's state, so a later search has to look again.
    return this.reports > reports || effect.kind === 'closes';
  }

  /** Only allowing that very entity lets a visible opening through. */
  private seeOpening(trail: Trail, reached: Reached): void {
    const { effect } = reached;
    if (effect.kind === 'replaces' && !this.allowed.has(effect.scene)) {
      const found = { effect: 'replace', risk: 'security', routine: effect.scene, entity: effect.secured } as const;
      this.report(trail, `replace ${effect.scene}`, found, effect.scene);
    }
    if (effect.kind !== 'opens' && !(effect.kind === 'closes' && this.mayOpen(trail, reached, effect.entityId))) return;
    const { entityId: entity, hop } = effect;
    if (this.allowed.has(entity)) return;
    if (effect.kind === 'closes') this.report(trail, hop, { effect: 'pulse', risk: 'physical', entity }, entity);
    else
      this.report(trail, hop, { effect: effect.opening, risk: effect.risk, entity, because: effect.because }, entity);
  }

  private seeUnread(trail: Trail, effect: Effect & { kind: 'unread' }, run: Run | undefined): void {
    const { unread, hop, reason, voucher, isAimed } = effect;
    const name =
      typeof voucher === 'object' ? (trail.cause ?? trail.routine) : (voucher ?? (isAimed ? undefined : trail.routine));
    if (trail.isVouched || (typeof voucher !== 'object' && this.isVouchedFor(name))) return;
    this.report(trail, hop, { effect: 'unread', risk: 'unknown', unread, because: reason }, name);
    if (trail.guess?.kind !== 'service' && !isAimed) this.met |= this.ground.slice.ofUnread(effect, run);
  }

  private seeLeftOut(trail: Trail, { effect, run }: Reached): void {
    // An opener's relay closes the door too, and a routine that looks at the door first may well be doing that.
    const mayClose = effect.kind === 'opens' && effect.isPulse && run && this.watchesADoor(run);
    if (!trail.defeated || !(effect.kind === 'secures' || mayClose)) return;
    const { routine } = trail.defeated;
    this.report(trail, undefined, { effect: 'defeat', risk: 'security', routine, entity: effect.entityId }, routine);
  }

  private report(trail: Trail, hop: string | undefined, found: Found, allow?: string): void {
    const { guess, when, routine } = trail;
    this.reports += 1;
    // What a guess leads to is not visible, so the owner can vouch for the routine that left it open.
    const isBlamed = guess && !guess.isAimed && (found.effect !== 'unread' || guess.kind === 'service');
    const voucher = (isBlamed && voucherOf(guess)) || allow;
    if (isBlamed) this.blamed.add(voucher);
    const unread: Finding['unread'] = isBlamed && voucher ? { kind: 'template', name: voucher } : found.unread;
    this.findings.add({ routine, ...found, unread, certain: !guess, when, allow: voucher ? [voucher] : [] }, () =>
      hop ? trail.path(hop) : (trail.defeated?.trail ?? trail).path(),
    );
  }

  private isVouchedFor(voucher: string | undefined): boolean {
    return voucher !== undefined && isVouchedFor(this.allowed, voucher);
  }

  /** A routine's "close" cannot be held back at the last moment, as a direct one is. */
  private mayOpen(trail: Trail, { effect, act }: Reached, door: string): boolean {
    const { house } = this.ground.graph;
    const now = closeOf(house, door);
    if (trail.isNow && !this.isSurvey && now === 'closes') return false;
    // An owner's own wiring is trusted with the owner's own "close", as long as something senses the door.
    const isSensed =
      mayOpenOnClose(house, door) === 'home made' && now !== 'doubtful' && !house.attributes(door).assumed_state;
    if (isSensed && !effect.isAimed && !trail.skipsChecks) return false;
    return !(isSensed ? ['closed'] : ['closed', 'unknown']).every((state) => this.isRuledOut(act, door, state));
  }

  /** Whether a condition keeps the step from being reached while the door is in this state. */
  private isRuledOut(act: Act | undefined, door: string, state: string): boolean {
    const view = viewWith(this.ground.graph.site, [door], new Map([[door, state]]));
    for (let rule: Rule | undefined = act?.parent; rule; rule = rule.parent)
      if (rule.if.holds(view) === false) return true;
    return false;
  }

  private watchesADoor(run: Run): boolean {
    const { graph } = this.ground;
    const around = graph.has(run)
      ? graph
          .contextsOf(run)
          .flatMap(({ listener }) => [listener.run.reads, ...(listener.trigger ? [listener.trigger.reads] : [])])
      : [];
    const isDoor = (id: string) =>
      guardOf(graph.house, id) === 'door' || DOOR_SENSORS.has(String(graph.house.attributes(id).device_class));
    return [run.reads, ...around].some((reads) => [...reads.keys()].some((key) => isDoor(entityOf(key) ?? '')));
  }
}

const MOST_SITUATIONS = 16;
const situations = new WeakMap<object, Map<string, DeadEnds>>();

function deadEndsFor({ reactions }: Ground, situation: string): DeadEnds {
  const known = kept(situations, reactions, () => new Map<string, DeadEnds>());
  if (known.size > MOST_SITUATIONS) known.clear();
  return kept(known, situation, () => new WeakMap());
}

/** What an effect passes that the owner could have allowed. */
function hopsOf(effect: Effect): readonly string[] {
  if (effect.kind === 'runs') return [...effect.via, effect.start.id];
  if (effect.kind === 'enables') return [...effect.via, effect.routine];
  return effect.kind === 'changes' ? [...effect.via, effect.entityId] : effect.via;
}

const voucherOf = ({ file, routine }: Guess) => (file === undefined ? routine : importVoucher(file));
