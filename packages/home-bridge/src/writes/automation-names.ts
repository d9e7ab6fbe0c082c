import type { Fields } from '@three-ws/gate';
import leven from 'leven';
import { badRequest } from '../errors';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import type { HouseReader } from '../reads';
import { cleanName } from '../redaction';
import { describedFields, reachableDomains, requireDomains, serviceEntry, unknownService } from './prepare-call';
import { resolveTargetNames, TARGET_KEYS } from './targets';

const DOTTED_NAME = /^([a-z_\d]+)\.([a-z_\d]+)$/;
/** What stands under these keys is the owner's own data, and names nothing in the house for certain. */
const FREE_FORM = /^(?:data|event_data|variables|trigger_variables)$/;
/** A template, a registry id or "none", which Home Assistant works out itself. */
const LEFT_AS_WRITTEN = /\{[{%]|^[\da-f]{32}$|^none$/;

/**
 * The automation with ids in place of names. Throws for whatever the house does not have, since Home Assistant would
 * load such an automation and it would never work.
 */
export function withIds(view: HouseView, reader: HouseReader, config: Fields): Fields {
  const makesScenes = JSON.stringify(config).includes('scene.create');
  const isSettled = (text: unknown) =>
    typeof text !== 'string' || LEFT_AS_WRITTEN.test(text) || (makesScenes && text.startsWith('scene.'));

  function resolved(holder: Fields, keys: readonly string[], domains: readonly string[]): Fields {
    const open = keys.filter((key) => key in holder && ![holder[key]].flat().some(isSettled));
    const written = Object.fromEntries(open.map((key) => [key, holder[key]]));
    const found = Object.entries(resolveTargetNames({ view, reader, domains }, written));
    // A name may turn out to be a room's, and so move to another key.
    const stray = found.find(([key]) => !keys.includes(key) || (key in holder && !open.includes(key)));
    if (stray) throw badRequest('invalid', `${cleanName(String(stray[1]))} is no entity. Give it as ${stray[0]}.`);
    const rest = Object.entries(holder).filter(([key]) => !open.includes(key));
    const shaped = found.map(([key, ids]) => [key, ids.length === 1 && !Array.isArray(holder[key]) ? ids[0] : ids]);
    return Object.fromEntries([...rest, ...shaped]);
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
    const { target, data } = step;
    if (isFields(data)) rejectSlips(`${domain}.${service}`, [...describedFields(entry), ...TARGET_KEYS], data);
    return {
      ...aimed(step, ['entity_id']),
      ...(isFields(target) && { target: aimed(target) }),
      ...(isFields(data) && { data: aimed(data) }),
    };
  }

  function visit(value: Fields): Fields {
    const isStep = !('trigger' in value || 'platform' in value);
    const action = isStep ? (value.action ?? value.service) : undefined;
    const [, domain, service] = (typeof action === 'string' && DOTTED_NAME.exec(action)) || [];
    if (domain && service) return call(value, domain, service);
    const inner = (key: string, child: unknown): unknown => {
      if (Array.isArray(child)) return child.map((item) => inner(key, item));
      if (!isFields(child) || FREE_FORM.test(key)) return child;
      return key === 'target' ? resolved(child, TARGET_KEYS, []) : visit(child);
    };
    const entries = Object.entries(resolved(value, ['entity_id'], []));
    return Object.fromEntries(entries.map(([key, child]) => [key, inner(key, child)]));
  }

  return visit(config);
}

/** Descriptions leave out some fields that services accept, so only a near miss of a described one is surely wrong. */
function rejectSlips(action: string, described: readonly string[], data: Fields): void {
  for (const field of Object.keys(data).filter((name) => !described.includes(name))) {
    const meant = described.filter((name) => field.length > 4 && leven(field, name, { maxDistance: 3 }) <= 2);
    if (meant.length > 0) throw badRequest('invalid', `${action} has no field ${cleanName(field)}.`, meant);
  }
}
