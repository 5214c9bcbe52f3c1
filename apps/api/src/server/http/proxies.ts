import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../../platform/settings/settings.ts';

/** Tells whether to trust a reverse proxy's headers. `hop` is 0 for the proxy nearest to Harken. */
export function isTrustedProxy({ trustProxy }: Settings, address: string, hop: number): boolean {
  if (typeof trustProxy === 'number') return hop < trustProxy;
  const ip = ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
  return trustProxy.some(([range, bits]) => ip?.kind() === range.kind() && ip.match(range, bits));
}

/**
 * Returns the id for a request. A trusted proxy's `X-Request-Id` is reused, so that its log can be matched with ours.
 */
export function requestIdOf(settings: Settings, { headers, socket }: IncomingMessage): string {
  const given = String(headers['x-request-id'] ?? '');
  return /^[\w-]{8,64}$/.test(given) && isTrustedProxy(settings, socket.remoteAddress ?? '', 0) ? given : randomUUID();
}
