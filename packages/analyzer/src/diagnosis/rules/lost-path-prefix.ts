// GET /git/            → 200, a page that links to /assets/app.css and /explore
// GET /assets/app.css  → 404, from the proxy

import { inlineCode } from '../../base/format.ts';
import { isDecoration, isDiscarded } from '../../models/entry-kinds.ts';
import { firstDirectoryOf, unknownPrefixOf } from '../../models/public-address.ts';
import { authorOf, isInFront } from '../../models/responder/responders.ts';
import { codeWantedBy } from '../refused-type.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const lostPathPrefix: Rule<'journey' | 'responders' | 'contrast'> = {
  name: 'lost-path-prefix',
  summary: 'An application is served under a path prefix that it leaves out of its URLs and redirects',
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: ['path-not-served', 'stale-page'],
  complaints: 'style link script',
  watch:
    ({ history, journey, responders, contrast, claim }) =>
    (entry) => {
      const isWrongFile = entry.status === 200 && entry.page !== undefined && codeWantedBy(entry) !== undefined;
      if (entry.status !== 404 && !isDiscarded(entry) && !isWrongFile) return;
      const redirect = history.hopsTo(entry).at(-1);
      const source = redirect ?? journey.pageOf(entry);
      const prefix = redirect ? firstDirectoryOf(redirect.traits.path) : source && unknownPrefixOf(source);
      if (!source || !prefix || source.origin !== entry.origin || `${entry.traits.path}/`.startsWith(prefix)) return;
      claim(`${entry.origin} ${prefix}`, ({ subject, entries, indexes }) => {
        const responder = responders.of(entries.find(({ status }) => status === 404) ?? subject);
        const failedFolders = new Set(entries.map(({ traits }) => firstDirectoryOf(traits.path)));
        const outside = contrast
          .successesAt(subject.origin)
          .filter(({ traits }) => !`${traits.path}/`.startsWith(prefix));
        // If the same application also answers outside the directory, the directory is only one of its routes.
        const livesOutside = outside.some(
          ({ traits, page }) =>
            (firstDirectoryOf(traits.path) !== undefined && failedFolders.has(firstDirectoryOf(traits.path))) ||
            page?.assets.some((url) => url.startsWith('/') && source.page?.assets.includes(url)),
        );
        const isOwn404 =
          responder.role === 'application' &&
          entries.some(({ status }) => status === 404) &&
          (outside.length === 0 || authorOf(subject)?.role === 'application');
        if (livesOutside || isOwn404 || (!redirect && indexes.length < 2 && isDecoration(subject))) return undefined;
        const isSure =
          isInFront(responder) &&
          (redirect !== undefined ||
            failedFolders.size > 1 ||
            (source.page?.links.filter((url) => url.startsWith('/')).length ?? 0) > 1);
        return {
          severity: severityOf(subject),
          confidence: isSure ? 'high' : 'medium',
          title: `The application at ${subject.host} does not know that it is served under the sub-path ${inlineCode(prefix, 60)}`,
          explanation: `${describeRequest(source)} ${redirect ? 'redirects to' : 'refers to'} paths from the root, without that prefix. ${describeRequest(subject)} therefore missed the application, and ${isWrongFile ? 'got another page' : subject.status ? `got ${subject.status}` : 'was discarded by the browser'}. The proxy strips the prefix, and the application's base URL lacks it.${describeOthers(indexes)}`,
          fix: `Add ${inlineCode(prefix, 60)} to the application's base URL or public path, or send X-Forwarded-Prefix if it reads that.${responders.advise(source, 'prefix')}`,
          causes: [source.index],
          alternatives: isSure
            ? []
            : [
                {
                  cause: 'The paths are right, but nothing serves them.',
                  check: `Request one of them with ${inlineCode(prefix, 60)} in front. If that works, the prefix is at fault.`,
                },
              ],
        };
      });
    },
};
