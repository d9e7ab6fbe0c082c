import { domainOf } from '@three-ws/gate';
import { cleanName, editDistance } from '@three-ws/names';
import type { HouseView } from '../house/view';
import { type Reference, referencesIn } from './references';

const MOST_TOLD = 5;

/** Why it is missing, or what was probably meant. */
export function hint(view: HouseView, { kind, id }: Reference): string {
  if (kind !== 'entity' && kind !== 'service') return '';
  if (kind === 'entity' && view.entities.get(id)?.disabled_by) return ' (disabled)';
  const domain = domainOf(id);
  const others =
    kind === 'entity'
      ? view.house.registry.inDomain(domain)
      : Object.keys(view.services[domain] ?? {}).map((name) => `${domain}.${name}`);
  const near = others.find(
    (other) => Math.abs(other.length - id.length) <= 2 && editDistance(id, other, { maxDistance: 3 }) <= 2,
  );
  return near ? ` (${near}?)` : '';
}

export const entitiesIn = (config: unknown): Set<string> =>
  new Set(referencesIn(config).flatMap(({ kind, id }) => (kind === 'entity' && id.includes('.') ? id : [])));

/** Home Assistant takes a misspelt id in a template for an entity whose state is unknown, and says nothing. */
export function missingNote(view: HouseView, config: unknown, isFine: (id: string) => boolean): string | undefined {
  const missing = [...entitiesIn(config)].filter((id) => !isFine(id)).slice(0, MOST_TOLD);
  const named = missing.map((id) => cleanName(id) + hint(view, { kind: 'entity', id }));
  return named.length > 0 ? `It names what does not exist: ${named.join(', ')}.` : undefined;
}
