import type { Fields } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import { parseJson } from '../json';
import { type Entry, fieldsOf, numberOf, textOf } from './entry';
import { timesOf } from './event-times';
import type { Presenter } from './presenter';

export interface Image {
  readonly data: Buffer;
  readonly mimeType: string;
}

/** What an entity holds beyond its state. Read without calling a service, since any call can set off an automation. */
export interface Contents {
  readonly forecast?: unknown;
  readonly items?: unknown;
  readonly completed?: unknown;
  readonly events?: unknown;
  readonly image?: Image;
}

const FORECAST_DAYS = 2;
const CALENDAR_DAYS = 7;
const MAX_LENGTH = 6000;
const MAX_IMAGE_BYTES = 3 * 1024 * 1024;
const IMAGE_TYPE = /^image\/(?:jpeg|png|gif|webp)/;
/** By their bit in `supported_features`, the most compact first. */
const FORECAST_TYPES = [
  [1, 'daily'],
  [4, 'twice_daily'],
  [2, 'hourly'],
] as const;

async function forecast(show: Presenter, { id, live }: Entry, days = FORECAST_DAYS): Promise<Contents> {
  const features = numberOf(live.attributes.supported_features) ?? 0;
  const offered = FORECAST_TYPES.filter(([bit]) => features & bit).map(([, type]) => type);
  const forecast_type = days === 1 ? offered.at(-1) : offered[0];
  if (!forecast_type) return {};
  const query = { type: 'weather/subscribe_forecast', entity_id: id, forecast_type } as const;
  const event = await show.view.firstEvent<{ forecast: Fields[] | null }>(query);
  const end = show.clock.midnight(Date.now(), days);
  const soon = (event.forecast ?? []).filter(({ datetime }) => !(Date.parse(String(datetime)) >= end));
  return { forecast: show.value(soon, MAX_LENGTH) };
}

async function todoItems(show: Presenter, { id }: Entry): Promise<Contents> {
  const { items } = await show.view.query<{ items: Fields[] }>({ type: 'todo/item/list', entity_id: id });
  const describe = ({ summary, due, description }: Fields) =>
    due || description ? { summary, due, description } : summary;
  const done = items.filter(({ status }) => status === 'completed');
  const open = items.filter(({ status }) => status !== 'completed');
  return {
    items: show.value(open.map(describe), MAX_LENGTH),
    completed: done.length > 0 ? show.value(done.map(describe), MAX_LENGTH / 10) : undefined,
  };
}

const timeOf = ({ date, dateTime }: Fields) => textOf(date) ?? textOf(dateTime);

async function calendarEvents(show: Presenter, { id }: Entry, days = CALENDAR_DAYS): Promise<Contents> {
  const [start, end] = [0, days].map((day) => new Date(show.clock.midnight(Date.now(), day)).toISOString());
  const { body } = await show.view.get(`/api/calendars/${id}?start=${start}&end=${end}`);
  const events = [parseJson(body.toString()) ?? []].flat().map((value) => {
    const { summary, start, end, location, description } = fieldsOf(value);
    return {
      summary,
      ...timesOf(timeOf(fieldsOf(start)), timeOf(fieldsOf(end))),
      location: location || null,
      description: description || null,
    };
  });
  const begins = ({ start, all_day }: (typeof events)[number]) =>
    all_day ? show.clock.fromWall(Date.parse(start)) : Date.parse(start);
  events.sort((a, b) => begins(a) - begins(b));
  return { events: show.value(events, MAX_LENGTH) };
}

async function image({ view }: Presenter, { id, domain }: Entry): Promise<Contents> {
  const size = domain === 'camera' ? '?width=1280&height=720' : '';
  const { body, contentType } = await view.get(`/api/${domain}_proxy/${id}${size}`);
  const mimeType = IMAGE_TYPE.exec(contentType.replace('image/jpg', 'image/jpeg'))?.[0];
  if (mimeType && body.length <= MAX_IMAGE_BYTES) return { image: { data: body, mimeType } };
  throw new HomeBridgeError('call_failed', 'The picture is not a JPEG, PNG, GIF or WebP of at most 3 MiB.');
}

export async function contentsOf(show: Presenter, entry: Entry, days: number | undefined): Promise<Contents> {
  if (entry.live.state === 'unavailable') return {};
  switch (entry.domain) {
    case 'weather':
      return forecast(show, entry, days);
    case 'todo':
      return todoItems(show, entry);
    case 'calendar':
      return calendarEvents(show, entry, days);
    case 'camera':
    case 'image':
      return image(show, entry);
    default:
      return {};
  }
}
