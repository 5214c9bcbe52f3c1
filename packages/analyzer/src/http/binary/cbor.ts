// Reads the items of CBOR.
import { encode, Tokenizer, Type } from 'cborg';
import type { Item, ItemFormat } from './items.ts';

const OPTIONS = { allowBigInt: true, retainStringBytes: true };
const [CHUNKED_BYTES, CHUNKED_TEXT, BREAK] = [0x5f, 0x7f, 0xff];

function stringItem(content: Buffer, isText: boolean, end: number): Item {
  return { type: 'string', content, end, encode: (edited) => encode(isText ? edited.toString() : edited) };
}

function readToken(bytes: Buffer, at: number): Item {
  const tokens = new Tokenizer(bytes.subarray(at), OPTIONS);
  const token = tokens.next();
  const [{ type }, end] = [token, at + tokens.pos()];
  if (type === Type.array || type === Type.map)
    return { type: type === Type.map ? 'map' : 'list', count: Number(token.value), end };
  if (type === Type.tag || type === Type.break) return { type: type === Type.tag ? 'tag' : 'break', end };
  if (type === Type.string || type === Type.bytes)
    return stringItem(Buffer.from(token.byteValue ?? (token.value as Uint8Array)), type === Type.string, end);
  return { type: 'scalar', value: (token.value as number | bigint | boolean | null | undefined) ?? null, end };
}

/** Joins a string that is written in chunks, which the library refuses. */
function readChunks(bytes: Buffer, start: number): Item {
  const chunks: Buffer[] = [];
  let at = start + 1;
  while (bytes[at] !== BREAK) {
    const chunk = readToken(bytes, at);
    if (chunk.type !== 'string' || chunks.length > 2 ** 16) throw new RangeError('The chunks are not a string.');
    chunks.push(chunk.content);
    at = chunk.end;
  }
  return stringItem(Buffer.concat(chunks), bytes[start] === CHUNKED_TEXT, at + 1);
}

export const CBOR: ItemFormat = {
  read: (bytes, at) => (bytes[at] === CHUNKED_BYTES || bytes[at] === CHUNKED_TEXT ? readChunks : readToken)(bytes, at),
  encodeText: (text) => encode(text),
};
