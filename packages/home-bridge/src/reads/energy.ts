import { HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { fieldsOf } from './entry';

const ELECTRIC = new Set<unknown>(['grid', 'solar']);

/** The grid and solar meters on the owner's energy dashboard. A house has many energy sensors, and these are its totals. */
export async function dashboardMeters(view: HouseView): Promise<string[]> {
  const prefs = await view.query({ type: 'energy/get_prefs' }).catch((error: unknown) => {
    // The dashboard is not loaded, or not set up.
    if (error instanceof HomeBridgeError && error.code === 'call_failed') return undefined;
    throw error;
  });
  const sources = [fieldsOf(prefs).energy_sources].flat().map(fieldsOf);
  return (
    sources
      .filter((source) => ELECTRIC.has(source.type))
      // Older versions nest a grid's meters in lists of flows.
      .flatMap((source) => [source, source.flow_from, source.flow_to].flat().map(fieldsOf))
      .flatMap((flow) => [flow.stat_energy_from, flow.stat_energy_to])
      .filter((id): id is string => typeof id === 'string' && view.states.has(id))
  );
}
