import { cancelOnAbort } from '../platform/database/cancel.ts';
import { explainQueryError, tuneForReading } from '../platform/database/snapshot.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { type CallContext, onBehalfOf } from './shares.ts';

type Read<Result> = (sql: Transaction) => Promise<Result>;

async function onSnapshot<Result>(
  { services, signal }: CallContext,
  read: Read<Result>,
  hasRegex = false,
): Promise<Result> {
  const timeout = services.settings.queryTimeoutMs;
  try {
    const { result } = await services.sql.begin('isolation level repeatable read read only', async (sql) => {
      const release = cancelOnAbort(services.connection, await tuneForReading(sql, timeout), signal);
      try {
        return { result: await read(sql) };
      } finally {
        await release();
      }
    });
    return result;
  } catch (error) {
    throw signal.aborted ? error : explainQueryError(error, timeout, hasRegex);
  }
}

/**
 * Runs quick queries on one consistent snapshot, so that a concurrent deletion cannot produce half an answer. The queries
 * are cancelled at the timeout, or when the caller disconnects. `read` must not start another read, which could wait forever.
 */
export function readTraffic<Result>(context: CallContext, read: Read<Result>): Promise<Result> {
  return context.services.lanes.lookups.run(() => onSnapshot(context, read), onBehalfOf(context));
}

/** Works like `readTraffic`, for queries that may read all of a capture. It can refuse with 429. */
export function scanTraffic<Result>(
  context: CallContext,
  read: Read<Result>,
  { hasRegex = false }: { hasRegex?: boolean } = {},
): Promise<Result> {
  return context.services.lanes.scans.run(() => onSnapshot(context, read, hasRegex), onBehalfOf(context));
}
