import { dutiesOf, judgingWritten, type Written } from '../../definitions';
import type { Fields } from '../../facts';
import { isRoutine } from '../../ha/domains';
import { stepKind } from '../../ha/steps';
import { membersOf } from '../../house/groups';
import type { House } from '../../house/house';
import { actionsIn } from '../../house/links';
import { TARGET_KEYS } from '../../house/targets';
import { plainFinding } from '../../policy/findings';
import type { Task } from '../../task';
import { domainOf, fieldsOf, isFields, isText, listOf, recordsIn } from '../../values';
import type { Finding } from '../../verdict';
import { same } from '../spelling';
import { type Comparison, storedOf } from './comparison';

/** What the caller wrote is judged as if it ran. */
export function* ofWritten(comparison: Comparison): Task<Finding[]> {
  const { after, written, replacedBy } = comparison;
  const findings: Finding[] = [];
  for (const id of written.filter((each) => after.house.facts.states.has(each))) {
    const [earlier, config, kind] = [replacedBy(id), storedOf(after.house, id), domainOf(id)];
    if (kind === 'automation' || kind === 'script' || kind === 'scene') {
      findings.push(...(yield* judgingWritten(after, { kind, config, earlier })));
      continue;
    }
    const [was, is] = [fieldsOf(earlier), fieldsOf(config)];
    for (const part of partsOfHelper(was, is)) findings.push(...(yield* judgingWritten(after, part)));
    findings.push(...ofUnjudgedActions(after.house, id, was, is));
  }
  return [...findings, ...(yield* ofUnreadLosses(comparison))];
}

/** A template entity's actions are scripts, and its other templates must not tamper with anything. */
function partsOfHelper(earlier: Fields, options: Fields): Written[] {
  const script = (sequence: unknown, replaced?: unknown): Written => ({
    kind: 'script',
    config: { sequence, description: options },
    earlier: { sequence: replaced },
  });
  return [script([]), ...actionsIn(options).map((name) => script(options[name], earlier[name]))];
}

const SECURING_ACTIONS = /^(?:lock|close_\w+|set_(?:cover|valve)_position|arm_\w+)$/;

/** Whether a step, or a block's frame, can only ever reach what it reaches now. */
function staysPut(house: House, step: Fields): boolean {
  const kind = String(stepKind(step));
  if (!/^(?:action|service|service_template|scene|device_id|event)$/.test(kind)) return true;
  const { action = step.service, target = {}, data = {}, entity_id } = step;
  const aims = [target, data, { entity_id }];
  const isFixed = (id: unknown) =>
    isText(id) &&
    house.facts.states.has(id) &&
    !isRoutine(id) &&
    house.registry.source(id) !== 'group' &&
    membersOf(house, id).length === 0 &&
    !house.registry.hasReadOptions(id);
  const isFixedAim = (aim: unknown) =>
    isFields(aim) &&
    Object.entries(aim).every(([key, ids]) =>
      key === 'entity_id' ? listOf(ids).every(isFixed) : /^\w+$/.test(key) && !TARGET_KEYS.includes(key),
    );
  const isPlainCall = /^(?:action|service)$/.test(kind) && /^(?!script\.|scene\.)\w+\.\w+$/.test(String(action));
  return isPlainCall && !('data_template' in step) && aims.every(isFixedAim);
}

/** Locking, closing and arming always run, so what such an action does is never judged again. */
function ofUnjudgedActions(house: House, id: string, earlier: Fields, options: Fields): Finding[] {
  const isDoubtful = (name: string) =>
    SECURING_ACTIONS.test(name) &&
    !same(earlier[name], options[name]) &&
    !recordsIn(options[name]).every((step) => staysPut(house, step));
  return Object.keys(options)
    .filter(isDoubtful)
    .map((name) => {
      const because = `would give ${id} a "${name}" action, which runs unjudged, with more than plain calls on entities that exist and are no group, template or routine`;
      const found = { effect: 'unread', risk: 'unknown', unread: { kind: 'entity', name: id }, because } as const;
      return plainFinding(found, [`edit of ${id}`]);
    });
}

/** A routine that cannot be read may be what secures the house. */
function* ofUnreadLosses({ before, after, edited }: Comparison): Task<Finding[]> {
  const findings: Finding[] = [];
  for (const id of edited) {
    const isLost = !after.house.facts.states.has(before.now(id)) || after.rewritten.has(before.now(id));
    if (!isRoutine(id) || !before.house.facts.states.has(id) || !isLost || storedOf(before.house, id)) continue;
    const { opens, secures } = yield* dutiesOf(before, id);
    // A scene in a package or on a hub hides only its states. Its members tell whether it matters.
    const isItsOwn = ({ effect, unread }: Finding) =>
      !id.startsWith('scene.') || effect !== 'unread' || unread?.name === id;
    if (![...secures, ...opens].some(isItsOwn)) continue;
    const because = 'which cannot be read, and may help to secure the house';
    findings.push(plainFinding({ effect: 'replace', risk: 'unknown', routine: id, because }, [`edit of ${id}`]));
  }
  return findings;
}
