import { inlineCode } from '../../base/format.ts';
import { callerOf, isNavigation, isUnencrypted } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const mixedContent: Rule = {
  name: 'mixed-content',
  summary: 'A page on HTTPS asked for something over plain HTTP',
  tier: 1,
  watch:
    ({ history, report }) =>
    (entry) => {
      const error = entry.source.error ?? '';
      const isNamed = /mixed.?content/i.test(error);
      if (!isNamed && (!isUnencrypted(entry) || isNavigation(entry))) return;
      const isBlocked =
        isNamed ||
        (entry.status === 0 &&
          entry.traits.failed &&
          /^$|BLOCKED|ERR_FAILED|insecure/i.test(error) &&
          !/BY_CLIENT/.test(error));
      // A browser sends no Referer from HTTPS to HTTP, so assume that a blocked request came from the last page.
      const page = callerOf(entry) ?? (isBlocked ? history.page.url : '');
      if (!isNamed && (!page.startsWith('https:') || (!isBlocked && !entry.succeeded))) return;
      report(`${entry.host} ${isBlocked}`, [entry.index], () => ({
        judge: (subjects) => ({
          severity: isBlocked ? severityOf(entry) : 'warning',
          confidence: isNamed || !isBlocked ? 'high' : 'medium',
          title: `A secure page asked ${entry.host} for something over plain HTTP`,
          explanation: `Request ${entry.index} asked for ${inlineCode(entry.url)} from a page on HTTPS. ${isBlocked ? 'The browser blocked it.' : 'It loaded, but anyone on the network could change it, and current browsers block or upgrade it.'}${describeOthers(subjects)}`,
          fix: `Use ${entry.traits.websocket ? 'wss' : 'https'}:// in that URL. If a server generated the URL, configure it to use X-Forwarded-Proto.`,
        }),
      }));
    },
};
