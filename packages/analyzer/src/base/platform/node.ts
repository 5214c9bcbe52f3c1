// The few things that the analyzer needs from Node. `browser.ts` has the same exports, and `#platform` chooses one.
import { createHmac, createSecretKey, hash, X509Certificate } from 'node:crypto';
import type { Transform } from 'node:stream';
import zlib from 'node:zlib';

export { isUtf8 } from 'node:buffer';
export { randomBytes, randomInt } from 'node:crypto';
export { default as path } from 'node:path/posix';
export { PassThrough, pipeline, Readable } from 'node:stream';
export { stripVTControlCharacters } from 'node:util';

export const crc32: (text: string) => number = zlib.crc32;

/** Returns the digest with one byte in each character. */
export function sha256(value: string | Buffer): string {
  return hash('sha256', value, 'binary');
}

/** Returns a function that gives a text's HMAC-SHA-256 in hex. */
export function hmacUnder(bytes: Buffer): (text: string) => string {
  const key = createSecretKey(bytes);
  return (text) => createHmac('sha256', key).update(text).digest('hex');
}

export function inflateRaw(bytes: Buffer, maxBytes: number): Buffer {
  return zlib.inflateRawSync(bytes, { maxOutputLength: maxBytes });
}

export function inflateBrotli(bytes: Buffer, maxBytes: number): Buffer {
  return zlib.brotliDecompressSync(bytes, { maxOutputLength: maxBytes });
}

export const DECOMPRESSORS: Record<'gzip' | 'zlib' | 'raw' | 'brotli' | 'file', () => Transform> = {
  gzip: zlib.createGunzip,
  zlib: zlib.createInflate,
  raw: zlib.createInflateRaw,
  brotli: zlib.createBrotliDecompress,
  // A file is gzip or zlib. Z_SYNC_FLUSH returns all the data of a truncated one. The default would drop its last block.
  file: () => zlib.createUnzip({ finishFlush: zlib.constants.Z_SYNC_FLUSH }),
};

/** Throws if the certificate is damaged. */
export function readCertificate(der: Buffer): { fingerprint: string; expires: Date } {
  const { fingerprint256, validTo } = new X509Certificate(der);
  return { fingerprint: fingerprint256, expires: new Date(validTo) };
}
