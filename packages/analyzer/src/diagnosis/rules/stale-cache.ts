// GET /items → 200
// PUT /items/7 → 204
// GET /items → 200, Age: 30, with the same body as before

import { inlineCode } from '../../base/format.ts';
import { isHandledByCache, sharedCacheHit } from '../../http/shared-cache.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import {
  hasSafeMethod,
  isApiCall,
  isCached,
  isLongLived,
  isPageLoad,
  isTracking,
  onlyReads,
} from '../../models/entry-kinds.ts';
import { isSignIn, isSignOut } from '../../models/sign-in/credentials.ts';
import { bodyPrintOf } from '../body-print.ts';
import type { Rule } from '../rule.ts';
import { capitalised, describeOthers, describeRequest } from '../sentences.ts';

/** A read that comes later than this after a write is not taken to be a check of its result. */
const WINDOW_MS = 120_000;

/** Matches the path of a write that only counts a visit. */
const COUNTER_PATH = /\/(?:views?|viewed|seen|visits?|hits?|impressions?|track|ping)\/?$/i;

interface Seen {
  readonly at: number;
  readonly print: string;
}

/** Returns whether a write probably changes what a read returns, because their paths overlap or it redirected there. */
function isRelated(write: DiagnosisEntry, read: DiagnosisEntry): boolean {
  const [written, wanted] = [write, read].map(({ traits }) => traits.path.replace(/\/?$/, '/'));
  const overlaps =
    written !== undefined &&
    wanted !== undefined &&
    wanted !== '/' &&
    (written.startsWith(wanted) || wanted.startsWith(written));
  return overlaps || write.location() === read.target;
}

export const staleCache: Rule<'journey' | 'responders'> = {
  name: 'stale-cache',
  summary: 'A cache served an old response after a change, or kept serving an error',
  specificity: 'underlying',
  overrides: ['path-not-served', 'upstream-down'],
  complaints: 'stale save appear update refresh',
  watch({ journey, responders, createMap, claim }) {
    const writes = createMap<DiagnosisEntry>(WINDOW_MS);
    const reads = createMap<Seen>(600_000);
    return (entry) => {
      if (!hasSafeMethod(entry)) {
        if (
          !journey.failure &&
          !onlyReads(entry) &&
          !isSignIn(entry) &&
          !isSignOut(entry) &&
          !isTracking(entry) &&
          !COUNTER_PATH.test(entry.traits.path) &&
          !isLongLived(entry)
        )
          writes.set(entry.origin, entry);
        return;
      }
      if (entry.method !== 'GET' || !(isPageLoad(entry) || isApiCall(entry)) || isTracking(entry)) return;
      const hit = isCached(entry) ? { header: '', age: undefined } : sharedCacheHit(entry.received);
      // Only a response that a cache has handled can come from that cache later.
      const isCacheable =
        hit !== undefined ||
        isHandledByCache(entry.received) ||
        /max-age=[1-9]/.test(entry.received.get('cache-control') ?? '');
      if (!isCacheable) return;
      const before = reads.get(entry.target);
      reads.set(entry.target, { at: entry.start, print: bodyPrintOf(entry) });
      const write = hit && writes.get(entry.origin);
      const isCachedError = hit?.header && entry.status >= 500;
      if (!hit || (!write && !isCachedError)) return;
      const isUnchanged =
        write && before !== undefined && before.at < write.start && before.print === bodyPrintOf(entry);
      const isOlder = write && (hit.age === undefined ? isUnchanged : entry.start - hit.age < write.start);
      const isSure = write && isRelated(write, entry);
      if (!isCachedError && !(isOlder && (isSure || (hit.header && isUnchanged && isPageLoad(entry))))) return;
      claim(`${entry.origin} ${Boolean(isCachedError)}`, ({ indexes }) => {
        const { name } = responders.of(entry);
        const control = entry.received.get('cache-control');
        return {
          severity: isSure || isCachedError ? 'error' : 'warning',
          confidence: isSure && isUnchanged ? 'high' : 'medium',
          title: `${capitalised(name)} served a stale ${isCachedError ? 'error' : 'copy'} of ${entry.endpoint}`,
          explanation: `${describeRequest(entry)} got ${entry.status} from the cache${hit.header && ` (${inlineCode(hit.header, 50)})`}, not from the application. ${write && !isCachedError ? `The cached copy is from before request ${write.index} (${write.name}), so it does not show that change.` : 'The application may have recovered since.'} The response has ${control ? inlineCode(`Cache-Control: ${control}`, 80) : 'no Cache-Control'}.${describeOthers(indexes)}`,
          fix: `Do not cache this path: send \`Cache-Control: no-cache\` and make the cache obey it, or purge the cache after each change.${hit.header && responders.advise(entry, 'cacheBypass')}`,
          causes: [isCachedError ? undefined : write?.index],
        };
      });
    };
  },
};
