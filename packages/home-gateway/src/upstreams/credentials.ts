import { constants } from 'node:fs';
import { lstat, open } from 'node:fs/promises';
import { join } from 'node:path';
import { systemCode } from '@three-ws/files';
import { HomeBridgeError } from '@three-ws/home-bridge';
import { type ProxyHeaders, parseHeaders, SettingsError } from '@three-ws/settings';

/** No separator and no leading dot, so a name cannot leave the folder. */
export const CREDENTIAL_NAME = /^[a-z0-9][a-z0-9_-]{0,63}(?:\.[a-z0-9]{1,8})?$/;
const MAX_BYTES = 4096;

/** Reads one secret from the folder that systemd's `LoadCredential` fills. No message holds any of the value. */
export async function readCredential(directory: string | undefined, name: string): Promise<string> {
  const value = await readSecretFile(directory, name);
  if (/[\p{Cc}\ufffd]/u.test(value)) throw credentialError(name, 'must be one line of UTF-8 text');
  return value;
}

/** The extra headers for a proxy in front of a target, from a credential of `Name: value` lines. */
export async function readHeaders(directory: string | undefined, name: string | undefined): Promise<ProxyHeaders> {
  if (name === undefined) return {};
  try {
    return parseHeaders(await readSecretFile(directory, name));
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    throw credentialError(name, `must hold headers: ${error.problems.join(' ').slice(0, -1)}`);
  }
}

const credentialError = (name: string, problem: string) =>
  new HomeBridgeError('auth', `The credential "${name}" ${problem}.`);

async function readSecretFile(directory: string | undefined, name: string): Promise<string> {
  // An invalid name may be the secret itself, pasted in the wrong place.
  if (!CREDENTIAL_NAME.test(name)) throw new HomeBridgeError('auth', 'The name of the credential is not valid.');
  const refusal = (problem: string) => credentialError(name, problem);
  if (!directory) throw refusal('cannot be read: set CREDENTIALS_DIRECTORY to the folder that holds it');

  const bytes = await readRegularFile(join(directory, name)).catch((error: unknown) => {
    const code = systemCode(error);
    throw refusal(code === 'ENOENT' ? 'is missing from CREDENTIALS_DIRECTORY' : `cannot be read (${code})`);
  });
  if (!bytes) throw refusal('must be a regular file, not a symbolic link, folder, pipe or device');
  if (bytes.length > MAX_BYTES) throw refusal(`is larger than ${MAX_BYTES} bytes`);
  const value = new TextDecoder().decode(bytes).trim();
  if (value === '') throw refusal('is empty');
  return value;
}

/** The start of the file, one byte past the limit. Undefined for anything but a regular file. */
async function readRegularFile(path: string): Promise<Buffer | undefined> {
  if (!(await lstat(path)).isFile()) return undefined;
  // The flags and the second look cover a file that is swapped for a link or a pipe in between.
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    if (!(await file.stat()).isFile()) return undefined;
    const { buffer, bytesRead } = await file.read(Buffer.alloc(MAX_BYTES + 1));
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
