// Decides which IP addresses Harken may connect to on a user's behalf. The caller must resolve the host name, and
// connect only to an address that passed this check.
import ipaddr from 'ipaddr.js';

type Ip = ipaddr.IPv4 | ipaddr.IPv6;
export type AddressRange = readonly [Ip, number];

export interface EgressPolicy {
  readonly allowed: readonly AddressRange[];
  /** The addresses and ports of Harken's own listeners and its database. */
  readonly own: readonly { readonly addresses: readonly string[]; readonly port: number }[];
}

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
const KINDS: Record<string, string> = {
  loopback: 'loopback',
  unspecified: 'loopback',
  linkLocal: 'link-local',
  private: 'private',
  uniqueLocal: 'private',
};

/**
 * Returns the address that a connection really reaches. An IPv4 address embedded in IPv6 is unwrapped, and `0.0.0.0`
 * and `::` reach loopback.
 */
function effectiveAddress(address: string): Ip {
  const ip = ipaddr.process(address.replace(/^\[|\]$|%.*/g, ''));
  if (ip.kind() === 'ipv6' && ip.match(NAT64)) return ipaddr.fromByteArray(ip.toByteArray().slice(12));
  return /^(?:0\.0\.0\.0|::)$/.test(ip.toString()) ? ipaddr.parse(ip.kind() === 'ipv4' ? '127.0.0.1' : '::1') : ip;
}

/**
 * Parses a list of addresses and CIDR ranges, separated by commas or spaces. Returns undefined if any item is invalid.
 */
export function parseRanges(text: string): AddressRange[] | undefined {
  const ranges =
    text.match(/[^\s,]+/g)?.map((each) => (each.includes('/') ? each : `${each}/${each.includes(':') ? 128 : 32}`)) ??
    [];
  // Reject forms such as `10` and `010.0.0.1`. They are valid addresses, but rarely the ones that were meant.
  const isPlain = (range: string): boolean =>
    ipaddr.isValidCIDR(range) && (range.includes(':') || ipaddr.IPv4.isValidCIDRFourPartDecimal(range));
  return ranges.every(isPlain) ? ranges.map((range) => ipaddr.parseCIDR(range)) : undefined;
}

/**
 * Returns why an address is blocked, such as "is Harken's own port". The caller puts the address before these words.
 */
export function egressRefusal(address: string, port: number, { allowed, own }: EgressPolicy): string | undefined {
  const ip = effectiveAddress(address);
  const isSame = (other: Ip): boolean =>
    other.toString() === ip.toString() || (other.range() === 'loopback' && ip.range() === 'loopback');
  if (own.some((each) => each.port === port && each.addresses.map(effectiveAddress).some(isSame)))
    return "is Harken's own port or its database, which is always blocked";
  if (ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6))) return undefined;
  if (allowed.some(([start, bits]) => start.kind() === ip.kind() && ip.match(start, bits))) return undefined;
  return `is a ${KINDS[ip.range()] ?? 'reserved'} address. An administrator can allow it by adding ${ip.toString()} to HARKEN_EGRESS_ALLOW`;
}
