import { BlockList, isIP } from 'node:net';
import { HomeBridgeError } from '@three-ws/home-bridge';

/** Loopback and the private ranges. Link-local is left out, since cloud metadata services live there. */
const PRIVATE_RANGES = [
  ['127.0.0.0', 8, 'ipv4'],
  ['10.0.0.0', 8, 'ipv4'],
  ['172.16.0.0', 12, 'ipv4'],
  ['192.168.0.0', 16, 'ipv4'],
  ['::1', 128, 'ipv6'],
  ['fc00::', 7, 'ipv6'],
] as const;

function isPrivateLiteral(hostname: string): boolean {
  const address = hostname.replace(/^\[|\]$/g, '');
  const version = isIP(address);
  if (version === 0) return false;
  const ranges = new BlockList();
  for (const [network, prefix, family] of PRIVATE_RANGES) ranges.addSubnet(network, prefix, family);
  return ranges.check(address, version === 4 ? 'ipv4' : 'ipv6');
}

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
