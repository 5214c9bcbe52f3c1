import { counted } from '../../base/plural.ts';
import { messagePattern } from '../../http/failure-message.ts';
import { isDecoration } from '../../models/entry-kinds.ts';
import { adviceFor, namesCause } from '../advice.ts';
import type { Rule } from '../rule.ts';
import { describeFailure, describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const requestFailed: Rule<'journey'> = {
  name: 'request-failed',
  summary: 'A failure that nothing else explains',
  specificity: 'symptom',
  skipsSuccesses: true,
  watch:
    ({ history, journey, claim }) =>
    (entry) => {
      const { failure } = journey;
      if (!failure || entry.status < 400) return;
      // Missing pictures are one finding for a whole site, whatever each error page says.
      const key = isDecoration(entry)
        ? `${entry.site} pictures`
        : `${entry.host} ${severityOf(entry)} ${messagePattern(failure.text)}`;
      claim(`${entry.status} ${key}`, ({ subject, indexes }) => {
        const own = journey.failureOf(subject) ?? failure;
        const repair = history.wereRetriedSuccessfully(indexes) ? history.retries.get(subject.index) : undefined;
        const mayHideCredentials = history.mayBeSanitized && (subject.status === 401 || subject.status === 403);
        const isExplained = namesCause(own) && !mayHideCredentials;
        return {
          severity: severityOf(subject, repair !== undefined),
          confidence: isExplained ? 'medium' : 'low',
          isSymptom: !isExplained,
          title:
            indexes.length === 1
              ? `${subject.name} answered ${subject.status}`
              : `${isDecoration(subject) ? subject.site : subject.host} answered ${counted(indexes.length, 'request')} with ${subject.status}`,
          explanation: `${describeFailure(own)}.${describeOthers(indexes)}${repair === undefined ? '' : ` Request ${repair} then succeeded.`}${mayHideCredentials ? ' This export has no cookies or Authorization header, so Harken cannot tell whether credentials were sent.' : isExplained ? '' : ' The capture does not show why.'}`,
          fix: mayHideCredentials
            ? 'Export the capture again with sensitive data, which Harken redacts.'
            : adviceFor(own),
        };
      });
    },
};
