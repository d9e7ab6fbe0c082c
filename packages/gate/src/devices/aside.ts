import type { House } from '../house/house';
import { labelsOf } from './labels';

const ASIDE = ['car', 'pet flap', 'charger', 'appliance'] as const;

/** What a lock, cover or door sensor belongs to, if that is not the house. Opening it is guarded all the same. */
export function asideOf(house: House, entityId: string): (typeof ASIDE)[number] | undefined {
  if (house.facts.guarded.has(entityId)) return undefined;
  const labels = labelsOf(house, entityId);
  return ASIDE.find((kind) => labels.includes(kind));
}
