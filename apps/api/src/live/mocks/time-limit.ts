import { createContext, Script } from 'node:vm';
import { ApiError } from '../../platform/api-error.ts';

const LIMIT_MS = 5000;
const context = createContext({});
const call = new Script('work()');

/**
 * Runs synchronous work with a time limit. An XPath or a comparison of long lists can take very long, and only a vm
 * script's timeout can interrupt running code.
 */
export function withinTimeLimit<Result>(work: () => Result): Result {
  try {
    return call.runInContext(Object.assign(context, { work }), { timeout: LIMIT_MS }) as Result;
  } catch (error) {
    if (error instanceof RangeError)
      throw new ApiError(422, 'over_limit', 'A body is nested too deeply to be matched.');
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new ApiError(
      422,
      'query_timeout',
      `Matching was stopped after ${LIMIT_MS / 1000} s. Simplify the body's matcher.`,
    );
  }
}
