import { HomeBridgeError } from '../errors';

export interface HouseAddress {
  /** The base URL with its sub-path, and no trailing slash. */
  readonly base: string;
  /** The sub-path alone, or nothing. */
  readonly path: string;
  readonly socket: string;
  /** Without the brackets of an IPv6 literal. */
  readonly hostname: string;
  readonly port: number;
  /** Host and port, for messages. */
  readonly host: string;
  readonly secure: boolean;
}

const EXAMPLE = 'such as http://homeassistant.local:8123';

export function houseAddress(baseUrl: string): HouseAddress {
  // The text is never echoed: it may be a token pasted into the wrong setting.
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new HomeBridgeError('bad_url', `Home Assistant's address must be an http:// or https:// URL, ${EXAMPLE}.`);
  }
  if (url.username || url.password) {
    throw new HomeBridgeError('bad_url', `Leave the user name and password out of Home Assistant's URL, ${EXAMPLE}.`);
  }
  const path = ['', ...url.pathname.split('/').filter(Boolean)].join('/');
  const base = `${url.origin}${path}`;
  const secure = url.protocol === 'https:';
  const throughSupervisor = url.hostname === 'supervisor' && path === '/core';
  return {
    base,
    path,
    socket: `${base.replace(/^http/, 'ws')}${throughSupervisor ? '' : '/api'}/websocket`,
    hostname: url.hostname.replace(/^\[|\]$/g, ''),
    host: url.host,
    port: Number(url.port || (secure ? 443 : 80)),
    secure,
  };
}

const LAN_NAME = /^[^.:]+$|\.(?:local|lan|home|internal|home\.arpa)$/;
const LAN_ADDRESS = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|169\.254\.)[\d.]+$|^(?:f[cd]..|fe80):/;

/** Whether the address only means something on the house's own network. It picks a remedy and guards nothing. */
export function looksLocal({ hostname }: HouseAddress): boolean {
  return hostname !== 'localhost' && (LAN_NAME.test(hostname) || LAN_ADDRESS.test(hostname));
}
