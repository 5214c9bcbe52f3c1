// Reads the items of MessagePack. The library decodes and encodes values, but does not say where they are, so the sizes
// are read here.

import { Decoder, decodeTimestampExtension, ExtData, encode } from '@msgpack/msgpack';
import type { Item, ItemFormat } from './items.ts';
import { LOST_BYTE } from './tree.ts';

type Sized = 'text' | 'bytes' | 'extension' | 'list' | 'map';

const scalars = new Decoder({ useBigInt64: true });
const TIMESTAMP = -1;
/** For each first byte that a length or count follows: what it starts, and how many bytes that number has. */
const SIZED: Partial<Record<number, [Sized, number]>> = {
  196: ['bytes', 1],
  197: ['bytes', 2],
  198: ['bytes', 4],
  199: ['extension', 1],
  200: ['extension', 2],
  201: ['extension', 4],
  217: ['text', 1],
  218: ['text', 2],
  219: ['text', 4],
  220: ['list', 2],
  221: ['list', 4],
  222: ['map', 2],
  223: ['map', 4],
};
/** The sizes of the floats and integers, whose first bytes are 0xca to 0xd3. */
const NUMBER_SIZES = [4, 8, 1, 2, 4, 8, 1, 2, 4, 8];

function sized(type: Sized, bytes: Buffer, start: number, size: number): Item {
  if (type === 'list' || type === 'map') return { type, count: size, end: start };
  const end = start + size + (type === 'extension' ? 1 : 0);
  const content = bytes.subarray(end - size, end);
  if (type !== 'extension')
    return { type: 'string', content, end, encode: (edited) => encode(type === 'text' ? edited.toString() : edited) };
  const extension = bytes.readInt8(start);
  if (extension === TIMESTAMP) return { type: 'scalar', value: decodeTimestampExtension(content).toISOString(), end };
  return { type: 'string', content, end, encode: (edited) => encode(new ExtData(extension, edited)) };
}

/** The header of a string of 128 to 191 bytes is by chance a valid character, so it survives in a damaged body. */
function startsLongText(bytes: Buffer, at: number): boolean {
  return bytes[at] === 0xd9 && /^[ -~]{128}/.test(bytes.toString('latin1', at + 2, at + 130));
}

export const MESSAGEPACK: ItemFormat = {
  read(bytes, at) {
    const first = bytes.readUInt8(at);
    if (first >= 0x80 && first < 0xa0) return sized(first < 0x90 ? 'map' : 'list', bytes, at + 1, first & 0x0f);
    if (first >= 0xa0 && first < 0xc0) return sized('text', bytes, at + 1, first & 0x1f);
    if (first >= 0xd4 && first <= 0xd8) return sized('extension', bytes, at + 1, 2 ** (first - 0xd4));
    const [type, width = 0] = SIZED[first] ?? [];
    if (type) return sized(type, bytes, at + 1 + width, bytes.readUIntBE(at + 1, width));
    const end = at + 1 + (NUMBER_SIZES[first - 0xca] ?? 0);
    // The remaining first bytes start only these types.
    return { type: 'scalar', value: scalars.decode(bytes.subarray(at, end)) as number | bigint | boolean | null, end };
  },
  encodeText: (text) => encode(text),
  findDamagedText(bytes, at) {
    if (bytes[at] !== LOST_BYTE && !startsLongText(bytes, at)) return undefined;
    let end = at + 1;
    while ((bytes[end] ?? 0) >= 0x20 && bytes[end] !== LOST_BYTE && !startsLongText(bytes, end)) end += 1;
    // A string of 32 bytes or more has its length in a second byte, which may have survived.
    const start = bytes[at + 1] === end - at - 2 ? at + 2 : at + 1;
    return start < end
      ? { start, end, encode: (content) => Buffer.concat([Buffer.of(LOST_BYTE), content]) }
      : undefined;
  },
};
