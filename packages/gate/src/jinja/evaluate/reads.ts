import { Text } from '../values/kinds';
import { type AnyText, cased, isSlug, prefixOf, suffixOf } from '../values/patterns';
import type { Aspect, World } from '../world';

const FEW = 32;
const MANY = 256;

export const domainOf = (entityId: string): string => entityId.slice(0, entityId.indexOf('.'));

/** The ids that Home Assistant would look this text up as, if it could be one. */
export function asEntityId(text: AnyText): AnyText | undefined {
  if (typeof text === 'string') {
    const id = text.toLowerCase();
    return /^[a-z0-9_]+\.[a-z0-9_]+$/.test(id) ? id : undefined;
  }
  const lower = cased(text, 'lower');
  const [prefix, suffix] = [prefixOf(lower), suffixOf(lower)];
  return isSlug(prefix + suffix) ? new Text(prefix, suffix, 'slug', 255) : undefined;
}

/** What one evaluation has read. It is reported at the end, when a domain's many ids can be told as one glob. */
export class Reads {
  private readonly keys: Record<Aspect, Map<string | undefined, Set<string>>> = {
    details: new Map(),
    state: new Map(),
    presence: new Map(),
  };

  add(entityId: AnyText, aspect: Aspect, only?: string): void {
    const keys = this.keys[aspect].get(only) ?? new Set();
    if (keys.size === 0) this.keys[aspect].set(only, keys);
    keys.add(typeof entityId === 'string' ? entityId : `${entityId.prefix}*${entityId.suffix}`);
  }

  report(world: World): void {
    for (const aspect of ['details', 'state', 'presence'] as const) {
      for (const [only, keys] of this.keys[aspect]) {
        for (const key of keys.has('*') ? ['*'] : shortened([...keys], world)) world.read(key, aspect, only);
      }
    }
  }
}

function shortened(keys: readonly string[], world: World): readonly string[] {
  if (keys.length <= FEW) return keys;
  const counts = new Map<string, number>();
  const ids = keys.filter((key) => !key.includes('*'));
  if (ids.length > MANY && ids.length >= world.entities().length) return ['*'];
  for (const domain of ids.map(domainOf)) counts.set(domain, (counts.get(domain) ?? 0) + 1);
  const whole = new Set<string>();
  for (const [domain, count] of counts) {
    if (count > MANY || (count > FEW && count >= world.entities(domain).length)) whole.add(domain);
  }
  return [...new Set(keys.map((key) => (whole.has(domainOf(key)) ? `${domainOf(key)}.*` : key)))];
}
