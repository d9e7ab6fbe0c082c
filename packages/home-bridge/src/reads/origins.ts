import { cleanName, fold, nearest, readAlike, wordsOf } from '@three-ws/names';
import { badRequest } from '../errors';
import type { DeviceRecord, HouseView } from '../house/view';
import { redactText } from '../redaction';
import type { Directory } from './directory';
import type { Entry } from './entry';

/* Where an entity comes from and how it is filed. Names are as the house wrote them. */

export const deviceOf = (view: HouseView, { record }: Pick<Entry, 'record'>): DeviceRecord | undefined =>
  view.devices.get(record?.device_id ?? '');

export const deviceName = (device: DeviceRecord | undefined): string | undefined =>
  device?.name_by_user ?? device?.name ?? undefined;

export const integrationOf = (view: HouseView, { id, record }: Entry): string | undefined =>
  record?.platform ?? view.sources[id]?.domain;

/** Its own labels, and those of its device and room, as when a label is the target of a call. */
export function labelIdsOf(view: HouseView, entry: Entry): string[] {
  return [...new Set([entry.record, deviceOf(view, entry), entry.area].flatMap((holder) => holder?.labels ?? []))];
}

/** Each is a name or an id. */
export interface OriginFilters {
  readonly device?: string;
  readonly integration?: string;
  readonly label?: string;
}

const MAX_CANDIDATES = 20;

/** The ids that a text means, by the surest rule that fits any. A slip must not read as "there are none". */
function idsCalled(what: string, text: string, names: ReadonlyMap<string, string>): Set<string> {
  const [folded, words] = [fold(text), wordsOf(text)];
  const tests: ((id: string, name: string) => boolean)[] = [
    (id, name) => id === text || fold(name) === folded,
    (_, name) => readAlike(name, text),
    (_, name) => words.length > 0 && words.every((word) => wordsOf(name).includes(word)),
  ];
  for (const test of tests) {
    const found = [...names].filter(([id, name]) => test(id, name));
    if (found.length > 0) return new Set(found.map(([id]) => id));
  }
  const known = [...new Set(names.values())].map((name) => cleanName(redactText(name)));
  const near = nearest(text, known);
  const candidates = (near.length > 0 ? near : known).slice(0, MAX_CANDIDATES);
  throw badRequest('not_found', `No ${what} is called "${cleanName(text)}".`, candidates);
}

export function originTest({ view, entries }: Directory, filters: OriginFilters): (entry: Entry) => boolean {
  const called = (what: keyof OriginFilters, names: () => (readonly [string, string])[]) => {
    const text = filters[what]?.trim();
    return text ? idsCalled(what, text, new Map(names())) : undefined;
  };
  const devices = called('device', () => [...view.devices].map(([id, device]) => [id, deviceName(device) ?? id]));
  const labels = called('label', () => [...view.labels].map(([id, { name }]) => [id, name]));
  const integrations = called('integration', () =>
    [...entries.values()].flatMap((entry) => integrationOf(view, entry) ?? []).map((name) => [name, name]),
  );
  const isOnDevice = (device: DeviceRecord | undefined) =>
    [device?.id, device?.parent_device_id].some((id) => devices?.has(id ?? ''));
  return (entry) =>
    (!devices || isOnDevice(deviceOf(view, entry))) &&
    (!integrations || integrations.has(integrationOf(view, entry) ?? '')) &&
    (!labels || labelIdsOf(view, entry).some((id) => labels.has(id)));
}
