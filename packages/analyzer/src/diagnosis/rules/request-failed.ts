import { counted } from '../../base/plural.ts';
import { messagePattern } from '../../http/failure-message.ts';
import type { Rule } from '../rule.ts';
import { likewise, outcome } from '../sentences.ts';
import { gravityOf } from '../severity.ts';
import { adviceFor } from '../status-advice.ts';

export const requestFailed: Rule = {
  name: 'request-failed',
  summary: 'A failure that nothing else explains',
  tier: 3,
  watch:
    ({ history, report }) =>
    (call) => {
      if (call.status < 400) return;
      report(`${call.host} ${call.status} ${gravityOf(call)} ${messagePattern(call.message)}`, [call.index], () => ({
        judge(subjects) {
          const repair = history.areRepaired(subjects) ? history.repairs.get(subjects[0] ?? -1) : undefined;
          const isBlind = history.mayBeSanitized && (call.status === 401 || call.status === 403);
          return {
            severity: gravityOf(call, repair !== undefined),
            confidence: isBlind ? 'low' : call.status >= 500 ? 'high' : 'medium',
            title:
              subjects.length === 1 && subjects[0] === call.index
                ? `${call.name} answered ${call.status}`
                : `${call.host} answered ${counted(subjects.length, 'request')} with ${call.status}`,
            explanation: `Request ${subjects[0]} ${outcome(call)}.${likewise(subjects)}${repair === undefined ? '' : ` Request ${repair} then succeeded.`}${isBlind ? ' This export has no cookies or Authorization header, so Harken cannot tell whether credentials were sent.' : ''}`,
            fix: isBlind
              ? 'Export the capture again with sensitive data, which Harken redacts.'
              : adviceFor(call.status),
          };
        },
      }));
    },
};
