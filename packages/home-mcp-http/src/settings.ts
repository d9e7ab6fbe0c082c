import { isIP } from 'node:net';
import {
  type Environment,
  type ProxyHeaders,
  parseHeaders,
  parseHouseUrl,
  parsePath,
  parsePort,
  parseToken,
  readDataDir,
  SettingsError,
  SettingsReader,
} from '@three-ws/settings';
import { Ranges } from './addresses';
import { messageOf } from './errors';

export interface Settings {
  readonly host: string;
  readonly port: number;
  /** An origin. Undefined means `http://localhost` on whichever port is bound. */
  readonly publicUrl: string | undefined;
  /** Where the other replicas reach this one, for a link that it holds. */
  readonly replicaUrl: string | undefined;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly secretKey: string | undefined;
  readonly privateRanges: Ranges;
  readonly trustedProxies: Ranges;
  readonly requestsPerSecond: number;
  readonly logLevel: string;
  readonly policyFile: string | undefined;
  readonly auditFile: string | undefined;
  /** A house for the operator to connect without typing. */
  readonly offeredHouse: { readonly url: string; readonly token: string; readonly headers?: ProxyHeaders } | undefined;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** Reports every mistake at once. */
export function readSettings(env: Environment): Settings {
  const reader = new SettingsReader(env);
  const read = reader.optional.bind(reader);
  const [url, token] = [read('HOME_ASSISTANT_URL', parseHouseUrl), read('HOME_ASSISTANT_TOKEN', parseToken)];
  const settings: Settings = {
    host: read('HOST', (text) => text.replace(/^\[(.*)\]$/, '$1')) ?? '127.0.0.1',
    port: read('PORT', parsePort) ?? 8780,
    publicUrl: read('HOME_PUBLIC_URL', publicOrigin),
    replicaUrl: read('HOME_REPLICA_URL', replicaOrigin),
    dataDir: readDataDir(reader),
    databaseUrl: read('DATABASE_URL', postgresUrl),
    secretKey: read('HOME_SECRET_KEY', longKey),
    privateRanges: read('HOME_PRIVATE_RANGES', ranges) ?? new Ranges([]),
    trustedProxies: read('HOME_TRUSTED_PROXIES', ranges) ?? new Ranges([]),
    requestsPerSecond: read('HOME_REQUESTS_PER_SECOND', positiveNumber) ?? 200,
    logLevel: read('HOME_LOG_LEVEL', logLevel) ?? 'info',
    policyFile: read('HOME_POLICY_FILE', parsePath),
    auditFile: read('HOME_AUDIT_FILE', parsePath),
    offeredHouse: url && token ? { url, token, headers: read('HOME_ASSISTANT_HEADERS', parseHeaders) } : undefined,
  };
  reader.rejectMisspelt('HOME_POLICY_FILE', 'HOME_AUDIT_FILE');
  // Ignoring this one in silence would leave a way in unguarded.
  if (reader.has('HOME_GUARDED_ENTITIES')) {
    reader.report("HOME_GUARDED_ENTITIES: the hosted server keeps this list on each house's page. Unset it.");
  }
  reader.check();
  return settings;
}

const mistake = (problem: string) => new SettingsError([`${problem}.`]);

function positiveNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw mistake('must be a whole number above 0, in digits alone');
}

function ranges(text: string): Ranges {
  try {
    return new Ranges(text.split(/[\s,;]+/).filter(Boolean));
  } catch (error) {
    throw mistake(messageOf(error));
  }
}

function publicOrigin(text: string): string {
  const scheme = /^localhost(?:[:/]|$)/i.test(text) ? 'http://' : 'https://';
  const url = URL.parse(text.includes('://') ? text : scheme + text);
  if (!url || url.username || url.password) throw mistake('must be an address such as https://home.example.com');
  if (isIP(url.hostname.replace(/^\[|\]$/g, ''))) {
    throw mistake('must have a host name, such as localhost, because passkeys do not work on an IP address');
  }
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && url.hostname === 'localhost')) {
    throw mistake('must start with https:// unless the host is localhost');
  }
  if (!/^(\/smart-home|\/api\/mcp)?\/*$/.test(url.pathname)) {
    throw mistake(`must have no path, because the server needs a whole host name: use ${url.origin}`);
  }
  return url.origin;
}

function replicaOrigin(text: string): string {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin;
  throw mistake("must be this replica's own address, such as http://10.0.0.5:8780");
}

function postgresUrl(text: string): string {
  if (/^postgres(ql)?:\/\//i.test(text)) return text;
  throw mistake('must start with postgres://. Leave it unset for the embedded database');
}

function longKey(text: string): string {
  if (text.length >= 32) return text;
  throw mistake('must have at least 32 characters. `openssl rand -base64 32` makes one');
}

function logLevel(text: string): string {
  if (LOG_LEVELS.includes(text.toLowerCase())) return text.toLowerCase();
  throw mistake(`"${text}" is not one of ${LOG_LEVELS.join(', ')}`);
}

export function publicUrlOf({ publicUrl }: Settings, port: number): string {
  return publicUrl ?? new URL(`http://localhost:${port}`).origin;
}
