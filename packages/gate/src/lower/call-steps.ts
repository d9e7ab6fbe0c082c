import { exactTexts, isExact } from '../bounds';
import type { Fields } from '../facts';
import { actionsIn } from '../house/links';
import { select, TARGET_KEYS } from '../house/targets';
import { ANYTHING, fieldOf } from '../jinja';
import { PRECISION } from '../limits';
import type { Task } from '../task';
import { domainOf, fieldsOf, kept, textsIn } from '../values';
import { effectsOf } from './effects';
import { ALWAYS, any, elsewhere, inTurn, opaque, pushedOnly } from './logic';
import type { Condition, Deed, Run, Site, Start, Term } from './model';
import { cutShortKey, detailsKey, EVERYTHING, heldUpKey, type Reads, reading, touches, union } from './reads';
import { eitherOf, timeless } from './scopes';
import { computedFrom, constant, layeredTerm, termOf, withSteadyTexts } from './terms';
import type { Setting } from './world';

export type CallDeed = Deed & { kind: 'call' };
type Caller = Pick<Run, 'id' | 'depth' | 'isCallers'>;

export function callDeed(site: Site, config: Fields, setting: Setting): CallDeed {
  const aim = [config.target, 'entity_id' in config ? { entity_id: config.entity_id } : undefined];
  const name = termOf(site, config.action ?? config.service ?? config.service_template, setting);
  const data = layeredTerm(site, [config.data, config.data_template, ...aim], setting);
  const hasExactTarget = TARGET_KEYS.every((key) => isExact(fieldOf(data.value, key)));
  const chosen = exactTexts(name.value) || setting.trusted ? name : narrowed(site, name);
  // One scene can rewrite both helpers, so a new service is never judged by the old target.
  const aimed = {
    name: chosen,
    data: hasExactTarget || setting.trusted || chosen !== name ? data : narrowed(site, data),
  };
  const written = { ...fieldsOf(config.data), ...fieldsOf(config.data_template) };
  return { kind: 'call', ...aimed, written, isNarrowed: aimed.name !== name || aimed.data !== data };
}

/** `action: "{{ states('input_text.channel') }}"` calls what that helper names now. A new text is judged when it is set. */
function narrowed(site: Site, term: Term): Term {
  const outcome = withSteadyTexts(site, term);
  return outcome === term ? term : computedFrom({ ...outcome, reads: term.reads }, underView(term));
}

const underView = (term: Term) => term.under.bind(term);

/** What a run gets back from a call. */
export interface Answer {
  readonly returns: Condition;
  readonly response: Term;
  readonly seconds: number | null;
  readonly isStretched: boolean;
  /** All that the scripts which it waits for read. */
  readonly reads: Reads;
}

export function* answerTo(
  site: Site,
  caller: Caller,
  deed: CallDeed,
  setting: Setting,
  wantsResponse: boolean,
): Task<Answer> {
  const { runs, isCut, isUnsure } = yield* awaitedBy(site, caller, deed);
  const unseen = isCut ? [opaque(reading([EVERYTHING]))] : [];
  // A script that is stopped or busy answers with nothing.
  const responses = runs.map(({ id, response, seconds }) =>
    constant(response.value, union([timeless(response.reads), reading(seconds === 0 ? [] : [cutShortKey(id)])])),
  );
  const asked =
    wantsResponse && (runs.length !== 1 || isUnsure)
      ? [
          constant(
            ANYTHING,
            union([
              deed.data.reads,
              deed.name.reads,
              answeringEntities(site, deed, setting),
              ...unseen.map(({ reads }) => reads),
            ]),
          ),
        ]
      : [];
  const lengths = new Set(runs.map(({ seconds }) => seconds));
  return {
    returns: inTurn([...runs.flatMap((run) => [turnOf(run), returnOf(run)]), ...unseen]),
    response: wantsResponse ? eitherOf([...responses, ...asked]) : constant(undefined),
    seconds: isCut || lengths.size > 1 ? null : runs[0] ? runs[0].seconds : 0,
    isStretched: runs.some(({ isStretched }) => isStretched),
    reads: union(runs.map(({ reads }) => reads)),
  };
}

