import type { Allowance } from '../storage/tables';

/** "Tuesday 5 January, 14:00", in the house's time. */
export function momentInWords(time: number, timeZone: string): string {
  const format = (instant: number, options: Intl.DateTimeFormatOptions) =>
    new Date(instant).toLocaleString('en-GB', { timeZone, ...options });
  const [year, thisYear] = [time, Date.now()].map((instant) => format(instant, { year: 'numeric' }));
  const day = format(time, { weekday: 'long', day: 'numeric', month: 'long' }).replace(',', '');
  return `${day}${year === thisYear ? '' : ` ${year}`}, ${format(time, { timeStyle: 'short' })}`;
}

/** "Tuesday 5 January, 14:00 to 15:00". */
export function periodInWords(
  { starts_at, expires_at }: Pick<Allowance, 'starts_at' | 'expires_at'>,
  timeZone: string,
): string {
  if (expires_at === null) return 'until it is withdrawn';
  const end = momentInWords(expires_at, timeZone);
  if (starts_at === null) return `until ${end}`;
  const start = momentInWords(starts_at, timeZone);
  return `${start} to ${end.replace(start.replace(/[\d:]+$/, ''), '')}`;
}
