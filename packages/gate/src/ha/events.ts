/** Stands for the creation or dismissal of a notification, which is no real event but is listened to like one. */
export const NOTIFICATION_EVENT = 'persistent_notification';
/** Likewise for a message on the MQTT broker, whose data holds its `topic`. */
export const MQTT_EVENT = 'mqtt message';
export const PHONE_BUTTON_EVENT = 'mobile_app_notification_action';
/** What a phone or a browser reports when a message's button is pressed, and the field that says which. */
export const BUTTON_EVENTS = [
  [PHONE_BUTTON_EVENT, 'action'],
  ['ios.notification_action_fired', 'actionName'],
  ['html5_notification.clicked', 'action'],
] as const;
export const START_EVENT = 'homeassistant_start';

export const SHOPPING_LIST = 'todo.shopping_list';

/** Home Assistant's own events, which it and the gate take at their word. */
export const CORE_EVENT =
  /^(?:state_(?:changed|reported)|homeassistant_\w+|service_re\w+|component_loaded|user_\w+)$|_(?:registry_updated|config_updated|reloaded)$/;

/** The events that each timer service fires at once. One that sets it running leads to `finished` later. */
export const TIMER_EVENTS: Readonly<Record<string, readonly string[]>> = {
  start: ['timer.started', 'timer.restarted'],
  pause: ['timer.paused'],
  cancel: ['timer.cancelled'],
  change: ['timer.changed'],
  finish: ['timer.finished'],
};

/** Whether an MQTT topic filter such as `home/+/set` or `home/#` covers a topic. */
export function coversTopic(filter: string, topic: string): boolean {
  const levels = topic.split('/');
  const wanted = filter.split('/');
  const fixed = wanted.at(-1) === '#' ? wanted.slice(0, -1) : wanted;
  const hasLength = fixed === wanted ? levels.length === fixed.length : levels.length >= fixed.length;
  return hasLength && fixed.every((level, at) => level === '+' || level === levels[at]);
}
