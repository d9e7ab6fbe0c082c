import type { Fields } from '../facts';
import { domainsWatched } from '../ha/triggers';
import { idsIn } from '../house/mentions';
import { watchedBy } from '../house/targets';
import { isTemplate } from '../jinja';
import { domainOf, fieldsOf, isText, listOf, textsIn } from '../values';
import type { Site } from './model';
import { detailsKey, type Reads, reading, union } from './reads';
import { termOf } from './terms';
import type { Setting } from './world';

/* Shared by triggers and conditions: which entities they watch, and which states they accept. */

/** Whatever is spelt like an entity, outside templates. */
export function namedIn(site: Site, config: unknown): readonly string[] {
  const ids = idsIn(textsIn(config).filter((text) => !isTemplate(text)));
  return [...new Set(ids.map((id) => (id.includes('.') ? id : entityBehind(site, id))))].filter((id) =>
    id.includes('.'),
  );
}

const entityBehind = (site: Site, registryId: string) =>
  site.ask(`entity ${registryId}`, ({ house }) => house.registry.entityId(registryId));

/** The entities, or globs, that a trigger or condition such as `light.turned_on` is aimed at. */
export function targetedBy(site: Site, prefix: string, target: unknown): readonly string[] {
  if (target === undefined) return [];
  return site.ask(`watched ${prefix} ${JSON.stringify(target)}`, ({ house }) => {
    const domains = domainsWatched(prefix);
    const named = idsIn(fieldsOf(target).entity_id);
    const ids = textsIn(target).some(isTemplate) ? undefined : watchedBy(house, target);
    if (!ids) return domains?.map((domain) => `${domain}.*`) ?? ['*'];
    return ids.filter((id) => named.includes(id) || (domains?.includes(domainOf(id)) ?? true));
  });
}

/** Settings that only label a trigger or condition, or say what it watches. */
const NOT_INPUTS =
  /^(?:trigger|platform|condition|id|alias|note|variables|entity_id|target|device_id|domain|type|event_type|event_data|topic|webhook_id|command)$/;

/** What else its settings depend on: `above: input_number.limit`, `at: input_datetime.wake`, or a template. */
export function inputsOf(site: Site, config: Fields, setting: Setting): Reads {
  const settings = Object.entries(config).flatMap(([key, value]) => (NOT_INPUTS.test(key) ? [] : [value]));
  const reads = [reading(namedIn(site, settings).map(detailsKey), setting.moment)];
  for (const text of textsIn(settings).filter(isTemplate)) reads.push(termOf(site, text, setting).reads);
  return union(reads);
}

/** Whether a state is one of those written. YAML may have turned "8.0" into a number, so that is never certain. */
export function isAmong(state: string, written: unknown): boolean | undefined {
  const list = listOf(written);
  return list.every(isText) ? list.includes(state) : undefined;
}

/** Whether a state lies between `above` and `below`. */
export function isInRange(state: string, { above, below }: Fields): boolean | undefined {
  // Python reads more spellings than JavaScript does, such as 1_000.
  if (!/^-?\d+(?:\.\d+)?$/.test(state)) return undefined;
  const value = Number(state);
  // An absent limit, or one held by an entity, compares as NaN and rules nothing out.
  if (value <= Number(above ?? Number.NaN) || value >= Number(below ?? Number.NaN)) return false;
  return [above, below].every((limit) => limit === undefined || typeof limit === 'number') || undefined;
}
