// Decompresses bodies that the exporter left compressed, because they cannot be redacted otherwise.
import type { Transform } from 'node:stream';
import { Decompress } from 'fzstd';
import { DECOMPRESSORS } from '#platform';
import { isZstd, zstdWindow } from '../../../base/zstd.ts';
import { isGzip, isZlib } from '../../file/compression.ts';

export interface Inflated {
  readonly chunks: Uint8Array[];
  length: number;
  outcome: 'whole' | 'damaged' | 'too large';
}

// The size of each write when retrying a damaged body. A decoder loses the output of the write that fails, so small
// writes recover more.
const PIECE_BYTES = 256;

function inflateStream(decoder: Transform, pieces: Iterable<Buffer>, maxBytes: number): Promise<Inflated> {
  const inflated: Inflated = { chunks: [], length: 0, outcome: 'damaged' };
  return new Promise((resolve) => {
    decoder.on('data', (chunk: Buffer) => {
      inflated.chunks.push(chunk);
      inflated.length += chunk.length;
      if (inflated.length <= maxBytes) return;
      inflated.outcome = 'too large';
      decoder.destroy();
    });
    decoder.on('end', () => {
      if (inflated.outcome === 'damaged') inflated.outcome = 'whole';
    });
    decoder.on('error', () => resolve(inflated)).on('close', () => resolve(inflated));
    for (const piece of pieces) decoder.write(piece);
    decoder.end();
  });
}

function* piecesOf(bytes: Buffer, size: number): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function inflateWith(create: () => Transform, bytes: Buffer, maxBytes: number): Promise<Inflated> {
  const inflated = await inflateStream(create(), [bytes], maxBytes);
  if (inflated.outcome !== 'damaged') return inflated;
  return inflateStream(create(), piecesOf(bytes, Math.min(PIECE_BYTES, Math.ceil(bytes.length / 64))), maxBytes);
}

function inflateZstd(bytes: Buffer, maxBytes: number): Inflated {
  const inflated: Inflated = { chunks: [], length: 0, outcome: 'whole' };
  if (zstdWindow(bytes) > 4 * maxBytes) return { ...inflated, outcome: 'too large' };
  const decoder = new Decompress((chunk) => {
    inflated.chunks.push(chunk);
    inflated.length += chunk.length;
    if (inflated.length > maxBytes) throw new RangeError('too large');
  });
  try {
    decoder.push(bytes, true);
  } catch {
    inflated.outcome = inflated.length > maxBytes ? 'too large' : 'damaged';
  }
  return inflated;
}

/**
 * Decompresses a body, or returns undefined if it is not compressed. The format is detected by magic bytes, because
 * exporters usually keep Content-Encoding on a decoded body. Brotli and raw deflate have no magic bytes, so for them
 * `label`, the header's value, decides.
 */
export async function inflate(bytes: Buffer, label: string, maxBytes: number): Promise<Inflated | undefined> {
  if (isGzip(bytes)) return inflateWith(DECOMPRESSORS.gzip, bytes, maxBytes);
  if (isZstd(bytes)) return inflateZstd(bytes, maxBytes);
  const guesses = [
    isZlib(bytes) && DECOMPRESSORS.zlib,
    /\bbr\b/i.test(label) && DECOMPRESSORS.brotli,
    /deflate/i.test(label) && DECOMPRESSORS.raw,
  ];
  for (const create of guesses) {
    const inflated = create && (await inflateWith(create, bytes, maxBytes));
    // Uncompressed bytes can look like the start of a compressed stream. The output is then much shorter than the
    // input.
    if (inflated && inflated.length > (inflated.outcome === 'whole' ? bytes.length / 8 : bytes.length / 2))
      return inflated;
  }
  return undefined;
}
