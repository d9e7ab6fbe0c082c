import { type House, indexHouse } from '../house/house';
import { plainFinding } from '../policy/findings';
import type { Task } from '../task';
import { kept } from '../values';
import type { Finding, Intent } from '../verdict';
import { tapsOf } from './cards';
import { comparing } from './compare/compare';
import { disguisesIn } from './disguises';
import type { Change, Edit, Tap } from './edit';
import { KINDS } from './facts-after';
import { callsOfReloading } from './reloading';
import { Sketch } from './sketch';

/** What the gate finds in an intent that is no edit. */
type Weigh = (house: House, intent: Intent) => Task<readonly Finding[]>;

/** Whether nothing can come of making `next` after `run` that would not also come of them all together. */
function isIndependent(sketch: Sketch, run: readonly Change[], next: Change): boolean {
  const deviceOf = ({ kind, id }: Change) => (kind === 'entity' ? sketch.entities.get(id)?.device_id : undefined);
  const onlyMoves = ({ kind, id, before, after }: Change) =>
    kind === 'device' ||
    kind === 'dashboard' ||
    (kind === 'entity' && after?.entity_id === id) ||
    (/^(?:area|floor|label)$/.test(kind) && !before);
  const shares = (other: Change) => other.id === next.id || deviceOf(other) === next.id || deviceOf(next) === other.id;
  return onlyMoves(next) && run.every((other) => onlyMoves(other) && !shares(other));
}

/** Between giving a lock a new id and putting that into the lock-up, the lock-up has to be weaker for a moment. */
function followsUpRename({ renamed }: Sketch, { kind, id, after }: Change): boolean {
  if (kind === 'entity') return renamed.size > 0 && after?.entity_id !== id && ![...renamed.values()].includes(id);
  return [...renamed.values()].some((newId) => JSON.stringify(after).includes(newId));
}

function unread(path: readonly string[], name: string, because: string): Finding {
  return plainFinding({ effect: 'unread', risk: 'unknown', unread: { kind: 'other', name }, because }, path);
}

function* ofTap(house: House, { dashboard, step, what }: Tap, weigh: Weigh): Task<readonly Finding[]> {
  const hop = `dashboard ${dashboard}`;
  const name = what.replace(/[^\w:-]/g, '').slice(0, 60);
  if (!step) return [unread([hop, name], name, `would put ${name} on a dashboard, where what it does cannot be read`)];
  const findings = yield* weigh(house, { kind: 'script', config: { sequence: [step] } });
  const when = { seconds: null, conditional: true };
  return findings.map((finding) => ({ ...finding, path: [hop, ...finding.path.slice(1)], when }));
}

/** What the cards that are already there would do afterwards, and do not do now. */
function* ofReaiming(before: House, after: House, taps: readonly Tap[], weigh: Weigh): Task<Finding[]> {
  const findings: Finding[] = [];
  for (const tap of taps.filter(({ step }) => step)) {
    const now = yield* ofTap(after, tap, weigh);
    const known = now.length > 0 ? yield* ofTap(before, tap, weigh) : [];
    findings.push(...now.filter(({ reason }) => !known.some((finding) => finding.reason === reason)));
  }
  return findings;
}

/** What an edit changes for the worse: in the end, and at each point at which a failure or a kill could leave it. */
function* ofChanges(house: House, { changes, taps }: Edit, weigh: Weigh): Task<Finding[]> {
  const findings: Finding[] = [];
  const sketch = new Sketch(house.facts);
  let run: Change[] = [];
  let after = house;
  for (const [index, change] of changes.entries()) {
    KINDS[change.kind].make(sketch, change);
    run.push(change);
    const next = changes[index + 1];
    if (next && isIndependent(sketch, run, next)) continue;

    if (run.some(({ kind }) => kind !== 'dashboard')) after = indexHouse(sketch.facts(), house);
    const { written, renamed, reclassed, mayVanish, touched } = sketch;
    const fired = [...new Set(run.flatMap(({ kind }) => KINDS[kind].fires ?? []))];
    const worse = yield* comparing(house, after, {
      written: [...written],
      renamed,
      reclassed,
      mayVanish,
      touched,
      fired,
    });
    const isPassing = next !== undefined && followsUpRename(sketch, next);
    findings.push(...worse.filter(({ effect }) => !isPassing || (effect !== 'defeat' && effect !== 'replace')));
    if (after !== house) findings.push(...(yield* ofReaiming(house, after, taps, weigh)));
    for (const { id, before, after: config } of run.filter(({ kind }) => kind === 'dashboard')) {
      for (const tap of tapsOf(after.facts, id, config, before)) findings.push(...(yield* ofTap(after, tap, weigh)));
    }
    run = [];
  }
  return findings;
}

/** A verdict that took several slices is asked for again, and must then be quick. */
const compared = new WeakMap<Edit, WeakMap<House, Finding[]>>();

export function* judgingEdit(house: House, edit: Edit, weigh: Weigh): Task<Finding[]> {
  const byHouse = kept(compared, edit, () => new WeakMap<House, Finding[]>());
  const worse = byHouse.get(house) ?? (yield* ofChanges(house, edit, weigh));
  byHouse.set(house, worse);
  const findings = [
    ...worse,
    ...edit.changes.flatMap((change) => disguisesIn(house, change)),
    ...edit.reveals.map((name) => unread([`read ${name}`], name, `could give away a secret (${name})`)),
  ];
  for (const change of edit.changes)
    for (const call of yield* callsOfReloading(house, change)) findings.push(...(yield* weigh(house, call)));
  return [...new Map(findings.map((finding) => [finding.reason, finding])).values()];
}
