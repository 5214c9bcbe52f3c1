import { formatDuration } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { hasSafeMethod, isApiCall, isCached, isLongLived, isTracking, onlyReads } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { callAdviceSeverity } from '../severity.ts';

const LINKS = 4;
const MAX_LINKS = 100;
/** A script needs up to this many milliseconds between a response and its next request. */
const MAX_GAP = 100;
const MIN_SAVING_MS = 400;

export const sequentialChain: Rule = {
  name: 'sequential-chain',
  summary: 'Read requests ran one after another instead of in parallel',
  specificity: 'advice',
  overrides: ['redirect-chain'],
  watch({ report }) {
    let chain: DiagnosisEntry[] = [];
    let parallelCount = 0;
    return (entry) => {
      if (!isApiCall(entry) || isTracking(entry) || isLongLived(entry) || isCached(entry) || entry.start === 0) return;
      const isRead = entry.succeeded && onlyReads(entry);
      const gap = entry.start - (chain.at(-1)?.end ?? Number.NaN);
      // Allow a few other requests to run in parallel with a chain. Among many parallel requests, a chain is a
      // coincidence.
      if (gap < -5 && chain.length > 1 && ++parallelCount < chain.length) return;
      // A repeat of the same request is polling, and ends the chain.
      const follows =
        gap >= -5 &&
        gap <= MAX_GAP &&
        chain.length < MAX_LINKS &&
        !(hasSafeMethod(entry) && chain.some(({ url }) => url === entry.url));
      if (!isRead || !follows) [chain, parallelCount] = [[], 0];
      if (isRead) chain.push(entry);
      if (chain.length < LINKS) return;
      const links = chain;
      report(String(links[0]?.index), links.length === LINKS ? links.map(({ index }) => index) : [entry.index], () => ({
        judge(subjects) {
          const times = links.filter(({ index }) => subjects.includes(index)).map(({ start, end }) => end - start);
          const total = times.reduce((sum, each) => sum + each, 0);
          const saving = total - Math.max(...times);
          if (times.length < LINKS || saving < MIN_SAVING_MS) return undefined;
          return {
            severity: callAdviceSeverity(entry),
            confidence: 'medium',
            title: `${times.length} calls ran one after another, for ${formatDuration(total)}`,
            explanation: `From request ${subjects[0]} (${links[0]?.name}), each began just as the one before ended. Harken inferred from these times that they wait for each other.`,
            fix: 'Start the requests that do not need an earlier response in parallel, and combine the others into one request.',
            saving,
          };
        },
      }));
    };
  },
};
