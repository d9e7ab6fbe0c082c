import { type DirectOptions, HomeBridge, HomeBridgeError } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';
import { isPublicAddress } from '../addresses';
import type { Core } from '../core';
import { Rejection } from '../errors';
import type { Account } from '../storage/tables';
import type { Access } from './houses';
import { marksIn } from './identity';
import { refreshingToken } from './sign-in';

export type Destination = Pick<DirectOptions, 'baseUrl' | 'allowAddress' | 'headers'>;

/**
 * The bridge asks the guard about each address that it is about to connect to, so a name that later resolves elsewhere
 * gains nothing. Plain HTTP never leaves for the internet, since it would carry the token in the clear.
 */
export function destination(
  { settings }: Pick<Core, 'settings'>,
  role: Account['role'],
  { url, headers }: Pick<Access, 'url' | 'headers'>,
): Destination {
  return {
    baseUrl: url,
    headers,
    allowAddress: (ip) =>
      isPublicAddress(ip) ? url.startsWith('https:') : role === 'operator' || settings.privateRanges.has(ip),
  };
}

export function directOptions(core: Core, role: Account['role'], access: Access): DirectOptions {
  const { kind, credential } = access;
  const house = destination(core, role, access);
  return { ...house, token: kind === 'sign-in' ? refreshingToken(house, JSON.parse(credential)) : credential };
}

/** Connects once, and returns what the house calls itself and the marks by which it is known. */
export async function checkAccess(core: Core, role: Account['role'], access: Access) {
  const bridge = new HomeBridge(directOptions(core, role, access));
  try {
    const view = await namingFaults(role, bridge.ready());
    return { name: cleanName(view.config.location_name, 60) || 'Home', marks: marksIn(core, view) };
  } finally {
    bridge.close();
  }
}

/** Turns a fault in reaching a house into a `Rejection` that names it. */
export async function namingFaults<T>(role: Account['role'], attempt: Promise<T>): Promise<T> {
  try {
    return await attempt;
  } catch (error) {
    throw error instanceof HomeBridgeError ? new Rejection(describeFault(role, error), 422) : error;
  }
}

export function describeFault(role: Account['role'], { reason, message }: HomeBridgeError): string {
  if (role === 'operator') {
    return reason === 'forbidden_address' ? 'That address is on the internet, so it needs https://.' : message;
  }
  // One answer for both, or a member could list the names on the server's own network.
  return reason === 'forbidden_address' || reason === 'dns'
    ? 'This server cannot reach that address. It needs an https:// address on the internet: check the spelling. For a house that is only on its own network, use the link.'
    : message;
}
