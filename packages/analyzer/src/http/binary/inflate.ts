// Decompresses one message of a gRPC or Connect call. Its first bytes tell the algorithm, because an exporter may leave
// out the header that names it.
import { Decompress } from 'fflate';
import { Decompress as DecompressZstd } from 'fzstd';
import { inflateBrotli } from '#platform';
import { isZstd, zstdWindow } from '../../base/zstd.ts';
import type { Reading } from './tree.ts';

/** Deflate packs at most 1,032 bytes into one, so a piece of this size gives about 4 MB at most. */
const PIECE_BYTES = 2 ** 12;
/** Starting a decompressor costs about as much as decoding this many values. */
const START_COST = 10;
/** Allocating this many bytes of a zstd window costs about as much as decoding one value. */
const WINDOW_BYTES_PER_VALUE = 2 ** 13;
const LARGEST_WINDOW = 2 ** 25;

function pushAll(bytes: Buffer, reading: Reading, take: (chunk: Uint8Array) => void): void {
  const isZlib = bytes[0] === 0x78 && bytes.readUInt16BE(0) % 31 === 0;
  if (isZlib || bytes.readUInt16BE(0) === 0x1f8b) {
    const decoder = new Decompress(take);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) decoder.push(bytes.subarray(at, at + PIECE_BYTES));
  } else if (isZstd(bytes)) {
    if (zstdWindow(bytes) > LARGEST_WINDOW) return;
    reading.values -= zstdWindow(bytes) / WINDOW_BYTES_PER_VALUE;
    new DecompressZstd(take).push(bytes, true);
  } else take(inflateBrotli(bytes, reading.inflatedBytes + 1));
}

/** Returns as much as can be decompressed. Returns undefined if that is nothing, or more than the allowance. */
export function inflateMessage(bytes: Buffer, reading: Reading): Buffer | undefined {
  if (bytes.length < 3 || reading.inflatedBytes < 0) return undefined;
  reading.values -= START_COST;
  const chunks: Buffer[] = [];
  try {
    pushAll(bytes, reading, (chunk) => {
      reading.inflatedBytes -= chunk.length;
      if (reading.inflatedBytes < 0) throw new RangeError('The message is too large.');
      chunks.push(Buffer.from(chunk));
    });
  } catch {
    // The part before the damage can still contain a secret. A failed attempt may have done much work without
    // reporting it, so it costs half of the allowance.
    if (chunks.every(({ length }) => length === 0)) {
      reading.inflatedBytes = Math.floor(reading.inflatedBytes / 2);
      return undefined;
    }
  }
  return reading.inflatedBytes >= 0 && chunks.length > 0 ? Buffer.concat(chunks) : undefined;
}
