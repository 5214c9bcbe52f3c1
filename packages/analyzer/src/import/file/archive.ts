// Gives access to the files in a zip. A caller can offer a folder in the same way.
import type { Readable } from 'node:stream';
import yauzl from 'yauzl';
import { CaptureError } from '../../base/capture-error.ts';
import { damagedZip, refusal } from './refusals.ts';
import { type Source, streamOf } from './source.ts';

export const MAX_MEMBERS = 200_000;
/** Matches a folder, and the "._name" file that the macOS Finder adds for each file in a zip. */
const NOT_A_FILE = /(^|\/)(__MACOSX\/|\._)|\/$/;

export interface Archive {
  /** The size of each file after decompression, by its path with forward slashes. */
  readonly sizes: ReadonlyMap<string, number>;
  /** True if any of the files needs a password. */
  readonly isEncrypted?: boolean;
  /** Opens a file. Its stream fails if the file is longer than its stated size, so that size can be trusted. */
  open(name: string): Promise<Readable>;
}

class SourceReader extends yauzl.RandomAccessReader {
  readonly #source: Source;

  constructor(source: Source) {
    super();
    this.#source = source;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return streamOf(this.#source, start, end);
  }
}

export function tooManyMembers(): CaptureError {
  return refusal(`The zip contains over ${MAX_MEMBERS} files.`, 'Split the capture.');
}

function damaged(): never {
  throw damagedZip();
}

export async function openZip(source: Source): Promise<Archive> {
  return (await openWholeZip(source)) ?? damaged();
}

/** Returns undefined if the zip's list of files is missing. That list is at the end, so a zip that was cut has none. */
export async function openWholeZip(source: Source): Promise<Archive | undefined> {
  const members = new Map<string, yauzl.Entry>();
  const zip = await yauzl
    .fromRandomAccessReaderPromise(new SourceReader(source), source.size, { autoClose: false })
    .catch(() => undefined);
  if (!zip) return undefined;
  if (zip.entryCount > MAX_MEMBERS) throw tooManyMembers();
  try {
    for await (const member of zip.eachEntry())
      if (!NOT_A_FILE.test(member.fileName)) members.set(member.fileName, member);
  } catch {
    damaged();
  }
  return {
    sizes: new Map(Array.from(members, ([name, { uncompressedSize }]) => [name, uncompressedSize])),
    isEncrypted: [...members.values()].some((member) => member.isEncrypted()),
    async open(name) {
      const member = members.get(name) ?? damaged();
      if (member.canDecodeFileData()) return zip.openReadStreamPromise(member).catch(damaged);
      throw refusal(
        'The zip is encrypted, or uses a compression method that Harken cannot read.',
        'Unpack it and upload its contents.',
      );
    },
  };
}

/** Reads a whole file. Returns undefined if it is missing or damaged. */
export async function readMember(
  archive: Archive,
  name: string,
  maxBytes: number,
): Promise<Buffer | 'too large' | undefined> {
  const size = archive.sizes.get(name);
  if (size === undefined) return undefined;
  if (size > maxBytes) return 'too large';
  try {
    return Buffer.concat(await (await archive.open(name)).toArray());
  } catch {
    return undefined;
  }
}

/** Reads the first `maxBytes` of a file, or as much of that as comes before any damage. */
export async function readStart(archive: Archive, name: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (await archive.open(name)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > maxBytes) break;
    }
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  return Buffer.concat(chunks, Math.min(length, maxBytes));
}

/** Returns whether an error from reading compressed data means that the data is damaged, and not that a disk failed. */
export function isDamage(error: unknown): boolean {
  return error instanceof Error && !('syscall' in error) && !(error instanceof CaptureError);
}
