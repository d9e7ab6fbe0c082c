import { homedir } from 'node:os';
import { join } from 'node:path';
import { parsePath } from './parsers';
import type { SettingsReader } from './settings-reader';

/** The folder in which a program keeps what must outlast it. It is made by the first write. */
export function readDataDir(settings: SettingsReader): string {
  const chosen = settings.optional('HOME_DATA_DIR', parsePath);
  if (chosen) return chosen;
  return join(settings.optional('XDG_DATA_HOME', parsePath) ?? join(homedir(), '.local', 'share'), 'three-ws-home');
}
