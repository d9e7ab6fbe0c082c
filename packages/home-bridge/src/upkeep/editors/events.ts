import type { Fields } from '@three-ws/gate';
import { badRequest } from '../../errors';
import { isFields, parseJson } from '../../json';
import { fieldsOf } from '../../reads/entry';
import { DAY, HouseClock } from '../../reads/house-clock';
import type { Editor, Thing } from '../editor';
import { requireKeys, send, type Workshop } from '../workshop';
import { nameIn } from './new-ids';

/* Calendars can only be asked for a period, so an event's id is its calendar, its first day, its uid and its occurrence. */

const LISTED_DAYS = 60;
const SEARCHED_DAYS = 366;
const KEYS = ['calendar', 'summary', 'start', 'end', 'description', 'location'];
const ID = /^(calendar\.\w+)\/(\d{4}-\d\d-\d\d)\/([^/]*)(?:\/(.+))?$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
/** The bits of a calendar's `supported_features`. A change needs all three, or it could not be undone. */
const CAN_EDIT = 1 | 2 | 4;

type Event = Thing & { readonly config: Fields };

const clockOf = ({ house }: Workshop) => new HouseClock(house.config.time_zone);

const canEdit = ({ house }: Workshop, calendar: string) =>
  (Number(house.states.get(calendar)?.attributes.supported_features) & CAN_EDIT) === CAN_EDIT;

async function eventsOf(shop: Workshop, calendar: string, from: number, days: number): Promise<Event[]> {
  if (!shop.house.states.has(calendar)) return [];
  const [start, end] = [from - DAY, from + (days + 1) * DAY].map((instant) => new Date(instant).toISOString());
  const { body } = await shop.house.get(`/api/calendars/${calendar}?start=${start}&end=${end}`);
  const when = (time: unknown) => String(fieldsOf(time).dateTime ?? fieldsOf(time).date);
  return [parseJson(body.toString())]
    .flat()
    .filter(isFields)
    .map(({ uid, recurrence_id, ...event }) => {
      const fields: Fields = { ...event, calendar, start: when(event.start), end: when(event.end) };
      const parts = [uid ?? '', recurrence_id ?? []].flat().map((part) => encodeURIComponent(String(part)));
      return {
        id: [calendar, when(event.start).slice(0, 10), ...parts].join('/'),
        name: String(event.summary),
        details: { start: fields.start },
        config: Object.fromEntries(KEYS.flatMap((key) => (fields[key] ? [[key, fields[key]]] : []))),
      };
    });
}

/** The part of an id that stays when the event moves to another day. */
export const withoutDay = (id: string): string => id.replace(ID, '$1/$3/$4');

async function find(shop: Workshop, id: string): Promise<Event | undefined> {
  const [, calendar, day = '', uid] = ID.exec(id) ?? [];
  if (!calendar || Number.isNaN(Date.parse(day))) return undefined;
  const found = (await eventsOf(shop, calendar, Date.parse(day), 1)).find((event) => event.id === id);
  if (found || !uid) return found;
  const around = await eventsOf(shop, calendar, Date.parse(day) - SEARCHED_DAYS * DAY, 2 * SEARCHED_DAYS);
  return around.find((event) => withoutDay(event.id) === withoutDay(id));
}

/** A day as it is, and a time in the house's zone, as calendars give it back. */
function timeOf(clock: HouseClock, key: string, value: unknown): string {
  const text = String(value).trim().replace(' ', 'T');
  const hasOffset = /(?:Z|[+-]\d\d:\d\d)$/.test(text);
  const instant = Date.parse(DATE.test(text) || hasOffset ? text : `${text}Z`);
  if (!/^\d{4}-/.test(text) || Number.isNaN(instant))
    throw badRequest('invalid', `${key} must be like 2027-03-01 or 2027-03-01T18:30.`);
  return DATE.test(text) ? text : clock.format(hasOffset ? instant : clock.fromWall(instant));
}

export const events: Editor = {
  public: true,
  find,

  async list(shop) {
    const calendars = [...shop.house.states.keys()].filter((id) => id.startsWith('calendar.') && canEdit(shop, id));
    return (await Promise.all(calendars.map((id) => eventsOf(shop, id, Date.now(), LISTED_DAYS)))).flat();
  },

  async read(shop, { id }) {
    const { config } = (await find(shop, id)) ?? {};
    if (!config) return undefined;
    return canEdit(shop, String(config.calendar))
      ? { config }
      : { config, elsewhere: 'Its calendar cannot be edited from Home Assistant.' };
  },

  place: async (draft, config) => ({
    id: `${draft.entityId(nameIn(config, 'calendar'), ['calendar'])}/new/${draft.revisions.length}`,
    name: nameIn(config, 'summary'),
  }),

  async prepare({ shop }, config, { id }, before) {
    requireKeys('An event', config, KEYS);
    const calendar = id.slice(0, id.indexOf('/'));
    if (before && config.calendar !== calendar)
      throw badRequest('invalid', 'An event cannot move to another calendar.');
    if (!canEdit(shop, calendar))
      throw badRequest('invalid', `${calendar} cannot be edited. Try calendar.create_event.`);
    const clock = clockOf(shop);
    const [start, end] = [timeOf(clock, 'start', config.start), timeOf(clock, 'end', config.end)];
    if (DATE.test(start) !== DATE.test(end) || Date.parse(end) <= Date.parse(start)) {
      throw badRequest(
        'invalid',
        'end must come after start, and both be days or both times. An all-day event ends on the day after.',
      );
    }
    return { ...config, summary: nameIn(config, 'summary'), calendar, start, end };
  },

  forGate: async (_draft, { id }) => ({ id: id.slice(0, id.indexOf('/')) }),

  async write(shop, { id, before, after }) {
    const [, , , uid = '', occurrence] = (ID.exec(id) ?? []).map((part) => part && decodeURIComponent(part));
    const entity_id = id.slice(0, id.indexOf('/'));
    const address = { entity_id, ...(before && { uid, recurrence_id: occurrence }) };
    if (!after) return void (await send(shop, { type: 'calendar/event/delete', ...address }));

    const { calendar, start, end, ...texts } = after;
    const thatDay = () => eventsOf(shop, entity_id, Date.parse(String(start)), 1);
    const others = new Set((await thatDay()).map((event) => event.id).filter((other) => other !== id));
    // A text that is left out would stay as it was.
    const cleared = Object.keys(before ?? {})
      .filter((key) => !(key in after))
      .map((key) => [key, '']);
    const event = { ...Object.fromEntries(cleared), ...texts, dtstart: start, dtend: end };
    await send(shop, { type: `calendar/event/${before ? 'update' : 'create'}`, ...address, event });
    return (await thatDay()).find((one) => !others.has(one.id) && one.name === after.summary)?.id;
  },
};
