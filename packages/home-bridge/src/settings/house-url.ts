import { SettingsError } from './settings-error';
import { unquote } from './text';

/** The first part of the path of Home Assistant's own pages and API. What comes before it is a proxy's prefix. */
const PAGE =
  /^(?:api|auth|lovelace(?:-.+)?|dashboard-.+|config|profile|developer-tools|history|logbook|energy|map|calendar|todo|media-browser|hassio|hacs|light|security|climate|maintenance|onboarding\.html|_my_redirect)$/i;

const SCHEMES: Readonly<Record<string, string>> = {
  'http:': 'http:',
  'https:': 'https:',
  'ws:': 'http:',
  'wss:': 'https:',
};

/** The base address of a house, from what was typed or copied from the browser's address bar. */
export function parseHouseUrl(typed: string): string {
  const url = toUrl(unquote(typed));
  const scheme = url && SCHEMES[url.protocol];
  if (!url || !scheme) throw new SettingsError(['expected an address such as http://homeassistant.local:8123.']);
  if (url.username || url.password) {
    throw new SettingsError(['leave the user name and password out of the address: the token signs in.']);
  }
  if (url.hostname === 'my.home-assistant.io') {
    throw new SettingsError(["my.home-assistant.io only redirects a browser. Use the house's own address."]);
  }
  const parts = url.pathname.split('/').filter(Boolean);
  const page = parts.findIndex((part, index) => PAGE.test(part) || isHomePage(parts, index));
  return [`${scheme}//${url.host}`, ...(page < 0 ? parts : parts.slice(0, page))].join('/');
}

/** A bare `/home` may be a proxy's prefix, while `/home/overview` is the default dashboard. */
function isHomePage(parts: readonly string[], index: number): boolean {
  return parts[index] === 'home' && /^(?:overview|areas-.+|media-players|other-devices)$/.test(parts[index + 1] ?? '');
}

function toUrl(text: string): URL | null {
  if (/\s/.test(text)) return null;
  if (/^[a-z]+:\/\//i.test(text)) return URL.parse(text);
  if (/^https?\b[:/]/i.test(text)) return null;
  // Browsers hide the scheme. Plain HTTP is assumed only for an address that cannot be on the internet.
  const url = URL.parse(`http://${text}`);
  if (!url) return null;
  return LOCAL_HOST.test(url.hostname) && url.port !== '443' ? url : URL.parse(`https://${text}`);
}

const LOCAL_HOST =
  /^(?:[^.:]+|\[(?:::1|f[cde].+)\]|.+\.(?:local|lan|home|internal|home\.arpa)|(?:10|127|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(?:\.\d+)+)$/;
