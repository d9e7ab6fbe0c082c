import { BlockList, isIP } from 'node:net';

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** A set of IP address ranges. An IPv4 range also holds its addresses' IPv4-mapped IPv6 forms. */
export class Ranges {
  readonly #list = new BlockList();

  /** Takes `10.0.0.0/8`, `fd00::/8` or single addresses. Throws on anything else. */
  constructor(ranges: readonly string[]) {
    for (const range of ranges) {
      const [, address = '', bits] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(range) ?? [];
      const width = isIP(address) === 6 ? 128 : 32;
      if (!isIP(address) || Number(bits) > width) {
        throw new Error(`"${range}" is not an address range such as 192.168.1.0/24`);
      }
      this.#list.addSubnet(address, Number(bits ?? width), familyOf(address));
    }
  }

  has(address: string): boolean {
    return isIP(address) !== 0 && this.#list.check(address, familyOf(address));
  }
}

// IANA's special-purpose registries, and multicast.
const RESERVED = new Ranges([
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
  '2001::/23',
  '2001:db8::/32',
  '2002::/16',
  '3fff::/20',
]);
const UNICAST = new Ranges(['0.0.0.0/0', '2000::/3']);

export function isPublicAddress(address: string): boolean {
  return UNICAST.has(address) && !RESERVED.has(address);
}

/** The nearest hop that is not one of the operator's proxies. Whatever a client wrote before that is ignored. */
export function clientAddress(peer: string, forwardedFor: string | undefined, proxies: Ranges): string {
  const hops = [...(forwardedFor?.split(',') ?? []).map((hop) => hop.trim()), peer];
  return hops.findLast((hop) => !proxies.has(hop)) ?? hops[0] ?? peer;
}

/** What a rate limit counts by. One IPv6 subscriber has a whole /64 to send from. */
export function subscriberOf(address: string): string {
  if (isIP(address) !== 6 || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}
