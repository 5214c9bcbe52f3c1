// GET /                          → 200, ten minutes ago
// GET /assets/reports-Ccd3gJj5.js → 404

import { inlineCode } from '../../base/format.ts';
import { sharedCacheHit } from '../../http/shared-cache.ts';
import { isCached, isDiscarded, isHashedCode } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeOutcome, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const stalePage: Rule<'journey' | 'responders' | 'contrast'> = {
  name: 'stale-page',
  summary: 'A page from before a deploy asked for a file that the new release no longer has',
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: ['path-not-served'],
  complaints: 'reload refresh deploy release script',
  watch:
    ({ journey, contrast, claim }) =>
    (entry) => {
      if (!(entry.status === 404 || isDiscarded(entry)) || !isHashedCode(entry)) return;
      const page = journey.pageOf(entry);
      claim(entry.origin, ({ subject, entries, indexes }) => {
        const folder = subject.traits.path.replace(/[^/]*$/, '');
        const sibling = contrast.sample
          .all()
          .find(
            (other) =>
              other.succeeded &&
              other.origin === subject.origin &&
              other.traits.path.startsWith(folder) &&
              isHashedCode(other),
          );
        const hit = page && sharedCacheHit(page.received);
        const isPageCached = page !== undefined && (hit !== undefined || isCached(page));
        // If no such file ever loaded, the whole folder is more likely missing.
        if ((!sibling && !isPageCached) || entries.every(({ status }) => status === 0)) return undefined;
        const why = isPageCached
          ? `The page came from ${hit ? `a shared cache (${inlineCode(hit.header, 40)})` : "the browser's cache"}, so it is from an old build.`
          : 'The page was loaded before a deploy, and still asks for the chunks of the old build.';
        return {
          severity: severityOf(subject),
          confidence: isPageCached || (page && subject.start - page.end > 1000) ? 'high' : 'medium',
          title: `A stale page asked ${subject.host} for a file that a deploy has removed`,
          explanation: `${describeRequest(subject)} ${describeOutcome(subject)}, and the file's name has a content hash. ${why}${describeOthers(indexes)}`,
          fix: 'Keep the files of earlier releases for a while, serve the HTML with `Cache-Control: no-cache` and purge it on deploy, and reload the page when a chunk fails to load.',
          causes: [page?.index],
          alternatives: isPageCached
            ? []
            : [
                {
                  cause: 'The deploy left this file out.',
                  check: 'Reload the page. If it asks for the same file again, the build is incomplete.',
                },
              ],
        };
      });
    },
};
