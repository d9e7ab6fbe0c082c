import { remoteTransport, serveTransport, type Upgraded, Wire } from '@three-ws/link-protocol';
import { type Lease, RENEW_EVERY_MS } from './holders';
import { pace } from './pacing';

/** A link that is connected to this replica. */
export class HeldLink {
  readonly wire: Wire;
  readonly connectionId: string;
  /** Resolves, with the cause, when the link has gone and its lease is given up. */
  readonly gone: Promise<string>;
  readonly #lease: Lease;

  constructor(upgraded: Upgraded, lease: Lease) {
    pace(upgraded.socket);
    this.wire = new Wire(upgraded);
    this.connectionId = lease.connectionId;
    this.#lease = lease;
    // A database that is down ends no link: the next renewal will tell.
    const renewals = setInterval(() => this.recheck().catch(() => {}), RENEW_EVERY_MS);
    this.gone = this.wire.closed.then(async (cause) => {
      clearInterval(renewals);
      // A lease that cannot be given up runs out.
      await lease.release().catch(() => {});
      return cause;
    });
  }

  /** Cuts the link unless the database still names it as the way to its house. */
  async recheck(): Promise<void> {
    if (!(await this.#lease.renew())) this.wire.close('it was unpaired or replaced');
  }

  /** Offers the link to another replica, in the same way as the link offers its house. */
  relay(upgraded: Upgraded): Wire {
    return serveTransport(
      upgraded,
      remoteTransport(async () => this.wire.openChannel()),
    );
  }
}
