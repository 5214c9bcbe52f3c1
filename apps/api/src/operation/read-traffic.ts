import { cancelOnAbort } from '../platform/database/cancel.ts';
import { explainQueryError, tuneForReading } from '../platform/database/snapshot.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import type { ProjectContext } from './handler.ts';

/**
 * Runs queries on one consistent snapshot, so that a concurrent deletion cannot produce half an answer. The queries are
 * cancelled at the timeout, or when the caller disconnects.
 */
export async function readTraffic<Result>(
  { services, signal }: Pick<ProjectContext, 'services' | 'signal'>,
  read: (sql: Transaction) => Promise<Result>,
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
    throw signal.aborted ? error : explainQueryError(error, timeout);
  }
}
