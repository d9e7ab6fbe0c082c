import { type Fields, jinja, type ServiceCall } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { badRequest } from '../errors';
import { DAY, HOUR, HouseClock } from '../reads/house-clock';
import { textsIn } from '../secrets/sources';
import { resolveCall, serviceEntry } from '../writes/prepare-call';
import type { WriteOptions } from '../writes/results';
import { TARGET_KEYS } from '../writes/targets';
import type { Draft } from './draft';
import { freeId } from './editors/new-ids';
import { requireValid } from './editors/routine-config';
import { commit } from './edits/commit';
import { addRevision } from './edits/plan';
import type { WaitingCall } from './types';
import { GRACE_MS, waitingId } from './waiting-id';

const MOST_WAITING = 50;
const SOONEST_MS = 2_000;
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(?:s|secs?|seconds?)$/, 1000],
  [/^(?:m|mins?|minutes?)$/, 60_000],
  [/^(?:h|hrs?|hours?)$/, HOUR],
  [/^(?:d|days?)$/, DAY],
];
const SPAN = /(\d+(?:\.\d+)?) ?([a-z]+)(?:,? (?:and )?)?/g;
const MOMENT =
  /^(\d{4}-\d\d-\d\d|today|tomorrow)?(?:t| | at )?(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?| ?(?=[ap]m)) ?([ap]m|z|[+-]\d\d:?\d\d)?$/;

function afterSpan(text: string, now: number): number | undefined {
  const spans = text.replace(/^(?:in |\+|pt)/, '');
  if (!spans || spans.replace(SPAN, '')) return undefined;
  const lengths = [...spans.matchAll(SPAN)].map(
    ([, count, unit = '']) => Number(count) * Number(UNITS.find(([names]) => names.test(unit))?.[1]),
  );
  return lengths.reduce((sum, length) => sum + length, now) || undefined;
}

function atMoment(text: string, clock: HouseClock, now: number): number | undefined {
  const [, day, hour, minutes = '00', seconds = '00', suffix = ''] = MOMENT.exec(text) ?? [];
  if (!hour || (suffix.endsWith('m') && Number(hour) > 12)) return undefined;
  const hours = suffix.endsWith('m') ? (Number(hour) % 12) + (suffix === 'pm' ? 12 : 0) : Number(hour);
  const on = (date: string) => {
    const stamp = `${date}T${String(hours).padStart(2, '0')}:${minutes}:${seconds}`;
    const wall = Date.parse(`${stamp}Z`);
    // Date.parse rolls 30 February over into March.
    if (Number.isNaN(wall) || !new Date(wall).toISOString().startsWith(date)) return undefined;
    return /^[z+-]/.test(suffix) ? Date.parse(stamp + suffix.toUpperCase()) : clock.fromWall(wall);
  };
  const [today, tomorrow] = [clock.date(now), clock.date(clock.midnight(now, 1))];
  if (day) return on(day === 'today' ? today : day === 'tomorrow' ? tomorrow : day);
  return (on(today) ?? 0) > now ? on(today) : on(tomorrow);
}

/** The instant, to the second. A time without an offset is the house's, and one without a day is the next such. */
export function parseAt(asked: string, clock: HouseClock, now: number): number {
  const text = String(asked).trim().toLowerCase().replace(/\s+/g, ' ');
  const instant = atMoment(text, clock, now) ?? afterSpan(text, now);
  if (!instant)
    throw badRequest(
      'invalid',
      `at "${cleanName(text)}" is not a time. Write it like "in 20m", "22:30" or "${clock.date(now + DAY)}T07:00".`,
    );
  if (instant < now + SOONEST_MS || instant > now + 366 * DAY) {
    throw badRequest(
      'invalid',
      `at must be from 2 seconds to a year ahead. In the house it is now ${clock.format(now)}.`,
    );
  }
  return Math.ceil(instant / 1000) * 1000;
}

function stepOf({ domain, service, data }: ServiceCall, takesTarget: boolean): Fields {
  const isTarget = ([key]: [string, unknown]) => takesTarget && [...TARGET_KEYS, 'exclude'].includes(key);
  const [target, rest] = [
    Object.entries(data).filter(isTarget),
    Object.entries(data).filter((entry) => !isTarget(entry)),
  ];
  return {
    action: `${domain}.${service}`,
    ...(target.length > 0 && { target: Object.fromEntries(target) }),
    ...(rest.length > 0 && { data: Object.fromEntries(rest) }),
  };
}

/** Stores the call as an automation that runs once, so that it is judged as one and outlasts this process. */
export async function callLater(
  draft: Draft,
  asked: ServiceCall,
  when: string,
  { confirmed }: WriteOptions,
): Promise<WaitingCall> {
  const { house, reader } = draft.shop;
  const clock = new HouseClock(house.config.time_zone);
  // "In 20m" counts from when it was asked, since that is the time which the person approved.
  const due = parseAt((typeof confirmed === 'object' && confirmed?.edit?.at) || when, clock, Date.now());
  const call = resolveCall(house, reader, asked);
  const entry = serviceEntry(house, call.domain, call.service);
  if (entry?.response?.optional === false)
    throw badRequest('invalid', 'That service only gives an answer, so call it now.');
  if (textsIn(call.data).some(jinja.isTemplate))
    throw badRequest('invalid', 'A waiting call cannot hold a template. Make an automation.');
  if ((await draft.list('waiting')).length >= MOST_WAITING)
    throw badRequest('invalid', `At most ${MOST_WAITING} calls can wait at once.`);

  const at = clock.format(due);
  const step = stepOf(call, Boolean(entry?.target));
  const name =
    `Once at ${at.slice(0, 19).replace('T', ' ')}: ${step.action} ${textsIn(Object.values(step.target ?? {})).join(' ')}`
      .slice(0, 120)
      .trim();
  const id = waitingId(due);
  const entityId = `automation.${await freeId(draft, { name, wanted: undefined }, (free) => draft.hasEntity(`automation.${free}`))}`;
  const after = {
    id,
    alias: name,
    description: 'An assistant asked for this to run once. Turn it off to cancel it. It is removed afterwards.',
    triggers: [{ trigger: 'time', at: at.slice(11, 19) }],
    conditions: [
      {
        condition: 'template',
        value_template: `{{ ${due / 1000 - 1} <= as_timestamp(now()) < ${(due + GRACE_MS) / 1000} }}`,
      },
    ],
    actions: [step],
  };
  await requireValid(draft, { actions: after.actions });
  await addRevision(draft, { kind: 'automation', id, entityId, name, before: null, after });
  await commit(draft, { confirmed, at });
  return { entity_id: entityId, at };
}
