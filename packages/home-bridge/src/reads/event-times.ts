import { fieldsOf, textOf } from './entry';
import { DAY } from './house-clock';

const DATE = /^\d{4}-\d\d-\d\d$/;

/** Home Assistant ends an all-day event on the day after its last, which readers take for one more day. */
export function timesOf(start = '', end = ''): { start: string; end: string; all_day?: true } {
  const last = Math.max(Date.parse(end) - DAY, Date.parse(start));
  if (!DATE.test(start) || Number.isNaN(last)) return { start, end };
  return { start, end: new Date(last).toISOString().slice(0, 10), all_day: true };
}

/** The response of `calendar.get_events`, with each event's times as `timesOf` gives them. */
export function withLastDays(response: unknown): unknown {
  const calendars = Object.entries(fieldsOf(response)).map(([id, calendar]) => {
    const { events, ...rest } = fieldsOf(calendar);
    if (!Array.isArray(events)) return [id, calendar];
    const told = events
      .map(fieldsOf)
      .map((event) => ({ ...event, ...timesOf(textOf(event.start), textOf(event.end)) }));
    return [id, { ...rest, events: told }];
  });
  return Object.fromEntries(calendars);
}
