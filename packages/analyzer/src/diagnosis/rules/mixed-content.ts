import { code } from '../../base/format.ts';
import { callerOf, isNavigation, isPlainText } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { likewise } from '../sentences.ts';
import { gravityOf } from '../severity.ts';

export const mixedContent: Rule = {
  name: 'mixed-content',
  summary: 'A page on HTTPS asked for something over plain HTTP',
  tier: 1,
  watch:
    ({ history, report }) =>
    (call) => {
      const error = call.entry.error ?? '';
      const isNamed = /mixed.?content/i.test(error);
      if (!isNamed && (!isPlainText(call) || isNavigation(call))) return;
      const isBlocked =
        isNamed ||
        (call.status === 0 &&
          call.traits.failed &&
          /^$|BLOCKED|ERR_FAILED|insecure/i.test(error) &&
          !/BY_CLIENT/.test(error));
      // A browser sends no Referer from HTTPS to HTTP, so assume that a blocked request came from the last page.
      const page = callerOf(call) ?? (isBlocked ? history.page.url : '');
      if (!isNamed && (!page.startsWith('https:') || (!isBlocked && !call.succeeded))) return;
      report(`${call.host} ${isBlocked}`, [call.index], () => ({
        judge: (subjects) => ({
          severity: isBlocked ? gravityOf(call) : 'warning',
          confidence: isNamed || !isBlocked ? 'high' : 'medium',
          title: `A secure page asked ${call.host} for something over plain HTTP`,
          explanation: `Request ${call.index} asked for ${code(call.url)} from a page on HTTPS. ${isBlocked ? 'The browser blocked it.' : 'It loaded, but anyone on the network could change it, and current browsers block or upgrade it.'}${likewise(subjects)}`,
          fix: `Use ${call.traits.websocket ? 'wss' : 'https'}:// in that URL. If a server generated the URL, configure it to use X-Forwarded-Proto.`,
        }),
      }));
    },
};
