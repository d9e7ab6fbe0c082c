import { isDeepStrictEqual } from 'node:util';
import type { HomeBridge, HomeBridgeError } from '@three-ws/home-bridge';
import { progress, type TestHouse } from '@three-ws/home-test-instance';
import { openLibrary } from '../subjects/ours';
import { editorFiles, type Routine } from './editor-files';

const AT_A_TIME = 20;
const MARKS = {
  automation: ['description', 'Looked after'],
  script: ['description', 'Looked after'],
  scene: ['icon', 'mdi:broom'],
} as const;
/** Home Assistant's editor stores these keys in today's spelling. */
const RESPELT: Record<string, string> = {
  service: 'action',
  actions: 'action',
  platform: 'trigger',
  triggers: 'trigger',
  conditions: 'condition',
};

export interface RoundTrips {
  routines: number;
  /** Saved with one field changed, and undone, with everything else equal both times. */
  exact: number;
  /** Each with its routine, and the reason or the place. */
  held: string[][];
  refused: string[][];
  altered: string[][];
}

/** The first place at which two parsed YAML values differ. */
function difference(before: unknown, after: unknown, path = ''): string | undefined {
  const partsOf = (value: unknown) =>
    value instanceof Map || Array.isArray(value)
      ? new Map([...value.entries()].map(([key, part]) => [Object.hasOwn(RESPELT, key) ? RESPELT[key] : key, part]))
      : undefined;
  const [was, is] = [partsOf(before), partsOf(after)];
  if (!was || !is) return isDeepStrictEqual(before, after) ? undefined : path || '/';
  for (const key of new Set([...was.keys(), ...is.keys()])) {
    const found = difference(was.get(key), is.get(key), `${path}/${key}`);
    if (found) return found;
  }
  return undefined;
}

async function tripsOf(
  home: HomeBridge,
  stored: () => Promise<unknown[]>,
  some: readonly Routine[],
  tally: RoundTrips,
) {
  const nameOf = ({ kind, id }: Routine) => `${kind} ${id}`;
  /** What the gate holds is counted, and then approved. */
  const approving = <Result>(routine: Routine, edit: (options: { confirmed?: true }) => Promise<Result>) =>
    edit({}).catch((error: HomeBridgeError) => {
      if (!error.pending) throw error;
      if (!tally.held.some(([name]) => name === nameOf(routine)))
        tally.held.push([nameOf(routine), error.pending.path]);
      return edit({ confirmed: true });
    });

  const first = await stored();
  const made = new Map<Routine, string>();
  for (const routine of some) {
    const { kind, id } = routine;
    try {
      const { config, version } = await home.getConfig({ kind, id });
      // A config that is too large for one answer is changed without being sent back.
      const asRead = JSON.stringify(config).includes('read with path') ? {} : Object(config);
      const change = { kind, op: 'update', id, config: asRead, version: String(version) } as const;
      if ((await home.changeConfig([change])).change_id) tally.altered.push([nameOf(routine), 'saved with no change']);
      const marked = { ...change, config: { ...asRead, ...Object.fromEntries([MARKS[kind]]) } };
      made.set(
        routine,
        String((await approving(routine, (options) => home.changeConfig([marked], options))).change_id),
      );
    } catch (error) {
      tally.refused.push([nameOf(routine), String(error instanceof Error && error.message)]);
    }
  }
  const saved = await stored();
  for (const [routine, id] of made) await approving(routine, (options) => home.undoChange(id, options));
  const undone = await stored();

  for (const [at, routine] of some.entries()) {
    const was = first[at];
    const expected = made.has(routine) && was instanceof Map ? new Map([...was, MARKS[routine.kind]]) : was;
    const place = difference(expected, saved[at]) ?? difference(was, undone[at]);
    if (place) tally.altered.push([nameOf(routine), place]);
    else if (made.has(routine)) tally.exact++;
  }
}

/** Reads each routine, sends it back as it is, saves it with one field changed, and undoes that. The files are the judge. */
export async function roundTrips(house: TestHouse, { quick }: { quick: boolean }): Promise<RoundTrips> {
  const files = await editorFiles(house);
  const home = await openLibrary({ house, own: (resource) => resource });
  const { routines } = files;
  const tally: RoundTrips = { routines: routines.length, exact: 0, held: [], refused: [], altered: [] };
  try {
    for (let start = 0; start < routines.length; start += AT_A_TIME) {
      const some = routines.slice(start, start + AT_A_TIME);
      await files.open(some, quick);
      await tripsOf(home, () => files.stored(some), some, tally);
      progress(`${start + some.length} of ${routines.length} routines tried, ${tally.exact} of them exact.`);
    }
  } finally {
    home.close();
    await files.close();
  }
  return tally;
}
