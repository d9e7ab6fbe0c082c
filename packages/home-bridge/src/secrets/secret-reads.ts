import { type Fields, jinja } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { isAbridged, isSecretKey, redact } from '../redaction';
import { objectsIn, type Reach, type Read, SecretSources, serviceOf, textsIn } from './sources';
import { Survey, TooMuchWork } from './survey';
import { TemplateReads } from './template-reads';
import { aimedAt, heardBy, isAimedAtAPlace, readsThroughTrigger } from './trigger-reads';

const ID_LIST = /^\s*(?:(?:\w+\.\w+|[\da-f]{32})\s*(?:,\s*|$))+$/i;
/** Fields that make Home Assistant keep or gather the states of entities. */
const GATHERING = ['snapshot_entities', 'entities', 'add_entities'];

/**
 * The secret that config or a template from a caller could read, or undefined if there is none. Once the house has
 * reversed a password or spelt it out, no redaction can find it, so such a thing needs a person.
 *
 * `written` is any JSON: a whole routine, some of its steps, or a template's text. If it is a part, `whole` is the
 * routine, whose variables and triggers then count.
 */
export function secretReadBy(view: HouseView, written: unknown, whole: unknown = written): string | undefined {
  const sources = new SecretSources(view);
  try {
    const reaches = reachesOf(new Survey(view), { written, whole, given: jinja.ANYTHING });
    for (const reach of distinct(reaches)) {
      const secret = typeof reach === 'string' ? reach : sources.shownBy(reach);
      if (secret) return secret;
    }
    return undefined;
  } catch (error) {
    if (error instanceof TooMuchWork || error instanceof RangeError) return 'more than can be followed';
    throw error;
  }
}

interface Routine {
  readonly written: unknown;
  readonly whole: unknown;
  readonly given: jinja.Value;
}

function reachesOf(survey: Survey, { written, whole, given }: Routine): Reach[] {
  const texts = textsIn(written);
  const objects = objectsIn(written);
  survey.spend(texts.length + objects.length);
  const templates = new TemplateReads(survey, whole, given);
  const code = texts.filter(jinja.isTemplate);
  for (const text of new Set(code)) templates.evaluate(text);

  const watchedBy = (trigger: Fields) => {
    const own = new TemplateReads(survey, whole, given);
    own.evaluate(trigger.value_template);
    const byKind = isAimedAtAPlace(trigger) ? ['*'] : [];
    return [...idsIn(trigger), ...own.reads.map(({ key }) => key), ...byKind];
  };
  return [
    ...namedIn(written),
    ...objects.flatMap((object) => [...heardBy(object), ...aimedAt(object)]),
    ...objects.flatMap((step) => reachesOfCall(survey, templates, step)),
    ...(code.length > 0 ? readsThroughTrigger(code, templates.triggers.flatMap(watchedBy)) : []),
    ...templates.reads,
  ];
}

function idsIn(value: unknown): string[] {
  const lists = textsIn(value).filter((text) => text.length < 10_000 && ID_LIST.test(text));
  return lists
    .flatMap((list) => list.toLowerCase().split(','))
    .map((id) => id.trim())
    .filter(Boolean);
}

/** A trigger, a condition or a blueprint's input can test any entity that it names. A step only sets its targets. */
function namedIn(value: unknown): Read[] {
  if (Array.isArray(value)) return value.flatMap(namedIn);
  if (!isFields(value)) return idsIn(value).map((key) => ({ key, aspect: 'state' }));
  if (typeof value.attribute === 'string') {
    const { attribute: only, ...rest } = value;
    return [...namedIn(rest), ...idsIn(rest).map((key): Read => ({ key, aspect: 'details', only }))];
  }
  const service = serviceOf(value);
  const onlySets =
    service && /^(?!script\.)\w+\.\w+$/.test(service) && !isTrigger(value) && !('response_variable' in value);
  if (!onlySets) return namedIn(Object.values(value));
  const { target, entity_id, data, ...rest } = value;
  const { entity_id: _, ...fields } = isFields(data) ? data : { data, entity_id };
  return namedIn([Object.values(rest), Object.values(fields)]);
}

const isTrigger = (object: Fields) => ['trigger', 'platform', 'condition'].some((key) => key in object);

