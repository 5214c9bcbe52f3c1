import { once } from 'node:events';
import { Dialler, targetOf } from '@harken/proxy';
import { ApiError } from '../api-error.ts';
import type { EgressGuard, EgressLimits } from './guard.ts';
import { guardedRoute } from './route.ts';

function asGuardError(error: NodeJS.ErrnoException): never {
  throw error.code === 'ERR_BLOCKED' ? new ApiError(422, 'egress_refused', error.message) : error;
}

/**
 * Dials as the egress guard does, but through a tunnel in the company's proxy. The guard still refuses a host that
 * resolves to a private address here.
 */
export function throughProxy(limits: EgressLimits, upstream: string): Pick<EgressGuard, 'dial'> {
  const dialler = new Dialler(guardedRoute(limits, upstream));
  return {
    async dial(host, port, signal) {
      signal.throwIfAborted();
      const target = targetOf(true, `${host}:${port}`);
      if (!target) throw new ApiError(422, 'host_not_found', `The host ${host} was not found. Check its name.`);
      const opening = dialler.tunnel(target).catch(asGuardError);
      const socket = await Promise.race([opening, once(signal, 'abort').then(() => undefined)]);
      if (socket) return socket;
      // The dialler cannot be cancelled, so close the tunnel if it opens after the caller has given up.
      void opening.then((late) => late.destroy()).catch(() => undefined);
      throw signal.reason;
    },
  };
}
