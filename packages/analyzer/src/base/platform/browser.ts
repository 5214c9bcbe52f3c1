// What `node.ts` exports, made from libraries. The bundler must resolve `node:stream` to readable-stream.
import { Transform } from 'node:stream';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { decompress as decompressBrotli } from 'brotli/decompress';
import checksums from 'crc-32';
import { Decompress, Gunzip, Inflate, inflateSync, Unzlib } from 'fflate';
import type * as Node from './node.ts';

export { PassThrough, pipeline, Readable } from 'node:stream';
export { posix as path } from 'pathe';
export { default as stripVTControlCharacters } from 'strip-ansi';

const strictText = new TextDecoder('utf-8', { fatal: true });
/** Matches a certificate's validity, which is two times that each follow a tag and a length, and captures the second. */
const VALIDITY = /\p{Cc}{2}\d{12,14}Z\p{Cc}{2}(\d\d)?(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z/u;

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    strictText.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export const crc32: typeof Node.crc32 = (text) => checksums.str(text) >>> 0;
export const randomBytes = (length: number): Buffer => crypto.getRandomValues(Buffer.alloc(length));
export const randomInt = (limit: number): number => randomBytes(6).readUIntLE(0, 6) % limit;
export const sha256: typeof Node.sha256 = (value) => String.fromCharCode(...digest(Buffer.from(value)));
export const hmacUnder: typeof Node.hmacUnder = (key) => (text) => bytesToHex(hmac(digest, key, Buffer.from(text)));

export const inflateRaw: typeof Node.inflateRaw = (bytes, maxBytes) => {
  const inflated = inflateSync(bytes, { out: new Uint8Array(maxBytes + 1) });
  if (inflated.length > maxBytes) throw new RangeError('The data is too large.');
  return Buffer.from(inflated);
};

/** The library cannot stop at a size, so the caller must check the result's length. */
export const inflateBrotli: typeof Node.inflateBrotli = (bytes) => Buffer.from(decompressBrotli(bytes));

/** Deflate packs at most 1,032 bytes into one, so a piece of this size gives at most 17 MB. */
const PIECE_BYTES = 2 ** 14;

function attempt(work: () => void, done: (error?: Error) => void): void {
  try {
    work();
  } catch (error) {
    return done(error instanceof Error ? error : new Error('The compressed data is damaged.'));
  }
  done();
}

function streamOf(
  Decoder: typeof Inflate | typeof Gunzip | typeof Unzlib | typeof Decompress,
  mayBeCut = false,
): Transform {
  const decoder = new Decoder();
  const stream = new Transform({
    transform: (chunk: Buffer, _encoding, done) =>
      attempt(() => {
        for (let at = 0; at < chunk.length; at += PIECE_BYTES) decoder.push(chunk.subarray(at, at + PIECE_BYTES));
      }, done),
    flush: (done) => attempt(() => mayBeCut || decoder.push(new Uint8Array(), true), done),
  });
  decoder.ondata = (bytes) => bytes.length > 0 && stream.push(Buffer.from(bytes));
  return stream;
}

function brotliStream(): Transform {
  const chunks: Buffer[] = [];
  const stream = new Transform({
    transform: (chunk: Buffer, _encoding, done) => attempt(() => chunks.push(chunk), done),
    flush: (done) => attempt(() => stream.push(Buffer.from(decompressBrotli(Buffer.concat(chunks)))), done),
  });
  return stream;
}

export const DECOMPRESSORS: typeof Node.DECOMPRESSORS = {
  gzip: () => streamOf(Gunzip),
  zlib: () => streamOf(Unzlib),
  raw: () => streamOf(Inflate),
  brotli: brotliStream,
  file: () => streamOf(Decompress, true),
};

export const readCertificate: typeof Node.readCertificate = (der) => {
  const [, century, year = '', month, day, hour, minute, second] = VALIDITY.exec(der.toString('latin1')) ?? [];
  if (!year) throw new Error('The certificate is damaged.');
  return {
    fingerprint: bytesToHex(digest(der))
      .toUpperCase()
      .replace(/..(?=.)/g, '$&:'),
    expires: new Date(`${century ?? (year < '50' ? '20' : '19')}${year}-${month}-${day}T${hour}:${minute}:${second}Z`),
  };
};
