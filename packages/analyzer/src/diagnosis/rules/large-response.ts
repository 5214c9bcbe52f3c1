import { formatBytes } from '../../base/format.ts';
import { isApiCall, isCached, isLongLived, isStatic } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';
import { deservesWarning } from '../severity.ts';
import { timeToLoad, wireBytes } from '../transfer-size.ts';

const LARGE_BYTES = 1_000_000;

export const largeResponse: Rule = {
  name: 'large-response',
  summary: 'A response was a megabyte or larger',
  specificity: 'advice',
  aspect: 'bytes',
  watch:
    ({ report }) =>
    (entry) => {
      // For data, use the uncompressed size, because the client must parse all of it.
      const isData = isApiCall(entry) && /json|xml/.test(entry.mimeType);
      const bytes = Math.max(wireBytes(entry), isData ? (entry.source.size ?? 0) : 0);
      const isDownload =
        entry.received.get('content-disposition')?.startsWith('attachment') ||
        /^(?:video|audio)\/|zip|pdf|octet-stream/.test(entry.mimeType);
      if (
        entry.status !== 200 ||
        bytes < LARGE_BYTES ||
        isDownload ||
        isCached(entry) ||
        isLongLived(entry) ||
        entry.method === 'HEAD'
      )
        return;
      report(isStatic(entry) ? `${entry.host} ${entry.traits.resourceType}` : entry.endpoint, [entry.index], () => ({
        judge: (subjects) => ({
          severity: deservesWarning(entry) || (isData && !entry.traits.thirdParty) ? 'warning' : 'info',
          confidence: 'high',
          title: `${entry.endpoint} answered with ${formatBytes(bytes)}`,
          explanation: `Request ${entry.index} got ${formatBytes(entry.source.size || bytes)} of ${entry.mimeType || 'data'}, with a transfer size of ${formatBytes(wireBytes(entry))}.${describeOthers(subjects)}`,
          fix: isData
            ? 'Paginate the results, and send only the fields that are shown.'
            : entry.mimeType.startsWith('image/')
              ? 'Resize the image to its displayed size, and use WebP or AVIF.'
              : 'Split it, and load each part when it is needed.',
          saving: timeToLoad(bytes - LARGE_BYTES / 4),
        }),
      }));
    },
};
