import { domainOf, type Finding, type Risk } from '@three-ws/gate';
import type { HouseView, Pending } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';
import { isGuard, isOnDashboard, readsASecret, savedKindOf } from '../findings';
import { may } from '../houses/rights';
import type { Member, VoidCause } from '../storage/tables';
import { type EditInWords, editInWords } from '../words/edits';
import { effectInWords, thingInWords } from '../words/effects';
import { capitalised, type NameOf, nameFromId, namesIn } from '../words/names';
import { momentInWords } from '../words/period';
import type { Summary } from './store';

export interface Effect {
  /** "Unlock Back Door in 8 hours". */
  readonly text: string;
  readonly risk: Risk;
  readonly path: readonly string[];
  /** The lock, door or alarm that it opens, whose state tells afterwards whether it did. */
  readonly door?: string;
  /** How long after the approval. Null after a wait of unknown length. */
  readonly seconds: number | null;
  /** When a waiting call runs. */
  readonly dueAt?: number;
  /** Whether it happens again and again, from now on. */
  readonly repeats: boolean;
  /** It keeps a lock-up from running, which can go on long after the call. */
  readonly stopsLockUp?: boolean;
  /** The scripts and automations on its way. */
  readonly routines: readonly string[];
}

/** What a person is asked to approve. It is fixed when the request is made. */
export interface Story {
  readonly headline: string;
  readonly effects: readonly Effect[];
  readonly edits: readonly EditInWords[];
  /** It changes what is guarded, or could read a secret, which is not a member's to approve. */
  readonly needsOwner: boolean;
}

export const VOID_CAUSES: Readonly<Record<VoidCause, string>> = {
  revoked: 'The assistant was disconnected.',
  access: "The assistant's access changed.",
  changed: 'What it would do changed after the request.',
  gone: 'What it asked for no longer exists.',
  unreachable: 'The house did not answer.',
  invalid: 'The request no longer fits the house.',
};

/** For the member whose assistant asked, or an owner. */
export function mayApprove(place: Pick<Member, 'role'>, { needsOwner }: Story): boolean {
  return may(place, needsOwner ? 'manage' : 'approve');
}

const OPENINGS: ReadonlySet<string> = new Set(['unlock', 'unlatch', 'disarm', 'open', 'pulse']);
const LONGEST_REASON = 400;

export function tellStory(view: HouseView, pending: Pending): Story {
  const nameOf = namesIn(view);
  const { changes = [], at } = pending.edit ?? {};
  // A waiting call is kept as an automation, but it is one call at one time.
  const dueAt = at === undefined ? undefined : Date.parse(at);
  const edits = dueAt ? [] : changes.map((change) => editInWords(change, nameOf));
  const isKnown = (id: string) => view.states.has(id) || changes.some(({ entity_id }) => entity_id === id);
  const isDeleted = (id?: string) => changes.some(({ entity_id, op }) => entity_id === id && op === 'delete');

  /** Of several that are saved at once, the gate does not say which it means. A template helper's actions are scripts. */
  function savedFor(finding: Finding): string | undefined {
    const saving = savedKindOf(finding);
    const [only, other] = changes.filter(
      ({ kind, op }) => op !== 'delete' && (kind === saving || (kind === 'helper' && saving === 'script')),
    );
    return other ? undefined : only?.entity_id;
  }

  const findings = pending.findings.map((finding): Finding => {
    const { every } = finding.when;
    const saved = savedFor(finding);
    return every && saved && !isKnown(every.routine)
      ? { ...finding, when: { ...finding.when, every: { ...every, routine: saved } } }
      : finding;
  });
  const name = (id: string) =>
    cleanName(changes.find((it) => it.entity_id === id)?.name ?? '') || nameOf(id) || nameFromId(id);

  /** What the assistant asked for, where that is not the very thing that opens. */
  function askedFor(finding: Finding): string | undefined {
    const { path, entity, unread, routine, effect, when } = finding;
    if (isOnDashboard(finding)) return 'a card on a dashboard';
    const saving = effect === 'replace' ? undefined : savedKindOf(finding);
    const asked = when.every?.routine ?? (saving ? savedFor(finding) : path.find(isKnown));
    if (saving && !(asked && isKnown(asked))) return `a saved ${saving}`;
    const isItself =
      asked === entity ||
      asked === unread?.name ||
      (asked === routine && (effect === 'defeat' || effect === 'replace'));
    return asked && !isItself ? thingInWords(asked, name) : undefined;
  }

  const told = findings.map((finding): Effect => {
    const isWaiting = dueAt !== undefined && changes.some(({ entity_id }) => entity_id === finding.when.every?.routine);
    const { risk, path, when, effect, entity } = finding;
    const asked = isWaiting ? undefined : askedFor(finding);
    const deed = isWaiting
      ? `on ${momentInWords(dueAt, view.config.time_zone)}, ${effectInWords(asOneCall(finding), name)}`
      : effectInWords(finding, name, isDeleted(finding.routine));
    const hops = [...path, ...(when.every ? [when.every.routine] : [])];
    return {
      text: asked ? `Let ${asked} ${deed}` : capitalised(deed),
      risk,
      path,
      door: OPENINGS.has(effect) && entity && isGuard(entity) ? entity : undefined,
      seconds: isWaiting ? null : when.seconds,
      dueAt: isWaiting ? dueAt : undefined,
      repeats: !isWaiting && when.every !== undefined,
      stopsLockUp: effect === 'defeat',
      routines: [...new Set(hops)].filter((hop) => /^(?:script|automation)$/.test(domainOf(hop))),
    };
  });
  const effects = [...new Map(told.toReversed().map((effect) => [effect.text, effect])).values()];
  return storyFrom(
    told.filter((effect) => effects.includes(effect)),
    edits,
    findings.some((finding) => finding.effect === 'unguard' || readsASecret(finding)),
  );
}

/** A waiting call's finding, less the automation that keeps it. */
function asOneCall(finding: Finding): Finding {
  return { ...finding, path: finding.path.slice(1), when: { seconds: finding.when.seconds, conditional: false } };
}

function storyFrom(effects: readonly Effect[], edits: readonly EditInWords[], needsOwner: boolean): Story {
  const others = effects.length - 1;
  const headline = `${effects[0]?.text}${others > 0 ? `, and ${others} more` : ''}`;
  return { headline, effects, edits, needsOwner };
}

export function namesAtRequest({ names }: Summary): NameOf {
  return (id) => (Object.hasOwn(names, id) ? names[id] : undefined);
}

/** A request that the first release stored has only the gate's reasons, which name entities by id. */
export function storyOf(summary: Summary): Story {
  if (summary.story) return summary.story;
  const nameOf = namesAtRequest(summary);
  const effects = summary.grounds.findings.map(({ reason, risk, path }): Effect => {
    const text = cleanName(reason, LONGEST_REASON).replace(/\b[a-z_]+\.[a-z0-9_]+\b/g, (id) => nameOf(id) ?? id);
    return { text: capitalised(text.replace(/^would /, '')), risk, path, seconds: 0, repeats: false, routines: [] };
  });
  return storyFrom(effects, [], false);
}
