import { analysing, following } from '../../analysis';
import type { House } from '../../house/house';
import { ANYTHING, partly } from '../../jinja';
import { DIRECTLY, type Effect } from '../../lower/model';
import { ranked } from '../../policy/findings';
import { finished, type Task } from '../../task';
import type { Finding } from '../../verdict';
import { ofNewMembers } from '../disguises';
import { type Comparison, comparisonOf, type Edited } from './comparison';
import { lostGuards, ofHiddenInputs } from './guards';
import { type Pair, routinesIn, startsOf } from './pairs';
import { ofRewiring } from './rewiring';
import { ofTakenSnapshots } from './snapshots';
import { ofSupports } from './support';
import { ofWritten } from './written';

/** What an edit changes for the worse: a new way in or unread step, a weaker lock-up, a lost guard. */
export const compareHouses = (before: House, after: House, edit: Edited): readonly Finding[] =>
  finished(comparing(before, after, edit));

/** As `compareHouses`, in small steps. */
export function* comparing(earlier: House, later: House, edit: Edited): Task<Finding[]> {
  const comparison = comparisonOf(yield* analysing(earlier), yield* analysing(later), edit);
  const starts: Pair[] = [];
  for (const id of routinesIn(comparison)) starts.push(...startsOf(comparison, id));
  const findings = [
    ...lostGuards(comparison),
    ...ofHiddenInputs(comparison),
    ...ofTakenSnapshots(comparison),
    ...ofNewMembers(comparison),
    ...(yield* ofWritten(comparison)),
    ...(yield* ofRewiring(comparison, starts)),
    ...(yield* ofSupports(comparison, starts)),
    ...(yield* ofTouching(comparison)),
  ];
  return ranked(new Map(findings.map((finding) => [finding.reason, finding])).values());
}

function touching(entityId: string, how: 'details' | 'state'): Effect[] {
  const change: Effect = { ...DIRECTLY, kind: 'changes', entityId, states: how === 'state' ? undefined : [] };
  if (how === 'details' || !entityId.startsWith('timer.')) return [change];
  // With another length or id, a timer finishes when it did not, and does not when it did.
  const effect: Effect = { ...DIRECTLY, kind: 'fires', type: 'timer.finished', data: partly({ entity_id: entityId }) };
  const hop = `edit of ${entityId}`;
  return [change, effect, { ...DIRECTLY, kind: 'withholds', effect, hop, timer: entityId, ifActive: false }];
}

/** Renaming, reloading or removing an entity changes its state, which whatever watches it answers. */
function* ofTouching({ before, after, touched = new Map(), fired = [] }: Comparison): Task<Finding[]> {
  const findings: Finding[] = [];
  const effects = [
    ...[...touched].flatMap(([entityId, how]) => touching(entityId, how)),
    ...fired.map((type): Effect => ({ ...DIRECTLY, kind: 'fires', type, data: ANYTHING })),
  ];
  for (const analysis of effects.length > 0 ? [before, after] : [])
    findings.push(...(yield* following(analysis, () => effects)).findings.ranked());
  return findings;
}
