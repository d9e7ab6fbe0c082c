import { own } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { fieldsOf, textOf } from './entry';

/** A statistic on the energy dashboard, and what it counts there. */
export interface Meter {
  readonly id: string;
  readonly role: string;
}

const ELECTRIC = ['grid', 'solar', 'battery', 'home'];
/** The types of source that each word asks for. */
const SOURCES: Readonly<Record<string, readonly string[]>> = {
  energy: [...ELECTRIC, 'gas', 'water'],
  electricity: ELECTRIC,
  grid: ['grid'],
  solar: ['solar'],
  gas: ['gas'],
  water: ['water'],
};
const ASKING = /^(?:total )?([a-z]+)(?: (?:use|used|usage|consumption|production|dashboard))?$/;

/** Such as "from grid" for `stat_energy_from`, or "battery to home" for `stat_energy_to_home`. */
function roleOf(type: string, key: string): string | undefined {
  const [, way, other] = /^stat_energy_(from|to)(?:_([a-z]+))?$/.exec(key) ?? [];
  if (!way) return undefined;
  if (other) return `${type} ${way} ${other}`;
  return ['solar', 'gas', 'water'].includes(type) ? type : `${way} ${type}`;
}

/** The meters on the owner's energy dashboard that a word asks for. A house has many, and these are its totals. */
export async function dashboardMeters(view: HouseView, text: string): Promise<Meter[]> {
  const types = own(SOURCES, ASKING.exec(text.trim().toLowerCase())?.[1] ?? '');
  if (!types) return [];
  const prefs = await view.query({ type: 'energy/get_prefs' }).catch((error: unknown) => {
    // The dashboard is not loaded, or not set up.
    if (error instanceof HomeBridgeError && error.code === 'call_failed') return undefined;
    throw error;
  });
  return [fieldsOf(prefs).energy_sources]
    .flat()
    .map(fieldsOf)
    .filter(({ type }) => types.includes(String(type)))
    .flatMap((source) =>
      // Older versions nest a grid's meters in lists of flows.
      [source, source.flow_from, source.flow_to]
        .flat()
        .flatMap((flow) => Object.entries(fieldsOf(flow)))
        .flatMap(([key, value]) => {
          const [id, role] = [textOf(value), roleOf(String(source.type), key)];
          return id && role ? { id, role } : [];
        }),
    );
}
