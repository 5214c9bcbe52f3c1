// Splits a protobuf message into its fields, without looking inside them. Libraries need a schema for this, or do not
// say where a field is.
import { LOST_BYTE, MAX_DEPTH, type Reading } from './tree.ts';
import { readVarint } from './varint.ts';

export const WIRE = { varint: 0, fixed64: 1, sized: 2, group: 3, groupEnd: 4, fixed32: 5 } as const;
const MAX_FIELD_NUMBER = 2 ** 29 - 1;
const MAX_LENGTH = 2 ** 31;

export interface WireField {
  readonly number: number;
  readonly type: number;
  /** The position after the tag, where a sized field has its length. */
  readonly afterTag: number;
  /** `start` and `end` enclose the content. */
  readonly start: number;
  readonly end: number;
  /** The position of the next field. It is past the end of the bytes if this field is cut off. */
  readonly next: number;
}

export const isControl = (byte: number): boolean => byte < 0x20 && byte !== 9 && byte !== 10 && byte !== 13;

/**
 * Guesses where a field ends when the low seven bits of its length were lost. It is where its text ends, or else where
 * the message ends.
 */
function guessEnd(bytes: Buffer, start: number, longest: number): number {
  const [earliest, latest] = [start + longest - 127, Math.min(start + longest, bytes.length)];
  let end = start;
  while (end < latest && (bytes[end] ?? 0) >= 0x20) end += 1;
  return end >= earliest ? end : Math.max(latest, earliest);
}

function readField(bytes: Buffer, at: number, reading: Reading, depth: number): WireField | undefined {
  const tag = readVarint(bytes, at);
  if (!tag || --reading.values < 0) return undefined;
  const [number, type, afterTag] = [Math.floor(tag.value / 8), tag.value % 8, tag.end];
  if (number < 1 || number > MAX_FIELD_NUMBER) return undefined;
  const field = (start: number, end: number, next = end): WireField => ({ number, type, afterTag, start, end, next });
  if (type === WIRE.groupEnd) return field(afterTag, afterTag);
  if (type === WIRE.fixed32 || type === WIRE.fixed64) {
    const end = afterTag + (type === WIRE.fixed32 ? 4 : 8);
    return end <= bytes.length ? field(afterTag, end) : undefined;
  }
  if (type === WIRE.group) {
    for (let end = afterTag; depth < MAX_DEPTH; ) {
      const inner = readField(bytes, end, reading, depth + 1);
      if (!inner) break;
      if (inner.type === WIRE.groupEnd) return inner.number === number ? field(afterTag, end, inner.next) : undefined;
      end = inner.next;
    }
    return undefined;
  }
  const varint = readVarint(bytes, afterTag);
  if (varint && type === WIRE.varint) return field(afterTag, varint.end);
  if (!varint || type !== WIRE.sized || varint.value > MAX_LENGTH) return undefined;
  const isLost = reading.isDamaged && bytes[afterTag] === LOST_BYTE;
  const next = isLost ? guessEnd(bytes, varint.end, varint.value) : varint.end + varint.value;
  return field(varint.end, Math.min(next, bytes.length), next);
}

/** Returns the fields up to the first one that is not valid. The message is whole if `end` equals its length. */
export function readFields(bytes: Buffer, reading: Reading, depth: number): { fields: WireField[]; end: number } {
  const fields: WireField[] = [];
  let end = 0;
  while (end < bytes.length) {
    const field = readField(bytes, end, reading, depth);
    if (!field || field.type === WIRE.groupEnd) break;
    fields.push(field);
    end = field.next;
  }
  return { fields, end };
}
