import { counted } from '../../base/plural.ts';
import { isDecoration } from '../../models/entry-kinds.ts';
import { adviceFor, namesCause } from '../advice.ts';
import type { Rule } from '../rule.ts';
import { describeOutcome } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const TIMES = 3;

export const repeatedError: Rule<'journey'> = {
  name: 'repeated-error',
  summary: 'An endpoint gave the same error three times or more',
  specificity: 'symptom',
  overrides: ['request-failed'],
  watch({ history, journey, report, createMap }) {
    const successes = createMap<{ count: number }>();
    return (entry) => {
      const good = entry.succeeded ? successes.get(entry.endpoint) : undefined;
      if (good) good.count += 1;
      const { failure } = journey;
      if (!failure || entry.status < 400 || isDecoration(entry)) return;
      const since = successes.get(entry.endpoint) ?? successes.set(entry.endpoint, { count: 0 });
      report(`${entry.endpoint} ${entry.status}`, [entry.index], () => ({
        judge(subjects) {
          if (subjects.length < TIMES) return undefined;
          // The problem is over if one successful retry ended all of the failures.
          const isOver =
            history.wereRetriedSuccessfully(subjects) &&
            new Set(subjects.map((index) => history.retries.get(index))).size === 1;
          return {
            severity: severityOf(entry, isOver),
            confidence: namesCause(failure) ? 'medium' : 'low',
            isSymptom: !namesCause(failure),
            title: `${entry.endpoint} failed ${subjects.length} times with ${entry.status}`,
            explanation: `The first, request ${entry.index}, ${describeOutcome(entry)}. From then on, ${since.count === 0 ? 'no call to it' : counted(since.count, 'call')} succeeded.`,
            fix: adviceFor(failure),
          };
        },
      }));
    };
  },
};
