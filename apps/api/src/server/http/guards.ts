import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../operation/index.ts';
import type { Settings } from '../../platform/settings/settings.ts';

/** DNS rebinding needs a name that the attacker controls, which neither of these can be. */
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
  // The dashboard also works as `localhost` when it is published as 127.0.0.1, or through a forwarded port.
  return isAddressOrLocalhost(request.hostname) && origin === `http://${request.host}`;
}

/** Browsers say where a request came from. Other clients say nothing, and have no cookie to be tricked out of. */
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
