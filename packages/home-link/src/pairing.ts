import { dialUpgrade, PAIR_PATH, type Upgraded } from '@three-ws/link-protocol';
import { SettingsError } from '@three-ws/settings';
import { Backoff, explainFailure, isRefusal, type Log } from './dialling';
import { PairingFile } from './pairing-file';
import type { LinkSettings } from './settings';

const CREDENTIAL = /^[\w-]{32,256}$/;
const ANSWER_MS = 10_000;

export function howToPair({ codeSetting }: LinkSettings): string {
  return `Get a new code from the house's page at /smart-home on the server, and put it in ${codeSetting}.`;
}

/** The stored credential, or a new one if the settings hold a new code. */
export async function obtainCredential(settings: LinkSettings, log: Log, signal: AbortSignal): Promise<string> {
  const { server, code } = settings;
  const file = new PairingFile(settings.dataDir);
  const stored = file.read();
  const current = stored?.server === server ? stored : undefined;
  if (!code || code === stored?.code) {
    if (current) return current.credential;
    const state = stored ? `is paired with ${stored.server}, not with ${server}` : 'is not paired yet';
    throw new SettingsError([`This link ${state}. ${howToPair(settings)}`]);
  }

  file.checkWritable();
  const credential = await swapCode(server, code, log, signal);
  if (credential) {
    file.write({ server, credential, code });
    log(`Paired with ${server}.`);
    return credential;
  }
  const problem = 'The pairing code is wrong, has expired or has been used.';
  if (!current) throw new SettingsError([`${problem} ${howToPair(settings)}`]);
  log(`${problem} Keeping the earlier pairing.`);
  return current.credential;
}

/** Undefined if the server turns the code down. */
async function swapCode(server: string, code: string, log: Log, signal: AbortSignal): Promise<string | undefined> {
  const backoff = new Backoff(log);
  for (;;) {
    try {
      return await dialUpgrade(new URL(PAIR_PATH, server), code, signal, readCredential);
    } catch (error) {
      if (isRefusal(error, 'bad_code')) return undefined;
      await backoff.wait(explainFailure(error, server), signal);
    }
  }
}

function readCredential({ socket }: Upgraded): Promise<string> {
  const timer = setTimeout(() => socket.terminate(), ANSWER_MS);
  return new Promise<string>((resolve, reject) => {
    socket.once('message', (data) => {
      if (CREDENTIAL.test(String(data))) resolve(String(data));
      socket.terminate();
    });
    socket.once('close', () => reject(new Error('it sent no credential')));
  }).finally(() => clearTimeout(timer));
}
