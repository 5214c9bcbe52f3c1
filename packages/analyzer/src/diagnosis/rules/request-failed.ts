import { counted } from '../../base/plural.ts';
import { messagePattern } from '../../http/failure-message.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeOutcome } from '../sentences.ts';
import { severityOf } from '../severity.ts';
import { adviceFor } from '../status-advice.ts';

export const requestFailed: Rule = {
  name: 'request-failed',
  summary: 'A failure that nothing else explains',
  tier: 3,
  watch:
    ({ history, report }) =>
    (entry) => {
      if (entry.status < 400) return;
      report(
        `${entry.host} ${entry.status} ${severityOf(entry)} ${messagePattern(entry.message)}`,
        [entry.index],
        () => ({
          judge(subjects) {
            const repair = history.wereRetriedSuccessfully(subjects)
              ? history.retries.get(subjects[0] ?? -1)
              : undefined;
            const mayHideCredentials = history.mayBeSanitized && (entry.status === 401 || entry.status === 403);
            return {
              severity: severityOf(entry, repair !== undefined),
              confidence: mayHideCredentials ? 'low' : entry.status >= 500 ? 'high' : 'medium',
              title:
                subjects.length === 1 && subjects[0] === entry.index
                  ? `${entry.name} answered ${entry.status}`
                  : `${entry.host} answered ${counted(subjects.length, 'request')} with ${entry.status}`,
              explanation: `Request ${subjects[0]} ${describeOutcome(entry)}.${describeOthers(subjects)}${repair === undefined ? '' : ` Request ${repair} then succeeded.`}${mayHideCredentials ? ' This export has no cookies or Authorization header, so Harken cannot tell whether credentials were sent.' : ''}`,
              fix: mayHideCredentials
                ? 'Export the capture again with sensitive data, which Harken redacts.'
                : adviceFor(entry.status),
            };
          },
        }),
      );
    },
};
