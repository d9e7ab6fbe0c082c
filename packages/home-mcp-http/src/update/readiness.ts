import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../errors';
import { MINUTE, SECOND } from '../time';

/** Long enough to migrate a large database. A release that fails says so much sooner. */
const PATIENCE_MS = 5 * MINUTE;
/** A server that is there and cannot store anything will not get better. */
const MOST_REFUSALS = 50;
const EVERYWHERE: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Returns the port if nothing listens on it. Port 0 finds one. */
export async function freePort({ host, port }: Address): Promise<number | undefined> {
  const server = createServer().listen(port, host);
  try {
    await once(server, 'listening');
    return (server.address() as AddressInfo).port;
  } catch {
    return undefined;
  } finally {
    await once(server.close(), 'close');
  }
}

/** Throws as soon as `whyEnded` has an answer. */
export async function waitUntilReady({ host, port }: Address, whyEnded: () => Promise<string | undefined>) {
  const reached = EVERYWHERE[host] ?? host;
  const url = `http://${isIPv6(reached) ? `[${reached}]` : reached}:${port}/readyz`;
  let refusals = 0;
  for (const until = Date.now() + PATIENCE_MS; Date.now() < until; await sleep(200)) {
    const ended = await whyEnded();
    if (ended) throw new SetupError(ended);
    const answer = await fetch(url, { signal: AbortSignal.timeout(5 * SECOND) }).catch(() => undefined);
    const text = await answer?.text().catch(() => '');
    if (answer?.ok) return;
    if (answer && ++refusals >= MOST_REFUSALS) throw new SetupError(`It runs, but /readyz says: ${text}`);
  }
  throw new SetupError(`It was not ready after ${PATIENCE_MS / MINUTE} minutes.`);
}
