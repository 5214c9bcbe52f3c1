// GET /search?q=mug  → 200, X-Cache: MISS
// GET /search?q=bowl → 200, X-Cache: HIT, with the results for "mug"

import { inlineCode } from '../../base/format.ts';
import { withoutQuery } from '../../http/address.ts';
import { isHandledByCache, sharedCacheHit } from '../../http/shared-cache.ts';
import { isApiCall, isPageLoad } from '../../models/entry-kinds.ts';
import { withoutAttemptParameters } from '../../models/history.ts';
import { bodyPrintOf } from '../body-print.ts';
import type { Rule } from '../rule.ts';
import { capitalised, describeOthers, describeRequest } from '../sentences.ts';

export const cacheKey: Rule<'responders'> = {
  name: 'cache-key',
  summary: 'A shared cache ignored the query or the language, and answered with the response to another request',
  specificity: 'underlying',
  overrides: ['stale-cache'],
  needsBodies: true,
  complaints: 'same always search language result stale',
  watch({ responders, createMap, claim }) {
    const stored = createMap<{ index: number; target: string; language?: string; print: string; start: number }>(
      600_000,
    );
    return (entry) => {
      if (
        entry.status !== 200 ||
        entry.method !== 'GET' ||
        entry.body.length < 20 ||
        entry.traits.thirdParty ||
        !isHandledByCache(entry.received)
      )
        return;
      if (!(isPageLoad(entry) || isApiCall(entry))) return;
      const [place, hit] = [withoutQuery(entry.url), sharedCacheHit(entry.received)];
      const own = {
        index: entry.index,
        target: withoutAttemptParameters(entry.target).replace(/[?&](?:utm_\w+|[gf]b?clid|ref)=[^&]*/g, ''),
        language: entry.sent.get('accept-language'),
        print: bodyPrintOf(entry),
        start: entry.start,
      };
      const first = stored.get(place);
      if (!hit) stored.set(place, own);
      // The copy must be the one that the earlier request put there, and not one that was cached before.
      if (!hit || !first || first.print !== own.print || (hit.age ?? 0) > entry.start - first.start + 2000) return;
      const ignored =
        first.target !== own.target
          ? 'query string'
          : first.language !== own.language && entry.received.has('content-language')
            ? 'Accept-Language header'
            : undefined;
      if (!ignored) return;
      claim(`${entry.origin} ${ignored}`, ({ indexes }) => ({
        // An application whose page is the same for every query may be cached like this on purpose.
        severity: isApiCall(entry) || indexes.length > 1 ? 'error' : 'warning',
        confidence: 'medium',
        title: `${capitalised(responders.of(entry).name)} leaves the ${ignored} out of its cache key`,
        explanation: `${describeRequest(entry)} has another ${ignored} than request ${first.index}, but got that request's response from the cache (${inlineCode(hit.header, 50)}).${describeOthers(indexes)}`,
        fix: `Include the ${ignored} in the cache key, send a Vary header for each request header that matters, and purge the cache.`,
        causes: [first.index],
      }));
    };
  },
};
