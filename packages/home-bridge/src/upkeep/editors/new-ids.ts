import type { Fields } from '@three-ws/gate';
import { cleanName, fold } from '@three-ws/names';
import { badRequest } from '../../errors';
import type { Draft } from '../draft';
import { unless, type Workshop } from '../workshop';

const SLUG = /^[a-z\d]+(?:_[a-z\d]+)*$/;
const MAX_NAME_LENGTH = 200;

export const isSlug = (text: string): boolean => SLUG.test(text);

export function nameIn(config: Fields, key: string): string {
  const name = config[key];
  if (typeof name === 'string' && name.trim() && name.length <= MAX_NAME_LENGTH) return name;
  throw badRequest('invalid', `The config needs "${key}": a name of at most ${MAX_NAME_LENGTH} characters.`);
}

/** The id that Home Assistant makes of a name. It spells other scripts in Latin letters, so for those it is asked. */
export async function slugOf({ house }: Workshop, name: string): Promise<string> {
  const query = { type: 'render_template', template: 'id:{{ name | slugify }}', variables: { name } } as const;
  const isPlain = /^[\w ():.-]+$/.test(name);
  const answer = isPlain ? undefined : await unless(['not_forwarded'], house.firstEvent<{ result: string }>(query));
  const folded = fold(name).replace(/[^a-z\d]+/g, ' ');
  return answer?.result.slice('id:'.length) || folded.trim().replaceAll(' ', '_') || 'unknown';
}

/** The wanted id, which must be free. Without one, the name's own, numbered as Home Assistant would. */
export async function freeId(
  { shop }: Draft,
  { name, wanted }: { name: string; wanted: string | undefined },
  isTaken: (id: string) => boolean | Promise<boolean>,
): Promise<string> {
  if (wanted !== undefined) {
    const id = isSlug(wanted) ? wanted : await slugOf(shop, wanted);
    if (await isTaken(id)) throw takenError(id);
    return id;
  }
  const slug = await slugOf(shop, name);
  for (let count = 1; ; count++) {
    const id = count === 1 ? slug : `${slug}_${count}`;
    if (!(await isTaken(id))) return id;
  }
}

export function takenError(what: string, by?: string) {
  const message = `"${cleanName(what)}" is taken already${by ? `, by ${by}` : ''}. Creating never replaces: update that one, or choose another.`;
  return badRequest('invalid', message, by ? [by] : undefined);
}

/** The part after the dot, if a wanted id is given as an entity id of this domain. */
export function objectIdIn(domain: string, wanted: string | undefined): string | undefined {
  if (!wanted || !/^\w+\.\w+$/.test(wanted)) return wanted;
  if (wanted.startsWith(`${domain}.`)) return wanted.slice(domain.length + 1);
  throw badRequest('invalid', `Its entity id must start with "${domain}.".`);
}
