import { guardOf } from '../devices';
import type { Fields } from '../facts';
import { isControl } from '../ha/domains';
import { OPENING_ACTIONS } from '../ha/wrappers';
import { listedEntities } from '../house/groups';
import type { House } from '../house/house';
import { actionsIn, drivenBy } from '../house/links';
import { partly } from '../jinja';
import { domainOf, isText, listOf, textsIn, words } from '../values';
import { stateTest } from './conditions';
import { effectsOf } from './effects';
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
  type Run,
  type Site,
  type Trigger,
} from './model';
import { passOn } from './operations';
import { detailsKey, entityOf, NO_READS, type Reads, reading, union } from './reads';
import { runOfEffects, withThis } from './runs';
import { NO_SCOPE } from './scopes';
import { templateCondition } from './template-condition';
import { termOf } from './terms';
import { triggerFrom } from './triggers';
import { isInRange, namedIn } from './watching';

/* How entities follow one another without any script or automation: each way is one listener. */

const MOMENT = { isEarly: true };
const OUTLINE = { kind: 'link', entities: [] };

export function link(id: string, trigger: Trigger, effects: readonly (Consequence | Effect)[]): Listener {
  return { id, kind: 'link', trigger, run: runOfEffects(id, effects) };
}

export const onChangeOf = (keys: Iterable<string>, accepts?: (change: Change) => boolean) =>
  triggerFrom({ outline: OUTLINE, watched: reading(keys), accepts });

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
  if (domain === 'zone') return [link(entityId, onChangeOf(['person.*'].map(detailsKey)), [changes(entityId)])];
  const named = domain === 'person' ? attributes.device_trackers : domain === 'sensor' ? attributes.source : undefined;
  const inputs = [...listedEntities(attributes), ...listOf(named).filter(isText)];
  if (inputs.length === 0) return [];
  const isGroup = domain !== 'sensor' && Array.isArray(attributes.entity_id ?? attributes.group_entities);
  if (!isGroup) return [link(entityId, onChangeOf(inputs.map(detailsKey)), [changes(entityId)])];

  const mirror = (state: string) =>
    link(
      entityId,
      onChangeOf(inputs, (change) => change.state === state),
      [changes(entityId, [state])],
    );
  return [
    mirror('on'),
    mirror('off'),
    link(
      entityId,
      onChangeOf(inputs, ({ state }) => state !== 'on' && state !== 'off'),
      [changes(entityId)],
    ),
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
  return [
    // What only decides its availability can bring back any state.
    link(entityId, onChangeOf(union([readsOf(others), isBinary ? NO_READS : readsOf(input)]).keys()), [
      changes(entityId),
      ...driving.effects,
    ]),
    ...(isBinary ? [turning(entityId, formula, 'on'), turning(entityId, not(formula), 'off')] : []),
    ...(formula ? shownStateOf(house, entityId, formula) : []),
    ...drivesOf(site, entityId, options, actions),
    ...actions.flatMap((action) => underWay(site, entityId, options, action)),
  ];
}

const runOfAction = (site: Site, id: string, definition: Fields, action: string) =>
  site.run({ id, definition, action, depth: 0, given: plainData(partly({})) });

/** Nothing shows whether a template entity's action is in one of its waits, so it always may be. */
function underWay(site: Site, id: string, definition: Fields, action: string): Listener[] {
  const run = runOfAction(site, id, definition, action);
  return run.seconds === 0 ? [] : [{ id, kind: 'link', run }];
}

function turning(entityId: string, formula: Condition, state: string): Listener {
  const armed = formula.reads.size > 1 ? pushedOnly(false, formula) : ALWAYS;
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

/** A lock or door made from a template opens by working some control. Working that control opens it just the same. */
function drivesOf(site: Site, entityId: string, definition: Fields, actions: readonly string[]): Listener[] {
  const guard = guardOf(site.house, entityId);
  if (!guard) return [];
  return actions
    .filter((action) => OPENING_ACTIONS.test(action))
    .flatMap((action) => {
      const changed = changesBy(site, runOfAction(site, entityId, definition, action));
      // A relay can be shown as a light. Beside a control, a light is only a light.
      const controls = changed.filter((effect) => isControl(effect.entityId));
      const drives =
        controls.length > 0 ? controls : changed.filter((effect) => /^(?:light|fan|siren)\./.test(effect.entityId));
      return drives.map(({ entityId: drive, states }) => {
        const isWorked = ({ state }: Change) => !states?.length || state === undefined || states.includes(state);
        return link(entityId, onChangeOf([detailsKey(drive)], isWorked), [
          openingOf(guard, entityId, `the drive of ${entityId}`),
        ]);
      });
    });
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

/** What a run and the scripts that it starts are sure to be aimed at. */
function changesBy(site: Site, first: Run) {
  const runs = new Set([first]);
  const found: (Effect & { kind: 'changes' })[] = [];
  for (const run of runs) {
    for (const effect of actsIn(run.root).flatMap((act) => effectsOf(site, run, act))) {
      if (effect.guess) continue;
      if (effect.kind === 'changes') found.push(effect);
      else if (effect.kind === 'runs') runs.add(site.run(effect.start));
      site.budget.spend(1);
    }
  }
  return found;
}
