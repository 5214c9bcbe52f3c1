// Decodes a series of messages that each follow their length as a varint. SignalR and protobuf's `writeDelimitedTo`
// write this.
import { type Decoded, type Reading, type Span, splicing, type Value, wrapping } from './tree.ts';
import { readVarint, writeVarint } from './varint.ts';

/** Returns undefined unless the lengths add up and `decode` accepts every message. */
export function decodeDelimited(
  bytes: Buffer,
  reading: Reading,
  decode: (message: Buffer) => Decoded | undefined,
): Decoded | undefined {
  const items: Value[] = [];
  const spans: Span[] = [];
  const withLength = (message: Buffer): Buffer => Buffer.concat([writeVarint(message.length), message]);
  for (let start = 0; start < bytes.length; ) {
    const length = readVarint(bytes, start);
    if (!length?.value || length.end + length.value > bytes.length || --reading.values < 0) return undefined;
    const end = length.end + length.value;
    const message = decode(bytes.subarray(length.end, end));
    if (!message || message.isPartial) return undefined;
    items.push(message.value);
    spans.push({ start, end, write: wrapping(message.write, withLength) });
    start = end;
  }
  return { value: { kind: 'list', items }, write: splicing(bytes, spans) };
}
