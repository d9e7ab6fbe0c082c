import { HomeBridgeError, type Transport } from '@three-ws/home-bridge';
import { CONNECT_PATH, dialUpgrade, serveTransport } from '@three-ws/link-protocol';
import { SettingsError } from '@three-ws/settings';
import { allowListed } from './allow-list';
import { Backoff, explainFailure, isRefusal, type Log } from './dialling';
import { LocalHouse } from './local-house';
import { howToPair, obtainCredential } from './pairing';
import type { LinkSettings } from './settings';

/** A connection that lasted this long starts the back-off afresh. */
const STEADY_MS = 10_000;

/** Runs until `signal` aborts. Rejects with a `SettingsError` when only the owner can put things right. */
export async function runLink(settings: LinkSettings, log: Log, signal: AbortSignal): Promise<void> {
  const house = new LocalHouse(settings.house);
  try {
    await checkHouse(house, log);
    const credential = await obtainCredential(settings, log, signal);
    await stayConnected({ settings, credential, transport: allowListed(house, log) }, log, signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    house.close();
  }
}

/** Finds a bad token before the pairing code, which works once, is spent. A house that is down may only be starting. */
async function checkHouse(house: LocalHouse, log: Log): Promise<void> {
  try {
    await house.ask({ type: 'ping' });
    log('Signed in to Home Assistant.');
  } catch (error) {
    if (!(error instanceof HomeBridgeError)) throw error;
    if (error.code === 'auth') throw new SettingsError([error.message]);
    log(`Home Assistant is not answering yet. ${error.message}`);
  }
}

interface Offer {
  readonly settings: LinkSettings;
  readonly credential: string;
  readonly transport: Transport;
}

async function stayConnected({ settings, credential, transport }: Offer, log: Log, signal: AbortSignal) {
  const { server } = settings;
  const backoff = new Backoff(log);
  for (;;) {
    const cause = await dialUpgrade(new URL(CONNECT_PATH, server), credential, signal, async (upgraded) => {
      const wire = serveTransport(upgraded, transport);
      const stop = () => wire.close('the link is stopping');
      const since = performance.now();
      log(`Connected to ${server}.`);
      signal.addEventListener('abort', stop);
      const why = await wire.closed;
      signal.removeEventListener('abort', stop);
      if (performance.now() - since > STEADY_MS) backoff.reset();
      return `Lost ${server}: ${why}.`;
    }).catch((error: unknown) => {
      if (!isRefusal(error, 'unpaired')) return explainFailure(error, server);
      throw new SettingsError([`This link has been unpaired. ${howToPair(settings)}`]);
    });
    await backoff.wait(cause, signal);
  }
}
