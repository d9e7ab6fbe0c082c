import { guardOf } from '../devices';
import type { Fields } from '../facts';
import { isControl } from '../ha/domains';
import { listedEntities } from '../house/groups';
import type { House } from '../house/house';
import { actionsIn, drivenBy } from '../house/links';
import { partly } from '../jinja';
import { domainOf, isText, listOf, textsIn, words } from '../values';
import { stateTest } from './conditions';
import { type Expansion, NO_DATA, openingOf, plainData } from './expansion';
import { ALWAYS, not, pushedOnly } from './logic';
import {
  type Act,
  type Change,
  type Condition,
  type Consequence,
  DIRECTLY,
  type Effect,
  isRule,
  type Listener,
  type Rule,
  type Shift,
  type Site,
  type Trigger,
} from './model';
import { passOn } from './operations';
import { detailsKey, entityOf, matchesGlob, type Reads, reading, touches, union } from './reads';
import { runOfEffects, withThis } from './runs';
import { NO_SCOPE } from './scopes';
import { templateCondition } from './template-condition';
import { termOf } from './terms';
import { restsOnSeveral, triggerFrom } from './triggers';
import { isInRange, namedIn } from './watching';

/* How entities follow one another without any script or automation: each way is one listener. */

const MOMENT = { isEarly: true };
export const OUTLINE = { kind: 'link', entities: [] };

export function link(id: string, trigger: Trigger, effects: readonly (Consequence | Effect)[]): Listener {
  return { id, kind: 'link', trigger, run: runOfEffects(id, effects) };
}

export const onChangeOf = (keys: Iterable<string>, accepts?: (change: Change) => boolean) =>
  triggerFrom({ outline: OUTLINE, watched: reading(keys), accepts });

/**
 * For an entity that follows several others, any of which can also keep it as it is: while guest mode is on, a group of
 * it and the family never goes off.
 */
function following(
  keys: readonly string[],
  accepts?: (change: Change) => boolean,
  holdsBack = (_: Change) => true,
  template?: unknown,
): Trigger {
  const reads = reading(keys);
  const pushes = (_: boolean, { stimulus }: Shift) =>
    stimulus.change !== undefined && touches(reads, stimulus.keys) && holdsBack(stimulus.change);
  const armed = restsOnSeveral(keys, template) ? pushedOnly(false, { reads, pushes }) : ALWAYS;
  return triggerFrom({ outline: OUTLINE, watched: reads, accepts, armed });
}

const changes = (entityId: string, states?: readonly string[]): Consequence => ({ kind: 'changes', entityId, states });

/** Groups of these repeat their members' attributes, and `expand` reads those through a plain one. */
const RICH_GROUPS = words('group light cover fan media_player valve');

/** What an entity's own attributes say that it follows. */
export function linksInAttributes(house: House, entityId: string, attributes: Fields): Listener[] {
  const domain = domainOf(entityId);
  // A threshold that was made in the UI is known more exactly from its options.
  if (
    domain === 'scene' ||
    (house.registry.source(entityId) === 'threshold' && house.registry.hasReadOptions(entityId))
  )
    return [];
  if (domain === 'zone')
    return [
      link(entityId, following(['person.*', ...house.registry.inDomain('person')].map(detailsKey)), [
        changes(entityId),
      ]),
    ];
  const named = domain === 'person' ? attributes.device_trackers : domain === 'sensor' ? attributes.source : undefined;
  const inputs = [...listedEntities(attributes), ...listOf(named).filter(isText)];
  if (inputs.length === 0) return [];
  const isGroup = domain !== 'sensor' && Array.isArray(attributes.entity_id ?? attributes.group_entities);
  if (!isGroup) return [link(entityId, following(inputs.map(detailsKey)), [changes(entityId)])];

  const isNeitherOnNorOff = ({ state }: Change) => state !== 'on' && state !== 'off';
  const mirror = (state: string) =>
    link(
      entityId,
      following(
        inputs,
        (change) => change.state === state,
        (change) => change.state !== state,
      ),
      [changes(entityId, [state])],
    );
  return [
    mirror('on'),
    mirror('off'),
    link(entityId, following(inputs, isNeitherOnNorOff, isNeitherOnNorOff), [changes(entityId)]),
    ...(RICH_GROUPS.has(domain) ? [link(entityId, onChangeOf(inputs.map(detailsKey)), [changes(entityId, [])])] : []),
  ];
}

