import { domainOf, type Finding, type Opening } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { isByIntegration, isGuard, isOnDashboard, readsASecret, savedKindOf, serviceOf } from '../findings';
import { durationInWords, listed, nameFromId } from './names';
import { triggerInWords } from './triggers';

/* The gate's findings in a household's words. Every verb is ours, and the model writes none of it. */

type Name = (id: string) => string;

const ROUTINES: ReadonlySet<string> = new Set(['script', 'scene', 'automation']);

/** "the script “Good night”", or just "Guest mode". */
export function thingInWords(id: string, name: Name): string {
  return ROUTINES.has(domainOf(id)) ? `the ${domainOf(id)} “${name(id)}”` : name(id);
}

/** "unlock Back Door in 8 hours if its conditions hold". `isDeleted` is for a routine that an edit takes away. */
export function effectInWords(finding: Finding, name: Name, isDeleted = false): string {
  const [deed, aside] = deedOf(finding, name, isDeleted);
  return [!finding.certain && 'perhaps', deed, ...timingOf(finding, name), aside && `(${aside})`]
    .filter(Boolean)
    .join(' ');
}

function timingOf(finding: Finding, name: Name): (string | false)[] {
  const { seconds, conditional, every } = finding.when;
  const condition = conditional && 'if its conditions hold';
  const delay = seconds !== null && seconds > 0 && durationInWords(seconds);
  if (isOnDashboard(finding)) return [seconds === null && 'whenever it is tapped'];
  if (every) {
    const triggers = listed(every.triggers, (trigger) => triggerInWords(trigger, name), 'or');
    const after = seconds === null ? 'after a wait' : delay && `after ${delay}`;
    return [after, `every time ${triggers || 'it is set off'}`, condition];
  }
  if (seconds !== null) return [delay && `in ${delay}`, condition];
  if (savedKindOf(finding)) return ['whenever it is used', condition];
  // A wait of unknown length may be none at all. A lock-up is kept from running from now on, whenever it was due.
  return [finding.effect !== 'defeat' && 'now or later', condition];
}

type Deed = [deed: string, aside?: string];

function deedOf(finding: Finding, name: Name, isDeleted: boolean): Deed {
  const { effect, entity, risk } = finding;
  const thing = entity ? name(entity) : 'a way in';
  const routine = finding.routine ? thingInWords(finding.routine, name) : 'a routine';
  switch (effect) {
    case 'pulse':
      return [`tell ${thing} to close`, 'that may open it instead'];
    case 'defeat':
      return [`keep ${routine} from securing ${entity ? thing : 'the house'}`];
    case 'replace': {
      const support = finding.changed === finding.routine ? undefined : finding.changed;
      const changed = support?.includes('.') ? thingInWords(support, name) : support;
      if (changed) return [`change ${changed}`, `${routine} relies on that to open or secure the house`];
      return [
        `${isDeleted ? 'delete' : 'rewrite'} ${routine}`,
        `opening or securing the house ${risk === 'unknown' ? 'may rely' : 'relies'} on it`,
      ];
    }
    case 'unguard':
      return [`change whether ${thing} needs approval`];
    case 'unread':
      if (readsASecret(finding)) return ['read a password or code'];
      return [unreadInWords(finding, name), 'what that does cannot be checked'];
    case 'undecided':
      return ['do something that could not be checked'];
    default:
      return openingInWords(finding, effect, name);
  }
}

/** What may come of a control or an integration's own service, of which the gate knows no more than the kind. */
const MAY: Readonly<Record<Opening, string>> = {
  unlock: 'that may unlock a door, or change how it locks or who can open it',
  unlatch: 'that may unlatch a door',
  disarm: 'that may disarm or weaken an alarm',
  open: 'that may open a door or gate',
  blind: 'that may stop a camera from keeping watch',
  operate: 'that may open the house',
};

function openingInWords(finding: Finding, effect: Opening, name: Name): Deed {
  const { entity = '' } = finding;
  const [thing, service] = [name(entity), serviceOf(finding)];
  if (service === entity) return [serviceInWords(service), MAY[effect]];
  if (isByIntegration(finding)) return [`use “${nameFromId(service)}” on ${thing}`, MAY[effect]];
  if (effect === 'operate' || !isGuard(entity)) {
    const way = /^turn_(on|off)$/.exec(service)?.[1];
    return [`${way ? `switch ${way}` : verbFor(entity)} ${thing}`, MAY[effect]];
  }
  if (effect === 'blind') return [`stop ${thing} from keeping watch`];
  if (service.startsWith('stop_')) return [`stop ${thing}`, 'that may open it, or leave it open'];
  return [`${service === 'toggle' ? 'open or close' : effect} ${thing}`];
}

const serviceInWords = (id: string) => `use “${nameFromId(id)}” of ${nameFromId(domainOf(id))}`;

function verbFor(entity = ''): string {
  if (/^(?:input_)?button\./.test(entity)) return 'press';
  return /^(?:switch|input_boolean|light|siren|fan)\./.test(entity) ? 'switch' : 'use';
}

function unreadInWords(finding: Finding, name: Name): string {
  const { kind = 'other', name: id = '' } = finding.unread ?? {};
  if (kind === 'command') return `run the command “${nameFromId(id)}”`;
  if (kind === 'service') return serviceInWords(id);
  if (kind === 'topic') return `send an MQTT message to “${cleanName(id.replace(/^mqtt:/, ''))}”`;
  if (kind === 'entity') return `${verbFor(id)} ${name(id)}`;
  if (kind === 'routine') return `run ${thingInWords(id, name)}`;
  if (isOnDashboard(finding) && finding.when.seconds !== null) return `use “${cleanName(id)}”`;
  return kind === 'template' ? 'take a step that is only chosen as it runs' : 'take a step of an unknown kind';
}
