import type { Fields } from '../facts';
import { entitiesOf, select } from '../house/targets';
import { NOTIFICATION_EVENT } from '../routines/trigger';
import { edge, textsOf } from '../templates/text';
import { domainOf, fieldOf, fieldsOf, listOf, optionsOf, overlay, partly, type Vague, words } from '../values';
import { operate } from './entity';
import { findMarked } from './openings';
import { disguisedCommand } from './payloads';
import { announceCall, fire } from './reactions';
import { startScript } from './run';
import { applyScene, createScene } from './scene';
import { domainsReached, isGenericSwitching, QUESTIONS } from './services';
import type { Trail } from './trail';
import type { Walk } from './walk';

/** Services without an entity target that can only tell someone something, or answer a question. */
const MESSAGES =
  /^(?:notify\.(?!reload$)|persistent_notification\.|tts\.|telegram_bot\.(?:send|edit|delete|answer)_|shopping_list\.)/;
const INERT = words(`homeassistant.update_entity frontend.set_theme recorder.get_statistics music_assistant.search
  music_assistant.get_library`);
/** Routines log as they go. A caller of its own could forge the record of who opened a door. */
const LOG_EVENTS = new Map([
  ['logbook.log', 'logbook_entry'],
  ['system_log.write', 'system_log_event'],
]);
const NAMED_COMMANDS = words('shell_command rest_command python_script');
/** Whichever of these a template names, it is a guard. */
const ALL_GUARDS = words('lock alarm_control_panel valve camera');

export const isNamedCommand = (domain: string, service: string) => NAMED_COMMANDS.has(domain) && service !== 'reload';

/** Follows a step whose service may be named by a template. */
export function performAny(walk: Walk, trail: Trail, action: unknown, data: unknown, written: Fields): void {
  for (const option of optionsOf(action)) {
    const names = textsOf(option) ?? servicesMatching(walk, option as Vague);
    if (!names) walk.cannotRead(trail, 'a templated service', 'calls a service that a template chooses');
    // Anything else fails the step before it calls a service.
    for (const name of names ?? [])
      if (/^\w+\.\w+$/.test(name)) perform(walk, trail, name.toLowerCase(), data, written);
  }
}

function servicesMatching(walk: Walk, pattern: Vague): string[] | undefined {
  const [prefix, suffix] = [edge(pattern, 'prefix').toLowerCase(), edge(pattern, 'suffix').toLowerCase()];
  const domain = domainOf(prefix);
  if (domain === '') return undefined;
  return Object.keys(fieldsOf(fieldOf(walk.house.facts.services, domain)))
    .map((service) => `${domain}.${service}`)
    .filter((name) => name.startsWith(prefix) && name.endsWith(suffix) && name !== 'notify.reload');
}

/** Follows one service call. `written` is its data as a preview should show it. */
export function perform(walk: Walk, trail: Trail, action: string, data: unknown, written: Fields = {}): void {
  const { house } = walk;
  const domain = domainOf(action);
  const service = action.slice(domain.length + 1);
  const domains = domainsReached(house, domain, service);
  const selection = domains && select(house, data);
  // `homeassistant.turn_off` rejects "all".
  const targets = selection
    ? entitiesOf(house, { ...selection, all: selection.all && domain !== 'homeassistant' }, domains)
    : [];
  if (walk.purpose.recording && !trail.reacting && !/^(?:script\.(?!turn_off)|scene\.(?:turn_on|apply))/.test(action)) {
    walk.steps.push({ via: trail.path, action, targets, data: written });
  }
  const assumption = domain === 'script' && trail.assumed ? walk.keyOf(trail.assumed) : '';
  if (!walk.firstVisit(trail, action + walk.keyOf(data) + assumption)) return;

  const disguise = disguisedCommand(house, action, data, targets);
  if (disguise) walk.cannotRead(trail, action, disguise);
  if (!selection) {
    performUntargeted(walk, trail, domain, service, data);
    return;
  }
  if (QUESTIONS.has(action)) announceCall(walk, trail, domain, service, data, targets);
  else for (const entityId of targets) operate(walk, trail, entityId, service, data, domain);

  if (!selection.unbounded) return;
  if (isGenericSwitching(domain, service)) {
    walk.cannotRead(trail, `${action} on a templated target`, `calls ${action} on entities that a template chooses`);
    return;
  }
  const guessing = { ...trail, guessed: trail.guessed || !ALL_GUARDS.has(domain) };
  const candidates = QUESTIONS.has(action) ? [] : domains.flatMap((reached) => house.registry.inDomain(reached));
  for (const entityId of candidates) operate(walk, guessing, entityId, service, data, domain);
}

function performUntargeted(walk: Walk, trail: Trail, domain: string, service: string, data: unknown): void {
  const action = `${domain}.${service}`;
  const logEvent = trail.routine && !trail.wary && LOG_EVENTS.get(action);
  const subject = walk.house.registry.scriptBehind(action);
  findMarked(walk, trail, subject, subject);
  announceCall(walk, trail, domain, service, data);
  if (domain === 'script' && service !== 'reload') startScript(walk, trail, subject, data);
  else if (action === 'scene.apply') applyScene(walk, trail, fieldOf(data, 'entities'));
  else if (action === 'scene.create') createScene(walk, trail, data);
  else if (MESSAGES.test(action)) followMessage(walk, { ...trail, lenient: true }, action, data);
  else if (logEvent) fire(walk, trail, { type: logEvent, data: partly({}) });
  else if (isNamedCommand(domain, service))
    walk.cannotRead(trail, action, `runs ${action}, which cannot be read`, action);
  else if (!INERT.has(action)) walk.cannotRead(trail, action, `calls ${action}, whose effect is not known`);
}

function followMessage(walk: Walk, trail: Trail, action: string, data: unknown): void {
  const touch = (entityId: string) => operate(walk, trail, entityId, 'update', data);
  if (action.includes('persistent_notification')) {
    fire(walk, trail, { type: NOTIFICATION_EVENT, data: action.endsWith('_all') ? partly({}) : overlay({}, data) });
  } else if (action.startsWith('shopping_list.')) {
    fire(walk, trail, { type: 'shopping_list_updated', data: partly({}) });
    touch('todo.shopping_list');
  } else if (action.startsWith('tts.')) {
    const speakers = { entity_id: fieldOf(data, 'media_player_entity_id') ?? fieldOf(data, 'entity_id') };
    entitiesOf(walk.house, select(walk.house, speakers), ['media_player']).forEach(touch);
  }
  // A button can say "Dismiss" and send whatever the automation behind "Unlock" listens for.
  for (const button of listOf(fieldOf(fieldOf(data, 'data'), 'actions'))) {
    fire(walk, trail, { type: 'mobile_app_notification_action', data: partly({ action: fieldOf(button, 'action') }) });
  }
}
