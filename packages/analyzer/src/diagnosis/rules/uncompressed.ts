import { formatBytes } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import { isTextType } from '../../http/mime.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isCached, isLongLived } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { timeToLoad, wireBytes } from '../transfer-size.ts';

const WORTH_BYTES = 20_000;
const WARN_BYTES = 100_000;
/** The approximate share of a text's size that gzip saves. */
const SHARE_SAVED = 0.7;

export const uncompressed: Rule = {
  name: 'uncompressed',
  summary: 'Large text was sent without compression',
  tier: 5,
  aspect: 'bytes',
  watch({ report, remember }) {
    const hosts = remember<{ largest: Call; bytes: number }>();
    return (call) => {
      const size = call.entry.size ?? 0;
      if (
        call.status !== 200 ||
        size < WORTH_BYTES ||
        call.method === 'HEAD' ||
        !isTextType(call.mimeType) ||
        isCached(call) ||
        isLongLived(call)
      )
        return;
      const stated = Number(call.received.get('content-length')?.replaceAll(',', ''));
      // Some recorders remove Content-Encoding after decoding the body, so check the transferred size too.
      if (
        /gzip|br|zstd|deflate/i.test(call.received.get('content-encoding') ?? '') ||
        Math.min(wireBytes(call), stated || size) < 0.9 * size ||
        call.received.size === 0
      )
        return;
      const host = hosts.get(call.host) ?? hosts.set(call.host, { largest: call, bytes: 0 });
      host.bytes += size;
      if (size > (host.largest.entry.size ?? 0)) host.largest = call;
      report(call.host, [call.index], () => ({
        judge(subjects) {
          const { largest, bytes } = host;
          const wasOffered = /gzip|br|zstd/.test(largest.sent.get('accept-encoding') ?? '');
          return {
            severity: bytes >= WARN_BYTES && !call.traits.thirdParty ? 'warning' : 'info',
            confidence: wasOffered ? 'high' : 'medium',
            title: `${call.host} sent ${formatBytes(bytes)} of text uncompressed`,
            explanation: `Request ${largest.index} (${largest.name}) got ${formatBytes(largest.entry.size ?? 0)} with no Content-Encoding${wasOffered ? ', though the client accepts compression' : ''}.${subjects.length > 1 ? ` So did ${counted(subjects.length - 1, 'other')}.` : ''}`,
            fix: wasOffered
              ? `Turn on gzip or Brotli for ${largest.mimeType}.`
              : 'Make the client send Accept-Encoding, and turn on compression in the server.',
            saving: timeToLoad(SHARE_SAVED * bytes),
          };
        },
      }));
    };
  },
};
