import { usedBy } from '@three-ws/gate';
import { badRequest, HomeBridgeError } from '../errors';
import { REDACTED } from '../redaction';
import { type Contents, contentsOf } from './contents';
import { type Entry, numberOf } from './entry';
import { type EntitySummary, summariseEntity } from './list';
import { deviceName, deviceOf, integrationOf, labelIdsOf } from './origins';
import { label, type Presenter } from './presenter';
import { type Routine, routineOf } from './routine';
import { servicesOf } from './services';

export interface DetailOptions {
  /** How many days of forecast or calendar events, today included. A forecast for one day is hourly if it can be. */
  readonly days?: number;
}

export interface EntityDetails extends EntitySummary, Contents, Routine {
  /** When the state last changed. */
  readonly since: string;
  readonly device?: string;
  readonly device_id?: string;
  /** The device's maker and model. */
  readonly model?: string;
  readonly integration?: string;
  /** Its own, its device's and its room's. */
  readonly labels?: readonly string[];
  readonly attributes?: unknown;
  /** Each service of its domain that it supports, with the fields. A star marks a required one. */
  readonly services?: unknown;
  /** The scripts, scenes, automations and groups that mention it. */
  readonly used_by?: unknown;
  /** Why it is guarded, when that is through something else. */
  readonly opens?: unknown;
  /** Why its contents or runs are missing. */
  readonly problem?: string;
}

const MAX_DAYS = 90;
/** Shown elsewhere, or of use only to Home Assistant's own pages. */
const NOISE =
  /^(?:friendly_name|unit_of_measurement|supported_features|icon|attribution|editable|hs_color|xy_color|access_token|entity_picture(?:_local)?)$/;
/** A calendar's attributes repeat its next event. */
const REPEATED =
  /^calendar (?:message|all_day|start_time|end_time|location|description)$|^(?:script|automation) (?:mode|current)$/;

export function checkDays({ days }: DetailOptions): void {
  if (days === undefined || (Number.isInteger(days) && days >= 1 && days <= MAX_DAYS)) return;
  throw badRequest('invalid', `days must be a whole number from 1 to ${MAX_DAYS}.`);
}

function attributesOf({ view }: Presenter, { id, domain, live: { attributes } }: Entry): [string, unknown][] {
  const brightness = domain === 'light' ? numberOf(attributes.brightness) : undefined;
  const withUnits = {
    ...(/^(?:climate|water_heater)$/.test(domain) && { temperature_unit: view.config.unit_system.temperature }),
    ...attributes,
    ...('options' in attributes && view.secrets.entities.has(id) && { options: REDACTED }),
    ...(brightness !== undefined && { brightness_pct: Math.round(brightness / 2.55) }),
  };
  return Object.entries(withUnits).filter(
    ([key, value]) => value !== null && !NOISE.test(key) && !REPEATED.test(`${domain} ${key}`),
  );
}

function originOf({ view }: Presenter, entry: Entry) {
  const device = deviceOf(view, entry);
  const shown = (text: string | undefined) => (text ? label(text) : undefined);
  const labels = labelIdsOf(view, entry).map((id) => label(view.labels.get(id)?.name ?? id));
  return {
    device: shown(deviceName(device)),
    device_id: device?.id,
    model: shown([device?.manufacturer, device?.model].filter(Boolean).join(' ')),
    integration: shown(integrationOf(view, entry)),
    labels: labels.length > 0 ? labels : undefined,
  };
}

/** A camera that is off, or a socket that is down, still leaves the rest worth telling. */
async function orProblem<Part>(reading: Promise<Part>): Promise<Part | { problem: string }> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof HomeBridgeError) return { problem: label(error.message, 300) };
    throw error;
  }
}

export async function entityDetails(show: Presenter, entry: Entry, { days }: DetailOptions): Promise<EntityDetails> {
  const { view, clock } = show;
  const waysIn = await view.waysIn([entry.id]);
  const { id, live } = entry;
  const attributes = attributesOf(show, entry);
  const users = usedBy(view.house, id);
  const paths = waysIn(id).flatMap(({ path }) =>
    path.length > 1 ? path.map((hop) => label(hop, 200)).join(' > ') : [],
  );
  return {
    ...summariseEntity(show, entry, waysIn),
    since: clock.format(live.changedAt),
    ...originOf(show, entry),
    attributes: attributes.length > 0 ? show.value(Object.fromEntries(attributes), 4000) : undefined,
    services: show.value(servicesOf(view, entry), 3000),
    used_by: users.length > 0 ? show.value(users, 2000) : undefined,
    opens: paths.length > 0 ? show.value([...new Set(paths)], 1500) : undefined,
    ...(await orProblem(routineOf(show, entry))),
    ...(await orProblem(contentsOf(show, entry, days))),
  };
}
