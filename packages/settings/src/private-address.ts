import { BlockList, isIP } from 'node:net';

/** Loopback and the private ranges. Link-local is left out, since cloud metadata services live there. */
const PRIVATE_RANGES = [
  ['127.0.0.0', 8, 'ipv4'],
  ['10.0.0.0', 8, 'ipv4'],
  ['172.16.0.0', 12, 'ipv4'],
  ['192.168.0.0', 16, 'ipv4'],
  ['::1', 128, 'ipv6'],
  ['fc00::', 7, 'ipv6'],
] as const;

/** Whether a URL's host is a private or loopback IP address. A name never is, whatever it resolves to today. */
export function isPrivateLiteral(hostname: string): boolean {
  const address = hostname.replace(/^\[|\]$/g, '');
  const version = isIP(address);
  if (version === 0) return false;
  const ranges = new BlockList();
  for (const [network, prefix, family] of PRIVATE_RANGES) ranges.addSubnet(network, prefix, family);
  return ranges.check(address, version === 4 ? 'ipv4' : 'ipv6');
}

const LOCAL_NAME = /^[^.:]+$|\.(?:local|lan|home|internal|home\.arpa)$/;
/** Link-local addresses, and the shared range that Tailscale uses. */
const NOT_ROUTED = /^(?:169\.254|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$|^\[?fe80:/;

/** Whether a host means nothing on the internet. It picks a scheme or a remedy, and guards nothing. */
export function looksLocal(hostname: string): boolean {
  return LOCAL_NAME.test(hostname) || NOT_ROUTED.test(hostname) || isPrivateLiteral(hostname);
}
