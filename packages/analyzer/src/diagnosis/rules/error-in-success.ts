import { clip } from '../../base/clip.ts';
import { errorIn } from '../../http/error-in-body.ts';
import { messagePattern } from '../../http/failure-message.ts';
import type { Rule } from '../rule.ts';
import { likewise } from '../sentences.ts';
import { gravityOf } from '../severity.ts';

export const errorInSuccess: Rule = {
  name: 'error-in-success',
  summary: 'A 2xx response contained an error: GraphQL, JSON-RPC or `ok: false`',
  tier: 2,
  watch:
    ({ report }) =>
    (call) => {
      const error = call.status >= 200 && call.status < 300 ? errorIn(call) : undefined;
      if (!error) return;
      const message = clip(error.message.replace(/\s+/g, ' '), 200);
      report(`${call.endpoint} ${messagePattern(message)}`, [call.index], () => ({
        judge: (subjects) => ({
          severity: gravityOf(call),
          confidence: 'high',
          title: `${call.endpoint} answered ${call.status} with ${error.kind}`,
          explanation: `Request ${call.index} looks successful by its status, but its body says "${message.replace(/\.$/, '')}".${likewise(subjects)}`,
          fix: 'Fix the problem in that message, and make the client check the body as well as the status.',
        }),
      }));
    },
};
