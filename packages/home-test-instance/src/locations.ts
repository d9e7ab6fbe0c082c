import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file sits one folder below the package, whether it runs from `src` or `dist`.
const packageFolder = fileURLToPath(new URL('..', import.meta.url));

export const checkout = resolve(packageFolder, '../..');
export const referenceHouse = join(packageFolder, 'houses/reference');
export const handwrittenHouse = join(packageFolder, 'houses/handwritten');
export const spanishHouse = join(packageFolder, 'houses/spanish');
export const blankHouse = join(packageFolder, 'houses/blank');
export const devicesHouse = join(packageFolder, 'houses/devices');
export const livedInParts = join(packageFolder, 'houses/lived-in');
export const standInComponent = join(packageFolder, 'standin');
export const importerScript = join(packageFolder, 'importer');
export const requirementsScript = join(packageFolder, 'list-requirements.py');

/** Where downloads and running houses are kept: outside the checkout, and shared by every checkout. */
export function cacheFolder(...parts: string[]): string {
  const { HOME_TEST_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(HOME_TEST_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'three-ws-home'), ...parts);
}

/** The folder of the one house that this checkout reuses. */
export function checkoutHouseFolder(): string {
  return cacheFolder('houses', `checkout-${createHash('sha256').update(checkout).digest('hex').slice(0, 12)}`);
}
