import { exactTexts } from '../bounds';
import { holdsFreeText, isControl } from '../ha/domains';
import { SHOPPING_LIST } from '../ha/events';
import { describedService, raisesByState } from '../ha/services';
import { TARGET_KEYS } from '../house/targets';
import { itemsOf, optionsOf, textsOf, type Value } from '../jinja';
import { domainOf, isText } from '../values';
import { answeringEntities, type CallDeed } from './call-steps';
import { ALWAYS, inTurn, opaque, raisesIf } from './logic';
import type { Change, Condition, Outcome, Shift, Site, Term } from './model';
import { ANY_ENTITY, detailsKey, entityOf, type Reads, reading, touches, union } from './reads';
import { split } from './service-names';
import type { Setting } from './world';

/* A step that raises an error ends its run, and so keeps a later step from locking. These say what can make one raise. */

const only = (reads: Reads, isKept: (key: string) => boolean): Reads =>
  new Map([...reads].filter(([key]) => isKept(key)));

const FEW = 3;

/** A template that goes through the lamps is written to cope with any of them. One that names a few may not be. */
function namedIn({ reads }: Term): Reads {
  if (reads.size === 0) return reads;
  const ids = new Set([...reads.keys()].flatMap((key) => entityOf(key) ?? []));
  const counts = new Map<string, number>();
  for (const domain of [...ids].map(domainOf)) counts.set(domain, (counts.get(domain) ?? 0) + 1);
  const isNamed = (id = '*') => isControl(id) || (!id.includes('*') && Number(counts.get(domainOf(id))) <= FEW);
  return only(reads, (key) => isNamed(entityOf(key)));
}

type Raises = (after: Outcome, change: Change, keys: readonly string[]) => boolean;

/** Holds unless a change of one of `reads` leaves the term as `raises` says. */
function unless(term: Term, reads: Reads, raises: Raises): Condition {
  const pushes = (_: boolean, { stimulus: { keys, change }, around }: Shift) =>
    change !== undefined && touches(reads, keys) && raises(term.under(around(term.reads).after), change, keys);
  return raisesIf({ reads, pushes });
}

/** `state_attr('light.lamp', 'brightness') | int` raises once the lamp is off. */
export const renders = (term: Term): Condition =>
  unless(term, namedIn(term), ({ fails, reads }, { entityId, state, isAttributesOnly }) => {
    // It is with a change of state that attributes go missing.
    const isUnknown = !isAttributesOnly && (state === undefined || reads.has(detailsKey(entityId)));
    return fails === 'seen' || (fails === 'possibly' && isUnknown);
  });

/** Home Assistant takes an empty list for a target, and not the empty text that `join` makes of one. */
const isTarget = (value: Value) =>
  optionsOf(value).every((option) =>
    isText(option)
      ? option !== ''
      : itemsOf(option) !== undefined || textsOf(option).every(({ prefix }) => prefix !== ''),
  );

const isConstant = (value: Value) => optionsOf(value).every((option) => /^(?:number|boolean)$/.test(typeof option));

const holdsAnyValue = (id: string) => holdsFreeText(id) || /^(?:input_number|number|counter)\./.test(id);

const fieldsReading = (data: Outcome, keys: readonly string[]) =>
  [...(data.fields ?? [['', data] as const])].filter(([, { reads }]) => touches(reads, keys));

/** "abc" or 900 is no brightness, and one dropdown's "Guest" may be no option of another. `50 if night else 200` is safe. */
const takesItsData = (data: Term): Condition =>
  unless(
    data,
    namedIn(data),
    (after, { entityId }, keys) =>
      holdsAnyValue(entityId) ||
      fieldsReading(after, keys).some(([name, { value }]) => !TARGET_KEYS.includes(name) && !isConstant(value)),
  );

function takesItsTarget(data: Term): Condition {
  const isDoubtful = ([name, { value }]: readonly [string, Outcome]) => TARGET_KEYS.includes(name) && !isTarget(value);
  const reads = union([...(data.fields ?? [])].filter(isDoubtful).map(([, field]) => field.reads));
  const entities = only(reads, (key) => entityOf(key) !== undefined && !ANY_ENTITY.includes(key));
  return unless(data, entities, (after, _, keys) => fieldsReading(after, keys).some(isDoubtful));
}

/** `script.{{ states('input_select.mode') }}` raises for a mode that has no script. */
function findsItsService(name: Term): Condition {
  const reads = only(name.reads, (key) => isControl(entityOf(key) ?? ''));
  const pushes = (_: boolean, { site, stimulus, around }: Shift) => {
    const exists = (action: string) =>
      site.house.facts.states.has(action) || describedService(site.house, ...split(action));
    return touches(reads, stimulus.keys) && !exactTexts(name.under(around(name.reads).after).value)?.every(exists);
  };
  return raisesIf({ reads, pushes });
}

/** `timer.change` raises unless its timer is running, and `todo.remove_item` unless the item is there. */
function findsItsTargetReady(site: Site, deed: CallDeed, setting: Setting): Condition {
  const actions = exactTexts(deed.name.value)?.map((action) => action.toLowerCase()) ?? [];
  if (!actions.some(raisesByState)) return ALWAYS;
  const list = actions.some((action) => action.startsWith('shopping_list.')) ? [detailsKey(SHOPPING_LIST)] : [];
  return raisesIf(opaque(union([answeringEntities(site, deed, setting), reading(list, setting.moment)])));
}

/** `scene.create` can put a member that raises into a snapshot, or make one where a step finds none. */
function findsItsSceneSound(site: Site, deed: CallDeed, setting: Setting): Condition {
  if (!exactTexts(deed.name.value)?.includes('scene.turn_on')) return ALWAYS;
  const isSnapshot = (id: string) => site.ask(`snapshot ${id}`, ({ house }) => !house.registry.entry(id));
  const reads = only(answeringEntities(site, deed, setting), (key) => isSnapshot(String(entityOf(key))));
  return raisesIf({ reads, pushes: (_, { stimulus }) => stimulus.change?.isAttributesOnly === true });
}

const TAKES_ANY_DATA = /^(?:notify|script|persistent_notification|tts|logbook|system_log)\./;

/** Holds when a call is made without an error. */
export function succeeds(site: Site, deed: CallDeed, setting: Setting): Condition {
  return inTurn([
    renders(deed.name),
    findsItsService(deed.name),
    renders(deed.data),
    ...(TAKES_ANY_DATA.test(String(deed.name.value)) ? [] : [takesItsData(deed.data), takesItsTarget(deed.data)]),
    findsItsTargetReady(site, deed, setting),
    findsItsSceneSound(site, deed, setting),
  ]);
}
