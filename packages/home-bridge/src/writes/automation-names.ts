import type { Fields } from '@three-ws/gate';
import { cleanName, editDistance, fold } from '@three-ws/names';
import { badRequest } from '../errors';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import type { HouseReader } from '../reads';
import {
  describedFields,
  reachableDomains,
  requireDomains,
  serviceEntry,
  unknownService,
  withEntityFields,
} from './prepare-call';
import { resolveTargetNames, TARGET_KEYS } from './targets';

const DOTTED_NAME = /^([a-z_\d]+)\.([a-z_\d]+)$/;
/** What stands under these keys is the owner's own data, and names nothing in the house for certain. */
const FREE_FORM = /^(?:data|event_data|variables|trigger_variables|data_template)$/;
/** A template, a registry id or "none", which Home Assistant works out itself. */
const LEFT_AS_WRITTEN = /\{[{%]|^[\da-f]{32}$|^none$/;

/**
 * The automation with ids in place of names. Throws for whatever the house does not have, since Home Assistant would
 * load such an automation and it would never work.
 */
export function withIds(view: HouseView, reader: HouseReader, config: Fields): Fields {
  const makesScenes = JSON.stringify(config).includes('scene.create');
  const isItself = (id: string) => id.startsWith('automation.') && fold(id) === fold(`automation ${config.alias}`);
  const isSettled = (text: unknown) =>
    typeof text !== 'string' || LEFT_AS_WRITTEN.test(text) || isItself(text) || (makesScenes && /^scene\./.test(text));

  function resolved(holder: Fields, keys: readonly string[], domains: readonly string[]): Fields {
    const itemsOf = (key: string) => [holder[key] ?? []].flat();
    const open = Object.fromEntries(keys.map((key) => [key, itemsOf(key).filter((item) => !isSettled(item))]));
    const found: Fields = resolveTargetNames({ view, reader, domains }, open);
    // A name may turn out to be a room's, and so move to another key.
    const stray = Object.keys(found).find((key) => !keys.includes(key));
    if (stray) throw badRequest('invalid', `${cleanName(String(found[stray]))} is a place, where an entity is needed.`);
    const changed = keys.filter((key) => open[key]?.length || key in found);
    const entries = changed.flatMap((key) => {
      const ids = [...[found[key] ?? []].flat(), ...itemsOf(key).filter(isSettled)];
      return ids.length === 0 ? [] : [[key, ids.length === 1 && !Array.isArray(holder[key]) ? ids[0] : ids]];
    });
    return Object.fromEntries([...Object.entries(holder).filter(([key]) => !changed.includes(key)), ...entries]);
  }

  /** What a purpose-specific trigger or condition, such as `light.turned_on` or `door.opened`, can watch. */
  function watchedBy({ trigger, condition }: Fields): string[] {
    const [, prefix] = DOTTED_NAME.exec(String(trigger ?? condition)) ?? [];
    if (!prefix) return [];
    if (view.house.registry.inDomain(prefix).length === 0) return ['binary_sensor', 'sensor', 'cover', 'event'];
    return [prefix, prefix === 'switch' ? 'input_boolean' : `input_${prefix}`];
  }

  function call(step: Fields, domain: string, service: string): Fields {
    const entry = serviceEntry(view, domain, service);
    if (!entry) throw unknownService(view, { domain, service });
    if (!isFields(entry.target)) return step;
    const domains = reachableDomains(view, { domain, service }, entry);
    const aimed = (holder: Fields, keys: readonly string[] = TARGET_KEYS) => {
      const withTargets = resolved(holder, keys, domains);
      const named = [withTargets.entity_id].flat().filter((id) => DOTTED_NAME.test(String(id)));
      if (domain !== 'homeassistant') requireDomains(view, { domain, service }, named.map(String), domains);
      return withTargets;
    };
    const fields = [...Object.keys(describedFields(entry)), ...TARGET_KEYS];
    const parts = ['target', 'data', 'data_template'].flatMap((key) => {
      const part = step[key];
      if (!isFields(part)) return [];
      rejectSlips(`${domain}.${service}`, fields, part);
      return [[key, withEntityFields(reader, entry, aimed(part))]];
    });
    return { ...aimed(step, ['entity_id']), ...Object.fromEntries(parts) };
  }

  function visit(value: Fields): Fields {
    if (value.enabled === false) return value;
    if (typeof value.scene === 'string' && !isSettled(value.scene)) {
      return { ...value, scene: reader.resolveEntity(value.scene, { domains: ['scene'] }) };
    }
    const isStep = !('trigger' in value || 'platform' in value);
    const action = isStep ? (value.action ?? value.service) : undefined;
    const [, domain, service] = (typeof action === 'string' && DOTTED_NAME.exec(action)) || [];
    if (domain && service) return call(value, domain, service);
    const inner = (key: string, child: unknown): unknown => {
      if (Array.isArray(child)) return child.map((item) => inner(key, item));
      if (!isFields(child) || FREE_FORM.test(key)) return child;
      // A blueprint's inputs are named by its author.
      if (key === 'input')
        return Object.fromEntries(Object.entries(child).map(([name, item]) => [name, inner('', item)]));
      return key === 'target' ? resolved(child, TARGET_KEYS, watchedBy(value)) : visit(child);
    };
    const entries = Object.entries(resolved(value, ['entity_id'], []));
    return Object.fromEntries(entries.map(([key, child]) => [key, inner(key, child)]));
  }

  return visit(config);
}

/** Descriptions leave out some fields that services accept, so only a near miss of a described one is surely wrong. */
function rejectSlips(action: string, described: readonly string[], data: Fields): void {
  for (const field of Object.keys(data).filter((name) => !described.includes(name))) {
    const meant = described.filter((name) => field.length > 4 && editDistance(field, name, { maxDistance: 3 }) <= 2);
    if (meant.length > 0) throw badRequest('invalid', `${action} has no field ${cleanName(field)}.`, meant);
  }
}
