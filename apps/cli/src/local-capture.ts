// Reads a capture locally, without a service.
import { randomBytes } from 'node:crypto';
import { type FileHandle, open, stat } from 'node:fs/promises';
import {
  Capture,
  CaptureError,
  type Contents,
  KEPT_LOCALLY,
  type Limits,
  type NamedSource,
  openContents,
  Scratch,
} from '@harken/analyzer';
import { openTemporaryFile } from '@harken/api/temporary-file';
import type { Command } from 'commander';
import { type InputFile, unreadable } from './input-files.ts';
import { attemptsIn, chooseAttempt } from './local-run.ts';
import { archiveOf, readRunFolder } from './run-folder.ts';
import { sourceOf } from './source.ts';
import { printable } from './terminal.ts';

export const FILE_HELP =
  'a HAR, NetLog, Fiddler or mitmproxy file (plain, gzip or zip), or a Playwright trace, report or test-results folder';

export const PERSONAL_DATA_HELP = "also replace people's names, email addresses, phone numbers and street addresses";

export interface NameOptions {
  readonly secretName?: string[];
  readonly exemptName?: string[];
  readonly personalData?: boolean;
}

export function withNameOptions(command: Command): Command {
  const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  return command
    .option('--secret-name <name>', 'also treat this header, field or cookie as secret; repeat for more', collect)
    .option('--exempt-name <name>', 'do not treat this name as secret; repeat for more', collect);
}

function limits(): Partial<Limits> {
  const limit = process.env.HARKEN_MAX_UPLOAD_BYTES;
  if (limit && !/^[1-9]\d*$/.test(limit))
    throw new Error('HARKEN_MAX_UPLOAD_BYTES must be a number of bytes, such as 2147483648.');
  return limit ? { fileBytes: Number(limit) } : {};
}

/** Opens a capture with a random handle key. So the handles from two runs cannot be compared. */
export function openCapture(contents: Pick<Contents, 'parts' | 'budget'>, names: NameOptions): Promise<Capture> {
  const { secretName: secretNames, exemptName: exemptNames, personalData: redactPersonalData } = names;
  return Capture.of(contents, {
    key: randomBytes(32),
    secretNames,
    exemptNames,
    redactPersonalData,
    limits: limits(),
    keptCharacters: KEPT_LOCALLY,
  });
}

async function folderSource(folder: string): Promise<NamedSource> {
  const run = await readRunFolder(folder);
  if (run.traces.length > 0) return archiveOf(run);
  throw new CaptureError('not_a_capture', 'It is a folder with no Playwright trace. Name a capture file in it.');
}

export async function withContents<Result>(
  paths: string | readonly InputFile[],
  use: (contents: Contents) => Promise<Result>,
): Promise<Result> {
  const inputs = typeof paths === 'string' ? [{ path: paths, name: paths }] : paths;
  const opened: FileHandle[] = [];
  const scratch = new Scratch(openTemporaryFile);
  try {
    const sources: NamedSource[] = [];
    for (const { path, name } of inputs) {
      const cannotRead = (error: unknown): Promise<never> =>
        Promise.reject(new Error(printable(`${path}: ${unreadable(error)}`)));
      const file = (await stat(path).catch(cannotRead)).isDirectory() ? undefined : await open(path).catch(cannotRead);
      if (file) opened.push(file);
      sources.push({ ...(await (file ? sourceOf(file) : folderSource(path))), name });
    }
    return await use(await openContents(sources, { limits: limits(), scratch }));
  } catch (error) {
    // With several files, the error already names the file that caused it.
    const where = inputs.length === 1 ? `${inputs[0]?.path}: ` : '';
    throw error instanceof CaptureError ? new Error(printable(where + error.message)) : error;
  } finally {
    await Promise.all([scratch.close(), ...opened.map((file) => file.close())]);
  }
}

/** Makes one capture of the files. Of a test run that means all its traces, unless `test` chooses one. */
export function withCapture<Result>(
  paths: string | readonly InputFile[],
  options: NameOptions & { readonly test?: string },
  use: (capture: Capture) => Promise<Result>,
): Promise<Result> {
  return withContents(paths, async (contents) => {
    const chosen = options.test === undefined ? contents : chooseAttempt(await attemptsIn(contents), options.test);
    return use(await openCapture(chosen, options));
  });
}
