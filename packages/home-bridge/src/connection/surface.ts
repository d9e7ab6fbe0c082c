import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import type { RestRequest } from './transport';

/** Every socket command that the bridge sends. A link forwards these and nothing else. */
export const COMMANDS = [
  'ping',
  'supported_features',
  'subscribe_entities',
  'subscribe_events',
  // Only as `RELOAD_CALLS`.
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
] as const;

export type CommandType = (typeof COMMANDS)[number];

export interface Command<Type extends string = CommandType> {
  readonly type: Type;
  readonly [field: string]: unknown;
}

/** Home Assistant does the filtering, so that no other service call, with its codes, leaves the house. */
export const RELOAD_CALLS = {
  type: 'subscribe_trigger',
  trigger: { platform: 'event', event_type: 'call_service', event_data: { service: 'reload' } },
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
  `GET /api/config/(?:scene|script|automation)/config/${SEGMENT}`,
  `POST /api/config/automation/config/${SEGMENT}`,
  // Opening a helper's options form is the only way to read them. Posting to the flow's id, which saves, is not here.
  'POST /api/config/config_entries/options/flow',
  `DELETE /api/config/config_entries/options/flow/${SEGMENT}`,
  `GET /api/(?:calendars|camera_proxy|image_proxy)/${SEGMENT}${QUERY}`,
].map((pattern) => new RegExp(`^${pattern}$`));

/** Home Assistant would open any file, and might quote it in its complaint. */
export function isBlueprintPath(path: unknown): path is string {
  return typeof path === 'string' && /^(?:[\w@-][\w@ .-]*\/)*[\w@-][\w@ .-]*\.yaml$/.test(path);
}

export function isBridgeCommand(type: unknown): type is CommandType {
  return COMMANDS.some((command) => command === type);
}

/** Whether the bridge could have sent this whole command. */
export function isBridgeMessage({ id, ...command }: Fields): boolean {
  const { type, event_type } = command;
  if (type === 'subscribe_trigger') return isDeepStrictEqual(command, RELOAD_CALLS);
  if (type === 'blueprint/substitute') return isBlueprintPath(command.path);
  if (type === 'subscribe_events') return typeof event_type === 'string' && EVENTS.test(event_type);
  return isBridgeCommand(type);
}

export function isBridgeRequest({ method, path }: Pick<RestRequest, 'method' | 'path'>): boolean {
  return REQUESTS.some((pattern) => pattern.test(`${method} ${path}`));
}
