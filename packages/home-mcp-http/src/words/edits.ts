import { isDeepStrictEqual } from 'node:util';
import { type Fields, isFields, own } from '@three-ws/gate';
import type { HeldEdit } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';
import { capitalised, type NameOf, spaced } from './names';

/** One thing that an edit creates, changes or deletes. */
export interface EditInWords {
  readonly title: string;
  readonly parts: readonly {
    readonly label: string;
    readonly before: readonly string[];
    readonly after: readonly string[];
  }[];
}

const LONGEST_LINE = 400;
const SHORT_LIST = 8;
const MOST_LINES = 30;

const VERBS = { create: 'Create', update: 'Change', delete: 'Delete' };

const LABELS: Readonly<Record<string, string>> = {
  alias: 'Name',
  trigger: 'When',
  triggers: 'When',
  condition: 'Only if',
  conditions: 'Only if',
  action: 'Does',
  actions: 'Does',
  sequence: 'Does',
  entities: 'Sets',
  area_id: 'Room',
  floor_id: 'Floor',
  device_class: 'Shown as',
  entity_id: 'Id',
  use_blueprint: 'Blueprint',
};

/** The documents are redacted already. */
export function editInWords(
  { kind, op, name, before, after }: HeldEdit['changes'][number],
  nameOf: NameOf,
): EditInWords {
  const [was, is] = [before ?? {}, after ?? {}];
  const changed = [...new Set([...Object.keys(was), ...Object.keys(is)])].filter(
    (key) => (key !== 'id' || op === 'update') && !isDeepStrictEqual(own(was, key), own(is, key)),
  );
  const parts = changed.map((key) => {
    // A rename is about the id itself.
    const naming: NameOf = key === 'entity_id' ? () => undefined : nameOf;
    const [old, now] = [linesOf(own(was, key), naming), linesOf(own(is, key), naming)];
    return {
      label: own(LABELS, key) ?? capitalised(spaced(cleanName(key))),
      before: brief(old, now),
      after: brief(now, old),
    };
  });
  return {
    title: `${VERBS[op]} the ${kind} “${cleanName(name)}”`,
    parts: parts.filter((part) => part.before.length + part.after.length > 0),
  };
}

function linesOf(value: unknown, nameOf: NameOf): string[] {
  return [value ?? []].flat().map((item) => cleanName(inWords(item, nameOf), LONGEST_LINE));
}

/** Of a long list, the lines that the other lacks. */
function brief(lines: readonly string[], other: readonly string[]): readonly string[] {
  if (lines.length <= SHORT_LIST) return lines;
  const others = new Set(other);
  const shown = lines.filter((line) => !others.has(line)).slice(0, MOST_LINES);
  return shown.length < lines.length ? [...shown, `… and ${lines.length - shown.length} more`] : shown;
}

function inWords(value: unknown, nameOf: NameOf): string {
  if (Array.isArray(value)) return value.map((item) => inWords(item, nameOf)).join('; ') || 'nothing';
  if (isFields(value)) return stepInWords(value, nameOf);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' ? (nameOf(value) ?? value) : String(value ?? 'nothing');
}

/** A step's common keys read as a sentence. Every other key follows in brackets, so that nothing is left out. */
function stepInWords(step: Fields, nameOf: NameOf): string {
  const say = (value: unknown) => inWords(value, nameOf);
  const details = (fields: Fields) =>
    Object.entries(fields).map(
      ([key, value]) =>
        `${nameOf(key) ?? spaced(key)}: ${isFields(value) || Array.isArray(value) ? `(${say(value)})` : say(value)}`,
    );
  const [lead, rest] = leadOf(step, say, nameOf);
  const more = details(rest).join(', ');
  return lead && more ? `${lead} (${more})` : lead || more;
}

function leadOf(step: Fields, say: (value: unknown) => string, nameOf: NameOf): [lead: string, rest: Fields] {
  const without = (...keys: string[]) =>
    Object.fromEntries(Object.entries(step).filter(([key]) => !keys.includes(key)));
  const action = step.action ?? step.service;
  if (typeof action === 'string' && /^\w+\.\w+$/.test(action)) {
    const { entity_id, ...places } = isFields(step.target) ? step.target : { target: step.target };
    const things = [entity_id ?? [], step.entity_id ?? []].flat();
    const verb = nameOf(action)
      ? `Run ${nameOf(action)}`
      : capitalised(spaced(things.length > 0 ? action.replace(/^\w+\./, '') : action.replace('.', ': ')));
    const rest = { ...without('action', 'service', 'target', 'entity_id'), ...(step.target !== undefined && places) };
    return [things.length > 0 ? `${verb} ${things.map(say).join(', ')}` : verb, rest];
  }
  if ('delay' in step) return [`Wait ${say(step.delay)}`, without('delay')];
  const kind = step.trigger ?? step.platform;
  if (kind === 'time') return [`At ${say(step.at)}`, without('trigger', 'platform', 'at')];
  if (kind === 'state') return [`${say(step.entity_id)} changes`, without('trigger', 'platform', 'entity_id')];
  if (step.condition === 'state')
    return [`${say(step.entity_id)} is ${say(step.state)}`, without('condition', 'entity_id', 'state')];
  return ['', step];
}
