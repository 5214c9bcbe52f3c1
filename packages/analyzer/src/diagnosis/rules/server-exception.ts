// GET /report → 200 "Fatal error: Uncaught TypeError … in report.php on line 12"

import { messagePattern } from '../../http/failure-message.ts';
import type { Meaning } from '../../models/message/meaning.ts';
import { isSignIn } from '../../models/sign-in/credentials.ts';
import { adviceFor, namesCause } from '../advice.ts';
import type { Rule } from '../rule.ts';
import { describeFailure, describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const TITLES: Partial<Record<Meaning, string>> = {
  storage: 'cannot write or read its files',
  schema: 'has a database that lacks a migration',
  query: 'had a database query fail',
  resources: 'ran out of memory or time',
  maintenance: 'is in maintenance mode',
  exception: 'crashed with an exception',
};

export const serverException: Rule<'journey' | 'responders'> = {
  name: 'server-exception',
  summary: 'The application answered with an error page or stack trace, under any status',
  specificity: 'cause',
  skipsSuccesses: true,
  overrides: ['sign-in-failed'],
  needsBodies: true,
  complaints: 'crash blank white',
  watch:
    ({ history, journey, responders, claim }) =>
    (entry) => {
      const { failure } = journey;
      if (!failure) return;
      const what = failure.meaning && TITLES[failure.meaning];
      const isErrorPage = failure.kind === 'error page';
      // The name of an exception in a 4xx response or a JSON error is often only an error code.
      const isCrash =
        what !== undefined &&
        ((failure.meaning !== 'exception' && failure.meaning !== 'query') || entry.status >= 500 || isErrorPage);
      if (failure.kind === 'invalid JSON' || !(isCrash || (isErrorPage && !failure.meaning && !isSignIn(entry))))
        return;
      claim(`${entry.origin} ${messagePattern(failure.text.slice(0, 60))}`, ({ subject, indexes }) => {
        const own = journey.failureOf(subject) ?? failure;
        const showsTrace = own.meaning === 'exception';
        return {
          severity: severityOf(subject, history.wereRetriedSuccessfully(indexes) && subject.status >= 400),
          confidence: what && own.meaning !== 'query' ? 'high' : namesCause(own) ? 'medium' : 'low',
          isSymptom: !namesCause(own),
          title: `The application at ${subject.host} ${what ?? 'answered with an error page'}${subject.status < 400 ? `, under status ${subject.status}` : ''}`,
          explanation: `${describeFailure(own)}.${subject.status < 400 ? ' The status hides the error from monitoring and from the calling code.' : ''}${describeOthers(indexes)}`,
          fix: `${adviceFor(own)}${showsTrace ? ` Do not show stack traces to users.${responders.advise(subject, 'debugOutput')}` : ''}`,
        };
      });
    },
};
