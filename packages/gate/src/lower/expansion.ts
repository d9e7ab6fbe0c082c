import type { Guard } from '../devices';
import type { Fields } from '../facts';
import { partly, type Value } from '../jinja';
import { domainOf } from '../values';
import type { Opening, Risk, Unread } from '../verdict';
import type { Consequence, Effect, Outcome, Route, Site } from './model';
import { NO_READS } from './reads';

/** Collects the effects of one step. */
export interface Expansion {
  readonly site: Site;
  readonly effects: Effect[];
  /** That of the run whose step it is. */
  readonly depth: number;
  /** The caller made this very call, or wrote the definition that holds it. */
  readonly isCallers: boolean;
  /** The caller's definition will run at some other time. */
  readonly isSaved?: boolean;
  /** Only the runs that it starts are of interest. */
  readonly wantsRuns?: boolean;
}

/** A service on one entity. */
export interface Operation {
  readonly entityId: string;
  readonly service: string;
  readonly data: Outcome;
  readonly route: Route;
  /** For a scene's member: what the scene holds for it, as a preview shows it. */
  readonly written?: Fields;
}

export const plainData = (value: Value, reads = NO_READS): Outcome => ({ value, reads, fails: 'never' });

export const NO_DATA = plainData({});

export function emit({ effects, site }: Expansion, route: Route, consequence: Consequence): void {
  site.budget.spendOnEffect();
  const { via, guess, isAimed, isLate, isSecuring } = route;
  effects.push(Object.assign({ via, guess, isAimed, isLate, isSecuring }, consequence));
}

export const through = (route: Route, hop: string): Route => ({ ...route, via: [...route.via, hop] });

export const guessing = (route: Route, guess: Route['guess'] = 'target'): Route => ({
  ...route,
  guess: route.guess ?? guess,
});

export function unread(
  kind: Unread['kind'],
  name: string,
  hop: string,
  reason: string,
  voucher?: string,
): Consequence & { kind: 'unread' } {
  return { kind: 'unread', unread: { kind, name }, hop, reason, voucher };
}

const OPENINGS: Readonly<Record<Guard, readonly [Opening, Risk]>> = {
  lock: ['unlock', 'security'],
  alarm: ['disarm', 'security'],
  camera: ['blind', 'security'],
  door: ['open', 'physical'],
  valve: ['open', 'physical'],
};

export function openingOf(guard: Guard, entityId: string, hop: string): Consequence & { kind: 'opens' } {
  const [opening, risk] = OPENINGS[guard];
  return { kind: 'opens', opening, risk, entityId, hop };
}

/** Reports an entity or named service that the owner or the tripwire has marked as a way in. */
export function emitIfMarked(expansion: Expansion, route: Route, entityId: string, hop: string): void {
  if (!expansion.site.house.facts.guarded.has(entityId)) return;
  const because = 'which is marked as a way in';
  emit(expansion, route, {
    kind: 'opens',
    opening: 'operate',
    risk: 'physical',
    entityId,
    hop,
    because,
    isPulse: true,
  });
}

interface Announced {
  readonly action: string;
  /** Undefined for a service that takes no target. */
  readonly targets?: readonly string[];
  readonly data: Value;
  /** The data as a preview shows it. A call that Home Assistant only passes on is not shown. */
  readonly written?: Fields;
  /** The targets that a preview shows, if some are only possible. */
  readonly shown?: readonly string[];
}

/** Every call fires `call_service`, so any service can start an automation. */
export function announce(
  expansion: Expansion,
  route: Route,
  { action, targets, data, written, shown }: Announced,
): void {
  const domain = domainOf(action);
  const event = { domain, service: action.slice(domain.length + 1), service_data: targets ? ANY_DATA : data };
  const step = written && { action, targets: shown ?? targets ?? [], data: written };
  emit(expansion, route, { kind: 'fires', type: 'call_service', data: event, hop: action, targets, step });
}

const ANY_DATA = partly({});
