import { eachItem, exactTexts, isExact } from '../bounds';
import { armingBy, guardOf } from '../devices';
import type { Fields } from '../facts';
import { isGenericSwitching, operationsOf } from '../ha/domains';
import { CORE_EVENT, PHONE_BUTTON_EVENT, START_EVENT } from '../ha/events';
import { disguisedCommand } from '../ha/payloads';
import { type Behaviour, behaviourOf, describedService } from '../ha/services';
import { idsIn } from '../house/mentions';
import { entitiesOf, select, TARGET_KEYS } from '../house/targets';
import { ANYTHING, fieldOf, keysOf, overlay, partly, type Value } from '../jinja';
import { domainOf, printable, words } from '../values';
import { announce, type Expansion, emit, emitIfMarked, guessing, NO_DATA, through, unread } from './expansion';
import { pressButton, publish, tell } from './messages';
import { DIRECTLY, type Outcome, type Route } from './model';
import { mayRunSteps, operate, passOn } from './operations';
import { CALLER, type Reads, union } from './reads';
import { startScript } from './routine-calls';
import { applyScene, createScene } from './scenes';
import { type Named, servicesNamed, split } from './service-names';
import { fieldOutcome } from './terms';

interface Call {
  readonly action: string;
  readonly data: Outcome;
  readonly route: Route;
  /** The data as a preview shows it. */
  readonly written?: Fields;
}

/** Whichever of these a template names, it is a guard. */
const ALL_GUARDS = words('lock alarm_control_panel valve camera');

/** What decides which service is called, and on what. */
export const aimOf = (name: Outcome, data: Outcome): Reads =>
  union([name.reads, ...TARGET_KEYS.map((key) => fieldOutcome(data, key).reads)]);

export function expandCall(expansion: Expansion, name: Outcome, data: Outcome, written: Fields): void {
  const route = { ...DIRECTLY, isAimed: aimOf(name, data).has(CALLER) };
  const candidates = servicesNamed(expansion.site.house, name.value, data.value);
  for (const action of new Set(candidates.flatMap(({ known }) => known)))
    perform(expansion, { action, data, route, written });
  for (const open of candidates.filter(({ known }) => known.length === 0)) expandOpenCall(expansion, open, data, route);
}

/** A step whose script or domain a template leaves open. */
function expandOpenCall(
  expansion: Expansion,
  { scripts, possible, mayBeUnread }: Named,
  data: Outcome,
  from: Route,
): void {
  if (scripts.length + possible.length === 0 && !mayBeUnread) return;
  const route = guessing(from, 'service');
  const mayDoAnything = possible.length > 0 && select(expansion.site.house, data.value).unbounded;
  // The scripts are followed with their own variables, which such data could override.
  const mayOverride = scripts.length > 0 && (data.reads.has(CALLER) || !keysOf(data.value));
  if (mayBeUnread || mayDoAnything || mayOverride) {
    const found = unread('template', 'a service', 'a templated service', 'calls a service that a template chooses');
    emit(expansion, from, { ...found, mayDoAnything });
  }
  if (expansion.wantsRuns) return;
  emit(expansion, route, { kind: 'fires', type: 'call_service', data: partly({}) });
  const start = { id: 'a templated script', definition: {}, choices: scripts, depth: 0, given: NO_DATA };
  if (scripts.length > 0) emit(expansion, route, { kind: 'runs', start, isAwaited: false });
  // One notifier stands for all.
  const notifier = possible.find((action) => action.startsWith('notify.mobile_app'));
  const distinct = possible.filter((action) => action === notifier || !action.startsWith('notify.mobile_app'));
  for (const action of mayDoAnything ? [] : distinct) perform(expansion, { action, data, route });
}

export function expandEvent(expansion: Expansion, type: string, data: Value, written: Fields): void {
  const hop = `event ${printable(type)}`;
  const route = { ...DIRECTLY, isAimed: expansion.isCallers };
  const { house } = expansion.site;
  const isHidden = (id: string) => house.registry.source(id) === 'template' && !house.registry.hasReadOptions(id);
  if (CORE_EVENT.test(type))
    emit(expansion, route, unread('other', hop, hop, "forges one of Home Assistant's own events"));
  else if (expansion.isCallers && [...house.facts.states.keys()].some(isHidden)) {
    emit(
      expansion,
      route,
      unread('other', hop, hop, 'fires an event that a template written in YAML may be listening for'),
    );
  }
  if (type === PHONE_BUTTON_EVENT)
    for (const key of ['action', 'actionName']) pressButton(expansion, route, fieldOf(data, key), hop);
  emit(expansion, route, { kind: 'fires', type, data, hop, step: { action: hop, targets: [], data: written } });
}

