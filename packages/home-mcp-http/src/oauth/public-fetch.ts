import { lookup } from 'node:dns/promises';
import { isPublicAddress } from '../addresses';

/**
 * Fetches what a client names, such as its metadata document. The provider's `dispatcher`, kept in `init`, drops a
 * connection to a private address, but only after the TLS handshake. Asking first means that none is opened.
 */
export const publicFetch: typeof fetch = async (url, init) => {
  const { hostname } = new URL(url instanceof Request ? url.url : url);
  const found = await lookup(hostname.replace(/^\[|\]$/g, ''), { all: true });
  if (!found.every(({ address }) => isPublicAddress(address))) throw new Error('Not a public address');
  return fetch(url, { ...init, redirect: 'manual' });
};