/** What a helper made in the UI follows, going by its options. */
export function linksInOptions(site: Site, entityId: string, options: Fields): Listener[] {
  const { house } = site;
  const isTemplate = house.registry.source(entityId) === 'template';
  const actions = isTemplate ? actionsIn(options) : [];
  const setting = { scope: withThis(NO_SCOPE, entityId), moment: MOMENT };
  const input = isTemplate ? (options.state ?? options.value_template) : options.entity_id;
  const readsOf = (config: unknown): Reads =>
    union([reading(namedIn(site, config).map(detailsKey)), termOf(site, textsIn(config), setting).reads]);
  const others = Object.entries(options).flatMap(([name, value]) =>
    actions.includes(name) || value === input || /^(?:heater|humidifier)$/.test(name) ? [] : [value],
  );
  const formula = isTemplate ? templateCondition(site, input, 'trigger', setting) : thresholdOf(site, options);

  const driving: Expansion = { site, effects: [], depth: 0, isCallers: false };
  for (const id of drivenBy(options, house.registry))
    passOn(driving, { entityId: id, service: 'toggle', data: NO_DATA, route: { ...DIRECTLY, via: [entityId] } });
  const isBinary = formula !== undefined && /^(?:binary_sensor|switch)\./.test(entityId);
  const keys = [...union([readsOf(others), readsOf(input)]).keys()];
  const ofOthers = new Set([...readsOf(others).keys()].map((key) => entityOf(key) ?? ''));
  const mayDoAnything = ({ entityId: id }: Change) => !isBinary || [...ofOthers].some((glob) => matchesGlob(glob, id));
  return [
    // What only decides its availability can bring back any state.
    link(entityId, following(keys, mayDoAnything, mayDoAnything, input), [changes(entityId), ...driving.effects]),
    ...(isBinary ? [turning(entityId, formula, 'on', input), turning(entityId, not(formula), 'off', input)] : []),
    ...(formula ? shownStateOf(house, entityId, formula) : []),
    ...actions.flatMap((action) => underWay(site, entityId, options, action)),
  ];
}

export const runOfAction = (site: Site, id: string, definition: Fields, action: string) =>
  site.run({ id, definition, action, depth: 0, given: plainData(partly({})) });

/** Nothing shows whether a template entity's action is in one of its waits, so it always may be. */
function underWay(site: Site, id: string, definition: Fields, action: string): Listener[] {
  const run = runOfAction(site, id, definition, action);
  return run.seconds === 0 ? [] : [{ id, kind: 'link', run }];
}

function turning(entityId: string, formula: Condition, state: string, template: unknown): Listener {
  const armed = restsOnSeveral(formula.reads.keys(), template) ? pushedOnly(false, formula) : ALWAYS;
  return link(entityId, triggerFrom({ outline: OUTLINE, formula, armed }), [changes(entityId, [state])]);
}

/** A threshold with one limit only comes on past it, and only goes off short of it. */
function thresholdOf(site: Site, { entity_id, upper, lower, hysteresis = 0 }: Fields): Condition | undefined {
  const hasOneLimit = [upper, lower].filter((limit) => typeof limit === 'number').length === 1;
  const [input] = namedIn(site, entity_id);
  if (!input || !hasOneLimit || !(Number(hysteresis) >= 0)) return undefined;
  const limits = typeof upper === 'number' ? { above: upper } : { below: lower };
  return stateTest(input, (state) => isInRange(state, limits), MOMENT);
}

/** A lock or door whose state is read off a control is whatever that control does. */
function shownStateOf(house: House, entityId: string, formula: Condition): Listener[] {
  const guard = guardOf(house, entityId);
  if (!guard) return [];
  const reads: Reads = new Map([...formula.reads].filter(([key]) => isControl(entityOf(key) ?? '')));
  // "Open", "Disarmed" and a position are no yes or no, so any text but a plain "closed" counts.
  const opens = guard === 'lock' ? not(formula) : formula;
  const isPlain =
    guard !== 'alarm' && [...reads.keys()].every((key) => /^(?:input_boolean|switch)\./.test(key)) && !formula.mayFail;
  const trigger =
    isPlain && isYesOrNo(house, entityId)
      ? triggerFrom({ outline: OUTLINE, formula: { ...opens, reads } })
      : onChangeOf(reads.keys());
  return [link(entityId, trigger, [openingOf(guard, entityId, `the state of ${entityId}`)])];
}

function isYesOrNo({ registry }: House, entityId: string): boolean {
  const options = registry.optionsOf(entityId);
  return !/\b(?:open|closed|locked|unlocked)\b|\{%/.test(String(options?.state ?? options?.value_template));
}

export function actsIn(rule: Rule): Act[] {
  const acts: Act[] = [];
  const pending: (Rule | Act)[] = [rule];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!isRule(node)) acts.push(node);
    else for (let at = node.then.length - 1; at >= 0; at--) pending.push(node.then[at] ?? rule);
  }
  return acts;
}
