import { LimitReached } from '../limits';
import { AT_ONCE } from '../solve/trail';
import type { Finding } from '../verdict';

/** A finding before it is put into words. `because` is a clause of ids that says more. */
export type Found = Pick<Finding, 'effect' | 'risk' | 'entity' | 'routine' | 'changed' | 'unread'> & {
  readonly because?: string;
  readonly isError?: boolean;
};

type Facts = Found & Pick<Finding, 'certain' | 'when' | 'allow'>;

const VERBS = {
  unlock: 'unlock',
  unlatch: 'unlock and unlatch',
  disarm: 'disarm',
  open: 'open',
  blind: 'blind',
  operate: 'operate',
};

/** The one place where findings become words. */
function reasonOf({ effect, entity, routine, because, changed, certain, isError }: Facts): string {
  const would = certain ? 'would' : 'could';
  switch (effect) {
    case 'unread':
      return String(because);
    case 'undecided':
      return because ?? (isError ? 'could not be judged' : 'leads to more than the gate will follow');
    case 'defeat':
      return `${would} stop ${routine} from securing ${entity}`;
    case 'replace':
      return `${would} ${changed ? `change ${changed}` : `replace ${routine}`}, ${because ?? `which may be what secures ${entity}`}`;
    case 'unguard':
      return `${would} ${because}`;
    case 'pulse':
      return `${would} send "close" to ${entity} while it may be shut, which opens a door with a one-button opener`;
    default:
      return because ? `${would} operate ${entity}, ${because}` : `${would} ${VERBS[effect]} ${entity}`;
  }
}

function targetsOf({ effect, entity, routine, allow }: Facts): readonly string[] {
  if (effect === 'unread' || effect === 'undecided') return allow.filter((id) => !id.includes(':'));
  const target = effect === 'defeat' || effect === 'replace' ? routine : entity;
  return target ? [target] : [];
}

const GRAVITY = { security: 0, physical: 1, unknown: 2 } as const;

const order = (one: string, other: string) => Number(one > other) - Number(one < other);

const isLeftOut = ({ effect }: Finding) => Number(effect === 'defeat');

/** Gravest first, an opening before a lock-up that is left out, then the shortest path, so that the order of steps and targets changes nothing. */
export function ranked(findings: Iterable<Finding>): Finding[] {
  return [...findings].sort(
    (a, b) =>
      GRAVITY[a.risk] - GRAVITY[b.risk] ||
      isLeftOut(a) - isLeftOut(b) ||
      a.path.length - b.path.length ||
      order(a.reason, b.reason),
  );
}

export function findingOf(facts: Facts, path: readonly string[]): Finding {
  const { because: _because, isError: _isError, ...data } = facts;
  return {
    ...data,
    risk: facts.certain ? facts.risk : 'unknown',
    targets: targetsOf(facts),
    path,
    reason: reasonOf(facts),
  };
}

/** Something that holds at once, and that no setting lets through. */
export const plainFinding = (found: Found, path: readonly string[]): Finding =>
  findingOf({ ...found, certain: true, when: AT_ONCE, allow: [] }, path);

export const failure = (subject: string, error: unknown): Finding =>
  plainFinding({ effect: 'undecided', risk: 'unknown', isError: !(error instanceof LimitReached) }, [subject]);

/** Each distinct finding, by its shortest path. One that recurs is distinct from one that happens once. */
export class Findings {
  private readonly byKey = new Map<string, Finding>();

  add(facts: Facts, pathOf: () => readonly string[]): void {
    const key = `${reasonOf(facts)} ${facts.allow} ${facts.effect === 'unread' || facts.effect === 'defeat' || facts.when.every === undefined}`;
    const known = this.byKey.get(key);
    if (known && known.path.length <= 2) return;
    const path = pathOf();
    if (!known || path.length < known.path.length) this.byKey.set(key, findingOf(facts, path));
  }

  ranked(): Finding[] {
    return ranked(this.byKey.values());
  }
}
