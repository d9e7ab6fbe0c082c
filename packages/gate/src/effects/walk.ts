import type { House } from '../house/house';
import { LIMITS, LimitReached } from '../limits';
import type { Change } from '../templates/view';
import { isFields, isText, Vague } from '../values';
import type { Finding, Risk, Step } from '../verdict';
import { mannerOf, type Trail } from './trail';

interface Purpose {
  /** Judge what could ever happen: take every automation to be on and every script to be running. */
  readonly surveying?: boolean;
  /** Visits that are known to find nothing. */
  readonly skipping?: ReadonlySet<string>;
  /** Collect the steps, for a preview. */
  readonly recording?: boolean;
  /** Only note what a routine changes, or what it and the automations that it starts secure. */
  readonly probing?: 'changes' | 'securing';
}

export interface Opening {
  readonly risk: Risk;
  readonly entityId: string;
  /** The last hop of the path, such as `unlock on lock.back_door`. */
  readonly effect: string;
  readonly reason: string;
}

/** One journey through a house's effects, and what it has found. */
export class Walk {
  readonly findings = new Map<string, Finding>();
  readonly steps: Step[] = [];
  /** The definitions that the verdict rests on. */
  readonly followed = new Map<string, unknown>();
  /** The guards that were locked, closed or armed. */
  readonly secured: string[] = [];
  /** The relays and buttons that work a door, in a direction that is not known. */
  readonly pulsed: string[] = [];
  readonly changes: Pick<Change, 'entityId' | 'state'>[] = [];
  /** Whether an opening was let through on the owner's word. */
  openedAllowed = false;
  readonly visited = new Set<string>();

  constructor(
    readonly house: House,
    readonly purpose: Purpose = {},
    private readonly budget = { left: LIMITS.work + LIMITS.workPerEntity * house.facts.states.size },
  ) {}

  /** A side walk that shares this one's budget. */
  probe(probing: Purpose['probing']): Walk {
    return new Walk(this.house, { surveying: true, probing }, this.budget);
  }

  spend(work = 1): void {
    this.budget.left -= work;
    if (this.budget.left < 0) throw new LimitReached();
  }

  /** True the first time only, which is what ends cycles. */
  firstVisit(trail: Trail, what: string): boolean {
    const key = mannerOf(trail) + what;
    return !this.visited.has(key) && !this.purpose.skipping?.has(key) && Boolean(this.visited.add(key));
  }

  /** Equal for equal values. Paid for from the budget, since variables can double a value at every step. */
  keyOf(value: unknown, depth = 0): string {
    if (depth > 2 * LIMITS.nesting) throw new LimitReached();
    this.spend(0.25);
    if (value instanceof Vague) return `?${this.keyOf(value.bounds, depth + 1)}`;
    if (Array.isArray(value) && value.every(isText)) {
      this.spend(0.25 * value.length);
      return JSON.stringify(value);
    }
    if (Array.isArray(value)) return `[${value.map((item) => this.keyOf(item, depth + 1))}]`;
    if (!isFields(value)) return String(JSON.stringify(value));
    return `{${Object.entries(value).map(([key, item]) => JSON.stringify(key) + this.keyOf(item, depth + 1))}}`;
  }

  isAllowed(entityId: string): boolean {
    return this.house.facts.allowed.has(entityId);
  }

  /** Whether an automation is enabled, or a script is running. */
  isOn(entityId: string): boolean {
    return this.purpose.surveying || this.house.facts.states.get(entityId)?.state === 'on';
  }

  /** Something that can be seen to open. Only allowing that very entity lets it through. */
  opens(trail: Trail, { risk, entityId, effect, reason }: Opening): void {
    this.openedAllowed ||= this.isAllowed(entityId);
    if (this.isAllowed(entityId) || (trail.guessed && trail.vouched)) return;
    const path = [...trail.path, effect];
    if (!trail.guessed) this.add({ risk, targets: [entityId], path, reason: `would ${reason}`, allow: [entityId] });
    else
      this.add({
        risk: 'unknown',
        targets: [entityId],
        path,
        reason: `could ${reason}`,
        allow: [trail.routine ?? entityId],
      });
  }

  /** Something whose effect cannot be read. `voucher` is what the owner could allow to vouch for it. */
  cannotRead(trail: Trail, effect: string, reason: string, voucher = trail.routine): void {
    if (trail.vouched || trail.lenient || (voucher && this.isAllowed(voucher))) return;
    const ids = voucher ? [voucher] : [];
    const path = trail.path.at(-1) === effect ? trail.path : [...trail.path, effect];
    this.add({ risk: 'unknown', targets: ids, path, reason, allow: ids });
  }

  add(finding: Finding): void {
    const key = `${finding.reason} ${finding.allow}`;
    const known = this.findings.get(key);
    if (!known || finding.path.length < known.path.length) this.findings.set(key, finding);
  }
}