/** A queued script's caller waits for each run that is ahead of it. */
const turnOf = ({ id, isQueued }: Run): Condition =>
  isQueued ? pushedOnly(false, opaque(reading([heldUpKey(id)]))) : ALWAYS;

/** A script that is stopped in a wait, or that is busy already, returns to its caller as if the wait were over. */
function returnOf({ id, returns }: Run): Condition {
  if (returns.holds() === true && !returns.isSlow) return elsewhere(returns);
  const reads = reading([cutShortKey(id)]);
  const cutShort: Condition = {
    reads,
    holds: () => undefined,
    pushes: (outcome, { stimulus }) => outcome && touches(reads, stimulus.keys),
  };
  const { pushes } = returns;
  const either = any([elsewhere(returns), cutShort]);
  return {
    ...either,
    isSlow: true,
    pushes: (outcome, shift) => pushes(outcome, shift) || cutShort.pushes(outcome, shift),
  };
}

/** An answer such as that of `todo.get_items` depends on the entities that were asked. */
export function answeringEntities(site: Site, { name, data }: CallDeed, { moment }: Setting): Reads {
  const keys = site.ask(undefined, targetsAsked(name, data));
  return reading(keys.map(detailsKey), moment);
}

const targetsAsked =
  (name: Term, data: Term) =>
  ({ house }: Site) => {
    const { named, found, possible, all, unbounded } = select(house, data.value);
    const domains = exactTexts(name.value)?.map((action) => `${domainOf(action)}.*`) ?? ['*'];
    return all || unbounded ? domains : [...named, ...found, ...possible];
  };

const MAY_HOLD = /^(?:wait_template|wait_for_trigger|while|until|response_variable)$|script\./;
const holding = new WeakMap<object, boolean>();
const mayHold = ({ definition }: Start) =>
  kept(holding, definition, () => textsIn(definition).some((text) => MAY_HOLD.test(text)));

const NOTHING_AWAITED = { runs: [], isCut: false, isUnsure: true };

/** The runs that a step waits for: scripts called by name, automations run by hand, and template entities' actions. */
function* awaitedBy(site: Site, caller: Caller, deed: CallDeed) {
  const domains = exactTexts(deed.name.value)?.map((action) => domainOf(action.toLowerCase()));
  const mayWait = (domain: string) => domain === 'script' || domain === 'automation' || hasActions(site, domain);
  if (domains && !domains.some(mayWait)) return NOTHING_AWAITED;
  const found = yield* site.asking(awaitedRuns(caller, deed));
  const runs = found.filter((run) => typeof run === 'object');
  return { runs, isCut: found.includes('cut'), isUnsure: !domains || found.length > runs.length };
}

/** Made apart, so that what is kept to ask again holds no house. */
const awaitedRuns = ({ id, depth, isCallers }: Caller, deed: CallDeed) =>
  function* (site: Site) {
    const found: (Run | 'cut' | 'other')[] = [];
    for (const effect of effectsOf(site, { depth, isCallers, wantsRuns: true }, deed)) {
      if (effect.kind === 'unfinished') found.push('cut');
      if (effect.kind !== 'runs' || !effect.isAwaited) continue;
      const { start, guess } = effect;
      if (depth >= PRECISION.calls) found.push(start.id !== id && mayHold(start) ? 'cut' : 'other');
      else found.push(guess && !mayHold(start) ? 'other' : yield* site.running(start));
    }
    return found;
  };

function hasActions(site: Site, domain: string): boolean {
  return site.ask(`actions ${domain}`, ({ house: { registry, facts } }) => {
    const ids = domain === 'homeassistant' ? [...facts.states.keys()] : registry.inDomain(domain);
    return ids.some((id) => registry.source(id) === 'template' && actionsIn(registry.optionsOf(id) ?? {}).length > 0);
  });
}
