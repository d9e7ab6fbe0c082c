import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import type { RestRequest } from './transport';

/** Helpers that Home Assistant keeps in a collection, which has the same four commands for each. */
export const COLLECTION_HELPERS = [
  'input_boolean',
  'input_button',
  'input_datetime',
  'input_number',
  'input_select',
  'input_text',
  'counter',
  'timer',
  'schedule',
] as const;

/** Helpers that are config entries, which are made and changed by filling in forms. */
export const ENTRY_HELPERS = ['group', 'template', 'threshold', 'utility_meter'] as const;

const COLLECTIONS = [
  ...COLLECTION_HELPERS,
  'config/area_registry',
  'config/floor_registry',
  'config/label_registry',
  'lovelace/dashboards',
  'calendar/event',
] as const;

/** The commands that change the house's configuration. Only a judged edit sends them. */
const EDIT_COMMANDS = [
  ...COLLECTIONS.flatMap((name) => [`${name}/create`, `${name}/update`, `${name}/delete`] as const),
  'config/entity_registry/update',
  'config/device_registry/update',
  'lovelace/config/save',
  'lovelace/config/delete',
] as const;

/** Every other socket command that the bridge sends. A link forwards the two lists and nothing else. */
const COMMANDS = [
  'ping',
  'supported_features',
  'subscribe_entities',
  'subscribe_events',
  // Only as `RELOAD_CALLS` and `COVER_CALLS`.
  'subscribe_trigger',
  'unsubscribe_events',
  'get_config',
  'get_services',
  // The one `auth/` command: it only tells whether the token is an administrator's. A link answers it itself.
  'auth/current_user',
  'config/entity_registry/list',
  'config/entity_registry/get_entries',
  'config/device_registry/list',
  'config/area_registry/list',
  'config/floor_registry/list',
  'config/label_registry/list',
  'config_entries/subscribe',
  'entity/source',
  'search/related',
  'script/config',
  'automation/config',
  'validate_config',
  'blueprint/substitute',
  'call_service',
  'history/history_during_period',
  'history/stream',
  'logbook/get_events',
  'recorder/statistics_during_period',
  'recorder/list_statistic_ids',
  'energy/get_prefs',
  'trace/list',
  'trace/get',
  'todo/item/list',
  'weather/subscribe_forecast',
  ...COLLECTION_HELPERS.map((name) => `${name}/list` as const),
  'blueprint/list',
  'lovelace/dashboards/list',
  'lovelace/config',
  'render_template',
  'config_entries/get',
  'repairs/list_issues',
  'frontend/get_translations',
  'system_log/list',
  'backup/info',
] as const;

export type EditCommandType = (typeof EDIT_COMMANDS)[number];
export type CommandType = (typeof COMMANDS)[number] | EditCommandType;

export interface Command<Type extends string = CommandType> {
  readonly type: Type;
  readonly [field: string]: unknown;
}

/** Home Assistant does the filtering, so that no other service call, with its codes, leaves the house. */
export const RELOAD_CALLS = {
  type: 'subscribe_trigger',
  trigger: { platform: 'event', event_type: 'call_service', event_data: { service: 'reload' } },
} as const satisfies Command;

/** Calls to covers take no code. */
export const COVER_CALLS = {
  type: 'subscribe_trigger',
  trigger: { platform: 'event', event_type: 'call_service', event_data: { domain: 'cover' } },
} as const satisfies Command;

/** The bridge hears of changes to the house's make-up, and of no other event. */
const EVENTS =
  /^(?:\w+_registry_updated|service_(?:registered|removed)|core_config_updated|(?:automation|scene)_reloaded)$/;

/** One path segment that cannot climb out of its folder, escaped or not. URL parsers drop control characters. */
const SEGMENT = String.raw`(?!\.)(?:[\w.~!*'()-]|%(?![01]|2[EeFf5]|5[Cc])[0-9A-Fa-f]{2})+`;
const PARAMETER = String.raw`(?:start|end|width|height)=(?:[\w.:+-]|%3A|%2B)+`;
const QUERY = String.raw`(?:\?${PARAMETER}(?:&${PARAMETER})?)?`;

/** Every REST request that the bridge makes, as `METHOD path`. */
const REQUESTS = [
  `(?:GET|POST|DELETE) /api/config/(?:scene|script|automation)/config/${SEGMENT}`,
  // These four take any integration, and a link narrows them to helpers.
  'POST /api/config/config_entries/(?:options/)?flow',
  `(?:POST|DELETE) /api/config/config_entries/(?:options/)?flow/${SEGMENT}`,
  `DELETE /api/config/config_entries/entry/${SEGMENT}`,
  `GET /api/diagnostics/config_entry/${SEGMENT}`,
  `GET /api/(?:calendars|camera_proxy|image_proxy)/${SEGMENT}${QUERY}`,
].map((pattern) => new RegExp(`^${pattern}$`));

/** Home Assistant would open any file, and might quote it in its complaint. */
export function isBlueprintPath(path: unknown): path is string {
  return typeof path === 'string' && /^(?:[\w@-][\w@ .-]*\/)*[\w@-][\w@ .-]*\.yaml$/.test(path);
}

export function isReadCommand(type: unknown): boolean {
  return type !== 'call_service' && COMMANDS.some((command) => command === type);
}

/** Whether the bridge could have sent this whole command. */
export function isBridgeMessage({ id, ...command }: Fields): boolean {
  const { type, event_type } = command;
  if (type === 'subscribe_trigger') return [RELOAD_CALLS, COVER_CALLS].some((one) => isDeepStrictEqual(command, one));
  if (type === 'blueprint/substitute') return isBlueprintPath(command.path);
  if (type === 'subscribe_events') return typeof event_type === 'string' && EVENTS.test(event_type);
  // An entity's options hold a lock's default code, and decide what Assist may operate.
  if (type === 'config/entity_registry/update') return !('options' in command);
  return [...COMMANDS, ...EDIT_COMMANDS].some((known) => known === type);
}

export function isBridgeRequest({ method, path }: Pick<RestRequest, 'method' | 'path'>): boolean {
  return REQUESTS.some((pattern) => pattern.test(`${method} ${path}`));
}
