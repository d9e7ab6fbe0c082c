import type { Allowance } from '../storage/tables';

/** "Tuesday 5 January, 14:00 to 15:00", in the house's time. */
export function periodInWords(
  { starts_at, expires_at }: Pick<Allowance, 'starts_at' | 'expires_at'>,
  timeZone: string,
): string {
  if (expires_at === null) return 'until it is withdrawn';
  const format = (time: number, options: Intl.DateTimeFormatOptions) =>
    new Date(time).toLocaleString('en-GB', { timeZone, ...options });
  const year = (time: number) => format(time, { year: 'numeric' });
  const day = (time: number) =>
    format(time, { weekday: 'long', day: 'numeric', month: 'long' }) +
    (year(time) === year(Date.now()) ? '' : ` ${year(time)}`);
  const hour = (time: number) => format(time, { timeStyle: 'short' });
  const end = `${day(expires_at)}, ${hour(expires_at)}`;
  if (starts_at === null) return `until ${end}`;
  return `${day(starts_at)}, ${hour(starts_at)} to ${day(starts_at) === day(expires_at) ? hour(expires_at) : end}`;
}
