// Decodes protobuf without a schema, as a tree of field numbers. The format does not say whether a sized field is a
// string, a message or bytes, so that is guessed from its content.
import { isUtf8 } from '#platform';
import { isControl, readFields, WIRE, type WireField } from './protobuf-fields.ts';
import {
  type Decoded,
  type Edits,
  fixed,
  MAX_DEPTH,
  type Member,
  type Reading,
  type Value,
  type Writer,
  whole,
  wrapping,
} from './tree.ts';
import { readVarint, signedValue, writeVarint } from './varint.ts';

/** Matches a tag and a length that are printable, but are an unlikely start for a word or a token. */
const STARTS_AS_MESSAGE = /^(?:\n|["*:].|.[^\w+/=.~-])/s;
/** Random bytes often parse as a message with huge field numbers, which real schemas rarely have. */
const MAX_USUAL_NUMBER = 2 ** 18;

/** The names of the usual field numbers are shared, because a dense body repeats them many thousands of times. */
const NAMES = Array.from({ length: 128 }, (_, number) => fixed(String(number)));

/** The content of a field, which redaction may change. */
interface Content {
  readonly field: WireField;
  readonly write: Writer;
}

export function isPlainText(bytes: Buffer): boolean {
  let isAscii = true;
  for (let at = 0; at < bytes.length; at += 1) {
    const byte = bytes[at] ?? 0;
    if (isControl(byte)) return false;
    isAscii &&= byte < 0x80;
  }
  return isAscii || isUtf8(bytes);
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

function decodeField(bytes: Buffer, field: WireField, reading: Reading, depth: number, contents: Content[]): Value {
  const { type, start, end, next } = field;
  if (type === WIRE.varint && end - start <= 7) return { kind: 'fixed', json: String(readVarint(bytes, start)?.value) };
  const content = bytes.subarray(start, end);
  if (type === WIRE.varint) return fixed(signedValue(content));
  if (type === WIRE.fixed32 || type === WIRE.fixed64) return fixedWidthValue(content);
  const { value, write } =
    type === WIRE.group
      ? decodeProtobuf(content, reading, depth + 1)
      : decodeSized(content, next > end, reading, depth + 1);
  contents.push({ field, write });
  return value;
}

/** Copies a message, except for the fields that change. Returns undefined if none does. */
function rewrite(bytes: Buffer, contents: readonly Content[], edits: Edits): Buffer | undefined {
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const { field, write } of contents) {
    const written = write(edits);
    if (!written) continue;
    pieces.push(bytes.subarray(copied, field.afterTag));
    // A field that is cut off still claims the bytes that it lacks.
    if (field.type === WIRE.sized) pieces.push(writeVarint(written.length + field.next - field.end));
    pieces.push(written);
    copied = field.end;
  }
  return pieces.length === 0 ? undefined : Buffer.concat([...pieces, bytes.subarray(copied)]);
}

/** Returns one member for each field number, with a list if the number repeats. */
function membersOf(fields: readonly WireField[], decode: (field: WireField) => Value): Member[] {
  const nameOf = (number: number): Value => NAMES[number] ?? fixed(String(number));
  if (fields.every(({ number }, at) => at === 0 || number > (fields[at - 1]?.number ?? 0)))
    return fields.map((field) => [nameOf(field.number), decode(field)]);
  const byNumber = new Map<number, Value[]>();
  for (const field of fields) {
    const items = byNumber.get(field.number) ?? [];
    items.push(decode(field));
    byNumber.set(field.number, items);
  }
  return Array.from(byNumber, ([number, items]) => [
    nameOf(number),
    (items.length === 1 && items[0]) || { kind: 'list', items },
  ]);
}

/** This is a function of its own so that the writer keeps nothing else of the decoding in memory. */
function writerOf(bytes: Buffer, contents: readonly Content[]): Writer {
  return (edits) => rewrite(bytes, contents, edits);
}

function messageOf(bytes: Buffer, fields: readonly WireField[], reading: Reading, depth: number): Decoded {
  const contents: Content[] = [];
  const members = membersOf(fields, (field) => decodeField(bytes, field, reading, depth, contents));
  const end = fields.at(-1)?.next ?? 0;
  if (end < bytes.length) {
    const { value, write } = whole('bytes', bytes.subarray(end));
    members.push([fixed('unread'), value]);
    // Like a group, the rest has no length to write again.
    const field = { number: 0, type: WIRE.group, afterTag: end, start: end, end: bytes.length, next: bytes.length };
    contents.push({ field, write });
  }
  // A copy has no spare capacity, which is most of a short list's size.
  const write = writerOf(bytes, contents.slice());
  return { value: { kind: 'message', members }, write, isPartial: end !== bytes.length };
}

/** Decodes a message. Whatever follows its last valid field is kept as bytes, under the name `unread`. */
export function decodeProtobuf(bytes: Buffer, reading: Reading, depth = 0): Decoded {
  return messageOf(bytes, readFields(bytes, reading, depth).fields, reading, depth);
}
