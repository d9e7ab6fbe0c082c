import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Transport } from '@three-ws/home-bridge';
import { type Channel, CONNECT_PATH, linkOffline, PAIR_PATH, remoteTransport } from '@three-ws/home-bridge/link';
import type { Logger } from 'pino';
import { subscriberOf } from '../addresses';
import { messageOf, Rejection } from '../errors';
import { type Rate, spend } from '../limits';
import type { Secrets } from '../secrets';
import type { Settings } from '../settings';
import type { Database, LinkHolder } from '../storage/tables';
import { MINUTE } from '../time';
import { HeldLink } from './held-link';
import { findHolder, takeLease } from './holders';
import { type PairingCode, Pairings } from './pairing';
import {
  askToRecheck,
  defaultReplicaUrl,
  houseOfPass,
  isPassFor,
  RECHECK_PATH,
  RELAY_PATH,
  relayedChannel,
} from './replicas';
import { UpgradeRequest } from './upgrade-request';

const CONNECTIONS: Rate = { what: 'connections of one link', most: 30, windowMs: MINUTE };

interface LinkServices {
  readonly db: Database;
  readonly secrets: Secrets;
  readonly log: Logger;
  readonly settings: Pick<Settings, 'replicaUrl'>;
}

export function createLinks(services: LinkServices): Links {
  return new Links(services);
}

/** The server's end of every link: those that this replica holds, and the way to those that others hold. */
export class Links {
  readonly #services: LinkServices;
  readonly #pairings: Pairings;
  readonly #held = new Map<string, HeldLink>();
  /** Undefined before the start and after the close, when no link is taken. */
  #replicaUrl?: string;

  constructor(services: LinkServices) {
    this.#services = services;
    this.#pairings = new Pairings(services.db, services.secrets);
  }

  async start(address: AddressInfo): Promise<void> {
    this.#replicaUrl = this.#services.settings.replicaUrl ?? defaultReplicaUrl(address);
  }

  /** Answers any request for an upgrade. */
  upgrade(message: IncomingMessage, stream: Duplex, head: Buffer, clientAddress: string): void {
    const request = new UpgradeRequest(message, stream, head);
    this.#route(request, clientAddress).catch((error: unknown) => {
      if (error instanceof Rejection) return request.refuse('too_many');
      this.#services.log.error({ cause: messageOf(error) }, 'A link could not be answered');
      request.refuse('offline');
    });
  }

  transport(houseId: string): Transport {
    return remoteTransport((signal) => this.#channelTo(houseId, signal));
  }

  createPairingCode(houseId: string): Promise<PairingCode> {
    return this.#pairings.createCode(houseId);
  }

  async status(houseId: string): Promise<{ paired: boolean; online: boolean }> {
    const online = this.#held.has(houseId) || (await this.#otherHolder(houseId)) !== undefined;
    return { paired: await this.#pairings.isPaired(houseId), online };
  }

  /** Resolves once the link is cut, whichever replica holds it. */
  async unpair(houseId: string): Promise<void> {
    const holder = await this.#otherHolder(houseId);
    await this.#pairings.remove(houseId);
    await this.#cutOutdated(houseId, holder);
  }

  async close(): Promise<void> {
    this.#replicaUrl = undefined;
    const links = [...this.#held.values()];
    for (const link of links) link.wire.close('the server is stopping');
    await Promise.all(links.map((link) => link.gone));
  }

  async #route(request: UpgradeRequest, clientAddress: string): Promise<void> {
    const { path } = request;
    if (![CONNECT_PATH, PAIR_PATH, RELAY_PATH, RECHECK_PATH].includes(path)) return request.notFound();
    if (!request.speaksProtocol) return request.refuse('version');
    if (path === CONNECT_PATH) return this.#connect(request);
    return path === PAIR_PATH ? this.#pair(request, clientAddress) : this.#answerReplica(request);
  }

  async #pair(request: UpgradeRequest, clientAddress: string): Promise<void> {
    const paired = await this.#pairings.redeem(request.bearer, subscriberOf(clientAddress));
    if (!paired) return request.refuse('bad_code');
    await this.#cutOutdated(paired.houseId, await this.#otherHolder(paired.houseId));
    const socket = request.accept({ compress: false })?.socket;
    socket?.send(paired.credential);
    socket?.close();
    this.#services.log.info({ house: paired.houseId }, 'A link was paired');
  }

  async #connect(request: UpgradeRequest): Promise<void> {
    const { db, log } = this.#services;
    const houseId = await this.#pairings.houseOf(request.bearer);
    if (!houseId) return request.refuse('unpaired');
    await spend(db, CONNECTIONS, houseId);
    if (!this.#replicaUrl) return request.refuse('offline');
    const earlier = await this.#otherHolder(houseId);
    const lease = await takeLease(db, houseId, request.bearer, this.#replicaUrl);
    const upgraded = this.#replicaUrl ? request.accept({ compress: true }) : request.refuse('offline');
    if (!upgraded) return void (await lease.release());

    const link = new HeldLink(upgraded, lease);
    this.#held.get(houseId)?.wire.close('it connected again');
    this.#held.set(houseId, link);
    log.info({ house: houseId }, 'A link connected');
    void link.wire.closed.then((cause) => {
      if (this.#held.get(houseId) === link) this.#held.delete(houseId);
      log.info({ house: houseId, cause }, 'A link disconnected');
    });
    // This also catches an unpairing that came between the check of the credential and now.
    await this.#cutOutdated(houseId, earlier).catch(() => link.wire.close('its pairing could not be checked'));
  }

  async #answerReplica(request: UpgradeRequest): Promise<void> {
    const link = this.#held.get(houseOfPass(request.bearer));
    if (!link || !isPassFor(this.#services.secrets, request.bearer, link.connectionId)) {
      return request.refuse('offline');
    }
    if (request.path === RECHECK_PATH) await link.recheck();
    const upgraded = request.accept({ compress: false });
    if (request.path === RECHECK_PATH) upgraded?.socket.close();
    else if (upgraded) link.relay(upgraded);
  }

  async #channelTo(houseId: string, signal: AbortSignal): Promise<Channel> {
    const link = this.#held.get(houseId);
    if (link) return link.wire.openChannel();
    try {
      const holder = await this.#otherHolder(houseId);
      if (holder) return await relayedChannel(this.#services.secrets, holder, signal);
    } catch (error) {
      this.#services.log.warn(
        { house: houseId, cause: messageOf(error) },
        'The replica that holds a link did not answer',
      );
    }
    throw linkOffline();
  }

  /** A row that names this replica, for a link that it does not hold, is left from before a restart. */
  async #otherHolder(houseId: string): Promise<LinkHolder | undefined> {
    const holder = await findHolder(this.#services.db, houseId);
    return holder?.replica_url === this.#replicaUrl ? undefined : holder;
  }

  /** A holder that cannot be told finds out when it next renews its lease. */
  async #cutOutdated(houseId: string, otherHolder: LinkHolder | undefined): Promise<void> {
    await this.#held.get(houseId)?.recheck();
    if (otherHolder) await askToRecheck(this.#services.secrets, otherHolder).catch(() => {});
  }
}
