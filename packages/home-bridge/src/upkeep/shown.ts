import { createHash } from 'node:crypto';
import type { Fields } from '@three-ws/gate';
import { stripInvisible } from '@three-ws/names';
import { isAbridged, redact } from '../redaction';
import { childrenOf } from './json-parts';
import type { ConfigKind } from './types';
import type { Workshop } from './workshop';

/** Redaction writes JSON inside a text afresh, such as an MQTT payload. Where it found no secret, the spacing comes back. */
function asWritten(shown: unknown, stored: unknown): unknown {
  if (typeof shown === 'string')
    return typeof stored === 'string' && !isAbridged(shown) ? stripInvisible(stored) : shown;
  const [children, originals] = [childrenOf(shown), childrenOf(stored)];
  if (children.length === 0 || children.length !== originals.length) return shown;
  const entries = children.map(([key, child], index) => [key, asWritten(child, originals[index]?.[1])] as const);
  return Array.isArray(shown) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
}

/** A config without its secrets. A helper's is redacted under its entity id, which says if `initial` is one. */
export function shownConfig({ reader }: Workshop, kind: ConfigKind, id: string, config: Fields): Fields {
  const [shown = {}] = Object.values(redact({ [kind === 'helper' ? id : 'config']: config }, reader.secrets()));
  return asWritten(shown, config) as Fields;
}

/** Made from the redacted config, since a short code could be guessed from a hash that covers it. */
export function versionOf(shown: Fields): string {
  return createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 10);
}
