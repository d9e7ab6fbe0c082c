import { guardOf } from '../devices/guards';
import type { Fields } from '../facts';
import { entitiesOf, select } from '../house/targets';
import { edge, textsOf } from '../templates/text';
import { domainOf, fieldOf, fieldsOf, optionsOf, partly, Vague, words } from '../values';
import { operate } from './entity';
import { followMessage, MESSAGES } from './messages';
import { findMarked } from './openings';
import { disguisedCommand } from './payloads';
import { announceCall, fire } from './reactions';
import { startScript } from './run';
import { applyScene, createScene } from './scene';
import { domainsReached, isGenericSwitching, QUESTIONS } from './services';
import { handed, type Trail } from './trail';
import type { Walk } from './walk';

const INERT = words(`homeassistant.update_entity frontend.set_theme recorder.get_statistics music_assistant.search
  music_assistant.get_library`);
/** Routines log as they go. A caller of its own could forge the record of who opened a door. */
const LOG_EVENTS = new Map([
  ['logbook.log', 'logbook_entry'],
  ['system_log.write', 'system_log_event'],
]);
/** Any other name, such as the `light.turn_` that a missing variable leaves, fails its step before anything is called. */
const SERVICE_NAME = /^\w+\.(?!_)\w+(?<!_)$/;
const NAMED_COMMANDS = words('shell_command rest_command python_script');
/** Whichever of these a template names, it is a guard. */
const ALL_GUARDS = words('lock alarm_control_panel valve camera');

export const isNamedCommand = (domain: string, service: string) => NAMED_COMMANDS.has(domain) && service !== 'reload';

/** Follows a step whose service may be named by a template. */
export function performAny(walk: Walk, trail: Trail, action: unknown, data: unknown, written: Fields): void {
  for (const option of optionsOf(action)) {
    const names = servicesMatching(walk, option);
    if (!names) walk.cannotRead(handed(trail), 'a templated service', 'calls a service that a template chooses');
    for (const name of names ?? [])
      if (SERVICE_NAME.test(name)) perform(walk, trail, name.toLowerCase(), data, written);
  }
}

/** The services that a step could name, as far as they can be told. */
export const servicesNamed = (walk: Walk, action: unknown): string[] =>
  optionsOf(action).flatMap((option) => servicesMatching(walk, option) ?? []);

function servicesMatching(walk: Walk, pattern: unknown): string[] | undefined {
  if (!(pattern instanceof Vague) || pattern.bounds.among) return textsOf(pattern);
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
    const reason = `calls ${action} on entities that a template chooses`;
    walk.cannotRead(handed(trail), `${action} on a templated target`, reason);
    return;
  }
  const guessing = { ...handed(trail), guessed: trail.guessed || !ALL_GUARDS.has(domain) };
  const candidates = QUESTIONS.has(action) ? [] : domains.flatMap((reached) => house.registry.inDomain(reached));
  for (const entityId of candidates) operate(walk, guessing, entityId, service, data, domain);
}

function performUntargeted(walk: Walk, trail: Trail, domain: string, service: string, data: unknown): void {
  const action = `${domain}.${service}`;
  const isOwners = trail.routine !== undefined && !trail.wary;
  const logEvent = isOwners && LOG_EVENTS.get(action);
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
  else if (!INERT.has(action) && !(isOwners && action === 'scene.delete')) performUnknown(walk, trail, action, data);
}

function performUnknown(walk: Walk, trail: Trail, action: string, data: unknown): void {
  const { house } = walk;
  // An integration may have a service of its own for this, such as `alarmo.arm`.
  if (/[._](?:arm|lock|close)(?:_|$)/.test(action)) {
    const { named, found } = select(house, data);
    walk.secured.push(...[...named, ...found].filter((id) => guardOf(house, id)));
  }
  walk.cannotRead(trail, action, `calls ${action}, whose effect is not known`);
}
