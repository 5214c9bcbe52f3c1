import { formatBytes } from '../../base/format.ts';
import { isApiCall, isCached, isLongLived } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { likewise } from '../sentences.ts';
import { timeToLoad, wireBytes } from '../transfer-size.ts';

const LARGE_BYTES = 1_000_000;

export const largeResponse: Rule = {
  name: 'large-response',
  summary: 'A response was a megabyte or larger',
  tier: 5,
  aspect: 'bytes',
  watch:
    ({ report }) =>
    (call) => {
      // For data, use the uncompressed size, because the client must parse all of it.
      const isData = isApiCall(call) && /json|xml/.test(call.mimeType);
      const bytes = Math.max(wireBytes(call), isData ? (call.entry.size ?? 0) : 0);
      const isDownload =
        call.received.get('content-disposition')?.startsWith('attachment') ||
        /^(?:video|audio)\/|zip|pdf|octet-stream/.test(call.mimeType);
      if (
        call.status !== 200 ||
        bytes < LARGE_BYTES ||
        isDownload ||
        isCached(call) ||
        isLongLived(call) ||
        call.method === 'HEAD'
      )
        return;
      report(call.endpoint, [call.index], () => ({
        judge: (subjects) => ({
          severity: call.traits.thirdParty ? 'info' : 'warning',
          confidence: 'high',
          title: `${call.endpoint} answered with ${formatBytes(bytes)}`,
          explanation: `Request ${call.index} got ${formatBytes(call.entry.size ?? bytes)} of ${call.mimeType || 'data'}, with a transfer size of ${formatBytes(wireBytes(call))}.${likewise(subjects)}`,
          fix: isData
            ? 'Paginate the results, and send only the fields that are shown.'
            : call.mimeType.startsWith('image/')
              ? 'Resize the image to its displayed size, and use WebP or AVIF.'
              : 'Split it, and load each part when it is needed.',
          saving: timeToLoad(bytes - LARGE_BYTES / 4),
        }),
      }));
    },
};
