// Reads all files of a capture once. Most captures have one file, but Playwright writes one for each browser context.
import { withFileName } from '../../../base/capture-error.ts';
import { type JsonObject, objectOf, objectsOf, textOf } from '../../../base/json.ts';
import type { Limits } from '../../../base/limits.ts';
import type { CaptureFile } from '../../file/container.ts';
import { SizeBudget } from '../../file/source.ts';
import { Warnings } from '../../warnings.ts';
import type { KeptEntries } from './kept-entries.ts';
import { type LargeEntryLock, type RawEntry, Reader } from './reader.ts';

/** Prefixes a page id with its file's number, because different files reuse the same page ids. */
export const pageId = (position: number, id: JsonObject[string]): string => `${position + 1}/${textOf(id)}`;

/** Returns the first file's `log`, with the pages of all files. */
export function joinedLog(files: readonly CaptureFile[]): JsonObject {
  const log = files[0]?.log ?? {};
  if (files.length < 2) return log;
  const pages = files.flatMap((file, position) =>
    objectsOf(file.log.pages).map((page) => ({ ...page, id: pageId(position, page.id) })),
  );
  return { ...log, pages: pages.length > 0 ? pages : undefined };
}

/** Returns a copy, because the entry may be kept for the next pass. */
function ofFile({ index, raw }: RawEntry, name: string, position: number): RawEntry {
  const pageref = raw.pageref && pageId(position, raw.pageref);
  return { index, raw: { ...raw, _sourceFile: raw._sourceFile ?? name, ...(pageref && { pageref }) } };
}

export class ReadPass {
  readonly warnings: Warnings = new Warnings();
  readonly sizeBudget: SizeBudget;
  partial = false;

  constructor(
    private readonly files: readonly CaptureFile[],
    private readonly limits: Limits,
    private readonly entryLengths: Int32Array,
    private readonly kept?: KeptEntries,
  ) {
    this.sizeBudget = new SizeBudget(limits.fileBytes);
  }

  /**
   * Yields the raw entries of all files, with indexes that continue from one file to the next. `creator` is empty in
   * the first pass, because it may come after the entries.
   */
  async *entries(
    lock?: LargeEntryLock,
    wanted?: (index: number) => boolean,
  ): AsyncGenerator<{ raw: RawEntry; reader: Reader; creator: string }> {
    const shared = { limits: this.limits, warnings: this.warnings, sizeBudget: this.sizeBudget, kept: this.kept };
    let firstIndex = 0;
    for (const [position, file] of this.files.entries()) {
      const reader = new Reader({
        ...shared,
        ...file,
        firstIndex,
        entryLengths: this.entryLengths.subarray(firstIndex),
      });
      const creator = textOf(objectOf(file.log.creator).name).toLowerCase();
      try {
        for await (const raw of reader.entries(lock, wanted)) {
          yield { raw: file.name === undefined ? raw : ofFile(raw, file.name, position), reader, creator };
        }
      } catch (error) {
        throw withFileName(file.name, error);
      }
      file.log = reader.log;
      firstIndex += reader.count;
      this.partial ||= reader.partial;
    }
  }
}
