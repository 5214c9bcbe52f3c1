// POST /graphql → 200 {"errors":[{"message":"No such field"}]}

import { messagePattern } from '../../http/failure-message.ts';
import { adviceFor, namesCause } from '../advice.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, quote } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const errorInSuccess: Rule<'journey'> = {
  name: 'error-in-success',
  summary: "A successful status came with an error: in GraphQL, JSON-RPC, gRPC, `ok: false` or a form's message",
  specificity: 'kind',
  skipsSuccesses: true,
  needsBodies: true,
  watch:
    ({ journey, claim }) =>
    (entry) => {
      const { failure } = journey;
      if (
        !failure ||
        !(failure.kind === 'error in the body' || failure.kind === 'error message' || failure.kind === 'error page')
      )
        return;
      const { request, form = `an ${failure.kind}`, text } = failure;
      claim(`${request.endpoint} ${messagePattern(text)}`, ({ indexes }) => ({
        severity: severityOf(entry),
        confidence: failure.meaning ? 'high' : namesCause(failure) ? 'medium' : 'low',
        isSymptom: !namesCause(failure),
        title: `${request.endpoint} answered ${entry.status} with ${form}`,
        explanation: `Request ${entry.index} looks successful by its status, but it says ${quote(text.replace(/\.$/, ''), 200)}.${describeOthers(indexes)}`,
        fix: `${adviceFor(failure)}${entry.page ? '' : ' Make the client check the body as well as the status.'}`,
      }));
    },
};
