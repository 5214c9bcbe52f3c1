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

/**
 * Failures that have a specific explanation. They are matched by message, because an error that comes from a worker
 * thread has lost its code.
 */
const KNOWN: readonly (readonly [cause: RegExp, status: number, code: string, advice: string])[] = [
  [
    /^could not (?:extend|write|create).*No space left on device/,
    507,
    'disk_full',
    "The database's disk is full, so nothing was stored. Delete captures, or have an admin add space.",
  ],
  [
    /^worker exited with code|^The second thread ended early/,
    500,
    'worker_crashed',
    "A worker thread crashed. Nothing was changed. Try again; if it persists, the service's log has more.",
  ],
];

/**
 * Converts any error to one that can be shown to the caller. An unexpected error is logged, and the caller gets only a
 * reference to the log line.
 */
export function toApiError(error: unknown, log: Log, during: string, requestId?: string): ApiError {
  if (error instanceof ApiError) return error;
  if (isOutage(error)) return databaseUnreachable();
  const reference = requestId ?? randomUUID();
  log.error({ error, during, requestId: reference }, 'unexpected error');
  const text = [error, error instanceof Error && error.cause].map((each) =>
    each instanceof Error ? each.message : '',
  );
  const [, status, code, advice] = KNOWN.find(([cause]) => text.some((each) => cause.test(each))) ?? [];
  if (status && code && advice) return new ApiError(status, code, advice);
  const message = `Harken failed unexpectedly. Try again; if it persists, an admin can find ${reference} in the service's log.`;
  return new ApiError(500, 'internal_error', message);
}
