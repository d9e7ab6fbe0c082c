import { fold, WordIndex } from '@three-ws/names';
import type { HouseView } from '../house/view';
import type { Period } from './period';
import { label } from './presenter';
import { unlessAbsent } from './recorder';
import { readStatistics, type Series } from './series';

/** A row of `recorder/list_statistic_ids`. It may have no entity, as with the figures that a supplier sends. */
export interface Statistic {
  readonly statistic_id: string;
  readonly name?: string | null;
  readonly has_sum: boolean;
  readonly mean_type?: number;
  readonly display_unit_of_measurement?: string | null;
}

const CIRCULAR_MEAN = 2;

export async function listStatistics(view: HouseView): Promise<Statistic[]> {
  return (await unlessAbsent(view.query<Statistic[]>({ type: 'recorder/list_statistic_ids' }))) ?? [];
}

/** The statistics with no entity that have this id, or else this name, or else all its words. */
export function statisticsNamed(view: HouseView, all: readonly Statistic[], text: string): readonly Statistic[] {
  const apart = all.filter(({ statistic_id }) => !view.states.has(statistic_id));
  const byId = apart.filter(({ statistic_id }) => statistic_id === text.trim().toLowerCase());
  if (byId.length > 0 || /^\s*\w+[.:]\w+\s*$/.test(text)) return byId;
  const byName = apart.filter(({ name }) => name && fold(name) === fold(text));
  if (byName.length > 0) return byName;
  const words = new WordIndex<Statistic>();
  for (const one of apart) words.add(one, { names: [one.name ?? ''], context: [one.statistic_id], shared: [] });
  const { items, exact } = words.search(text, () => true);
  return exact ? items : [];
}

export async function statisticSeries(view: HouseView, statistic: Statistic, period: Period): Promise<Series> {
  const { statistic_id, has_sum, mean_type, display_unit_of_measurement: unit } = statistic;
  return {
    kind: has_sum ? 'meter' : mean_type === CIRCULAR_MEAN ? 'direction' : 'level',
    unit: unit ? label(unit, 20) : undefined,
    stretches: await readStatistics(view, statistic_id, period, 'hour'),
  };
}
