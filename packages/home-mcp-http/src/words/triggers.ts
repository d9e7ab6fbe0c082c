import type { TriggerOutline } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { listed, spaced } from './names';

type Name = (id: string) => string;

const KINDS: Readonly<Record<string, string>> = {
  time_pattern: 'its timer comes round',
  homeassistant: 'Home Assistant starts or stops',
  webhook: 'its web address is called',
  mqtt: 'its MQTT message arrives',
  tag: 'its tag is scanned',
  conversation: 'its sentence is spoken',
  device: 'its device acts',
  template: 'its formula turns true',
};

/** What follows "every time": "the clock reaches 22:00", "Guest mode turns on". */
export function triggerInWords({ kind, entities, at, to, event }: TriggerOutline, name: Name): string {
  const things = listed(entities, name, 'or');
  const said = (text: string) => spaced(cleanName(text, 60));
  if (kind === 'time' && at && /^\d/.test(at))
    return `the clock reaches ${said(at).replace(/\b(\d\d?:\d\d):00\b/g, '$1')}`;
  if (kind === 'time') return `the clock reaches ${things ? `the time in ${things}` : 'its time'}`;
  if (kind === 'sun') return `the sun ${{ sunrise: 'rises', sunset: 'sets' }[event ?? at ?? ''] ?? 'rises or sets'}`;
  if (kind === 'event') return event ? `the event “${said(event)}” happens` : 'its event happens';
  if (!things)
    return Object.hasOwn(KINDS, kind) ? `${KINDS[kind]}` : `its “${said(kind.replace('.', ' '))}” trigger fires`;
  if (kind === 'zone')
    return `${things} ${event === 'leave' ? 'leaves' : event === 'enter' ? 'arrives' : 'comes or goes'}`;
  if (kind === 'calendar') return `an event in ${things} ${event === 'end' ? 'ends' : 'begins'}`;
  if (kind === 'numeric_state') return `${things} passes its limit`;
  if (kind.includes('.')) return `${things} reports “${said(kind.slice(kind.indexOf('.') + 1))}”`;
  if (to === 'on' || to === 'off') return `${things} turns ${to}`;
  return to ? `${things} becomes “${said(to)}”` : `${things} changes`;
}
