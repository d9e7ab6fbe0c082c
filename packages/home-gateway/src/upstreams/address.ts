import { HomeBridgeError } from '@three-ws/home-bridge';
import { isPrivateLiteral } from '@three-ws/settings';

/** Applies the transport rules, without connecting. The URL may be a secret, so no message repeats any of it. */
export function upstreamUrl(text: string, allowInsecureHttp: boolean): URL {
  const url = URL.canParse(text) && !/\s/.test(text) ? new URL(text) : undefined;
  if (url?.protocol === 'https:') return url;
  if (url?.protocol !== 'http:') throw new HomeBridgeError('bad_url', 'The address must be one https:// URL.');
  // A name is refused whatever it resolves to today: DNS could send it elsewhere tomorrow.
  if (!isPrivateLiteral(url.hostname)) {
    throw new HomeBridgeError(
      'bad_url',
      'Plain HTTP may only go to a literal private or loopback IP address, never a host name or a public address. Use https://, or the IP address.',
    );
  }
  if (!allowInsecureHttp) {
    throw new HomeBridgeError('bad_url', 'Plain HTTP needs "allowInsecureHttp": true on this target. Or use https://.');
  }
  return url;
}
