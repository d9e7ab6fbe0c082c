import { type ProxyHeaders, parseHeaders } from './headers';
import { parseHouseUrl } from './house-url';
import { parseAllowances, parseEntityIds } from './owner-lists';
import { parsePath, parseToken } from './parsers';
import { readSettingsFile } from './settings-file';
import type { SettingsReader } from './settings-reader';

export interface HouseSettings {
  readonly baseUrl: string;
  readonly token: string;
  /** PEM text. */
  readonly clientCertificate?: { readonly cert: string; readonly key: string };
  readonly headers?: ProxyHeaders;
  readonly allowedEntities: readonly string[];
  readonly guardedEntities: readonly string[];
}

/** Undefined when the house cannot be dialled at all. Either way, the reader holds the problems. */
export function readHouseSettings(settings: SettingsReader): HouseSettings | undefined {
  const baseUrl = settings.required(
    'HOME_ASSISTANT_URL',
    parseHouseUrl,
    'Set it to the address at which you open Home Assistant, such as http://homeassistant.local:8123.',
  );
  const token = settings.required(
    'HOME_ASSISTANT_TOKEN',
    parseToken,
    'Create a long-lived access token in Home Assistant, under your profile, on the Security tab.',
  );
  const clientCertificate = readClientCertificate(settings);
  const headers = settings.optional('HOME_ASSISTANT_HEADERS', parseHeaders);
  const allowedEntities = settings.optional('HOME_ALLOWED_ENTITIES', parseAllowances) ?? [];
  const guardedEntities = settings.optional('HOME_GUARDED_ENTITIES', parseEntityIds) ?? [];
  settings.rejectMisspelt('HOME_GUARDED_ENTITIES', 'HOME_ALLOWED_ENTITIES');
  if (baseUrl === undefined || token === undefined) return undefined;
  return { baseUrl, token, clientCertificate, headers, allowedEntities, guardedEntities };
}

function readClientCertificate(settings: SettingsReader): HouseSettings['clientCertificate'] {
  if (!settings.has('HOME_ASSISTANT_CLIENT_CERT') && !settings.has('HOME_ASSISTANT_CLIENT_KEY')) return undefined;
  const read = (name: string) =>
    settings.required(name, (path) => readSettingsFile(parsePath(path)), 'A client certificate needs both files.');
  const cert = read('HOME_ASSISTANT_CLIENT_CERT');
  const key = read('HOME_ASSISTANT_CLIENT_KEY');
  return cert === undefined || key === undefined ? undefined : { cert, key };
}
