import { analysing, finished, following, type Task } from '../../analysis';
import type { House } from '../../house/house';
import { ANYTHING } from '../../jinja';
import { DIRECTLY, type Effect } from '../../lower/model';
import { ranked } from '../../policy/findings';
import type { Finding } from '../../verdict';
import type { Comparison, Edited } from './comparison';
import { lostGuards } from './guards';
import { ofRewiring } from './rewiring';
import { ofWritten } from './written';

/** What an edit changes for the worse: a new way in or unread step, a weaker lock-up, a lost guard. */
export const compareHouses = (before: House, after: House, edit: Edited): readonly Finding[] =>
  finished(comparing(before, after, edit));

/** As `compareHouses`, in small steps. */
export function* comparing(earlier: House, later: House, edit: Edited): Task<Finding[]> {
  const before = yield* analysing(earlier);
  const after = yield* analysing(later);
  const comparison = { ...edit, before, after, now: (id: string) => edit.renamed.get(id) ?? id };
  const findings = [
    ...lostGuards(comparison),
    ...(yield* ofWritten(comparison)),
    ...(yield* ofRewiring(comparison)),
    ...(yield* ofTouching(comparison)),
  ];
  return ranked(new Map(findings.map((finding) => [finding.reason, finding])).values());
}

/** Renaming, reloading or removing an entity changes its state, which whatever watches it answers. */
function* ofTouching({ before, after, touched = new Map(), fired = [] }: Comparison): Task<Finding[]> {
  const findings: Finding[] = [];
  for (const analysis of touched.size + fired.length > 0 ? [before, after] : []) {
    const changes = [...touched].map(
      ([entityId, how]): Effect => ({
        ...DIRECTLY,
        kind: 'changes',
        entityId,
        states: how === 'state' ? undefined : [],
      }),
    );
    const events = fired.map((type): Effect => ({ ...DIRECTLY, kind: 'fires', type, data: ANYTHING }));
    findings.push(...(yield* following(analysis, () => [...changes, ...events])).findings.ranked());
  }
  return findings;
}
