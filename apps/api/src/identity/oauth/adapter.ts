// oidc-provider's storage.
import { type Adapter, errors } from 'oidc-provider';
import type { Services } from '../../platform/services.ts';
import { endConnection } from './connections.ts';
import { Records } from './records.ts';

/** Anyone can register, so a client that nobody has allowed does not stay. */
const UNUSED_CLIENT_SECONDS = 7 * 24 * 3600;
const FOREIGN_KEY_VIOLATION = '23503';

const nothing = async (): Promise<undefined> => undefined;

/** The provider remembers nobody: who is signed in is the dashboard's to say, and every request is asked about anew. */
const FORGETFUL: Adapter = {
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
  if (model === 'Session') return FORGETFUL;
  const records = new Records(services, model);
  return {
    ...FORGETFUL,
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
      // The provider looks first and consumes afterwards, which two requests at once would both get past.
      if (!(await records.consume(id))) throw new errors.InvalidGrant('it is being used by another request');
    },
    destroy: (id) => (model === 'Grant' ? endConnection(services, id) : records.remove(id)),
  };
}
