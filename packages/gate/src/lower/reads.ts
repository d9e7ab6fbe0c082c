/**
 * A stretch of a run between two of its actions, in which no state can change. In
 * `[flag is on, delay, flag is off]` the two conditions are read at different moments, so both can hold.
 */
export interface Moment {
  /** The run has not paused yet, so the change that started it still stands. */
  readonly isEarly: boolean;
}

/**
 * What something depends on, and when it looked: null if at several moments, or in another run. A key is an entity id or a
 * glob such as `light.*` for the state alone, the same after `details:` for attributes too, or one of those below.
 */
export type Reads = ReadonlyMap<string, Moment | null>;

/** Data that the caller chose. */
export const CALLER = 'caller:';
/** The `trigger` variable. */
export const TRIGGER = 'trigger:';

export const detailsKey = (key: string) => `details:${key}`;
/** `type` may be a glob. */
export const eventKey = (type: string) => `event:${type}`;
/** A script's being stopped or kept busy, which returns to whoever waits for it. */
export const cutShortKey = (script: string) => `cut short:${script}`;
/** A queued script's being kept busy, which keeps whoever calls it waiting. */
export const heldUpKey = (script: string) => `held up:${script}`;
/** A file of macros, which cannot be read and so may read anything. */
export const importKey = (file: string) => `import:${file}`;

export const EVERYTHING = detailsKey('*');
export const ANY_ENTITY: readonly string[] = ['*', EVERYTHING];

/** The entity or glob behind a key, if there is one. */
export function entityOf(key: string): string | undefined {
  const bare = key.startsWith('details:') ? key.slice('details:'.length) : key;
  return bare.includes(':') ? undefined : bare;
}

export const NO_READS: Reads = new Map();

export function reading(keys: Iterable<string>, moment: Moment | null = null): Reads {
  const reads = new Map<string, Moment | null>();
  for (const key of keys) reads.set(key, moment);
  return reads;
}

export function addRead(reads: Map<string, Moment | null>, key: string, moment: Moment | null): void {
  reads.set(key, reads.has(key) && reads.get(key) !== moment ? null : moment);
}

/** It is the first of them, not a copy, unless the others add to that. */
export function union(all: readonly Reads[]): Reads {
  let first = NO_READS;
  let copy: Map<string, Moment | null> | undefined;
  for (const reads of all) {
    if (first.size === 0) first = reads;
    if (reads === first) continue;
    for (const [key, moment] of reads) {
      const known = (copy ?? first).get(key);
      if (known === moment || known === null) continue;
      copy ??= new Map(first);
      addRead(copy, key, moment);
    }
  }
  return copy ?? first;
}

export const touches = (reads: Reads, keys: readonly string[]): boolean =>
  reads.size > 0 && keys.some((key) => reads.has(key));

/** The one moment at which any of these keys is read, or null if there are several. */
export function momentOf(reads: Reads, keys: readonly string[]): Moment | null {
  const moments = new Set(keys.filter((key) => reads.has(key)).map((key) => reads.get(key)));
  return (moments.size === 1 && [...moments][0]) || null;
}

export function matchesGlob(glob: string, text: string): boolean {
  const star = glob.indexOf('*');
  if (star < 0) return glob === text;
  return text.length >= glob.length - 1 && text.startsWith(glob.slice(0, star)) && text.endsWith(glob.slice(star + 1));
}
