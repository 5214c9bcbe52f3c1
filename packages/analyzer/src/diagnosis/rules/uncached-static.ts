import { formatBytes, inlineCode } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isCached, isStatic, isTracking } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { deservesWarning } from '../severity.ts';
import { timeToLoad, wireBytes } from '../transfer-size.ts';

/** A heuristic cache lifetime that is shorter than this does not last for one visit. */
const MIN_LIFETIME_SECONDS = 60;

function isCacheable(entry: DiagnosisEntry): boolean {
  const { received } = entry;
  const control = received.get('cache-control') ?? '';
  if (/no-store|no-cache/i.test(control)) return false;
  const maxAge = /(?:^|[\s,])max-age=(\d+)/i.exec(control)?.[1];
  if (maxAge) return Number(maxAge) > 0;
  if (received.has('expires')) return Date.parse(received.get('expires') ?? '') > entry.serverTime;
  // With only Last-Modified, a browser caches a file for a tenth of its age.
  return (entry.serverTime - Date.parse(received.get('last-modified') ?? '')) / 10 >= MIN_LIFETIME_SECONDS * 1000;
}

export const uncachedStatic: Rule = {
  name: 'uncached-static',
  summary: 'Scripts, styles, fonts or images were fetched again because their headers do not allow caching',
  specificity: 'advice',
  aspect: 'caching',
  watch({ history, report, createMap }) {
    const fetched = createMap<{ index: number; page: number }>(3_600_000);
    const wasted = createMap<{ bytes: number }>();
    return (entry) => {
      if (
        !isStatic(entry) ||
        isTracking(entry) ||
        // Skip third-party images, which are mostly tracking pixels. Third-party scripts may be the application's own,
        // on a CDN.
        (entry.traits.thirdParty && entry.traits.resourceType === 'image') ||
        !entry.succeeded ||
        entry.location() ||
        isCached(entry) ||
        entry.received.size === 0 ||
        isCacheable(entry)
      )
        return;
      // A script without a file extension is usually generated for each request.
      if (!/\.\w{2,5}$/.test(entry.traits.path)) return;
      const before = fetched.get(entry.url);
      fetched.set(entry.url, { index: entry.index, page: history.page.number });
      // A reload, or "Disable cache" in DevTools, fetches everything regardless of the caching headers.
      if (
        !before ||
        before.page === history.page.number ||
        /no-cache|max-age=0/.test(entry.sent.get('cache-control') ?? '')
      )
        return;
      // Revalidating a file is correct, unless its name contains a hash and so it can never change.
      if (entry.status === 304 && !/[.-](?=[a-z]*\d)\w{8,}\.\w+$/i.test(entry.traits.path)) return;
      const total = wasted.get(entry.host) ?? wasted.set(entry.host, { bytes: 0 });
      total.bytes += entry.status === 304 ? 0 : wireBytes(entry);
      const control = entry.received.get('cache-control');
      report(entry.host, [entry.index], () => ({
        evidence: [before.index],
        judge: (subjects) => ({
          severity: deservesWarning(entry) && (subjects.length >= 3 || total.bytes >= 20_000) ? 'warning' : 'info',
          confidence: 'high',
          title: `${entry.host} served ${counted(subjects.length, 'static file')} again`,
          explanation: `Request ${entry.index} (${entry.name}) repeats request ${before.index} on a later page, because the response has ${control ? inlineCode(`Cache-Control: ${control}`) : 'no Cache-Control'}. In total, ${formatBytes(total.bytes)} were downloaded again.`,
          fix: 'Put a hash in the names of these files, and send `Cache-Control: max-age=31536000, immutable`.',
          saving: timeToLoad(total.bytes) + 30 * subjects.length,
        }),
      }));
    };
  },
};
