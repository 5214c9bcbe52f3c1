import { randomUUID } from 'node:crypto';
import { isOutage } from './database/outage.ts';
import type { Log } from './log.ts';

/** An error whose message is shown to the caller. The message should name the cause and the fix. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** The seconds to wait before trying again. */
  readonly retryAfter: number | undefined;

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    options: { readonly retryAfter?: number } = {},
  ) {
    super(message);
    this.retryAfter = options.retryAfter;
  }
}

export const databaseUnreachable = (): ApiError =>
  new ApiError(
    503,
    'database_unreachable',
    'The database does not answer. Try again in a moment; if it persists, check that Postgres is running.',
    { retryAfter: 2 },
  );

const DISK_FULL = '53100';
const WORKER_CRASH = /^worker exited with code|^The second thread ended early/;

function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  // Postgres 15 gives no code when a new connection cannot write its catalog cache, so that is known by its routine.
  const isFull =
    ('code' in error && error.code === DISK_FULL) || ('routine' in error && error.routine === 'write_item');
  return isFull || isDiskFull(error.cause);
}

/** Returns a clear error if Postgres has no disk space, and otherwise the error itself. */
export function explainFullDatabase(error: unknown): unknown {
  if (!isDiskFull(error)) return error;
  const message = "The database's disk is full, so nothing was stored. Delete captures, or have an admin add space.";
  return new ApiError(507, 'disk_full', message);
}

/**
 * Converts any error to one that can be shown to the caller. An unexpected error is logged, and the caller gets only a
 * reference to the log line.
 */
export function toApiError(thrown: unknown, log: Log, during: string, requestId?: string): ApiError {
  const error = explainFullDatabase(thrown);
  if (error instanceof ApiError) return error;
  if (isOutage(error)) return databaseUnreachable();
  const reference = requestId ?? randomUUID();
  log.error({ error, during, requestId: reference }, 'unexpected error');
  if (error instanceof Error && WORKER_CRASH.test(error.message))
    return new ApiError(
      500,
      'worker_crashed',
      "A worker thread crashed. Nothing was changed. Try again; if it persists, the service's log has more.",
    );
  const message = `Harken failed unexpectedly. Try again; if it persists, an admin can find ${reference} in the service's log.`;
  return new ApiError(500, 'internal_error', message);
}
