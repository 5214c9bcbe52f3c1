import { type Connection, connect } from './connect.ts';

/** Most queries end sooner than a connection opens. */
const GRACE_MS = 100;

/**
 * Stops what a backend is running once `signal` aborts. The returned function must be awaited before that backend's
 * connection goes back to its pool, or a late cancellation would hit someone else's query.
 */
export function cancelOnAbort(connection: Connection, pid: number, signal: AbortSignal): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let cancelling: Promise<unknown> | undefined;
  const cancel = async (): Promise<void> => {
    // Not from the pool, which may be full of the very queries that are to be stopped.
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
