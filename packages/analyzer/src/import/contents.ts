// Finds out what an upload holds: the format of each file, and the parts that can each become a capture.
import { withFileName } from '../base/capture-error.ts';
import { LIMITS, type Limits } from '../base/limits.ts';
import { type Archive, openWholeZip } from './file/archive.ts';
import { isZip } from './file/compression.ts';
import type { FormatContext, Input, Part } from './file/format.ts';
import { Scratch } from './file/scratch.ts';
import { SizeBudget, type Source, streamOf } from './file/source.ts';
import { FORMATS } from './formats.ts';
import { har } from './har/format.ts';

/** A file, or a folder that holds a test run. */
export type NamedSource = (Source | Archive) & { readonly name?: string };

export interface ContentsOptions {
  readonly limits?: Partial<Limits>;
  /** Where other formats are converted. By default that is in memory. */
  readonly scratch?: Scratch;
}

export interface Contents {
  /** A part has a name if there may be others beside it. */
  readonly parts: readonly (Part & { readonly name?: string })[];
  /** True if the upload is one test run, whose traces are captures of their own. */
  readonly isRun: boolean;
  readonly isHar: boolean;
  readonly budget: SizeBudget;
}

async function inputOf(given: NamedSource): Promise<Input> {
  const { name } = given;
  if ('sizes' in given) return { name, archive: given };
  const head = Buffer.concat(await streamOf(given, 0, Math.min(given.size, 12)).toArray());
  const archive = isZip(head) ? await openWholeZip(given) : undefined;
  return archive ? { name, archive } : { name, source: given, head };
}

async function recognise(given: NamedSource, context: FormatContext): Promise<{ parts: Part[]; isHar: boolean }> {
  const input = await inputOf(given);
  for (const format of FORMATS) {
    const parts = await format.partsOf(input, context);
    if (parts) return { parts, isHar: format === har };
  }
  throw new Error('No format took the file, although the last one must take any.');
}

/** Throws a `CaptureError` if a file is refused or exceeds a limit. */
export async function openContents(sources: readonly NamedSource[], options: ContentsOptions = {}): Promise<Contents> {
  const limits = { ...LIMITS, ...options.limits };
  const context = { limits, budget: new SizeBudget(limits.fileBytes), scratch: options.scratch ?? new Scratch() };
  const all: Contents['parts'][number][] = [];
  let areHar = true;
  for (const [position, source] of sources.entries()) {
    const name = sources.length > 1 ? source.name || `file ${position + 1}` : undefined;
    const { parts, isHar } = await recognise(source, context).catch((error: unknown) =>
      Promise.reject(withFileName(name, error)),
    );
    for (const part of parts) all.push({ ...part, name: [name, part.path].filter(Boolean).join('/') || undefined });
    areHar &&= isHar;
  }
  const isRun = sources.length === 1 && all[0]?.path !== undefined;
  return { parts: all, isRun, isHar: areHar, budget: context.budget };
}
