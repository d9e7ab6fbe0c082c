import { eachItem, exactTexts, isExact } from '../bounds';
import { disarmedByButton } from '../devices';
import { BUTTON_EVENTS, MQTT_EVENT, NOTIFICATION_EVENT, SHOPPING_LIST } from '../ha/events';
import { select } from '../house/targets';
import { ANYTHING, fieldOf, oneOf, partly, textsOf, type Value } from '../jinja';
import { topicVoucher } from '../vouchers';
import { type Expansion, emit, guessing, type Operation, openingOf, through, unread } from './expansion';
import type { Outcome, Route } from './model';
import { CALLER } from './reads';
import { fieldOutcome } from './terms';

/** Reports the events that a message can lead to, and returns the operations on whatever shows or plays it. */
export function tell(expansion: Expansion, route: Route, action: string, data: Outcome): Operation[] {
  const fire = (type: string, fields: Value) =>
    emit(expansion, through(route, action), { kind: 'fires', type, data: fields });
  const extras = fieldOf(data.value, 'data');
  // An integration's own service has its buttons among its fields, and `notify` has them under `data`.
  const hasOwnFields = /^(?:telegram_bot|html5)\./.test(action);
  const buttonsIn = (key: string) => eachItem(fieldOf(hasOwnFields ? data.value : extras, key));
  // A caller's button can say "Dismiss" and send whatever the automation behind "Unlock" listens for. The owner's own says what it does.
  const mayMislead = (key: string, buttons: Value) =>
    fieldOutcome(data, hasOwnFields ? key : 'data').reads.has(CALLER) || !isExact(buttons);
  for (const sent of buttonsIn('actions').map((button) => fieldOf(button, 'action'))) {
    if (!mayMislead('actions', sent)) continue;
    for (const [type, field] of BUTTON_EVENTS) fire(type, partly({ [field]: sent }));
    pressButton(expansion, route, sent, action);
  }
  const keyboard = buttonsIn('inline_keyboard');
  if (keyboard.length > 0 && mayMislead('inline_keyboard', keyboard))
    fire('telegram_callback', telegramCallback(keyboard.flatMap(eachItem).flatMap(eachItem)));

  if (action.includes('persistent_notification')) {
    const notice = action.startsWith('notify.') ? extras : data.value;
    fire(
      NOTIFICATION_EVENT,
      partly({ notification_id: action.endsWith('_all') ? ANYTHING : fieldOf(notice, 'notification_id') }),
    );
  }
  const touch = (from: Route) => (entityId: string) => ({ entityId, service: action, data, route: from });
  if (action.startsWith('shopping_list.')) return [touch(route)(SHOPPING_LIST)];
  if (!action.startsWith('tts.')) return [];
  const { house } = expansion.site;
  const speakers = select(house, {
    entity_id: ['media_player_entity_id', 'entity_id'].map((key) => fieldOf(data.value, key)),
  });
  const possible = speakers.unbounded || speakers.all ? house.registry.inDomain('media_player') : speakers.possible;
  const named = speakers.named.filter((id) => id.startsWith('media_player.'));
  return [...named.map(touch(route)), ...possible.map(touch(guessing(route)))];
}

/** What an integration itself does when a phone reports a button with this action. */
export function pressButton(expansion: Expansion, route: Route, action: Value, hop: string): void {
  for (const panel of disarmedByButton(expansion.site.house, action))
    emit(expansion, isExact(action) ? route : guessing(route), openingOf('alarm', panel, `${hop} on ${panel}`));
}

/** Telegram's buttons are written "Label:/command, Label:/command", or as pairs. */
function telegramCallback(buttons: readonly Value[]): Value {
  const written = buttons.map((button) => (typeof button === 'number' ? undefined : exactTexts(button)));
  if (written.includes(undefined)) return partly({});
  const whole = written.flatMap((texts) => texts ?? []);
  const parts = whole.flatMap((text) => text.trim().split(/\s*[:,]\s*/));
  return partly({ command: oneOf(parts.map((text) => text.split(/\s/)[0])), data: oneOf([...whole, ...parts]) });
}

/** Whatever listens on the broker cannot be read. The owner can vouch for a topic, or for all below a prefix. */
export function publish(expansion: Expansion, from: Route, data: Outcome): void {
  const topic = fieldOutcome(data, 'topic');
  const route = { ...from, isAimed: from.isAimed || topic.reads.has(CALLER) };
  emit(expansion, through(route, 'mqtt.publish'), { kind: 'fires', type: MQTT_EVENT, data: { topic: topic.value } });
  const isTemplated = fieldOf(data.value, 'topic_template') !== undefined || topic.value === undefined;
  for (const { prefix, suffix, gap } of textsOf(isTemplated ? ANYTHING : topic.value)) {
    const filter = gap ? prefix.includes('/') && `${prefix.slice(0, prefix.lastIndexOf('/'))}/#` : prefix + suffix;
    const voucher = filter ? topicVoucher(filter) : undefined;
    const reason = `publishes to ${voucher ?? 'an MQTT topic that a template chooses'}, whose listeners cannot be read`;
    emit(
      expansion,
      route,
      unread(voucher ? 'topic' : 'template', voucher ?? 'mqtt.publish', 'mqtt.publish', reason, voucher),
    );
  }
}
