import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Transport } from '@three-ws/home-bridge';
import { type Channel, CONNECT_PATH, linkOffline, PAIR_PATH, remoteTransport } from '@three-ws/link-protocol';
import type { Core } from '../core';
import { messageOf, Rejection } from '../errors';
import { FROM_ONE_ADDRESS, floodLimit } from '../http/flood-limit';
import { addressOf } from '../http/request';
import { type Rate, spend } from '../limits';
import type { LinkHolder } from '../storage/tables';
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

export interface LinkStatus {
  readonly paired: boolean;
  readonly online: boolean;
}

interface LinkListeners {
  readonly onPaired: (houseId: string) => Promise<void>;
  readonly onConnected: (houseId: string) => void;
}

/** The server's end of every link: those that this replica holds, and the way to those that others hold. */
export class Links {
  readonly #core: Core;
  readonly #listeners: LinkListeners;
  readonly #pairings: Pairings;
  readonly #held = new Map<string, HeldLink>();
  readonly #limitAddress = floodLimit(FROM_ONE_ADDRESS);
  /** Undefined after the close, when no link is taken. */
  #replicaUrl?: string;

  constructor(core: Core, address: AddressInfo, listeners: LinkListeners) {
    this.#listeners = listeners;
    this.#core = core;
    this.#pairings = new Pairings(core.db, core.secrets);
    this.#replicaUrl = core.settings.replicaUrl ?? defaultReplicaUrl(address);
  }

  /** Answers any request for an upgrade. */
  upgrade(message: IncomingMessage, stream: Duplex, head: Buffer): void {
    const request = new UpgradeRequest(message, stream, head);
    this.#route(request, addressOf(this.#core, message)).catch((error: unknown) => {
      if (error instanceof Rejection) return request.refuse('too_many');
      this.#core.log.error({ reason: messageOf(error) }, 'link not answered');
      request.refuse('offline');
    });
  }

  transport(houseId: string): Transport {
    return remoteTransport((signal) => this.#channelTo(houseId, signal));
  }

  createPairingCode(houseId: string): Promise<PairingCode> {
    return this.#pairings.createCode(houseId);
  }

  isCodeOpen(code: string): Promise<boolean> {
    return this.#pairings.isOpen(code);
  }

  async status(houseId: string): Promise<LinkStatus> {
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
    if (path === RELAY_PATH || path === RECHECK_PATH) return this.#answerReplica(request);
    await this.#limitAddress(clientAddress);
    return path === PAIR_PATH ? this.#pair(request, clientAddress) : this.#connect(request);
  }

  async #pair(request: UpgradeRequest, clientAddress: string): Promise<void> {
    const paired = await this.#pairings.redeem(request.bearer, clientAddress);
    if (!paired) return request.refuse('bad_code');
    await this.#cutOutdated(paired.houseId, await this.#otherHolder(paired.houseId));
    await this.#listeners.onPaired(paired.houseId);
    const socket = request.accept({ compress: false })?.socket;
    socket?.send(paired.credential);
    socket?.close();
    this.#core.log.info({ house: paired.houseId }, 'link paired');
  }

  async #connect(request: UpgradeRequest): Promise<void> {
    const { db, log } = this.#core;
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
    log.info({ house: houseId }, 'link connected');
    this.#listeners.onConnected(houseId);
    void link.wire.closed.then((reason) => {
      if (this.#held.get(houseId) === link) this.#held.delete(houseId);
      log.info({ house: houseId, reason }, 'link disconnected');
    });
    // This also catches an unpairing that came between the check of the credential and now.
    await this.#cutOutdated(houseId, earlier).catch(() => link.wire.close('its pairing could not be checked'));
  }

  async #answerReplica(request: UpgradeRequest): Promise<void> {
    const link = this.#held.get(houseOfPass(request.bearer));
    if (!link || !isPassFor(this.#core.secrets, request.bearer, link.connectionId)) {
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
      if (holder) return await relayedChannel(this.#core.secrets, holder, signal);
    } catch (error) {
      this.#core.log.warn({ house: houseId, reason: messageOf(error) }, 'link not relayed');
    }
    throw linkOffline();
  }

  /** A row that names this replica, for a link that it does not hold, is left from before a restart. */
  async #otherHolder(houseId: string): Promise<LinkHolder | undefined> {
    const holder = await findHolder(this.#core.db, houseId);
    return holder?.replica_url === this.#replicaUrl ? undefined : holder;
  }

  /** A holder that cannot be told finds out when it next renews its lease. */
  async #cutOutdated(houseId: string, otherHolder: LinkHolder | undefined): Promise<void> {
    await this.#held.get(houseId)?.recheck();
    if (otherHolder) await askToRecheck(this.#core.secrets, otherHolder).catch(() => {});
  }
}
