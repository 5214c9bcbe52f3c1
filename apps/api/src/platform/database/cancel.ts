import { type Connection, connect } from './connect.ts';

/** Wait this long before cancelling, because most queries finish sooner than a new connection opens. */
const GRACE_MS = 100;

/**
 * Cancels the query of a Postgres backend when `signal` aborts. Await the returned function before giving that
 * connection back to its pool. Otherwise a late cancellation could hit someone else's query.
 */
export function cancelOnAbort(connection: Connection, pid: number, signal: AbortSignal): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let cancelling: Promise<unknown> | undefined;
  const cancel = async (): Promise<void> => {
    // Use a new connection, because the pool may be full of the queries that need cancelling.
    const sql = connect(connection, { max: 1, connect_timeout: 2 });
    await sql`select pg_cancel_backend(${pid})`.catch(() => undefined);
    await sql.end({ timeout: 1 });
  };
  const onAbort = (): void => {
    timer = setTimeout(() => void (cancelling = cancel()), GRACE_MS);
  };
  if (signal.aborted) onAbort();
  else signal.addEventListener('abort', onAbort, { once: true });
  return async () => {
    signal.removeEventListener('abort', onAbort);
    clearTimeout(timer);
    await cancelling;
  };
}
