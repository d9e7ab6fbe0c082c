import { domainsWatched, type Fields, jinja } from '@three-ws/gate';
import { isFields } from '../json';
import { isSecretKey } from '../redaction';
import { type Reach, type Read, textsIn } from './sources';

/** Services whose data can hold a code, which the `call_service` event repeats. */
const TAKES_A_CODE = /lock|alarm|text|select|number|script|zwave|zha|matter|mqtt|command|[{]/;
const TELLS_ANYTHING = /^(?:\*|state_changed|state_reported|call_service|system_log_event|logbook_entry)$/;

/** The uses of `trigger` that show no attribute, or the one that is captured. */
const NARROW_USE =
  /\btrigger\.(?:(?:to|from)_state\.(?:state|name|entity_id|domain|object_id|last_\w+|context|attributes\.(?!items|values|get|copy|pop|setdefault)(\w+))|entity_id|id|idx|alias|platform|description|now|for|json|data|query|payload\w*|calendar_event|zone|event\.data\.(?!(?:old|new)_state|items|values|get|copy|pop|setdefault)\w+)\b|\bwait\.(?:completed|remaining|trigger(?= is\b))|\btrigger is\b/g;

/** What an event trigger hears. Some events carry any entity's state, or any service's code. */
export function heardBy({ event_type, event_data }: Fields): Reach[] {
  const { entity_id, domain } = isFields(event_data) ? event_data : ({} as Fields);
  const isNarrowed = (type: string) =>
    type === 'call_service'
      ? typeof domain === 'string' && !TAKES_A_CODE.test(domain)
      : type.startsWith('state_') && typeof entity_id === 'string' && !jinja.isTemplate(entity_id);
  const types = textsIn(event_type);
  if (types.some(jinja.isTemplate)) return ['any event'];
  return types.map((type) =>
    TELLS_ANYTHING.test(type) && !isNarrowed(type) ? `${type} events` : { key: `event ${type}`, aspect: 'state' },
  );
}

export const isAimedAtAPlace = ({ target }: Fields): boolean =>
  isFields(target) && Object.keys(target).some((key) => key !== 'entity_id');

/** The entities that a trigger or condition such as `text.changed` finds in a room, a label or a device. */
export function aimedAt(rule: Fields): Read[] {
  const { trigger, platform, condition } = rule;
  const kind = /^(\w+)\.\w+$/.exec(String(trigger ?? platform ?? condition))?.[1];
  if (!kind || !isAimedAtAPlace(rule)) return [];
  const domains = domainsWatched(kind) ?? [kind];
  // One that goes by class, such as `temperature.changed`, sees measurements only.
  return domains.includes(kind) ? domains.map((domain) => ({ key: `${domain}.*`, aspect: 'state' })) : [];
}

/**
 * What templates can take from the states that a trigger hands them, as in `trigger.to_state.attributes.access_token`.
 * Evaluating a template shows no read of those, so this goes by its words, and takes any other use for a read of all.
 */
export function readsThroughTrigger(templates: readonly string[], watched: readonly string[]): Reach[] {
  const code = templates.join('\n');
  const attributes = [...code.matchAll(NARROW_USE)].flatMap(([, name]) => name ?? []);
  const usesAll = /\b(?:trigger|wait)\b/.test(code.replace(NARROW_USE, ''));
  const seen = [...new Set(attributes), ...(usesAll ? [undefined] : [])];
  // A keypad's event holds what was typed, as in `trigger.event.data.code`.
  const typed = (code.match(/\btrigger\.event\.data[\w.'"[\]]+/g) ?? []).map(
    (path) => path.match(/\w+/g)?.at(-1) ?? '',
  );
  return [
    ...typed.filter(isSecretKey).map((field) => `the ${field} in an event`),
    ...watched.flatMap((key) => seen.map((only): Read => ({ key, aspect: 'details', only }))),
  ];
}
