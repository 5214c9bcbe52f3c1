// Decodes the frames of gRPC, gRPC-web and Connect streams. A frame is one byte of flags, four of length, and a message.
import { isUtf8 } from '#platform';
import { inflateMessage } from './inflate.ts';
import { decodeProtobuf } from './protobuf.ts';
import { decodeTrailers } from './trailers.ts';
import {
  type Decoded,
  fixed,
  LOST_BYTE,
  type Member,
  type Reading,
  type Span,
  splicing,
  type Value,
  whole,
  wrapping,
} from './tree.ts';

export const HEADER_LENGTH = 5;
export const FLAGS = { compressed: 0x01, endOfStream: 0x02, trailers: 0x80 } as const;
const KNOWN_FLAGS = FLAGS.compressed | FLAGS.endOfStream | FLAGS.trailers;

function decodeContent(flags: number, bytes: Buffer, isJson: boolean, reading: Reading): Decoded {
  const content = flags & FLAGS.compressed ? inflateMessage(bytes, reading) : bytes;
  if (!content) return whole('bytes', bytes);
  if (flags & FLAGS.trailers) return decodeTrailers(content, reading);
  if (isJson || flags & FLAGS.endOfStream) return whole(isUtf8(content) ? 'json' : 'bytes', content);
  return decodeProtobuf(content, reading);
}

/** Decodes to `{messages, trailers}`. Returns undefined if the bytes do not start with a frame. */
export function decodeFrames(bytes: Buffer, isJson: boolean, reading: Reading): Decoded | undefined {
  const messages: Value[] = [];
  const members: Member[] = [[fixed('messages'), { kind: 'list', items: messages }]];
  const spans: Span[] = [];
  let [start, isPartial] = [0, false];
  while (start + HEADER_LENGTH <= bytes.length && --reading.values >= 0) {
    const flags = reading.isDamaged && bytes[start] === LOST_BYTE ? FLAGS.trailers : bytes.readUInt8(start);
    if (flags & ~KNOWN_FLAGS || bytes.readUInt8(start + 1) >= 0x20) break;
    const from = start + HEADER_LENGTH;
    const isLost = reading.isDamaged && bytes.subarray(start + 1, from).includes(LOST_BYTE);
    const next = isLost ? bytes.length : from + bytes.readUInt32BE(start + 1);
    const end = Math.min(next, bytes.length);
    const content = decodeContent(flags, bytes.subarray(from, end), isJson, reading);
    // Each frame says whether it is compressed. An edited one is not, so that its handles can be searched.
    const isInflated = content.value.kind !== 'bytes';
    const withHeader = (written: Buffer): Buffer => {
      const header = Buffer.alloc(HEADER_LENGTH, isInflated ? flags & ~FLAGS.compressed : flags);
      header.writeUInt32BE(written.length + next - end, 1);
      return Buffer.concat([header, written]);
    };
    spans.push({ start, end, write: wrapping(content.write, withHeader) });
    if (flags & (FLAGS.trailers | FLAGS.endOfStream))
      members.push([fixed(flags & FLAGS.trailers ? 'trailers' : 'end'), content.value]);
    else messages.push(content.value);
    isPartial ||= next > end || content.isPartial === true;
    start = end;
  }
  if (start === 0) return undefined;
  if (start < bytes.length) {
    const rest = whole('bytes', bytes.subarray(start));
    members.push([fixed('unread'), rest.value]);
    spans.push({ start, end: bytes.length, write: rest.write });
  }
  const write = splicing(bytes, spans);
  return { value: { kind: 'map', members }, write, isPartial: isPartial || start < bytes.length };
}
