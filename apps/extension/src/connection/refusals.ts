import { CallError } from '@harken/contract/client';

/**
 * Returns true if Harken itself refused a call, so that retrying is pointless. Other errors may come from a proxy while
 * the service restarts.
 */
export function isRefusal(error: unknown): error is CallError {
  return (
    error instanceof CallError &&
    (error.status === 413 ||
      (!['unexpected_response', 'body_incomplete'].includes(error.code) &&
        [400, 401, 403, 404, 409, 422].includes(error.status)))
  );
}
