import { readFileSync, statSync } from 'node:fs';
import { systemCode } from '@three-ws/files';
import { SettingsError } from './settings-error';

const SIZE_LIMIT = 1024 * 1024;

const FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist',
  EACCES: 'cannot be read by this user',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8 text: save it as UTF-8',
};

/** The text of a small UTF-8 file, without any byte order mark. Throws a `SettingsError`. */
export function readSettingsFile(path: string): string {
  let fault: string;
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= SIZE_LIMIT) {
      return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    }
    fault = stats.isFile() ? 'is larger than the limit of 1 MiB' : 'is not a file';
  } catch (error) {
    const code = systemCode(error);
    fault = FAULTS[code] ?? `cannot be read (${code})`;
  }
  throw new SettingsError([`${path} ${fault}.`]);
}
