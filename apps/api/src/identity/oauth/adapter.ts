// The storage adapter that oidc-provider uses for its clients, grants and tokens.
import { type Adapter, errors } from 'oidc-provider';
import type { Services } from '../../platform/services.ts';
import { endConnection } from './connections.ts';
import { Records } from './records.ts';

/** Anyone can register a client, so a client that nobody has approved is deleted after this time. */
const UNUSED_CLIENT_SECONDS = 7 * 24 * 3600;
const FOREIGN_KEY_VIOLATION = '23503';

const nothing = async (): Promise<undefined> => undefined;

/**
 * An adapter that stores nothing, used for the provider's own sessions. The dashboard decides who is signed in, and the
 * person is asked for consent every time.
 */
const STORES_NOTHING: Adapter = {
  upsert: nothing,
  find: nothing,
  findByUid: nothing,
  findByUserCode: nothing,
  consume: nothing,
  destroy: nothing,
  revokeByGrantId: nothing,
};

function explainRevoked(error: unknown): never {
  const cause = error instanceof Error ? error.cause : undefined;
  const isRevoked = cause instanceof Error && 'code' in cause && cause.code === FOREIGN_KEY_VIOLATION;
  throw isRevoked ? new errors.InvalidGrant('the client was revoked meanwhile') : error;
}

export function adapterFor(services: Services, model: string): Adapter {
  if (model === 'Session') return STORES_NOTHING;
  const records = new Records(services, model);
  return {
    ...STORES_NOTHING,
    upsert: (id, { jti: _credential, ...payload }, seconds) =>
      records
        .put(id, payload, seconds ?? UNUSED_CLIENT_SECONDS, model === 'Grant' ? id : payload.grantId)
        .catch(explainRevoked),
    async find(id) {
      const found = await records.find(id);
      if (!found || model === 'Client') return found?.payload;
      return { ...found.payload, jti: id, ...(found.consumed && { consumed: true }) };
    },
    async consume(id) {
      // The provider checks a code first and consumes it later, so two parallel requests could both pass its check.
      // Only one passes this one.
      if (!(await records.consume(id))) throw new errors.InvalidGrant('it is being used by another request');
    },
    destroy: (id) => (model === 'Grant' ? endConnection(services, id) : records.remove(id)),
  };
}