/** What a step has the house gather, answer, or look up on its behalf. */
function reachesOfCall(survey: Survey, templates: TemplateReads, step: Fields): Reach[] {
  const named = serviceOf(step);
  if (named === undefined) return [];
  const evaluate = (...parts: unknown[]) =>
    parts.reduce<jinja.Value>(
      (all, part) => (part === undefined ? all : jinja.overlay(all, templates.evaluate(part))),
      {},
    );
  const { entity_id } = step;
  const data = evaluate(
    step.data,
    step.data_template,
    entity_id === undefined ? undefined : { entity_id },
    step.target,
  );
  const hearsBack = 'response_variable' in step;

  return patternsOf(templates.evaluate(named), false).flatMap((service): Reach[] => {
    if (service.includes('*') && (hearsBack || mayBe(service, 'script.'))) return ['whatever service it calls'];
    if (hearsBack && isSecretKey(service)) return [`the answer of ${service}`];
    const gathers = ['scene.create', 'group.set'].some((one) => mayBe(service, one));
    const fields = [...(gathers ? GATHERING : []), ...(hearsBack ? ['entity_id'] : [])];
    const gathered = fields.flatMap((field) => patternsOf(jinja.fieldOf(data, field)));
    const started = routinesStarted(survey.view, service, data);
    return [
      ...gathered.map((key): Read => ({ key, aspect: 'state' })),
      ...started.ids.flatMap((id) => reachesOfRun(survey, id, started.given, hearsBack)),
    ];
  });
}

const mayBe = (pattern: string, start: string) => {
  const [prefix = '', suffix] = pattern.split('*');
  return suffix === undefined ? prefix.startsWith(start) : prefix.startsWith(start) || start.startsWith(prefix);
};

/**
 * The ids that a value could be: in lower case, with `*` for what is not known. Where a list is taken, unknown text
 * could hold a comma, and so any id.
 */
function patternsOf(value: jinja.Value, mayBeList = true): string[] {
  return jinja.optionsOf(value).flatMap((option) => {
    if (option === undefined || option === null || jinja.isFields(option)) return [];
    const items = jinja.itemsOf(option)?.items;
    if (items) return items.flatMap((item) => patternsOf(item));
    const texts = jinja
      .textsOf(option)
      .map(({ prefix, suffix, gap }) =>
        gap === 'any' && mayBeList ? '*' : gap ? `${prefix}*${suffix}` : prefix + suffix,
      );
    return texts.flatMap((text) => text.toLowerCase().split(',')).map((text) => text.trim());
  });
}

function routinesStarted(view: HouseView, service: string, data: jinja.Value): { ids: string[]; given: jinja.Value } {
  if (/^script\.(?!(?:turn_on|turn_off|toggle|reload)$)/.test(service)) {
    return { ids: [view.house.registry.scriptBehind(service)], given: data };
  }
  const given = jinja.fieldOf(data, 'variables');
  if (given === undefined || !/^(?:script|automation|homeassistant)\./.test(service)) return { ids: [], given };
  const routines = [...view.definitions.routines.keys()];
  const named = patternsOf(jinja.fieldOf(data, 'entity_id'));
  const namesAll = jinja.keysOf(data)?.every((key) => !/^(?:area|floor|label|device)_id$/.test(key));
  return { ids: namesAll && named.every((id) => routines.includes(id)) ? named : routines, given };
}

/** With its response, all that the owner's routine reads can come back. Without, what the caller's variables point it at. */
function reachesOfRun(survey: Survey, id: string, given: jinja.Value, hearsBack: boolean): Reach[] {
  const written = survey.view.definitions.routines.get(id);
  if (!hearsBack && (written === undefined || jinja.keysOf(given)?.length === 0)) return [];
  if (written === undefined || isAbridged(hearsBack && redact(written))) return [`the response of ${id}`];
  const run = (variables: jinja.Value) =>
    survey.once(id, variables, (bounded) => distinct(reachesOf(survey, { written, whole: written, given: bounded })));
  if (hearsBack) return run(given);
  const anyway = new Set(run({}).map((reach) => JSON.stringify(reach)));
  return run(given).filter((reach) => !anyway.has(JSON.stringify(reach)));
}

const distinct = (reaches: readonly Reach[]) => [...new Map(reaches.map((one) => [JSON.stringify(one), one])).values()];
