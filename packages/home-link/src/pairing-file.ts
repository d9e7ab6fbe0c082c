import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkWritable, writeWhole } from '@three-ws/files';
import { isFields, parseJson } from '@three-ws/home-bridge';
import { readSettingsFile, SettingsError } from '@three-ws/settings';

const FORMAT = 1;

export interface Pairing {
  /** The origin that issued the credential. No other is ever shown it. */
  readonly server: string;
  readonly credential: string;
  /** The code that it was swapped for, which is spent and tends to stay in the settings. */
  readonly code: string;
}

/** Keeps the link's credential across restarts. */
export class PairingFile {
  readonly #path: string;

  constructor(dataDir: string) {
    this.#path = join(dataDir, 'link.json');
  }

  /** Undefined if there is none, or if what is there is damaged: pairing again mends that. */
  read(): Pairing | undefined {
    const stored = existsSync(this.#path) ? parseJson(readSettingsFile(this.#path)) : undefined;
    if (!isFields(stored)) return undefined;
    const { format, server, credential, code } = stored;
    if (Number(format) > FORMAT) {
      throw new SettingsError([`${this.#path} was written by a newer release. Upgrade home-link to read it.`]);
    }
    const isWhole = typeof server === 'string' && typeof credential === 'string' && typeof code === 'string';
    return isWhole ? { server, credential, code } : undefined;
  }

  /** A code works once, so this comes before it is spent. */
  checkWritable(): void {
    explainingFailure(() => checkWritable(this.#path));
  }

  write(pairing: Pairing): void {
    explainingFailure(() => writeWhole(this.#path, `${JSON.stringify({ format: FORMAT, ...pairing })}\n`));
  }
}

function explainingFailure(write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new SettingsError([`Cannot keep the link's credential. Set HOME_DATA_DIR to a writable folder. ${error}`]);
  }
}
