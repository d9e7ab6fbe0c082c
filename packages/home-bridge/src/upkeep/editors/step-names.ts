import type { Fields } from '@three-ws/gate';
import { describedFields, domainsWatched } from '@three-ws/gate';
import { cleanName, editDistance } from '@three-ws/names';
import { badRequest, HomeBridgeError } from '../../errors';
import { isFields } from '../../json';
import {
  reachableDomains,
  requireDomains,
  serviceEntry,
  unknownService,
  withEntityFields,
} from '../../writes/prepare-call';
import { resolveTargetNames, TARGET_KEYS } from '../../writes/targets';
import type { Draft } from '../draft';
import { partsOf, pointerTo } from '../json-parts';

const DOTTED_NAME = /^([a-z_\d]+)\.([a-z_\d]+)$/;
/** What stands under these keys is the owner's own data, and names nothing in the house for certain. */
const FREE_FORM = /^(?:data|event_data|variables|trigger_variables|data_template|fields|card_mod|filter)$/;
/** A template, a registry id or "none", which Home Assistant works out itself. */
const LEFT_AS_WRITTEN = /\{[{%]|^[\da-f]{32}$|^none$|^\[\[/;
/** The keys under which a card names entities. */
const SHOWN = /^(?:entity|entities|camera_image|badges)$/;
/** The keys under which a routine names an entity of that very domain. */
const OWN_DOMAIN = /^(?:scene|zone)$/;
const PLACES = { area_id: 'area', floor_id: 'floor', label_id: 'label' } as const;

interface Context {
  /** Whatever it has already is left exactly as it is, even if it names something that is gone. */
  readonly before: Fields | null;
  readonly itself?: string;
  readonly isDashboard?: boolean;
}

/**
 * The config with ids in place of names. Throws for whatever the house does not have, since Home Assistant would load
 * such a config and it would never work.
 */
export function withIds(draft: Draft, config: Fields, { before, itself, isDashboard }: Context): Fields {
  const { house: view, reader } = draft.shop;
  const kept = partsOf(before);
  const isKept = (value: unknown) => kept.has(JSON.stringify(value));
  const makesScenes = JSON.stringify(config).includes('scene.create');
  const isSettled = (text: unknown) =>
    typeof text !== 'string' ||
    LEFT_AS_WRITTEN.test(text) ||
    text === itself ||
    (/^(?:[\w.]|, ?)+$/.test(text) && text === text.toLowerCase() && isKept(text)) ||
    (makesScenes && /^scene\./.test(text));

  function planned(key: string, text: string, domains: readonly string[]): string | undefined {
    if (key === 'entity_id') return draft.plannedEntity(text, domains);
    const [, kind] = Object.entries(PLACES).find(([name]) => name === key) ?? [];
    return kind && draft.planned(kind, text);
  }

  function resolved(holder: Fields, keys: readonly string[], domains: readonly string[]): Fields {
    const ids = new Map<string, unknown[]>();
    const add = (key: string, id: unknown) => ids.set(key, [...(ids.get(key) ?? []), ...[id].flat()]);
    const present = keys.filter((key) => [holder[key] ?? []].flat().some((item) => !isSettled(item)));
    for (const key of present) {
      for (const item of [holder[key]].flat()) {
        const known = isSettled(item) ? item : planned(key, String(item), domains);
        // A name may turn out to be a room's, and so move to another key.
        const found =
          known === undefined ? resolveTargetNames({ view, reader, domains }, { [key]: item }) : { [key]: known };
        for (const [place, id] of Object.entries(found)) {
          if (!keys.includes(place))
            throw badRequest('invalid', `${cleanName(String(item))} is a place, where an entity is needed.`);
          add(place, id);
        }
      }
    }
    const result: Record<string, unknown> = { ...holder };
    for (const key of present) if (!ids.has(key)) delete result[key];
    for (const [key, found] of ids) {
      const all = present.includes(key) ? found : [...[holder[key] ?? []].flat(), ...found];
      result[key] = all.length === 1 && (!Array.isArray(holder[key]) || all[0] === 'all') ? all[0] : all;
    }
    return result;
  }

  /** What a purpose-specific trigger or condition, such as `light.turned_on` or `door.opened`, can watch. */
  function watchedBy({ trigger, condition }: Fields): readonly string[] {
    const [, prefix] = DOTTED_NAME.exec(String(trigger ?? condition)) ?? [];
    return (prefix && domainsWatched(prefix)) || [];
  }

  function call(step: Fields, domain: string, service: string): Fields {
    const entry = serviceEntry(view, domain, service);
    const name = `${domain}.${service}`;
    const isComing = name === itself || (domain === 'script' && draft.planned('script', service) !== undefined);
    if (!entry && !isComing && !isKept(name)) throw unknownService(view, { domain, service });
    if (!entry || !isFields(entry.target)) return step;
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
      if (!isFields(part) || (isKept(part) && isKept(name))) return [];
      rejectSlips(name, fields, part);
      return [[key, withEntityFields(reader, entry, aimed(part))]];
    });
    return { ...aimed(step, ['entity_id']), ...Object.fromEntries(parts) };
  }

  function inner(holder: Fields, key: string, child: unknown, path: string): unknown {
    if (Array.isArray(child)) return child.map((item, index) => inner(holder, key, item, pointerTo(path, index)));
    const isName = (isDashboard ? SHOWN.test(key) : OWN_DOMAIN.test(key)) && !isSettled(child);
    if (isName) return at(path, () => draft.entityId(String(child), OWN_DOMAIN.test(key) ? [key] : undefined));
    if (!isFields(child) || FREE_FORM.test(key) || isKept(child)) return child;
    // A blueprint's inputs are named by its author.
    if (key === 'input') return mapFields(child, (name, item) => inner(holder, '', item, pointerTo(path, name)));
    return key === 'target' ? at(path, () => resolved(child, TARGET_KEYS, watchedBy(holder))) : visit(child, path);
  }

  function visit(value: Fields, path: string): Fields {
    if (value.enabled === false) return value;
    const isStep = !('trigger' in value || 'platform' in value);
    const action = isStep ? (value.perform_action ?? value.service ?? value.action) : undefined;
    const [, domain, service] = (typeof action === 'string' && DOTTED_NAME.exec(action)) || [];
    if (domain && service) return at(path, () => call(value, domain, service));
    const withEntities = at(path, () => resolved(value, ['entity_id'], []));
    return mapFields(withEntities, (key, child) => inner(value, key, child, pointerTo(path, key)));
  }

  return visit(config, '');
}

const mapFields = (fields: Fields, change: (key: string, value: unknown) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(key, value)]));

/** Adds the place in the config to an error. */
function at<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof HomeBridgeError) || !path) throw error;
    throw new HomeBridgeError(error.code, `At ${cleanName(path)}: ${error.message}`, error);
  }
}

/** Descriptions leave out some fields that services accept, so only a near miss of a described one is surely wrong. */
function rejectSlips(action: string, described: readonly string[], data: Fields): void {
  for (const field of Object.keys(data).filter((name) => !described.includes(name))) {
    const meant = described.filter((name) => field.length > 4 && editDistance(field, name, { maxDistance: 3 }) <= 2);
    if (meant.length > 0) throw badRequest('invalid', `${action} has no field ${cleanName(field)}.`, meant);
  }
}