function perform(expansion: Expansion, call: Call): void {
  const [domain, service] = split(call.action);
  const behaviour = behaviourOf(expansion.site.house, domain, service);
  if (behaviour.does === 'operates' || behaviour.does === 'answers')
    performOn(expansion, call, behaviour.domains, service, behaviour.does === 'answers');
  else if (behaviour.does === 'sets options') performOn(expansion, call, [domain], service);
  else if (behaviour.does === 'adjusts')
    performOn(expansion, onItsOwn(expansion, call, behaviour.domains), behaviour.domains, call.action);
  else if (behaviour.does === 'same as') {
    const [reached, same] = split(behaviour.action);
    performOn(expansion, onItsOwn(expansion, call, [reached]), [reached], same);
  } else if (behaviour.does === 'arms') performArming(expansion, call, behaviour);
  else performUntargeted(expansion, call, behaviour);
}

function performArming(expansion: Expansion, call: Call, behaviour: Behaviour & { does: 'arms' }): void {
  const { action, data, route } = call;
  const { services, onlyArms } = armingBy(behaviour, data.value);
  const panels = ['alarm_control_panel'];
  const aimed = onItsOwn(expansion, call, panels);
  for (const [at, service] of services.entries())
    performOn(expansion, at === 0 ? aimed : { ...aimed, written: undefined }, panels, service);
  if (onlyArms) return;
  // It names the service, so that the owner can allow this without allowing the panel to be disarmed.
  const because = 'which with this data could leave sensors unwatched';
  emit(expansion, route, {
    kind: 'opens',
    opening: 'disarm',
    risk: 'security',
    entityId: action,
    hop: action,
    because,
  });
}

/** An integration's service may name entities in any field, and one that names none may act on all of its own. */
function onItsOwn({ site: { house } }: Expansion, call: Call, domains: readonly string[]): Call {
  const integration = domainOf(call.action);
  const { value } = call.data;
  const isReached = (id: string) => domains.includes(domainOf(id));
  const { named, found, possible, all, unbounded } = select(house, value);
  const inFields = (keysOf(value) ?? [])
    .filter((key) => !TARGET_KEYS.includes(key))
    .flatMap((key) => eachItem(fieldOf(value, key)));
  const others = idsIn(inFields).filter(isReached);
  const isAimed = all || unbounded || [...named, ...found, ...possible, ...others].some(isReached);
  const own = isAimed
    ? []
    : domains
        .flatMap((domain) => house.registry.inDomain(domain))
        .filter((id) => house.registry.source(id) === integration);
  if (others.length + own.length === 0) return call;
  const entity_id = [fieldOf(value, 'entity_id'), ...others, ...own];
  return { ...call, data: { ...call.data, fields: undefined, value: overlay(value, { entity_id }) } };
}

function performOn(
  expansion: Expansion,
  call: Call,
  domains: readonly string[],
  service: string,
  onlyAsks = false,
): void {
  const { house } = expansion.site;
  const { action, data, route, written } = call;
  const isGeneric = isGenericSwitching(...split(action));
  const selection = select(house, data.value);
  // `homeassistant.turn_off` rejects "all".
  const targets = entitiesOf(house, { ...selection, all: selection.all && !isGeneric }, domains);
  const open =
    selection.unbounded && !isGeneric
      ? domains.flatMap((domain) => house.registry.inDomain(domain))
      : selection.possible;
  const possible = open.filter((id) => domains.includes(domainOf(id)));
  const isShown = !/^(?:script\.(?!turn_off)|scene\.turn_on)/.test(action);
  announce(expansion, route, {
    action,
    targets: [...targets, ...possible],
    data: data.value,
    written: isShown ? written : undefined,
    shown: targets,
  });
  if (onlyAsks) return;

  // `media_extractor.play_media` amounts to `media_player.play_media`.
  const disguise = [action, ...domains.map((domain) => `${domain}.${service}`)]
    .map((name) => disguisedCommand(house, name, data.value, [...targets, ...possible]))
    .find(Boolean);
  if (disguise) emit(expansion, aimedBy(call), unread('service', action, action, disguise));
  const operateOn = (entityId: string, from: Route) => {
    if (expansion.wantsRuns && !mayRunSteps(house, entityId)) return;
    const operation = { entityId, service, data, route: from };
    if (!isGeneric) operate(expansion, operation);
    else if (operationsOf(domainOf(entityId)).has(service)) passOn(expansion, operation);
    else
      emit(
        expansion,
        from,
        unread(
          'entity',
          entityId,
          `${service} on ${entityId}`,
          `calls ${domainOf(entityId)}.${service}, whose effect is not known`,
        ),
      );
  };
  for (const id of targets) operateOn(id, route);
  for (const id of possible) operateOn(id, ALL_GUARDS.has(domainOf(id)) ? route : guessing(route));
  if (!selection.unbounded || !isGeneric) return;
  const found = unread(
    'template',
    action,
    `${action} on a templated target`,
    `calls ${action} on entities that a template chooses`,
  );
  emit(expansion, route, { ...found, mayDoAnything: true });
}

