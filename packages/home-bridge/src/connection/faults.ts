import { systemCode } from '@three-ws/files';
import { looksLocal } from '@three-ws/settings';
import { HomeBridgeError } from '../errors';
import type { HouseAddress } from './address';

const LOOPBACK = /^(?:localhost$|127\.|::1$)/;
const LAN_REMEDY =
  "That address only works on the house's own network: run this there, use the house's remote URL, or connect the house with home-link.";

const CERTIFICATE_REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/ALTNAME/, 'Its certificate is for another name. Use the host name that the certificate was issued for.'],
  [/EXPIRED|NOT_YET_VALID/, "Its certificate is out of date. Renew it, or check this machine's clock."],
  [
    /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)|CERT_UNTRUSTED/,
    "Its certificate is not trusted. For a private authority, set NODE_EXTRA_CA_CERTS to that authority's PEM file.",
  ],
  [
    /ALERT_(?:CERTIFICATE|BAD_CERTIFICATE|UNKNOWN_CA|HANDSHAKE_FAILURE)/,
    'It wants a client certificate that it trusts. Set HOME_ASSISTANT_CLIENT_CERT and HOME_ASSISTANT_CLIENT_KEY.',
  ],
  [/^ERR_OSSL/, 'The client certificate and its key must be a matching pair in PEM form, with no passphrase.'],
  [/EPROTO|^ERR_(?:SSL|TLS)|CERT/, 'If that port serves plain HTTP, begin the URL with http://.'],
];

const isOnLan = ({ hostname }: HouseAddress): boolean => looksLocal(hostname) && !LOOPBACK.test(hostname);

/** Names the cause of a network error and its remedy. */
export function networkFault(cause: unknown, address: HouseAddress): HomeBridgeError {
  if (cause instanceof HomeBridgeError) return cause;
  const code = systemCode(cause);
  const { host } = address;
  const remedy = CERTIFICATE_REMEDIES.find(([pattern]) => pattern.test(code))?.[1];
  if (remedy) return new HomeBridgeError('tls', `TLS to ${host} failed (${code}). ${remedy}`, { cause });

  const unreachable = (reason: string, message: string) =>
    new HomeBridgeError('unreachable', message, { reason, cause });
  if (/^(?:ENOTFOUND|EAI_)/.test(code)) {
    const advice = isOnLan(address) ? `Try its IP address. ${LAN_REMEDY}` : 'Check its spelling.';
    return unreachable('dns', `DNS does not know the name ${address.hostname}. ${advice}`);
  }
  if (code === 'ECONNREFUSED') {
    return unreachable(
      'refused',
      `${host} refused the connection. Check that Home Assistant is running, and the port.`,
    );
  }
  if (code === 'ECONNRESET' || code === 'EPIPE' || code.startsWith('HPE_')) {
    const advice = address.secure ? 'a proxy there may want a client certificate' : 'that port may want https://';
    return unreachable('dropped', `${host} dropped the connection. Home Assistant may be restarting, or ${advice}.`);
  }
  return noAnswer(address, cause);
}

export function noAnswer(address: HouseAddress, cause?: unknown): HomeBridgeError {
  const remedy = isOnLan(address) ? LAN_REMEDY : 'Check the address, the port and any firewall on the way.';
  const code = cause === undefined ? '' : ` (${systemCode(cause)})`;
  return new HomeBridgeError('unreachable', `No answer from ${address.host}${code}. ${remedy}`, {
    reason: 'no_answer',
    cause,
  });
}

export function stalledHandshake({ host }: HouseAddress): HomeBridgeError {
  return new HomeBridgeError(
    'unreachable',
    `${host} took the connection but did not finish the handshake. Home Assistant may be overloaded, or a proxy may not pass WebSockets.`,
    { reason: 'stalled' },
  );
}

/** The fault behind an HTTP answer where a WebSocket upgrade was due. */
export function refusedUpgrade(status: number, { host }: HouseAddress): HomeBridgeError {
  const answered = `${host} answered HTTP ${status}`;
  if (status >= 500 || status === 429) {
    const message = `${answered}. A proxy is up, but Home Assistant behind it is not answering.`;
    return new HomeBridgeError('unreachable', message, { reason: 'proxy' });
  }
  if (status === 401 || status === 403) {
    const message = `${answered} before the token was sent. A proxy wants its own sign-in (give its headers, as in HOME_ASSISTANT_HEADERS), or Home Assistant has banned this address (see ip_bans.yaml).`;
    return new HomeBridgeError('unreachable', message, { reason: 'forbidden' });
  }
  const remedy =
    status >= 300 && status < 400
      ? 'Redirects are not followed: use the address that it leads to, which often begins with https://. If it leads to the sign-in page of a proxy, give its headers, as in HOME_ASSISTANT_HEADERS.'
      : "Use the address of Home Assistant's front page, and check that any proxy passes WebSockets.";
  return new HomeBridgeError('bad_url', `${answered} instead of opening Home Assistant's WebSocket. ${remedy}`);
}

export function badToken(problem: string): HomeBridgeError {
  return new HomeBridgeError(
    'auth',
    `${problem} Create a long-lived access token in Home Assistant under Profile > Security, and use that.`,
  );
}
