import { formatBytes } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import { isTextType } from '../../http/mime.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isCached, isLongLived } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { deservesWarning } from '../severity.ts';
import { timeToLoad, wireBytes } from '../transfer-size.ts';

const MIN_BYTES = 20_000;
const WARN_BYTES = 100_000;
/** The approximate share of a text's size that gzip saves. */
const SHARE_SAVED = 0.7;

export const uncompressed: Rule = {
  name: 'uncompressed',
  summary: 'Large text was sent without compression',
  specificity: 'advice',
  overrides: ['large-response'],
  aspect: 'bytes',
  watch({ report, createMap }) {
    const hosts = createMap<{ largest: DiagnosisEntry; bytes: number }>();
    return (entry) => {
      const size = entry.source.size ?? 0;
      if (
        entry.status !== 200 ||
        size < MIN_BYTES ||
        entry.method === 'HEAD' ||
        !isTextType(entry.mimeType) ||
        isCached(entry) ||
        isLongLived(entry)
      )
        return;
      const stated = Number(entry.received.get('content-length')?.replaceAll(',', ''));
      // Some recorders remove Content-Encoding after decoding the body, so check the transferred size too.
      if (
        /gzip|br|zstd|deflate/i.test(entry.received.get('content-encoding') ?? '') ||
        Math.min(wireBytes(entry), stated || size) < 0.9 * size ||
        entry.received.size === 0
      )
        return;
      const host = hosts.get(entry.host) ?? hosts.set(entry.host, { largest: entry, bytes: 0 });
      host.bytes += size;
      if (size > (host.largest.source.size ?? 0)) host.largest = entry;
      report(entry.host, [entry.index], () => ({
        judge(subjects) {
          const { largest, bytes } = host;
          const wasOffered = /gzip|br|zstd/.test(largest.sent.get('accept-encoding') ?? '');
          return {
            severity: bytes >= WARN_BYTES && deservesWarning(entry) ? 'warning' : 'info',
            confidence: wasOffered ? 'high' : 'medium',
            title: `${entry.host} sent ${formatBytes(bytes)} of text uncompressed`,
            explanation: `Request ${largest.index} (${largest.name}) got ${formatBytes(largest.source.size ?? 0)} with no Content-Encoding${wasOffered ? ', though the client accepts compression' : ''}.${subjects.length > 1 ? ` So did ${counted(subjects.length - 1, 'other')}.` : ''}`,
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
