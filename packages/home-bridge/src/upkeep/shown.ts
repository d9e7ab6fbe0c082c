import { createHash } from 'node:crypto';
import type { Fields } from '@three-ws/gate';
import { redact } from '../redaction';
import type { ConfigKind } from './types';
import type { Workshop } from './workshop';

/** A config without its secrets. A helper's is redacted under its entity id, which says if `initial` is one. */
export function shownConfig({ reader }: Workshop, kind: ConfigKind, id: string, config: Fields): Fields {
  const [shown = {}] = Object.values(redact({ [kind === 'helper' ? id : 'config']: config }, reader.secrets()));
  return shown;
}

/** Made from the redacted config, since a short code could be guessed from a hash that covers it. */
export function versionOf(shown: Fields): string {
  return createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 10);
}
