import { clip } from '../../base/clip.ts';
import { errorIn } from '../../http/error-in-body.ts';
import { messagePattern } from '../../http/failure-message.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const errorInSuccess: Rule = {
  name: 'error-in-success',
  summary: 'A 2xx response contained an error: GraphQL, JSON-RPC or `ok: false`',
  tier: 2,
  watch:
    ({ report }) =>
    (entry) => {
      const error = entry.status >= 200 && entry.status < 300 ? errorIn(entry) : undefined;
      if (!error) return;
      const message = clip(error.message.replace(/\s+/g, ' '), 200);
      report(`${entry.endpoint} ${messagePattern(message)}`, [entry.index], () => ({
        judge: (subjects) => ({
          severity: severityOf(entry),
          confidence: 'high',
          title: `${entry.endpoint} answered ${entry.status} with ${error.kind}`,
          explanation: `Request ${entry.index} looks successful by its status, but its body says "${message.replace(/\.$/, '')}".${describeOthers(subjects)}`,
          fix: 'Fix the problem in that message, and make the client check the body as well as the status.',
        }),
      }));
    },
};
