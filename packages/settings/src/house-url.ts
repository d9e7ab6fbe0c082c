import { looksLocal } from './private-address';
import { SettingsError } from './settings-error';
import { unquote } from './text';

/** The first part of the path of Home Assistant's own pages and API. What comes before it is a proxy's prefix. */
const PAGE =
  /^(?:api|websocket|auth|lovelace(?:-.+)?|dashboard-.+|config|profile|developer-tools|history|logbook|energy|map|calendar|todo|media-browser|hassio|hacs|light|security|climate|maintenance|onboarding\.html|_my_redirect)$/i;

/** A bare `/home` may be a proxy's prefix. With a view after it, it is a dashboard, as is any name with a hyphen. */
const VIEW = /^home\/(?:overview|areas-.+)$|-.*\/(?:\d+|default_view|home)$/i;

/** `URL` takes commas, quotes and the like for part of a host. */
const HOST = /^(?:[\w.-]+|\[[\da-f:]+\])$/;

const SCHEMES: Readonly<Record<string, string>> = {
  'http:': 'http:',
  'https:': 'https:',
  'ws:': 'http:',
  'wss:': 'https:',
};

/** The base address of a house, from what was typed or copied from the browser's address bar. */
export function parseHouseUrl(typed: string): string {
  const text = unquote(typed).replace(/^<(.*)>$/, '$1');
  // A token has the form of a host name, and must not be sent to a DNS server as one.
  if (/^eyJ[\w-]+\.eyJ/.test(text)) throw new SettingsError(['this is an access token, not an address.']);
  const url = toUrl(text);
  const scheme = url && SCHEMES[url.protocol];
  if (!url || !scheme || !HOST.test(url.hostname))
    throw new SettingsError(['expected an address such as http://homeassistant.local:8123.']);
  if (url.username || url.password) {
    throw new SettingsError(['leave the user name and password out of the address: the token signs in.']);
  }
  if (url.hostname === 'my.home-assistant.io') {
    throw new SettingsError(["my.home-assistant.io only redirects a browser. Use the house's own address."]);
  }
  const base = [`${scheme}//${url.host}`, ...proxyPrefix(url)].join('/');
  if (/[,;]$/.test(base)) throw new SettingsError(['expected one address, with nothing after it.']);
  return base;
}

function proxyPrefix({ pathname, port, hostname }: URL): string[] {
  // Home Assistant itself is never served under a path, so at its own port and its cloud address any path is a page.
  if (port === '8123' || hostname.endsWith('.ui.nabu.casa')) return [];
  const parts = pathname.split('/').filter(Boolean);
  const page = parts.findIndex((part, index) => PAGE.test(part) || VIEW.test(`${part}/${parts[index + 1]}`));
  return page < 0 ? parts : parts.slice(0, page);
}

function toUrl(text: string): URL | null {
  if (/\s/.test(text)) return null;
  if (/^[a-z]+:\/\//i.test(text)) return URL.parse(text);
  if (/^https?[:/]/i.test(text)) return null;
  // Browsers hide the scheme. Plain HTTP is assumed only for an address that cannot be on the internet.
  const url = URL.parse(`http://${text}`);
  if (!url) return null;
  return looksLocal(url.hostname) && url.port !== '443' ? url : URL.parse(`https://${text}`);
}
