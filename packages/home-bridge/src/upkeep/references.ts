import { type Fields, own } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import type { Revision, Stored, Thing } from './editor';
import { childrenOf } from './json-parts';

/** A routine, helper or dashboard, which may name other things. */
export interface Source {
  readonly id: string;
  readonly config: unknown;
}

export interface Reference {
  readonly kind: 'entity' | 'service' | 'device' | 'area' | 'floor' | 'label';
  readonly id: string;
}

const CALLS = ['action', 'service', 'perform_action'];
const DOTTED = /^[a-z_][a-z\d_]*\.[a-z\d_]+$/;
const REGISTRY_ID = /^[\da-f]{32}$/;
const NAMES_ENTITIES =
  /^(?:entity_id|entity|entities|badges|scene|zone|camera_image|source|at|above|below|before|after|snapshot_entities|\w+_entity_id)$/;
const PLACES: Readonly<Record<string, Reference['kind']>> = {
  device_id: 'device',
  area_id: 'area',
  floor_id: 'floor',
  label_id: 'label',
};
/** Anybody's own data, or patterns, in which an `entity_id` may be anything. */
const FREE_FORM = /^(?:event_data\w*|(?:trigger_)?variables|fields|filter|description|alias|metadata)$/;
/** A whole id, as a function's first argument or a path from `states`. One that is put together is not known. */
const IN_TEMPLATE =
  /\b(?:states|is_state|state_attr|is_state_attr|state_translated|expand)\(\s*(['"])(\w+\.\w+)\1\s*[,)]|(?<![\w.'"])states\.([a-z_]+\.\w+)\b(?!\()/g;

export function sourcesIn(view: HouseView, dashboards: readonly (Thing & Stored)[]): Source[] {
  const { routines, scenes, helpers } = view.definitions;
  const members = [...view.states.values()].flatMap(({ entity_id: id, attributes }) =>
    Array.isArray(attributes.entity_id) && !scenes.has(id) ? [{ id, config: { entities: attributes.entity_id } }] : [],
  );
  const madeInUi = [...view.entities.values()].flatMap(({ entity_id: id, config_entry_id }) => {
    const config = helpers.get(config_entry_id ?? '');
    return config ? [{ id, config }] : [];
  });
  return [
    ...[...routines, ...scenes].map(([id, config]) => ({ id, config })),
    ...members,
    ...madeInUi,
    ...dashboards.map(({ id, config }) => ({ id: `dashboard ${id}`, config })),
  ];
}

function inTemplate(text: string): Reference[] {
  const code = text.replace(/\{#[\s\S]*?#\}/g, '').match(/\{[{%][\s\S]*?[%}]\}/g) ?? [];
  return code.flatMap((part) =>
    [...part.matchAll(IN_TEMPLATE)].map((match) => ({
      kind: 'entity',
      id: (match[2] ?? match[3] ?? '').toLowerCase(),
    })),
  );
}

/** In a call's data, keys such as `source` and `device_id` are for the service to read. In `free` data, all are. */
type Scope = 'config' | 'data' | 'free';

function inText(holder: Fields, key: string, text: string, scope: Scope): Reference[] {
  if (/\{[{%]/.test(text)) return key === 'description' || key === 'example' ? [] : inTemplate(text);
  if (scope === 'free' || (scope === 'data' && !/(?:entity_id|entities)$/.test(key))) return [];
  const isTrigger = 'trigger' in holder || 'platform' in holder;
  if (CALLS.includes(key)) return DOTTED.test(text) && !isTrigger ? [{ kind: 'service', id: text }] : [];
  const place = own(PLACES, key);
  if (place)
    return text === '' || text === 'none' || (place === 'device' && !REGISTRY_ID.test(text))
      ? []
      : [{ kind: place, id: text }];
  const ids = NAMES_ENTITIES.test(key) ? text.toLowerCase().split(/\s*,\s*/) : [];
  return ids
    .filter((id) => DOTTED.test(id) || (key === 'entity_id' && REGISTRY_ID.test(id)))
    .map((id) => ({ kind: 'entity', id }));
}

function scopeUnder(holder: Fields, key: string, scope: Scope): Scope {
  if (scope !== 'config' || FREE_FORM.test(key)) return 'free';
  if (!/^(?:service_)?data(?:_template)?$/.test(key)) return 'config';
  return CALLS.some((name) => name in holder) ? 'data' : 'free';
}

/** What a config names for certain, in the parts of it that are switched on. */
export function referencesIn(config: unknown, scope: Scope = 'config'): Reference[] {
  if (!isFields(config) || config.enabled === false) return [];
  const inValue = (key: string, value: unknown): Reference[] => {
    if (typeof value === 'string') return inText(config, key, value, scope);
    if (Array.isArray(value)) return value.flatMap((item) => inValue(key, item));
    // A scene's entities are its keys.
    const members = key === 'entities' ? childrenOf(value).flatMap(([id]) => inText(config, key, id, scope)) : [];
    return [...members, ...referencesIn(value, scopeUnder(config, key, scope))];
  };
  return Object.entries(config).flatMap(([key, value]) => inValue(key, value));
}

/** The sources that mention a thing by its id, in any way. */
export function referrers(
  view: HouseView,
  sources: readonly Source[],
  { kind, id, entityId, name, after }: Revision,
): string[] {
  const escaped = (text: string) => text.replace(/[^\w ]/g, '\\$&');
  // A registry id survives a rename.
  const ids = [entityId, !after && view.entities.get(entityId ?? '')?.id, kind === 'script' && `script.${id}`];
  const pattern = entityId
    ? new RegExp(
        `(?<![\\w])(?:${ids
          .filter((one) => typeof one === 'string')
          .map(escaped)
          .join('|')})(?!\\w)`,
      )
    : new RegExp(
        kind === 'dashboard'
          ? `"/${escaped(id)}["/]`
          : `${kind}\\w*(?:\\(|":)\\\\?["'](?:${escaped(id)}|${escaped(name)})\\\\?["']`,
      );
  const names = ({ config }: Source) =>
    pattern.test(JSON.stringify(config ?? null)) ||
    (!entityId && referencesIn(config).some((one) => one.kind === kind && one.id === id));
  return [...new Set(sources.filter((source) => source.id !== entityId && names(source)).map((source) => source.id))];
}
