import { randomUUID } from 'node:crypto';
import { isOutage } from '../database/outage.ts';
import type { Log } from '../log.ts';

/** A failure that the caller is told about. The message names the cause and the fix. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** Seconds. */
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

export const databaseAway = (): ApiError =>
  new ApiError(
    503,
    'database_unreachable',
    'The database does not answer. Try again in a moment; if it persists, check that Postgres is running.',
    { retryAfter: 2 },
  );

/** Anything unexpected goes to the log, and the caller gets only a reference to it. */
export function toApiError(error: unknown, log: Log, during: string, requestId?: string): ApiError {
  if (error instanceof ApiError) return error;
  if (isOutage(error)) return databaseAway();
  const reference = requestId ?? randomUUID();
  log.error({ error, during, requestId: reference }, 'unexpected error');
  const message = `Harken failed unexpectedly. Try again; if it persists, an admin can find ${reference} in the service's log.`;
  return new ApiError(500, 'internal_error', message);
}
