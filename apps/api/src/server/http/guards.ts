import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../operation/index.ts';
import type { Settings } from '../../platform/settings/settings.ts';

/**
 * An IP address or `localhost` is always accepted as the host. DNS rebinding needs a name that the attacker controls,
 * so it cannot use these.
 */
function isAddressOrLocalhost(hostname: string): boolean {
  return hostname === 'localhost' || isIP(hostname.replace(/^\[(.*)\]$/, '$1')) !== 0;
}

export function checkHost(request: FastifyRequest, { publicUrl }: Settings): void {
  const hostname = request.hostname.toLowerCase();
  if (hostname === new URL(publicUrl).hostname || isAddressOrLocalhost(hostname)) return;
  throw new ApiError(
    403,
    'foreign_host',
    'Harken does not answer under this host name. Set HARKEN_PUBLIC_URL to the address that people use, and have any proxy pass the Host header on.',
  );
}

function isOwnOrigin(origin: string, request: FastifyRequest, { publicUrl }: Settings): boolean {
  if (origin === new URL(publicUrl).origin) return true;
  // The dashboard must also work when it is opened as `localhost` instead of 127.0.0.1, or through a forwarded port.
  return isAddressOrLocalhost(request.hostname) && origin === `http://${request.host}`;
}

/**
 * Prevents CSRF by refusing requests that a browser sends from another origin. Other clients send no `Origin` or
 * `Sec-Fetch-Site` header, and are allowed because they hold no cookie to abuse.
 */
export function checkOrigin(request: FastifyRequest, settings: Settings): void {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (request.routeOptions.config.isOpenToExtensions && /^(?:chrome|moz)-extension:/.test(origin ?? '')) return;
  const reads = request.method === 'GET' || request.method === 'HEAD';
  const own =
    origin === undefined
      ? reads || (site !== 'cross-site' && site !== 'same-site')
      : isOwnOrigin(origin, request, settings);
  if (own) return;
  const message = `A page on another origin cannot call Harken. Open it at ${settings.publicUrl}, or correct HARKEN_PUBLIC_URL.`;
  throw new ApiError(403, 'foreign_origin', message);
}
