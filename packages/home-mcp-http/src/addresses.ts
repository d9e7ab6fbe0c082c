import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** `process` reads an IPv4-mapped IPv6 address as the IPv4 address that it is. */
const parse = (address: string) => (isIP(address) && ipaddr.isValid(address) ? ipaddr.process(address) : undefined);

/** A set of IP address ranges. */
export class Ranges {
  readonly #ranges: ReturnType<typeof ipaddr.parseCIDR>[];

  /** Takes `10.0.0.0/8`, `fd00::/8` or single addresses. Throws on anything else. */
  constructor(ranges: readonly string[]) {
    this.#ranges = ranges.map((range) => {
      const family = isIP(range.replace(/\/.*/, ''));
      const cidr = range.includes('/') ? range : `${range}/${family === 6 ? 128 : 32}`;
      if (family && ipaddr.isValidCIDR(cidr)) return ipaddr.parseCIDR(cidr);
      throw new Error(`"${range}" is not an address range such as 192.168.1.0/24`);
    });
  }

  has(address: string): boolean {
    const ip = parse(address);
    return this.#ranges.some((range) => ip?.kind() === range[0].kind() && ip.match(range));
  }
}

/** The library also calls unicast the IPv6 space that has yet to be given out. */
const GIVEN_OUT = new Ranges(['0.0.0.0/0', '2000::/3']);

export function isPublicAddress(address: string): boolean {
  return parse(address)?.range() === 'unicast' && GIVEN_OUT.has(address);
}

/** The nearest hop that is not one of the operator's proxies. Whatever a client wrote before that is ignored. */
export function clientAddress(peer: string, forwardedFor: string | undefined, proxies: Ranges): string {
  const hops = [...(forwardedFor?.split(',') ?? []).map((hop) => hop.trim()), peer];
  return hops.findLast((hop) => !proxies.has(hop)) ?? hops[0] ?? peer;
}

/** What a rate limit counts by. One IPv6 subscriber has a whole /64 to send from. */
export function subscriberOf(address: string): string {
  const ip = parse(address);
  return ip?.kind() === 'ipv6' ? `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64` : String(ip ?? address);
}
