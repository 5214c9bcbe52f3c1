// Reads the message that a Connect call carries in its URL.
import { type DecodedBody, decodeAs } from './binary/decode.ts';
import { type BinaryFormat, PROTOBUF } from './binary/formats.ts';
import { inflateMessage } from './binary/inflate.ts';
import { newReading, whole } from './binary/tree.ts';

const JSON_MESSAGE: BinaryFormat = { name: 'JSON', hasNames: true, decode: (bytes) => whole('json', bytes) };

/** Returns the message that Connect puts into the query of a GET in base64, together with its text in the URL. */
export function messageInQuery(url: string): { written: string; decoded: DecodedBody } | undefined {
  if (!url.includes('base64=1')) return undefined;
  const written = /[?&]message=((?:[\w-]|%3D|=)+)(?:&|#|$)/i.exec(url)?.[1];
  if (!written || written.includes('REDACTED_')) return undefined;
  const sent = Buffer.from(written.replace(/%3D/gi, ''), 'base64');
  const bytes = (/[?&]compression=/.test(url) && inflateMessage(sent, newReading(sent.length))) || sent;
  const decoded = decodeAs({ state: 'binary', bytes }, /[?&]encoding=json/.test(url) ? JSON_MESSAGE : PROTOBUF);
  return decoded && { written, decoded };
}
