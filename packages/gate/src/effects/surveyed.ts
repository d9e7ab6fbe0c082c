import { failure, ranked } from '../findings';
import type { House } from '../house/house';
import type { Finding } from '../verdict';
import { START } from './trail';
import { Walk } from './walk';

export const SURVEYING = { ...START, steered: false };

/** What a visit could ever find, whatever state the house is in. */
export function surveyed(house: House, subject: string, visit: (walk: Walk) => void): Finding[] {
  const walk = new Walk(house, { surveying: true, skipping: house.memo.harmless });
  try {
    visit(walk);
    if (walk.findings.size === 0) for (const key of walk.visited) house.memo.harmless.add(key);
    return ranked(walk.findings.values());
  } catch (error) {
    return [failure(subject, error)];
  }
}
