import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Ranges } from './addresses';
import { messageOf, SetupError } from './errors';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Settings {
  readonly host: string;
  readonly port: number;
  /** An origin. Undefined means `http://localhost` on whichever port is bound. */
  readonly publicUrl: string | undefined;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly secretKey: string | undefined;
  readonly privateRanges: Ranges;
  readonly trustedProxies: Ranges;
  readonly requestsPerSecond: number;
  readonly logLevel: string;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** Reports every mistake at once. */
export function readSettings(env: Environment): Settings {
  const problems: string[] = [];
  function read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = env[name]?.trim().replace(/^(["'])(.*)\1$/, '$2');
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      problems.push(`${name}: ${messageOf(error)}`);
      return undefined;
    }
  }

  const dataHome = read('XDG_DATA_HOME', folder) ?? join(homedir(), '.local', 'share');
  const settings: Settings = {
    host: read('HOST', (text) => text.replace(/^\[(.*)\]$/, '$1')) ?? '127.0.0.1',
    port: read('PORT', wholeNumber(0, 65_535)) ?? 8780,
    publicUrl: read('HOME_PUBLIC_URL', publicOrigin),
    dataDir: read('HOME_DATA_DIR', folder) ?? join(dataHome, 'three-ws-home'),
    databaseUrl: read('DATABASE_URL', postgresUrl),
    secretKey: read('HOME_SECRET_KEY', longKey),
    privateRanges: read('HOME_PRIVATE_RANGES', ranges) ?? new Ranges([]),
    trustedProxies: read('HOME_TRUSTED_PROXIES', ranges) ?? new Ranges([]),
    requestsPerSecond: read('HOME_REQUESTS_PER_SECOND', wholeNumber(1, 1_000_000)) ?? 200,
    logLevel: read('HOME_LOG_LEVEL', logLevel) ?? 'info',
  };
  if (problems.length > 0) throw new SetupError(problems.join('\n'));
  return settings;
}

function wholeNumber(least: number, most: number) {
  return (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Error(`"${text}" is not a whole number from ${least} to ${most}`);
  };
}

function folder(text: string): string {
  return resolve(text.replace(/^~(?=$|[/\\])/, homedir));
}

function ranges(text: string): Ranges {
  return new Ranges(text.split(/[\s,;]+/).filter(Boolean));
}

function publicOrigin(text: string): string {
  const scheme = /^localhost(?:[:/]|$)/i.test(text) ? 'http://' : 'https://';
  const url = URL.parse(text.includes('://') ? text : scheme + text);
  if (!url || url.username || url.password) throw new Error('must be an address such as https://home.example.com');
  if (isIP(url.hostname.replace(/^\[|\]$/g, ''))) {
    throw new Error('must have a host name, such as localhost, because passkeys do not work on an IP address');
  }
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && url.hostname === 'localhost')) {
    throw new Error('must start with https:// unless the host is localhost');
  }
  if (!/^(\/smart-home|\/api\/mcp)?\/*$/.test(url.pathname)) {
    throw new Error(`must have no path, because the server needs a whole host name: use ${url.origin}`);
  }
  return url.origin;
}

function postgresUrl(text: string): string {
  if (/^postgres(ql)?:\/\//i.test(text)) return text;
  throw new Error('must start with postgres://. Leave it unset for the embedded database');
}

function longKey(text: string): string {
  if (text.length >= 32) return text;
  throw new Error('must have at least 32 characters. `openssl rand -base64 32` makes one');
}

function logLevel(text: string): string {
  if (LOG_LEVELS.includes(text.toLowerCase())) return text.toLowerCase();
  throw new Error(`"${text}" is not one of ${LOG_LEVELS.join(', ')}`);
}
