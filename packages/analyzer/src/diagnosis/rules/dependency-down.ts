// GET / → 500 "could not connect to server: Connection refused, port 5432"

import { isPageLoad } from '../../models/entry-kinds.ts';
import { dependencyIn, meaningOf } from '../../models/message/meaning.ts';
import { isInFront } from '../../models/responder/responders.ts';
import type { Rule } from '../rule.ts';
import { describeFailure, describeOthers, describeRequest, quote } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const dependencyDown: Rule<'journey' | 'responders'> = {
  name: 'dependency-down',
  summary: 'The application said that it cannot reach its database or another service',
  specificity: 'underlying',
  skipsSuccesses: true,
  needsBodies: true,
  complaints: 'down database data',
  watch:
    ({ history, journey, responders, claim }) =>
    (entry) => {
      const { failure } = journey;
      // A page may show the failure of one of its parts as an alert, and work otherwise.
      const alert = !failure && entry.page?.isAlertAnError && isPageLoad(entry) ? entry.page.alert : '';
      const isTimeout = failure?.meaning === 'timeout' && entry.status >= 500;
      if (!(failure?.meaning === 'dependency' || isTimeout || meaningOf(alert) === 'dependency')) return;
      const dependency = dependencyIn(`${failure?.text ?? alert} ${entry.page?.title ?? ''}`);
      claim(`${entry.origin} ${dependency}`, ({ subject, indexes }) => {
        const responder = responders.of(subject);
        if (isInFront(responder) && responder.role !== 'cache') return undefined;
        const own = journey.failureOf(subject);
        return {
          severity: severityOf(subject, history.wereRetriedSuccessfully(indexes)),
          confidence: isTimeout ? 'medium' : 'high',
          title: `The application at ${subject.host} ${isTimeout ? 'timed out waiting for' : 'cannot connect to'} ${dependency}`,
          explanation: `${own ? describeFailure(own) : `${describeRequest(subject)} shows ${quote(alert)}`}. The application itself is running and wrote this, so its dependency is down, overloaded or wrongly configured.${describeOthers(indexes)}`,
          fix: 'Check that this service is running and reachable from the application, and that the application has its right host, port and credentials.',
        };
      });
    },
};
