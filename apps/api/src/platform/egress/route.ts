import { failure, type Route } from '@harken/proxy';
import { ApiError } from '../api-error.ts';
import { EgressGuard, type EgressLimits } from './guard.ts';

/**
 * Returns the route that the shared proxy and replays use to reach servers. `upstream` is the operator's own proxy, so
 * the guard does not check it.
 */
export function guardedRoute(limits: EgressLimits, upstream: string | undefined): Route {
  const guard = new EgressGuard(limits);
  return {
    proxyFor: () => upstream,
    resolve: (host, port) =>
      guard.admit(host, port).catch((error: unknown) => {
        throw error instanceof ApiError
          ? failure(error.code === 'host_not_found' ? 'ENOTFOUND' : 'ERR_BLOCKED', error.message)
          : error;
      }),
  };
}
