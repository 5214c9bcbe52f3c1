// GET /small.js → 200
// GET /large.js → 200, and then net::ERR_CONTENT_LENGTH_MISMATCH

import { formatBytes, inlineCode } from '../../base/format.ts';
import { isEventStream, isTextType } from '../../http/mime.ts';
import { STILL_COMPRESSED } from '../../http/still-compressed.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const CUT = /LENGTH_MISMATCH|INCOMPLETE_CHUNKED|PARTIAL_TRANSFER/;
/** These errors mean that a body was cut only if the response had begun. */
const DROPPED = /HTTP2_PROTOCOL_ERROR|QUIC_PROTOCOL_ERROR|CONNECTION_(?:RESET|CLOSED)|ECONNRESET/;
const UNDECODABLE = /CONTENT_DECODING|INVALID_CONTENT_ENCODING/;

function isCompressedTwice({ source, body, mimeType }: DiagnosisEntry): boolean {
  // A browser that exports the gzip stream as text keeps its first byte, which is a control character.
  return source.extras?.[STILL_COMPRESSED] === true || (body.startsWith('\x1f') && isTextType(mimeType));
}

/** A proxy holds a smaller response than this in memory. */
const MEMORY_BUFFER = 4096;

export const brokenResponse: Rule<'journey' | 'responders' | 'contrast'> = {
  name: 'broken-response',
  summary: 'A response was cut short, compressed twice, or labelled with the wrong encoding',
  specificity: 'underlying',
  complaints: 'garbled garbage gibberish incomplete corrupt download half',
  watch:
    ({ history, journey, responders, contrast, claim }) =>
    (entry) => {
      const error = entry.source.error ?? '';
      if (entry.status >= 400) return;
      const isTwice = isCompressedTwice(entry);
      if (UNDECODABLE.test(error) || isTwice)
        return claim(`${entry.origin} encoding ${isTwice}`, ({ subject, indexes }) => {
          const declared = subject.received.get('content-encoding');
          const header = declared ? inlineCode(`Content-Encoding: ${declared}`) : 'no Content-Encoding';
          return {
            severity: severityOf(subject),
            confidence: 'high',
            title:
              isTwice && declared
                ? `Responses from ${subject.host} are compressed twice`
                : `The Content-Encoding of responses from ${subject.host} does not match their body`,
            explanation: `${describeRequest(subject)} ${isTwice ? `has ${header}, but its body was still gzip data after the browser had decoded it` : `failed with ${inlineCode(subject.source.error ?? '')}: the body is not compressed in the way that ${declared ? header : 'its Content-Encoding'} says`}. A proxy compressed it again or decompressed it, or removed or added that header.${describeOthers(indexes)}`,
            fix: 'Compress in one place only, either the application or the proxy, and make the proxy pass Content-Encoding on unchanged.',
          };
        });
      const isCut = CUT.test(error) || DROPPED.test(error) || journey.failure?.invalidJson?.where === 'inside';
      if (!isCut || entry.traits.websocket || isEventStream(entry.mimeType)) return;
      claim(`${entry.origin} cut`, ({ subject, entries, indexes }) => {
        if (!entries.some(({ status, source }) => status > 0 || CUT.test(source.error ?? ''))) return undefined;
        const sizeOf = ({ received, source }: DiagnosisEntry): number =>
          Number(received.get('content-length')) || source.size || 0;
        const whole = contrast.successesAt(subject.origin).map(sizeOf);
        const declared = entries.map(({ received }) => Number(received.get('content-length'))).filter(Boolean);
        const isOnlyLarge =
          whole.length > 0 &&
          (declared.length > 0 ? Math.min(...declared) > Math.max(MEMORY_BUFFER, ...whole) : indexes.length > 1);
        return {
          severity: severityOf(subject, history.wereRetriedSuccessfully(indexes)),
          confidence: isOnlyLarge && declared.length > 1 ? 'high' : 'medium',
          title: `${isOnlyLarge ? 'Large responses' : 'Responses'} from ${subject.host} are cut short`,
          explanation: `${describeRequest(subject)} began with ${subject.status || 'a response'}, but its body was truncated ${subject.source.error ? `(${inlineCode(subject.source.error)})` : 'in the middle of its JSON'}.${isOnlyLarge ? ` Responses of up to ${formatBytes(Math.max(...whole))} arrived whole. That points to a proxy that cannot spill a large response from its memory buffers to disk.` : ' A proxy or the backend closed the connection before the end, or the Content-Length is wrong.'}${describeOthers(indexes)}`,
          fix: `Check that the proxy's temporary folder is writable and its disk is not full, and read its error log.${responders.advise(subject, 'buffering')}`,
          alternatives: [
            {
              cause: 'The backend crashes while it sends the response, or declares a wrong Content-Length.',
              check: 'Fetch the same URL from the backend directly.',
            },
          ],
        };
      });
    },
};
