const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Every zone changes its offset on a quarter of an hour. */
const OFFSET_STEP = 15 * MINUTE;
const MAX_KEPT_OFFSETS = 200;

interface Offset {
  readonly offset: number;
  readonly label: string;
}

/** Tells and reads time as one house does. Instants are milliseconds since 1970. */
export class HouseClock {
  readonly zone: string;
  #format: Intl.DateTimeFormat | undefined;
  readonly #offsets = new Map<number, Offset>();

  constructor(zone: string) {
    this.zone = zone;
  }

  /** Such as `2027-01-02T17:30:05+01:00`. */
  format(instant: number, { milliseconds = false } = {}): string {
    const { offset, label } = this.#offsetAt(instant);
    return new Date(instant + offset).toISOString().slice(0, milliseconds ? -1 : -5) + label;
  }

  /** Such as `2027-01-02`. */
  date(instant: number): string {
    return this.format(instant).slice(0, 10);
  }

  /** When the house's clocks show this wall time, given as if it were UTC. */
  fromWall(wall: number): number {
    const before = this.#offsetAt(wall - DAY).offset;
    const after = this.#offsetAt(wall + DAY).offset;
    // A time that a change of offset repeats or skips is read with the offset before it.
    const fits = (offset: number) => this.#offsetAt(wall - offset).offset === offset;
    return wall - (fits(before) || !fits(after) ? before : after);
  }

  /** The midnight that starts the day `days` after the one holding `instant`. */
  midnight(instant: number, days = 0): number {
    return this.fromWall(Date.parse(this.date(instant)) + days * DAY);
  }

  #offsetAt(instant: number): Offset {
    const step = Math.floor(instant / OFFSET_STEP);
    let known = this.#offsets.get(step);
    if (!known) {
      const offset = this.#lookUp(instant);
      known = { offset, label: (offset < 0 ? '-' : '+') + new Date(Math.abs(offset)).toISOString().slice(11, 16) };
      if (this.#offsets.size === MAX_KEPT_OFFSETS) this.#offsets.clear();
      this.#offsets.set(step, known);
    }
    return known;
  }

  #lookUp(instant: number): number {
    // Intl takes 20 ms and 7 MB to load, which a process that runs in the house's zone can save.
    if (process.env.TZ === this.zone) return -new Date(instant).getTimezoneOffset() * MINUTE;
    this.#format ??= new Intl.DateTimeFormat('en-US', { timeZone: this.zone, timeZoneName: 'longOffset' });
    const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(this.#format.format(instant)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  }
}
