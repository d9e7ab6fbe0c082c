import { domainOf, type Finding } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { durationInWords, listed, nameFromId } from './names';
import { triggerInWords } from './triggers';

/* The gate's findings in a household's words. Every verb is ours, and the model writes none of it. */

type Name = (id: string) => string;

const ROUTINES: ReadonlySet<string> = new Set(['script', 'scene', 'automation']);

/** "the script “Good night”", or just "Guest mode". */
export function thingInWords(id: string, name: Name): string {
  return ROUTINES.has(domainOf(id)) ? `the ${domainOf(id)} “${name(id)}”` : name(id);
}

/** "unlock Back Door in 8 hours, if its conditions hold". */
export function effectInWords(finding: Finding, name: Name): string {
  const { seconds, conditional, every } = finding.when;
  const delay =
    seconds === null ? 'after a wait' : seconds > 0 && `${every ? 'after' : 'in'} ${durationInWords(seconds)}`;
  const triggers = every && listed(every.triggers, (trigger) => triggerInWords(trigger, name), 'or');
  const [deed, aside] = deedOf(finding, name);
  return [
    [!finding.certain && 'perhaps', deed, delay, every && `every time ${triggers || 'it is set off'}`]
      .filter(Boolean)
      .join(' '),
    conditional && 'if its conditions hold',
    aside && `(${aside})`,
  ]
    .filter(Boolean)
    .join(' ');
}

function deedOf(finding: Finding, name: Name): [deed: string, aside?: string] {
  const { effect, entity, path } = finding;
  const thing = entity ? name(entity) : 'a way in';
  const routine = finding.routine ? thingInWords(finding.routine, name) : 'a routine';
  switch (effect) {
    case 'unlock':
    case 'unlatch':
    case 'disarm':
      return [`${effect} ${thing}`];
    case 'open':
      return [`${path.some((hop) => /(?:^|\.)toggle(?: |$)/.test(hop)) ? 'open or close' : 'open'} ${thing}`];
    case 'blind':
      return [`stop ${thing} from keeping watch`];
    case 'operate':
      return [`${verbFor(entity)} ${thing}`, 'it may open the house'];
    case 'pulse':
      return [`tell ${thing} to close`, 'that may open it instead'];
    case 'defeat':
      return [`keep ${routine} from securing ${entity ? thing : 'the house'}`];
    case 'replace':
      return [`rewrite ${routine}`, 'it opens or secures the house'];
    case 'unguard':
      return [`change whether ${thing} needs approval`];
    case 'unread':
      if (readsASecret(finding)) return ['read a password or code'];
      return [unreadInWords(finding, name), 'what that does cannot be checked'];
    case 'undecided':
      return ['do something that could not be checked'];
  }
}

/** The bridge holds a template that could, and gives the reading as its one hop. */
export const readsASecret = ({ effect, path }: Finding) => effect === 'unread' && path[0]?.startsWith('read ') === true;

function verbFor(entity = ''): string {
  if (/^(?:input_)?button\./.test(entity)) return 'press';
  return /^(?:switch|input_boolean|light|siren|fan)\./.test(entity) ? 'switch' : 'use';
}

function unreadInWords({ unread }: Finding, name: Name): string {
  const { kind = 'other', name: id = '' } = unread ?? {};
  if (kind === 'command') return `run the command “${nameFromId(id)}”`;
  if (kind === 'service') return `use “${nameFromId(id)}” of ${nameFromId(domainOf(id))}`;
  if (kind === 'topic') return `send an MQTT message to “${cleanName(id.replace(/^mqtt:/, ''))}”`;
  if (kind === 'entity') return `${verbFor(id)} ${name(id)}`;
  if (kind === 'routine') return `run ${thingInWords(id, name)}`;
  return kind === 'template' ? 'take a step that is only chosen as it runs' : 'take a step of an unknown kind';
}
