import { answerOf, compileMatcher, rejectPatternsOnSecrets } from '@harken/analyzer/mock';
import { notesOf } from '../../operation/budget.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { VERSION } from '../../platform/version.ts';
import type { Backend } from './backend.ts';
import { loadExpectations, MAX_CALLS, removeExpectations, storeExpectations } from './expectations.ts';
import { redactionOf } from './keys.ts';
import { lockSpace, resetSpace, type Space } from './space.ts';
import { MOCK_WORKER } from './worker.ts';

/** Creates the built-in backend. `absence` is the reason why the mock's port is not listening, if it is not. */
export function builtIn(services: Services, space: Space, unavailableReason: string | undefined): Backend {
  const { sql } = services;
  const { keys } = space;
  return {
    kind: 'built-in',
    baseUrl: space.baseUrl,

    async status() {
      const [recording] = await sql<{ id: string }[]>`select id from captures where key = ${space.captureKey}`;
      return {
        reachable: !unavailableReason,
        version: `Harken ${VERSION}`,
        capture: recording?.id,
        notes: notesOf(unavailableReason),
      };
    },

    async create(expectations, stale = []) {
      for (const expectation of expectations) {
        compileMatcher(expectation.httpRequest);
        rejectPatternsOnSecrets(expectation.httpRequest, redactionOf(keys));
        answerOf(expectation);
      }
      await sql.begin(async (writing) => {
        if (!(await lockSpace(writing, space)))
          throw new ApiError(409, 'mock_reset', 'The mock was reset meanwhile. Try again.');
        await removeExpectations(writing, keys, stale);
        await storeExpectations(writing, keys, expectations);
      });
    },

    list: () => sql.begin((reading) => loadExpectations(reading, keys)),
    find: async (id) => (await sql.begin((reading) => loadExpectations(reading, keys, id)))[0],
    remove: (id) => sql.begin((writing) => removeExpectations(writing, keys, [id])),

    async received(question) {
      compileMatcher(question.matcher);
      rejectPatternsOnSecrets(question.matcher, redactionOf(keys));
      const found = await services.workers.run(MOCK_WORKER, 'findReceived', { ...question, space: keys });
      return {
        ...found,
        note:
          found.received >= MAX_CALLS
            ? `Only about the last ${MAX_CALLS} requests count. search_requests reads the whole recording.`
            : undefined,
      };
    },

    async clear(matcher, type) {
      rejectPatternsOnSecrets(matcher, redactionOf(keys));
      await services.workers.run(MOCK_WORKER, 'clear', { space: keys, matcher, type });
    },

    reset: () => resetSpace(services, space.project),
  };
}
