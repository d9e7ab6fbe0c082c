import { lookup } from 'node:dns';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { connect as connectTls, createSecureContext } from 'node:tls';
import { headerProblem } from '@three-ws/settings';
import { HomeBridgeError } from '../errors';
import type { HouseAddress } from './address';

export interface NetworkOptions {
  /** PEM text, for a proxy that asks for a client certificate. */
  readonly clientCertificate?: { readonly cert: string | Buffer; readonly key: string | Buffer };
  /** Sent with each connection and request, for a proxy such as Cloudflare Access. The values are secrets. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Asked about each IP address before it is connected to. */
  readonly allowAddress?: (ip: string) => boolean;
}

/** One connection to a house, not shared and not reused. */
export interface Line {
  readonly stream: Socket;
  /** Whether anything took the connection. */
  readonly reached: () => boolean;
  /** Whether TLS, if any, is done too, so that a request may have got through. */
  readonly established: () => boolean;
  /** Resets the connection. After a plain close the system would go on sending, and a write could arrive late. */
  readonly drop: () => void;
}

/** Checked here, since Node's own complaint could quote a value. */
export function proxyHeaders({ headers = {} }: NetworkOptions): Readonly<Record<string, string>> {
  const [problem] = Object.entries(headers).flatMap(([name, value]) => headerProblem(name, value) ?? []);
  if (problem) throw new HomeBridgeError('bad_url', `An extra header ${problem}`);
  return headers;
}

export function dial(address: HouseAddress, { clientCertificate, allowAddress }: NetworkOptions): Line {
  const { hostname: host, port, secure } = address;
  const forbidden = () =>
    new HomeBridgeError('bad_url', `This server may not connect to ${address.host}.`, { reason: 'forbidden_address' });
  // Node looks up names only, so a literal address is checked here.
  if (allowAddress && isIP(host) && !allowAddress(host)) throw forbidden();
  const secureContext = secure ? createSecureContext(clientCertificate) : undefined;

  let reached = false;
  let established = false;
  const tcp = connect({ host, port, noDelay: true, lookup: allowAddress && guardedLookup(allowAddress, forbidden) });
  tcp.once('connect', () => {
    reached = true;
  });
  const stream = secure
    ? connectTls({ socket: tcp, host, servername: isIP(host) ? undefined : host, secureContext })
    : tcp;
  stream.once(secure ? 'secureConnect' : 'connect', () => {
    established = true;
  });
  return {
    stream,
    reached: () => reached,
    established: () => established,
    drop() {
      // A socket that is already shutting down cannot be reset.
      if (reached && !tcp.destroyed && !stream.writableEnded) tcp.resetAndDestroy();
      else tcp.destroy();
    },
  };
}

function guardedLookup(allow: (ip: string) => boolean, forbidden: () => Error): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const allowed = found.filter((entry) => allow(entry.address));
      const [first] = allowed;
      if (!first) done(forbidden(), []);
      else if (options.all) done(null, allowed);
      else done(null, first.address, first.family);
    });
}
