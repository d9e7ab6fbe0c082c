import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createWhole, systemCode } from '@three-ws/files';
import { isFields, parseJson } from '@three-ws/home-bridge';
import { readSettingsFile, SettingsError } from '@three-ws/settings';

const FORMAT = 1;

export interface KeptGuard {
  /** `listed` only notes which entity an id in HOME_GUARDED_ENTITIES stood for, so that a rename can be followed. */
  readonly cause: 'tripwire' | 'listed';
  /** The address at which the house was reached. */
  readonly house: string;
  readonly entity_id: string;
  readonly registry_id?: string;
  /** For the tripwire: what opened, and when. */
  readonly opened?: string;
  readonly at?: string;
}

/**
 * The `guards` folder. Each guard is a file of its own that never changes, so any number of servers can add to the
 * folder at once, and the owner lifts a guard by deleting its file.
 */
export class GuardFiles {
  readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'guards');
  }

  /** Throws a `SettingsError` if there may be guards that cannot be listed. */
  paths(): string[] {
    try {
      const names = readdirSync(this.folder).filter((name) => name.endsWith('.json') && !name.startsWith('.'));
      return names.sort().map((name) => join(this.folder, name));
    } catch (error) {
      const code = systemCode(error);
      if (code === 'ENOENT' || code === 'ENOTDIR') return [];
      throw new SettingsError([`${this.folder} cannot be read (${code}). Set HOME_DATA_DIR to a folder of your own.`]);
    }
  }

  /** Throws a `SettingsError` for a file that is not understood: skipping it would leave a way in unguarded. */
  read(path: string): KeptGuard {
    const stored = parseJson(readSettingsFile(path));
    const { format, cause, house, entity_id, registry_id, opened, at } = isFields(stored) ? stored : { format: 0 };
    if (Number(format) > FORMAT) throw new SettingsError([`${path} was written by a newer release. Upgrade home-mcp.`]);
    if ((cause !== 'tripwire' && cause !== 'listed') || typeof house !== 'string' || typeof entity_id !== 'string') {
      throw new SettingsError([`${path} is damaged. Put what it guarded in HOME_GUARDED_ENTITIES, and delete it.`]);
    }
    return { cause, house, entity_id, registry_id: textOf(registry_id), opened: textOf(opened), at: textOf(at) };
  }

  /** Does nothing if that guard is already kept. Throws Node's error if it cannot be written. */
  add(guard: KeptGuard): void {
    const { cause, house, entity_id, registry_id } = guard;
    const hash = createHash('sha256').update(JSON.stringify([house, entity_id, registry_id]));
    const name = `${cause}-${entity_id.replace(/[^\w.]/g, '_').slice(0, 80)}-${hash.digest('hex').slice(0, 10)}.json`;
    createWhole(join(this.folder, name), `${JSON.stringify({ format: FORMAT, ...guard }, null, 2)}\n`);
  }
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
