import { entitiesOf, select } from '../house/targets';
import { NOTIFICATION_EVENT } from '../routines/trigger';
import { ANYTHING, fieldOf, isText, listOf, oneOf, overlay, partly } from '../values';
import { operate, SHOPPING_LIST } from './entity';
import { fire } from './reactions';
import type { Trail } from './trail';
import type { Walk } from './walk';

/** Services without an entity target that can only tell someone something, or answer a question. */
export const MESSAGES =
  /^(?:notify\.(?!reload$)|persistent_notification\.|tts\.|telegram_bot\.(?:send|edit|delete|answer)_|shopping_list\.)/;

export function followMessage(walk: Walk, trail: Trail, action: string, data: unknown): void {
  const touch = (entityId: string) => operate(walk, trail, entityId, 'update', data);
  if (action.includes('persistent_notification')) {
    const notice = action.startsWith('notify.') ? fieldOf(data, 'data') : data;
    fire(walk, trail, { type: NOTIFICATION_EVENT, data: action.endsWith('_all') ? partly({}) : overlay({}, notice) });
  } else if (action.startsWith('shopping_list.')) {
    touch(SHOPPING_LIST);
  } else if (action.startsWith('tts.')) {
    const speakers = { entity_id: fieldOf(data, 'media_player_entity_id') ?? fieldOf(data, 'entity_id') };
    entitiesOf(walk.house, select(walk.house, speakers), ['media_player']).forEach(touch);
  }
  followButtons(walk, trail, action, data);
}

/** A button can say "Dismiss" and send whatever the automation behind "Unlock" listens for. */
function followButtons(walk: Walk, trail: Trail, action: string, data: unknown): void {
  const extras = fieldOf(data, 'data');
  for (const button of listOf(fieldOf(extras, 'actions'))) {
    fire(walk, trail, { type: 'mobile_app_notification_action', data: partly({ action: fieldOf(button, 'action') }) });
  }
  const keyboard = listOf(fieldOf(action.startsWith('telegram_bot.') ? data : extras, 'inline_keyboard')).flat(2);
  if (keyboard.length === 0) return;
  // Telegram's are written "Label:/command, Label:/command", or as pairs.
  const texts = keyboard.flatMap((text): unknown[] => (isText(text) ? text.trim().split(/\s*[:,]\s*/) : [ANYTHING]));
  const command = oneOf(texts.map((text) => (isText(text) ? text.split(/\s/)[0] : text)));
  fire(walk, trail, { type: 'telegram_callback', data: partly({ command, data: oneOf([...keyboard, ...texts]) }) });
}
