// Gives a format the bytes of one file, whether it was uploaded plain, compressed, or alone in a zip.
import type { Readable } from 'node:stream';
import { DECOMPRESSORS, pipeline } from '#platform';
import { isDamage } from './archive.ts';
import { isGzip, isZlib } from './compression.ts';
import type { FormatContext, Input } from './format.ts';
import { type SizeBudget, type Source, streamOf } from './source.ts';

const HEAD_BYTES = 4096;

export interface UnpackedFile {
  readonly compressed: boolean;
  readonly open: () => Promise<Readable>;
}

/** `head` holds the first bytes of the source. */
export function decompressed(source: Source, head: Buffer): UnpackedFile {
  const compressed = isGzip(head) || isZlib(head);
  const inflated = (): Readable => pipeline(streamOf(source), DECOMPRESSORS.file(), () => {});
  return { compressed, open: async () => (compressed ? inflated() : streamOf(source)) };
}

/** Returns undefined for a zip or folder that holds several files. */
export function unpacked(input: Input): UnpackedFile | undefined {
  const { archive } = input;
  if (!archive) return decompressed(input.source, input.head);
  const [name] = archive.sizes.keys();
  return name === undefined || archive.sizes.size > 1
    ? undefined
    : { compressed: true, open: () => archive.open(name) };
}

/** Yields a file's bytes. Damaged compressed data ends them early, so that the file reads as one that was cut short. */
export async function* bytesOf(file: UnpackedFile, budget?: SizeBudget): AsyncGenerator<Buffer> {
  const chunks: AsyncIterable<Buffer> = await file.open();
  try {
    for await (const chunk of chunks) {
      budget?.spend(chunk.length);
      yield chunk;
    }
  } catch (error) {
    if (!file.compressed || !isDamage(error)) throw error;
  }
}

/** Returns the first 4 KB, from which a format recognises its files. */
export async function headOf(file: UnpackedFile): Promise<Buffer> {
  let head = Buffer.alloc(0);
  for await (const chunk of bytesOf(file)) {
    head = Buffer.concat([head, chunk], Math.min(HEAD_BYTES, head.length + chunk.length));
    if (head.length === HEAD_BYTES) break;
  }
  return head;
}

/** Gives random access to an input's file. A compressed one is first unpacked into the scratch file. */
export async function sourceOf(input: Input, file: UnpackedFile, { scratch, budget }: FormatContext): Promise<Source> {
  if (input.archive || file.compressed) return scratch.keep(bytesOf(file, budget));
  budget.spend(input.source.size);
  return input.source;
}
