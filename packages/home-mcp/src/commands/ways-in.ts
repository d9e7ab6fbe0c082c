import {
  blindSpots,
  type Finding,
  type Guard,
  guardOf,
  hiddenDrives,
  membersOf,
  type Risk,
  surveyHouse,
} from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { cleanName, fold } from '@three-ws/names';
import { type Asked, askedOf } from './questions';
import { cleaned, type Named } from './wording';

export interface Route {
  /** What an assistant would operate. */
  readonly from: string;
  readonly path: readonly string[];
  readonly reason: string;
  /** The whole setting that would let it run, or null if none can. */
  readonly allow: string | null;
}

/** What the gate makes of a house. */
export interface WaysIn {
  readonly house: string;
  /** False without an administrator's token, when scripts and automations cannot be read. */
  readonly complete: boolean;
  /** Every lock, door, alarm, valve and camera, whether or not it is allowed. */
  readonly guards: readonly (Named & { readonly kind: Guard })[];
  /** Each thing that can be opened, with every route to it. */
  readonly openings: readonly (Named & { readonly risk: Risk; readonly routes: readonly Route[] })[];
  readonly unreadable: readonly (Named & { readonly routes: readonly Route[] })[];
  readonly allowed: readonly Named[];
  /** Sensors that can set off an opening, and whose inputs cannot be read. */
  readonly blind_spots: readonly (Named & { readonly paths: readonly (readonly string[])[] })[];
  /** Locks and doors that are worked by controls which cannot be read. */
  readonly hidden_drives: readonly Named[];
  /** Not guarded, but perhaps a way in that only the owner can recognise. */
  readonly unguarded: readonly (Named & { readonly guard: string })[];
  /** Those that free the most come first. */
  readonly questions: readonly Asked[];
}

const GUARDED_DEVICE = /^(?:lock|cover|valve|alarm_control_panel)\./;
const SUGGESTIVE = /\b(?:relay|relais|rele|strike|buzzer|latch|opener|intercom|door|gate|garage)\b/;

export function findWaysIn(view: HouseView): WaysIn {
  const named = (entity_id: string): Named => {
    const name = view.states.get(entity_id)?.attributes.friendly_name;
    return { entity_id, name: typeof name === 'string' ? cleanName(name) : entity_id };
  };
  const survey = surveyHouse(view.house);
  const openings = new Map<string, Named & { risk: Risk; routes: Route[] }>();
  const unreadable: WaysIn['unreadable'][number][] = [];

  for (const { entityId, findings } of survey) {
    const toRoute = ({ path, reason, allow }: Finding): Route => ({
      from: entityId,
      path,
      reason,
      allow: allow.length > 0 ? extend('HOME_ALLOWED_ENTITIES', view.allowed, allow) : null,
    });
    const unknown = findings.filter(({ risk }) => risk === 'unknown');
    if (unknown.length > 0) unreadable.push({ ...named(entityId), routes: unknown.map(toRoute) });
    for (const finding of findings.filter(({ risk }) => risk !== 'unknown')) {
      for (const target of finding.targets) {
        const opening = openings.get(target) ?? { ...named(target), risk: finding.risk, routes: [] };
        opening.routes.push(toRoute(finding));
        openings.set(target, opening);
      }
    }
  }

  const held = new Set(survey.filter(({ findings }) => findings.length > 0).map(({ entityId }) => entityId));
  const free = [...view.states.keys()].filter(
    (id) => !held.has(id) && !view.allowed.has(id) && !guardOf(view.house, id),
  );
  return cleaned({
    house: cleanName(view.config.location_name),
    complete: view.isAdmin,
    guards: [...view.states.keys()].sort().flatMap((id) => {
      const kind = guardOf(view.house, id);
      return kind ? { ...named(id), kind } : [];
    }),
    openings: [...openings.values()]
      .sort(byId)
      .map((opening) => ({ ...opening, routes: ownRoutes(opening.routes, openings) })),
    unreadable: unreadable.sort(byId),
    allowed: [...view.allowed].map(named),
    blind_spots: blindSpots(view.house)
      .map(({ entityId, findings }) => ({ ...named(entityId), paths: findings.map(({ path }) => path) }))
      .sort(byId),
    hidden_drives: hiddenDrives(view.house).map(named).sort(byId),
    unguarded: free
      .filter((id) => couldBeAWayIn(id, view))
      .map((id) => ({ ...named(id), guard: extend('HOME_GUARDED_ENTITIES', view.guarded, [id]) }))
      .sort(byId),
    questions: askedOf(view.house),
  });
}

/** Shortest first, and without those that only follow from another opening, under which they are listed already. */
function ownRoutes(routes: readonly Route[], openings: ReadonlyMap<string, unknown>): Route[] {
  const own = routes.filter(
    ({ path }) => !path.slice(1, -1).some((hop) => GUARDED_DEVICE.test(hop) && openings.has(hop)),
  );
  return (own.length > 0 ? own : routes).toSorted((a, b) => a.path.length - b.path.length);
}

/** A cover of no known kind, or a switch or button whose name hints at a door. */
function couldBeAWayIn(entityId: string, view: HouseView): boolean {
  const attributes = view.states.get(entityId)?.attributes ?? {};
  if (entityId.startsWith('cover.')) return !attributes.device_class && membersOf(view.house, entityId).length === 0;
  return /^(?:switch|button)\./.test(entityId) && SUGGESTIVE.test(fold(`${entityId} ${attributes.friendly_name}`));
}

/** The setting as it would have to be written, with what it already holds. */
function extend(setting: string, current: ReadonlySet<string>, added: readonly string[]): string {
  return `${setting}=${[...new Set([...current, ...added])].join(',')}`;
}

function byId(a: Named, b: Named): number {
  return a.entity_id < b.entity_id ? -1 : 1;
}
