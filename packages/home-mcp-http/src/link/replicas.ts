import { timingSafeEqual } from 'node:crypto';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { type Channel, dialUpgrade, Wire } from '@three-ws/link-protocol';
import type { Secrets } from '../secrets';
import type { LinkHolder } from '../storage/tables';
import { SECOND } from '../time';

/** Carries one channel to a link that the replica which answers is holding. */
export const RELAY_PATH = '/api/link/relay';
/** Answers once the holder has checked that its link is still paired, and cut it if not. */
export const RECHECK_PATH = '/api/link/recheck';

const RECHECK_MS = 3 * SECOND;

/** Where the other replicas reach this one, unless the operator says otherwise. */
export function defaultReplicaUrl({ address, port }: AddressInfo): string {
  const outward = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .find(({ internal, family }) => !internal && family === 'IPv4');
  const host = address === '0.0.0.0' || address === '::' ? (outward?.address ?? '127.0.0.1') : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Only a replica can make one, and it is good for one connection of one link. */
function passFor(secrets: Secrets, houseId: string, connectionId: string): string {
  return `${houseId}.${secrets.sign('link relay', `${houseId}.${connectionId}`)}`;
}

export function houseOfPass(pass: string): string {
  return pass.slice(0, pass.lastIndexOf('.'));
}

export function isPassFor(secrets: Secrets, pass: string, connectionId: string): boolean {
  const given = Buffer.from(pass);
  const wanted = Buffer.from(passFor(secrets, houseOfPass(pass), connectionId));
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** A wire of its own for each channel leaves nothing to go stale when a link moves. */
export function relayedChannel(secrets: Secrets, holder: LinkHolder, signal: AbortSignal): Promise<Channel> {
  const pass = passFor(secrets, holder.house_id, holder.connection_id);
  return dialUpgrade(new URL(RELAY_PATH, holder.replica_url), pass, signal, (upgraded) => {
    const wire = new Wire(upgraded);
    return wire.openChannel(() => wire.close('its channel has ended'));
  });
}

export function askToRecheck(secrets: Secrets, holder: LinkHolder): Promise<void> {
  const pass = passFor(secrets, holder.house_id, holder.connection_id);
  const url = new URL(RECHECK_PATH, holder.replica_url);
  return dialUpgrade(url, pass, AbortSignal.timeout(RECHECK_MS), ({ socket }) => socket.terminate());
}
