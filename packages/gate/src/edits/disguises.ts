import { guardOf, hazardOf, namesAWayIn, namesOf, wordsIn } from '../devices';
import { operationsOf } from '../ha/domains';
import { triggersOf } from '../ha/steps';
import { membersOf, withMembers } from '../house/groups';
import type { House } from '../house/house';
import { plainFinding } from '../policy/findings';
import { domainOf, fieldsOf, isText, listOf, recordsIn } from '../values';
import type { Finding } from '../verdict';
import type { Comparison } from './compare/comparison';
import type { Change } from './edit';

/* People go by names. These edits would have one of them open the house by asking for something else. */

const disguise = (entity: string, because: string): Finding => ({
  ...plainFinding({ effect: 'unguard', risk: 'security', entity, because }, [`edit of ${entity}`]),
  allow: [entity],
});

/** A lock, a door, or a control that works one. */
function isEntrance(house: House, id: string): boolean {
  const works = (service: string) => /^(?:open|unlock|operate)$/.test(String(hazardOf(house, id, service)?.effect));
  const isOne = /^(?:lock|door)$/.test(String(guardOf(house, id))) || [...operationsOf(domainOf(id))].some(works);
  return (isOne || house.facts.guarded.has(id)) && !house.facts.allowed.has(id);
}

/** "Turn off the reading lamp" unlocks a lock that has that alias. A new name passes if it says what the thing is. */
function ofNames(house: House, { id, before, after }: Change): Finding[] {
  const [was, is] = [before, after].map((config) => [config?.name, ...listOf(config?.aliases)].filter(isText));
  const entrance = [...withMembers(house, [id])].find((each) => isEntrance(house, each));
  const known = new Set(namesOf(house, id).flatMap(wordsIn));
  const misleads = (name: string) =>
    !was?.includes(name) && !namesAWayIn(name) && !wordsIn(name).every((word) => known.has(word));
  return entrance && is?.some(misleads) ? [disguise(entrance, `let ${id} pass for something that is no way in`)] : [];
}

/** A sentence trigger comes before Assist's own commands, so "close the gate" could answer "Closed" and do nothing. */
function ofSentences(house: House, { id, before, after }: Change): Finding[] {
  const sentencesIn = (config: unknown) =>
    recordsIn(triggersOf(fieldsOf(config)))
      .filter(({ trigger, platform }) => (trigger ?? platform) === 'conversation')
      .flatMap(({ command }) => listOf(command).map(String));
  const fresh = sentencesIn(after).filter((sentence) => !sentencesIn(before).includes(sentence));
  if (fresh.length === 0) return [];
  const guards = ['lock', 'cover', 'alarm_control_panel']
    .flatMap((domain) => house.registry.inDomain(domain))
    .filter((each) => guardOf(house, each));
  const names = guards.map((each) => wordsIn(String(house.attributes(each).friendly_name ?? '')));
  const mayBeAboutOne = (sentence: string) => {
    const words = wordsIn(sentence);
    const isSaid = (name: readonly string[]) => name.length > 0 && name.every((word) => words.includes(word));
    return sentence.includes('{') || words.some(namesAWayIn) || names.some(isSaid);
  };
  const because = `let ${id} answer in place of a spoken command to lock or close`;
  const found = plainFinding({ effect: 'unguard', risk: 'security', entity: id, because }, [`edit of ${id}`]);
  return guards.length > 0 && fresh.some(mayBeAboutOne) ? [found] : [];
}

export function disguisesIn(house: House, change: Change): Finding[] {
  if (change.kind === 'automation') return ofSentences(house, change);
  return change.kind === 'entity' || (change.kind === 'helper' && change.before) ? ofNames(house, change) : [];
}

/** "Open the bedroom blinds" opens the gate that has joined their group. A group of locks shows as a lock. */
export function ofNewMembers({ before, after, edited, formerly }: Comparison): Finding[] {
  const { house } = after;
  const isPlainlyNamed = (id: string) =>
    id.startsWith('lock.') || namesAWayIn(String(house.attributes(id).friendly_name ?? ''));
  return [...edited]
    .filter((id) => membersOf(house, id).length > 0 && !isPlainlyNamed(id))
    .flatMap((id) => {
      const earlier = withMembers(before.house, [formerly(id)]);
      return [...withMembers(house, membersOf(house, id))]
        .filter((member) => !earlier.has(formerly(member)) && isEntrance(house, member))
        .map((member) => disguise(member, `put ${member} into ${id}, whose name does not say that it holds a way in`));
    });
}
