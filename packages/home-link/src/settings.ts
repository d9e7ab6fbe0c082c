import { dirname } from 'node:path';
import { isFields, parseJson } from '@three-ws/home-bridge';
import { readPairingCode } from '@three-ws/link-protocol';
import {
  type Environment,
  type HouseSettings,
  parseServerUrl,
  readDataDir,
  readHouseSettings,
  readSettingsFile,
  SettingsError,
  SettingsReader,
} from '@three-ws/settings';

export interface LinkSettings {
  readonly house: HouseSettings;
  /** An origin. */
  readonly server: string;
  readonly code: string | undefined;
  /** What this way of running calls the code's setting, for messages. */
  readonly codeSetting: string;
  readonly dataDir: string;
}

interface SettingNames {
  readonly server: string;
  readonly code: string;
}

const VARIABLES: SettingNames = { server: 'HOME_LINK_SERVER', code: 'HOME_LINK_CODE' };
/** As the add-on's Configuration tab labels them. */
const OPTIONS: SettingNames = { server: 'Server', code: 'Pairing code' };

/** Throws one `SettingsError` for all the mistakes. */
export function readSettings(env: Environment, names = VARIABLES): LinkSettings {
  const reader = new SettingsReader(env);
  const house = readHouseSettings(reader);
  const server = reader.required(names.server, parseServerUrl, 'The page that shows the pairing code shows it too.');
  const code = reader.optional(names.code, parseCode);
  const dataDir = readDataDir(reader);
  // Ignoring this one in silence would leave a way in unguarded.
  if (reader.has('HOME_GUARDED_ENTITIES')) {
    reader.report("HOME_GUARDED_ENTITIES: the gate runs on the server. Keep this list on the house's page there.");
  }
  if (!house || !server || reader.problems.length > 0) throw new SettingsError(reader.problems);
  return { house, server, code, codeSetting: names.code, dataDir };
}

/** The Supervisor writes an add-on's options into the one folder that lasts, and lends it a token. */
export function readAddonSettings(optionsFile: string, env: Environment): LinkSettings {
  const options = parseJson(readSettingsFile(optionsFile));
  if (!isFields(options)) throw new SettingsError([`${optionsFile} is not a JSON object.`]);
  if (!env.SUPERVISOR_TOKEN) throw new SettingsError(['SUPERVISOR_TOKEN is not set: --addon is for the Supervisor.']);
  const addon = {
    HOME_ASSISTANT_URL: env.HOME_ASSISTANT_URL ?? 'http://supervisor/core',
    HOME_ASSISTANT_TOKEN: env.SUPERVISOR_TOKEN,
    HOME_DATA_DIR: dirname(optionsFile),
    [OPTIONS.server]: String(options.server ?? ''),
    [OPTIONS.code]: String(options.code ?? ''),
  };
  return readSettings(addon, OPTIONS);
}

function parseCode(text: string): string {
  const code = readPairingCode(text);
  if (!code) throw new SettingsError(["expected the 12 letters and digits that the house's page shows."]);
  return code;
}
