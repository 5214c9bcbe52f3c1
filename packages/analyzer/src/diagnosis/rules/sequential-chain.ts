import { time } from '../../base/format.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isApiCall, isCached, isLongLived, isSafe, isTracking, onlyReads } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';

const LINKS = 4;
const MAX_LINKS = 100;
/** A script needs up to this many milliseconds between a response and its next request. */
const MAX_GAP = 100;
const WORTH_MS = 400;

export const sequentialChain: Rule = {
  name: 'sequential-chain',
  summary: 'Read requests ran one after another instead of in parallel',
  tier: 5,
  watch({ report }) {
    let chain: Call[] = [];
    let bystanders = 0;
    return (call) => {
      if (!isApiCall(call) || isTracking(call) || isLongLived(call) || isCached(call) || call.start === 0) return;
      const isRead = call.succeeded && onlyReads(call);
      const gap = call.start - (chain.at(-1)?.end ?? Number.NaN);
      // Allow a few other requests to run in parallel with a chain. Among many parallel requests, a chain is a
      // coincidence.
      if (gap < -5 && chain.length > 1 && ++bystanders < chain.length) return;
      // A repeat of the same request is polling, and ends the chain.
      const follows =
        gap >= -5 &&
        gap <= MAX_GAP &&
        chain.length < MAX_LINKS &&
        !(isSafe(call) && chain.some(({ url }) => url === call.url));
      if (!isRead || !follows) [chain, bystanders] = [[], 0];
      if (isRead) chain.push(call);
      if (chain.length < LINKS) return;
      const links = chain;
      report(String(links[0]?.index), links.length === LINKS ? links.map(({ index }) => index) : [call.index], () => ({
        judge(subjects) {
          const times = links.filter(({ index }) => subjects.includes(index)).map(({ start, end }) => end - start);
          const total = times.reduce((sum, each) => sum + each, 0);
          const saving = total - Math.max(...times);
          if (times.length < LINKS || saving < WORTH_MS) return undefined;
          return {
            severity: 'warning',
            confidence: 'medium',
            title: `${times.length} calls ran one after another, for ${time(total)}`,
            explanation: `From request ${subjects[0]} (${links[0]?.name}), each began just as the one before ended. Harken inferred from these times that they wait for each other.`,
            fix: 'Start the requests that do not need an earlier response in parallel, and combine the others into one request.',
            saving,
          };
        },
      }));
    };
  },
};
