import { pipeline, type Readable } from 'node:stream';
import zlib from 'node:zlib';
import { refusalOfBytes } from './refusals.ts';
import { type Source, streamOf } from './source.ts';
import { openZip } from './zip.ts';

/** The contents of an uploaded file, after any gzip or zip wrapping is removed. */
export interface Container {
  readonly compressed: boolean;
  openText(): Promise<Readable>;
  /**
   * Reads a body that is stored as a separate file next to the HAR. It looks only inside the upload, never on the disk.
   */
  attachment(name: string, maxBytes: number): Promise<Buffer | 'too large' | undefined>;
}

export function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function isZlib(bytes: Buffer): boolean {
  return bytes.length > 2 && bytes[0] === 0x78 && bytes.readUInt16BE(0) % 31 === 0 && (bytes.readUInt8(1) & 0x20) === 0;
}

/** Opens a file. Its format is detected by magic bytes, because file names and content types are often wrong. */
export async function openContainer(source: Source): Promise<Container> {
  const head = Buffer.concat(await streamOf(source, 0, Math.min(source.size, 12)).toArray());
  const refusal = refusalOfBytes(head);
  if (refusal) throw refusal;
  if (/^504b(0304|0506)/.test(head.toString('hex'))) return openZip(source);

  const compressed = isGzip(head) || isZlib(head);
  // Z_SYNC_FLUSH returns all the data of a truncated stream. The default would drop its last block.
  const inflated = (): Readable =>
    pipeline(streamOf(source), zlib.createUnzip({ finishFlush: zlib.constants.Z_SYNC_FLUSH }), () => {});
  return {
    compressed,
    openText: () => Promise.resolve(compressed ? inflated() : streamOf(source)),
    attachment: () => Promise.resolve(undefined),
  };
}
