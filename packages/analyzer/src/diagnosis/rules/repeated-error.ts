import { counted } from '../../base/plural.ts';
import type { Rule } from '../rule.ts';
import { outcome } from '../sentences.ts';
import { gravityOf } from '../severity.ts';
import { adviceFor } from '../status-advice.ts';

const TIMES = 3;

export const repeatedError: Rule = {
  name: 'repeated-error',
  summary: 'An endpoint gave the same error three times or more',
  tier: 2,
  watch({ history, report, remember }) {
    const successes = remember<{ count: number }>();
    return (call) => {
      const good = call.succeeded ? successes.get(call.endpoint) : undefined;
      if (good) good.count += 1;
      if (call.status < 400) return;
      const since = successes.get(call.endpoint) ?? successes.set(call.endpoint, { count: 0 });
      report(`${call.endpoint} ${call.status}`, [call.index], () => ({
        judge(subjects) {
          if (subjects.length < TIMES) return undefined;
          // The problem is over if one successful retry ended all of the failures.
          const isOver =
            history.areRepaired(subjects) && new Set(subjects.map((index) => history.repairs.get(index))).size === 1;
          return {
            severity: gravityOf(call, isOver),
            confidence: 'high',
            title: `${call.endpoint} failed ${subjects.length} times with ${call.status}`,
            explanation: `The first, request ${call.index}, ${outcome(call)}. From then on, ${since.count === 0 ? 'no call to it' : counted(since.count, 'call')} succeeded.`,
            fix: adviceFor(call.status),
          };
        },
      }));
    };
  },
};
