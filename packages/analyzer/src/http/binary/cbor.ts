// Reads the items of CBOR.

import { encode, Tokenizer, Type } from 'cborg';
import type { Item, ItemFormat } from './items.ts';
import { LOST_BYTE } from './tree.ts';

const OPTIONS = { allowBigInt: true, retainStringBytes: true };
const NAME = /^[a-z_]{2,}(?:[A-Z][a-z]+)*$/;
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

/** Returns whether a name that is a word starts here, and is followed by a few more items. */
function startsMember(bytes: Buffer, start: number): boolean {
  const size = (bytes[start] ?? 0) - 0x60;
  if (size < 2 || size > 23 || !NAME.test(bytes.toString('latin1', start + 1, start + 1 + size))) return false;
  for (let [at, count] = [start, 0]; count < 6; count += 1) {
    const first = bytes[at] ?? LOST_BYTE;
    if (first === LOST_BYTE || first < 0x20 || first === 0x78 || first === 0x79) return at <= bytes.length;
    if (first < 0x60 || first > 0x77) return false;
    at += first - 0x60 + 1;
  }
  return true;
}

/** Guesses the end of a text whose length was lost. It is at the next name, or at the next byte that is not text. */
function guessEnd(bytes: Buffer, start: number, latest: number): number {
  const isEnd = (at: number): boolean =>
    bytes[at] === LOST_BYTE || (at >= Math.max(latest - 255, start + 128) && startsMember(bytes, at));
  let end = start;
  while (end < latest && !isEnd(end)) end += 1;
  return end;
}

export const CBOR: ItemFormat = {
  read: (bytes, at) => (bytes[at] === CHUNKED_BYTES || bytes[at] === CHUNKED_TEXT ? readChunks : readToken)(bytes, at),
  encodeText: (text) => encode(text),
  findDamagedText(bytes, at) {
    // The first byte of a text is ASCII. It has the length, or says that one or two more bytes have it.
    const size = (bytes[at] ?? 0) - 0x60;
    const start = at + 1 + Math.max(size - 23, 0);
    if (size < 1 || size > 25 || start >= bytes.length) return undefined;
    const stated = Math.min(start + (size > 23 ? bytes.readUIntBE(at + 1, size - 23) : size), bytes.length);
    const end = size > 23 && bytes[start - 1] === LOST_BYTE ? guessEnd(bytes, start, stated) : stated;
    return { start, end, encode: (content) => Buffer.from(encode(content.toString())) };
  },
};
