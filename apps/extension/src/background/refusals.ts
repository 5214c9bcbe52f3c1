import { CallError } from '@harken/contract/client';

/** Harken itself said no, and would again. An ingress may answer anything while the service restarts. */
export function isRefusal(error: unknown): error is CallError {
  return (
    error instanceof CallError &&
    (error.status === 413 ||
      (!['unexpected_response', 'body_incomplete'].includes(error.code) &&
        [400, 401, 403, 404, 409, 422].includes(error.status)))
  );
}
