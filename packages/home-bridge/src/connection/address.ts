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
