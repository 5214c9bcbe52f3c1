// GET /      → 200, from the application
// GET /admin → 403, the proxy's own page

import { formatBytes, inlineCode } from '../../base/format.ts';
import { isPreflight, isStatic } from '../../models/entry-kinds.ts';
import { authorOf, isInFront } from '../../models/responder/responders.ts';
import type { Rule } from '../rule.ts';
import { capitalised, describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

/** A proxy keeps a request body of about this size in memory. */
const MEMORY_BUFFER = 16_000;

export const proxyRefused: Rule<'responders' | 'contrast'> = {
  name: 'proxy-refused',
  summary:
    'A proxy or web server refused a request itself, because of its access rules, file permissions or configuration',
  specificity: 'underlying',
  skipsSuccesses: true,
  complaints: 'forbidden',
  watch:
    ({ responders, contrast, claim }) =>
    (entry) => {
      if ((entry.status !== 403 && entry.status !== 405 && entry.status !== 500) || isPreflight(entry)) return;
      claim(`${entry.origin} ${entry.status} ${isStatic(entry)}`, ({ subject, entries, indexes }) => {
        const responder = responders.of(subject);
        // A bare refusal of a signed-in write is as likely to be the application's own CSRF or permission check.
        const mayBeApplication =
          !authorOf(subject) &&
          (!responders.hasProxy(subject.origin) ||
            (subject.method === 'POST' && subject.cookies.length > 0) ||
            subject.status === 500);
        if (!isInFront(responder) || mayBeApplication) return undefined;
        const { method, status, origin } = subject;
        const { prefix } = contrast.patternOf(origin, entries);
        const isForMethod =
          status === 405 ||
          (!/^(?:GET|POST)$/.test(method) && !contrast.successesAt(origin).some((other) => other.method === method));
        const start = `${describeRequest(subject)} got ${status} from ${responder.name} itself, so it never reached the application.`;
        const common = { severity: severityOf(subject), confidence: 'medium' } as const;
        if (status === 500)
          return subject.bodySize > MEMORY_BUFFER
            ? {
                ...common,
                title: `${capitalised(responder.name)} cannot buffer large request bodies on disk`,
                explanation: `${start} A proxy writes a body of ${formatBytes(subject.bodySize)} to a temporary file, and fails if that folder is full or not writable.${describeOthers(indexes)}`,
                fix: "Check the owner, permissions and free space of the proxy's temporary folder for request bodies. Its error log names it.",
              }
            : {
                ...common,
                confidence: 'low',
                title: `The configuration of ${responder.name} fails for ${subject.endpoint}`,
                explanation: `${start} The usual reasons are a rewrite that loops, an invalid .htaccess file, an authentication service that is down, and a script that cannot start.${describeOthers(indexes)}`,
                fix: `Read the error log of ${responder.name} at that moment.`,
              };
        if (isForMethod)
          return {
            ...common,
            title: `${capitalised(responder.name)} refuses the method ${method} at ${subject.host}`,
            explanation: `${start} Either a rule there allows only some methods, or the path is served as a static file instead of being passed on.${describeOthers(indexes)}`,
            fix: `Allow ${method} in the proxy or firewall, and check that this path is routed to the application.`,
          };
        return isStatic(subject)
          ? {
              ...common,
              title: `${capitalised(responder.name)} is not allowed to serve the files ${prefix ? `under ${inlineCode(prefix)}` : `of ${subject.host}`}`,
              explanation: `${start} For static files, that means the web server's user lacks the file permissions to read them, or a deny rule matches their path.${describeOthers(indexes)}`,
              fix: "Let the web server's user read these files and enter their folders, and check its deny and hotlink rules. Its error log says which it was.",
            }
          : {
              ...common,
              title: `An access rule in ${responder.name} refused ${prefix ? inlineCode(prefix) : subject.endpoint}`,
              explanation: `${start} A rule in the proxy, such as an IP allow list, a denied path or a firewall (WAF) rule, forbids it, whoever is signed in.${describeOthers(indexes)}`,
              fix: `Find the rule in the proxy's configuration or error log, and allow this client or path. If the rule tests addresses, check that it sees the real client's address.${responders.advise(subject, 'exclusion')}`,
              alternatives: [
                {
                  cause:
                    'The web server serves this path from a folder that it may not read, or that has no index file.',
                  check: 'Its error log says "permission denied" or "directory index".',
                },
              ],
            };
      });
    },
};