/** For a service whose data says what it does. */
const aimedBy = ({ route, data }: Call): Route => ({ ...route, isAimed: route.isAimed || data.reads.has(CALLER) });

function performUntargeted(expansion: Expansion, call: Call, behaviour: Behaviour): void {
  const { house } = expansion.site;
  const { action, data, route, written } = call;
  const subject = house.registry.scriptBehind(action);
  const isShown = behaviour.does !== 'runs a script' && behaviour.does !== 'applies a scene';
  announce(expansion, route, { action, data: data.value, written: isShown ? written : undefined });
  emitIfMarked(expansion, route, subject, subject);
  const disguise = disguisedCommand(house, action, data.value, []);
  if (disguise) emit(expansion, aimedBy(call), unread('service', action, action, disguise));

  switch (behaviour.does) {
    case 'runs a script':
      // A call to a script that is gone only fails its step.
      if (house.facts.states.has(subject) || describedService(house, ...split(action)))
        startScript(expansion, route, subject, data, true);
      return;
    case 'applies a scene':
      for (const member of applyScene(expansion, route, fieldOutcome(data, 'entities'))) passOn(expansion, member);
      return;
    case 'creates a scene':
      for (const member of createScene(expansion, route, data)) passOn(expansion, { ...member, written: undefined });
      return;
    case 'tells':
      for (const operation of tell(expansion, route, action, data)) operate(expansion, operation);
      return;
    case 'publishes':
      publish(expansion, route, data);
      return;
    case 'runs a command':
      emit(expansion, route, unread('command', action, action, `runs ${action}, which cannot be read`, action));
      return;
    case 'keeps house':
      if (expansion.isCallers) performUnknown(expansion, call, false);
      else if (behaviour.event) emit(expansion, route, { kind: 'fires', type: behaviour.event, data: partly({}) });
      return;
    case 'moves a tracker':
      moveTracker(expansion, call);
      return;
    case 'opens':
      performOpening(expansion, call, behaviour);
      return;
    case 'nothing':
      return;
    default:
      performUnknown(expansion, call, behaviour.does === 'unknown');
  }
}

/** Only an owner's routine says where someone is: presence opens doors through more than the gate can read. */
function moveTracker(expansion: Expansion, call: Call): void {
  if (call.data.reads.has(CALLER)) performUnknown(expansion, call, false);
  const names = exactTexts(fieldOf(call.data.value, 'dev_id') ?? ANYTHING)?.filter((name) =>
    /^[a-z0-9]+(?:_[a-z0-9]+)*$/.test(name),
  );
  const isNamed =
    names?.length === 1 && fieldOf(call.data.value, 'mac') === undefined && isExact(fieldOf(call.data.value, 'dev_id'));
  const ids = isNamed ? [`device_tracker.${names[0]}`] : expansion.site.house.registry.inDomain('device_tracker');
  for (const entityId of ids)
    emit(expansion, isNamed ? call.route : guessing(call.route), { kind: 'changes', entityId, states: undefined });
}

function guardsNamed({ site: { house } }: Expansion, { data }: Call): string[] {
  const { named, found, possible } = select(house, data.value);
  return [...named, ...found, ...possible].filter((id) => guardOf(house, id));
}

function performOpening(expansion: Expansion, call: Call, { effect, risk }: Behaviour & { does: 'opens' }): void {
  const { action, route } = call;
  const guards = guardsNamed(expansion, call);
  const opening = { kind: 'opens', opening: effect, risk } as const;
  for (const entityId of guards) emit(expansion, route, { ...opening, entityId, hop: `${action} on ${entityId}` });
  const { all, unbounded } = select(expansion.site.house, call.data.value);
  if (guards.length > 0 && !all && !unbounded) return;
  emit(expansion, route, {
    ...opening,
    opening: 'operate',
    entityId: action,
    hop: action,
    because: 'which is a way in',
  });
}

function performUnknown(expansion: Expansion, call: Call, canBeVouchedFor: boolean): void {
  const { action, route, data } = call;
  const guards = guardsNamed(expansion, call).filter((id) => !id.startsWith('camera.'));
  // An integration may have a service of its own for securing, such as `acme.arm_instant`.
  if (/[._](?:arm|lock|close)(?:_|$)/.test(action))
    for (const entityId of guards) emit(expansion, route, { kind: 'secures', entityId });
  if (action === 'homeassistant.restart')
    emit(expansion, through(route, action), { kind: 'fires', type: START_EVENT, data: {} });
  // The owner's word on a service does not cover aiming it at a lock.
  const { all, unbounded } = select(expansion.site.house, data.value);
  const isAtAGuard = guards.length > 0 || (route.isAimed && (all || unbounded));
  const voucher = canBeVouchedFor && !isAtAGuard ? action : undefined;
  emit(
    expansion,
    voucher ? route : aimedBy(call),
    unread('service', action, action, `calls ${action}, whose effect is not known`, voucher),
  );
}
