// Decodes protobuf without a schema, as a tree of field numbers. The format does not say whether a sized field is a
// string, a message or bytes, so that is guessed from its content.
import { isUtf8 } from '#platform';
import { isControl, readFields, WIRE, type WireField } from './protobuf-fields.ts';
import {
  type Decoded,
  fixed,
  MAX_DEPTH,
  type Member,
  type Reading,
  type Span,
  splicing,
  type Value,
  whole,
  wrapping,
} from './tree.ts';
import { signedValue, writeVarint } from './varint.ts';

/** Matches a tag and a length that are printable, but are an unlikely start for a word or a token. */
const STARTS_AS_MESSAGE = /^(?:\n|["*:].|.[^\w+/=.~-])/s;
/** Random bytes often parse as a message with huge field numbers, which real schemas rarely have. */
const MAX_USUAL_NUMBER = 2 ** 18;

export function isPlainText(bytes: Buffer): boolean {
  return !bytes.some(isControl) && isUtf8(bytes);
}

/** Shows a fixed-width field as a float if it has a usual size for one, and otherwise as an integer. */
function fixedWidthValue(bytes: Buffer): Value {
  const isWide = bytes.length === 8;
  const float = isWide ? bytes.readDoubleLE(0) : Number(bytes.readFloatLE(0).toPrecision(7));
  if (Math.abs(float) > 1e-9 && Math.abs(float) < 1e15) return fixed(float);
  return fixed(isWide ? (BigInt(bytes.readInt32LE(4)) << 32n) | BigInt(bytes.readUInt32LE(0)) : bytes.readUInt32LE(0));
}

/**
 * Decodes a text that is also a valid message with one field. If only that field's content changes, it was a message
 * after all, and its length is written again.
 */
function ambiguousText(bytes: Buffer): Decoded {
  const { value, write } = whole('text', bytes);
  const withLength = (content: Buffer): Buffer =>
    content.toString('latin1', 0, 11) === `${bytes.toString('latin1', 0, 2)}REDACTED_`
      ? Buffer.concat([bytes.subarray(0, 1), writeVarint(content.length - 2), content.subarray(2)])
      : content;
  return { value, write: wrapping(write, withLength) };
}

function decodeSized(bytes: Buffer, isCutOff: boolean, reading: Reading, depth: number): Decoded {
  const isText = isPlainText(bytes);
  const mayBeMessage = !isText || ((bytes[0] ?? 0) & 7) === WIRE.sized;
  if (bytes.length > 0 && mayBeMessage && depth < MAX_DEPTH) {
    const { fields, end } = readFields(bytes, reading, depth);
    const isValid = isCutOff ? end >= bytes.length : end === bytes.length;
    if (isValid && fields.every(({ number }) => number < MAX_USUAL_NUMBER)) {
      const isMessage = isCutOff ? bytes[0] === 10 : STARTS_AS_MESSAGE.test(bytes.toString('latin1', 0, 2));
      const hasOnlyTexts = fields.every(({ type }) => type === WIRE.sized);
      if (!isText || (isMessage && (hasOnlyTexts || bytes[0] === 10))) return messageOf(bytes, fields, reading, depth);
      if (fields.length === 1 && !isCutOff) return ambiguousText(bytes);
    }
  }
  return whole(isText ? 'text' : 'bytes', bytes);
}

function decodeField(bytes: Buffer, field: WireField, reading: Reading, depth: number, spans: Span[]): Value {
  const { type, afterTag, start, end, next } = field;
  const content = bytes.subarray(start, end);
  if (type === WIRE.varint) return fixed(signedValue(content));
  if (type === WIRE.fixed32 || type === WIRE.fixed64) return fixedWidthValue(content);
  if (type === WIRE.group) {
    const group = decodeProtobuf(content, reading, depth + 1);
    spans.push({ start, end, write: group.write });
    return group.value;
  }
  const missing = next - end;
  const { value, write } = decodeSized(content, missing > 0, reading, depth + 1);
  const withLength = (written: Buffer): Buffer => Buffer.concat([writeVarint(written.length + missing), written]);
  spans.push({ start: afterTag, end, write: wrapping(write, withLength) });
  return value;
}

function messageOf(bytes: Buffer, fields: readonly WireField[], reading: Reading, depth: number): Decoded {
  const spans: Span[] = [];
  const byNumber = new Map<number, Value[]>();
  for (const field of fields) {
    const items = byNumber.get(field.number) ?? [];
    items.push(decodeField(bytes, field, reading, depth, spans));
    byNumber.set(field.number, items);
  }
  const members = Array.from(
    byNumber,
    ([number, items]): Member => [fixed(String(number)), (items.length === 1 && items[0]) || { kind: 'list', items }],
  );
  const end = fields.at(-1)?.next ?? 0;
  if (end < bytes.length) {
    const rest = whole('bytes', bytes.subarray(end));
    members.push([fixed('unread'), rest.value]);
    spans.push({ start: end, end: bytes.length, write: rest.write });
  }
  return { value: { kind: 'message', members }, write: splicing(bytes, spans), isPartial: end !== bytes.length };
}

/** Decodes a message. Whatever follows its last valid field is kept as bytes, under the name `unread`. */
export function decodeProtobuf(bytes: Buffer, reading: Reading, depth = 0): Decoded {
  return messageOf(bytes, readFields(bytes, reading, depth).fields, reading, depth);
}
