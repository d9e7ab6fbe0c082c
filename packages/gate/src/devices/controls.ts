import type { House } from '../house/house';
import { domainOf, words } from '../values';
import type { Risk } from '../verdict';
import { asideOf } from './aside';
import { type Guard, guardOf } from './guards';
import { guessHazard } from './guesses';
import { controlLabelOf, labelsOf } from './labels';
import { CONTROL_DOMAINS } from './rows';

export interface Hazard {
  /** `unread`: it can do anything. */
  readonly effect: 'unlock' | 'disarm' | 'open' | 'blind' | 'operate' | 'unread';
  readonly risk: Risk;
  /** A clause that holds ids only, such as "which controls lock.front". */
  readonly because: string;
  /** Only a name says so. */
  readonly byName?: boolean;
}

const OPERABLE = words(`${CONTROL_DOMAINS.join(' ')} fan`);

/** By a label without its direction, with the kind of guard that it acts for. */
const HAZARDS = new Map<string, readonly [Hazard, Guard?]>([
  [
    'unlocks',
    [{ effect: 'unlock', risk: 'security', because: 'which unlocks a door or changes how it locks' }, 'lock'],
  ],
  ['opens', [{ effect: 'open', risk: 'physical', because: 'which works a door or gate' }, 'door']],
  ['opens valve', [{ effect: 'open', risk: 'physical', because: 'which works a valve' }, 'valve']],
  ['disarms', [{ effect: 'disarm', risk: 'security', because: 'which disarms an alarm or a part of it' }, 'alarm']],
  ['blinds', [{ effect: 'blind', risk: 'security', because: 'which stops a camera from watching' }, 'camera']],
  ['anything', [{ effect: 'unread', risk: 'unknown', because: 'which runs something that cannot be read' }]],
  ['unread', [{ effect: 'unread', risk: 'unknown', because: 'which only its owner can judge' }]],
  ['new', [{ effect: 'unread', risk: 'unknown', because: 'a control whose effect is not known' }]],
]);

/** For a label such as "blinds when on", the service that does the opposite. */
function safeServiceOf(label: string): string | undefined {
  if (label.endsWith(' when on')) return 'turn_off';
  return label.endsWith(' when off') ? 'turn_on' : undefined;
}

/**
 * What operating an entity that is no guard does to the house by itself. It depends on no state but whether an alarm
 * is sounding, which is taken to be so if the call runs `later`, as one in a saved automation does.
 */
export function hazardOf(house: House, entityId: string, service: string, later = false): Hazard | undefined {
  const domain = domainOf(entityId);
  if (!OPERABLE.has(domain)) return undefined;
  const label = controlLabelOf(house, entityId);
  if (label === 'harmless' || service === safeServiceOf(label)) return undefined;
  const silencing = maySilence(house, entityId, label, service) && silences(house, later);
  if (silencing || label === 'siren' || label === 'mutes') return silencing || undefined;

  const [hazard, guard] = HAZARDS.get(label.replace(/ when .*/, '')) ?? [];
  if (!hazard) return guessHazard(house, entityId, service, label);
  // The owner who allows a camera has allowed its privacy switch. A car's doors say nothing of its garage button.
  const isOwn = (id: string) => guard && guardOf(house, id) === guard && !(guard === 'door' && asideOf(house, id));
  const own = house.registry.siblings(entityId).filter(isOwn);
  return own.length > 0 && own.every((id) => house.facts.allowed.has(id)) ? undefined : hazard;
}

function maySilence(house: House, entityId: string, label: string, service: string): boolean {
  const domain = domainOf(entityId);
  if (label === 'mutes') return service !== 'turn_off';
  if (label === 'siren' || domain === 'siren') return service !== 'turn_on';
  // A hub does not say which of a siren's controls is its volume.
  const isBesideOne = () => house.registry.siblings(entityId).some((id) => domainOf(id) === 'siren');
  return label === 'by name' && domain !== 'light' && isBesideOne();
}

/** Whether an alarm in this state is sounding, or about to. */
export const isSounding = (state: string | undefined): boolean => state === 'triggered' || state === 'pending';

function silences(house: House, later: boolean): Hazard | undefined {
  const alarm = house.registry
    .inDomain('alarm_control_panel')
    .find((id) => !house.facts.allowed.has(id) && (later || isSounding(house.facts.states.get(id)?.state)));
  return alarm ? { effect: 'disarm', risk: 'security', because: `which would silence ${alarm}` } : undefined;
}

/** Whether operating it secures the house, as turning on a lockdown switch does. */
export function securesByControl(house: House, entityId: string, service: string): boolean {
  const label = controlLabelOf(house, entityId);
  return /^(?:unlocks|disarms) /.test(label) && service === safeServiceOf(label);
}

/** The domains that a scene with no listed members can set, or undefined if it could do anything. */
export function sceneReach(house: House, entityId: string): readonly string[] | undefined {
  const [label] = labelsOf(house, entityId);
  return label?.startsWith('sets ') ? label.split(' ').slice(1) : undefined;
}
