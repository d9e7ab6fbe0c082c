import { importVoucher, isVoucher, topicVoucher } from '@three-ws/gate';
import { SettingsError } from './settings-error';
import { unquote } from './text';

/** Left over when a list of quoted ids has been taken for one quoted value. */
const STRAY_QUOTES = /^["'“”‘’]|["'“”‘’]$/g;
const ENTITY_ID = /^[a-z0-9_]+\.[a-z0-9_]+$/;
const VOUCHER = /^(mqtt|jinja|steps):(.*)$/is;

/** Apart by commas, spaces or lines, also as a JSON or YAML list. */
function wordsOf(text: string): string[] {
  return text
    .split(/[\s,;[\]]+/)
    .map((word) => unquote(word).replace(STRAY_QUOTES, ''))
    .filter((word) => word !== '' && word !== '-');
}

// Anything long may be a token pasted into the wrong setting.
const shown = (word: string) => (word.length > 60 ? 'one entry' : JSON.stringify(word));

function faultsOfId(word: string): string[] {
  if (ENTITY_ID.test(word.toLowerCase())) return [];
  return /[*?]/.test(word)
    ? [`${shown(word)} is a pattern. List each entity by its id, such as lock.office_door.`]
    : [`${shown(word)} is not an entity id, such as lock.office_door.`];
}

function faultsOfAllowance(word: string): string[] {
  if (!VOUCHER.test(word)) {
    if (!word.includes('/')) return faultsOfId(word);
    return [`${shown(word)} is not an id. An MQTT topic is written mqtt:clock/notify, with %20 for a space.`];
  }
  if (/^steps:./i.test(word)) return faultsOfId(word.slice('steps:'.length));
  if (word.includes('*') || /#.|[^/:]#/.test(word)) {
    return [`${shown(word)} is a pattern. For every topic under a prefix, write mqtt:clock/#.`];
  }
  return isVoucher(asListed(word)) ? [] : [`${shown(word)} needs a name after the colon, as in mqtt:clock/notify.`];
}

/** A `%` that starts no escape stands for itself. */
function percentDecoded(text: string): string {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}

/** An entry as the gate spells it. An id has no case, but a topic or a file does, so its capitals are encoded. */
export function asListed(entry: string): string {
  const [, kind = '', name = ''] = VOUCHER.exec(entry) ?? [];
  if (/mqtt/i.test(kind)) return topicVoucher(percentDecoded(name));
  return /jinja/i.test(kind) ? importVoucher(percentDecoded(name)) : entry.toLowerCase();
}

function parseList(text: string, faultsOf: (word: string) => string[]): string[] {
  const words = wordsOf(text);
  const problems = words.flatMap(faultsOf);
  if (problems.length > 0) throw new SettingsError(problems);
  return [...new Set(words.map(asListed))];
}

/** Never a domain or a pattern. */
export const parseEntityIds = (text: string): string[] => parseList(text, faultsOfId);

/** Entities, services, `mqtt:` topics, `jinja:` files and the `steps:` of one entity. People often put a space after the colon. */
export const parseAllowances = (text: string): string[] =>
  parseList(text.replace(/(?<![^\s,;["'“‘])(mqtt|jinja|steps):[ \t]+/gi, '$1:'), faultsOfAllowance);
