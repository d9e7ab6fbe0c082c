import { unescape as decodePercents } from 'node:querystring';
import { domainOf } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';

export type NameOf = (entityId: string) => string | undefined;

const MOST_LISTED = 3;
const CONTACTS: ReadonlySet<unknown> = new Set(['door', 'garage_door', 'window', 'opening']);

export const spaced = (text: string) => text.replaceAll('_', ' ');

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function namesIn({ states }: HouseView): NameOf {
  return (id) => {
    const name = states.get(id)?.attributes.friendly_name;
    return typeof name === 'string' ? cleanName(name) : undefined;
  };
}

/** What has no name is called as Home Assistant would call it: `shell_command.post_to_chat` is "post to chat". */
export const nameFromId = (id: string) => cleanName(spaced(id.replace(/^\w+[.:]/, '')));

/** Also for an allowance that is no entity, such as `mqtt:clock/#`. */
export function nameIn(view: HouseView, id: string): string {
  const [, kind, rest = ''] = /^(mqtt|jinja|steps):(.*)/.exec(id) ?? [];
  if (kind === 'steps') return `What cannot be checked in ${nameIn(view, rest)}`;
  if (kind) return `${kind === 'mqtt' ? 'The MQTT topic' : 'The macros in'} ${cleanName(decodePercents(rest))}`;
  return namesIn(view)(id) || nameFromId(id);
}

/** "A, B, C and 2 more". */
export function listed<Item>(items: readonly Item[], name: (item: Item) => string, joint = 'and'): string {
  const names = items.slice(0, MOST_LISTED).map(name);
  if (items.length > MOST_LISTED) names.push(`${items.length - MOST_LISTED} more`);
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${joint} ${names.at(-1)}` : names.join();
}

/** A door sensor is "open", where Home Assistant says "on". */
export function stateInWords(view: HouseView, id: string, state: string): string {
  const kind = domainOf(id) === 'binary_sensor' && view.states.get(id)?.attributes.device_class;
  if (state === 'on' || state === 'off') {
    if (CONTACTS.has(kind)) return state === 'on' ? 'open' : 'closed';
    if (kind === 'lock') return state === 'on' ? 'unlocked' : 'locked';
  }
  return cleanName(spaced(view.secrets.shown(id, state)), 40);
}

/** "8 hours", "1 hour 30 minutes", "45 seconds". */
export function durationInWords(seconds: number): string {
  const units = { day: 86_400, hour: 3600, minute: 60, second: 1 };
  let left = Math.max(1, Math.round(seconds));
  const parts = Object.entries(units).flatMap(([unit, size]) => {
    const number = Math.floor(left / size);
    left -= number * size;
    return number > 0 ? `${number} ${unit}${number === 1 ? '' : 's'}` : [];
  });
  return parts.slice(0, 2).join(' ');
}
