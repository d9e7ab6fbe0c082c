import { deviceQuestions } from './devices';
import type { House } from './house/house';
import { Multimap } from './multimap';
import { surveyHouse } from './survey';
import { domainOf } from './values';
import type { Finding, Question } from './verdict';
import { stepsVoucher } from './vouchers';

/** One thing that the owner could vouch for. Those with the same `topic` are alike, and share a question. */
interface Subject {
  readonly name: string;
  readonly voucher: string;
  readonly topic: string;
  ask(names: readonly string[]): string;
}

const NAMES_SHOWN = 3;

function listed(names: readonly string[]): string {
  const others = names.length - NAMES_SHOWN;
  return others > 0 ? `${names.slice(0, NAMES_SHOWN).join(', ')} and ${others} more` : names.join(', ');
}

const about = (kind: string) => (names: readonly string[]) =>
  names.length === 1 ? `Can ${names[0]} open anything?` : `Can any of these ${kind} open anything: ${listed(names)}?`;

function subjectOf(house: House, { unread, allow: [allowed], routine }: Finding): Subject | undefined {
  if (!unread || !allowed || unread.kind === 'routine') return undefined;
  const { kind, name } = unread;
  if (kind === 'topic') return { name, voucher: name, topic: 'topics', ask: about('MQTT topics') };
  if (name.startsWith('jinja:')) {
    const ask = (names: readonly string[]) =>
      `Do the macros in ${listed(names)} read anything that should decide whether a door opens or locks?`;
    return { name: name.slice('jinja:'.length), voucher: name, topic: 'macros', ask };
  }
  if (name === allowed && (kind === 'command' || kind === 'service')) {
    const topic = kind === 'command' ? domainOf(name) : 'services';
    return { name, voucher: name, topic, ask: about(kind === 'command' ? 'commands' : "integrations' services") };
  }
  if (kind === 'entity' && name !== allowed && allowed !== routine) {
    // It is held on suspicion of feeding a sensor, or of working a door, that is written in YAML.
    if (!/^(?:binary_)?sensor\./.test(name)) {
      return {
        name: allowed,
        voucher: stepsVoucher(allowed),
        topic: 'relays',
        // The answer frees the relay from every door, so it is not asked about this one alone.
        ask: (names) => `Does ${listed(names)} work any lock, door or gate at all?`,
      };
    }
    return {
      name,
      voucher: name,
      topic: 'sensors',
      ask: (names) => `Does ${listed(names)}, written in YAML, follow any helper?`,
    };
  }
  if (kind === 'entity' && name === allowed) {
    const source = house.registry.source(name);
    return {
      name,
      voucher: stepsVoucher(name),
      topic: `entities of ${source}`,
      ask: about(`${source} entities, whose actions cannot be read,`),
    };
  }
  const steps = kind === 'template' ? 'the steps that a template chooses' : 'the steps that cannot be read';
  const ask = (names: readonly string[]) => `Can ${steps} in ${listed(names)} open anything?`;
  return { name: allowed, voucher: stepsVoucher(allowed), topic: steps, ask };
}

/** What only the owner can settle, those that free the most first. */
export function questionsFor(house: House): readonly Question[] {
  const subjects = new Map<string, Subject>();
  const holds = new Multimap<string>();
  for (const { entityId, findings } of surveyHouse(house)) {
    // What can be seen to open stays held whatever the answer, and allowing it would let that through too.
    if (findings.some(({ risk, entity }) => risk !== 'unknown' && entity === entityId)) continue;
    for (const subject of findings.flatMap((finding) => subjectOf(house, finding) ?? [])) {
      subjects.set(subject.voucher, subject);
      holds.add(subject.voucher, entityId);
    }
  }
  const topics = new Multimap<Subject>();
  const byWeight = [...subjects.values()].sort(
    (a, b) => holds.get(b.voucher).length - holds.get(a.voucher).length || Number(a.name > b.name) - 0.5,
  );
  for (const subject of byWeight) topics.add(subject.topic, subject);
  const questions = topics.keys().flatMap((topic): Question[] => {
    const alike = topics.get(topic);
    const allow = alike.map(({ voucher }) => voucher);
    const parts = alike.map(({ name, voucher, ask }) => ({
      ask: ask([name]),
      holds: holds.any([voucher]),
      allow: [voucher],
    }));
    return alike.slice(0, 1).map(({ ask }) => ({
      ask: ask(alike.map(({ name }) => name)),
      holds: holds.any(allow),
      allow,
      ...(parts.length > 1 && { parts }),
    }));
  });
  return [...questions, ...deviceQuestions(house)].sort((a, b) => b.holds.length - a.holds.length);
}
