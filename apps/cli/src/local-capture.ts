// Reads a capture locally, without a service.
import { randomBytes } from 'node:crypto';
import { type FileHandle, open } from 'node:fs/promises';
import { bufferSource, Capture, CaptureError, type NamedSource, type Source } from '@harken/analyzer';
import type { Command } from 'commander';
import { type InputFile, unreadable } from './input-files.ts';
import { printable } from './terminal.ts';

export interface NameOptions {
  readonly secretName?: string[];
  readonly exemptName?: string[];
}

export function withNameOptions(command: Command): Command {
  const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  return command
    .option('--secret-name <name>', 'also treat this header, field or cookie as secret; repeat for more', collect)
    .option('--exempt-name <name>', 'do not treat this name as secret; repeat for more', collect);
}

export async function sourceOf(file: FileHandle): Promise<Source> {
  const stats = await file.stat();
  if (stats.isDirectory()) throw new CaptureError('not_a_capture', 'It is a folder. Name a capture file in it.');
  // Read a pipe into memory, because a capture must be read twice.
  if (!stats.isFile()) return bufferSource(await file.readFile());
  return {
    size: stats.size,
    async read(position, length) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
      return buffer.subarray(0, bytesRead);
    },
  };
}

/** Opens a capture with a random handle key. So the handles from two runs cannot be compared. */
export function openCapture(sources: NamedSource[], names: NameOptions): Promise<Capture> {
  const limit = process.env.HARKEN_MAX_UPLOAD_BYTES;
  if (limit && !/^[1-9]\d*$/.test(limit))
    throw new Error('HARKEN_MAX_UPLOAD_BYTES must be a number of bytes, such as 2147483648.');
  const options = { key: randomBytes(32), secretNames: names.secretName, exemptNames: names.exemptName };
  return Capture.open(sources, { ...options, limits: limit ? { fileBytes: Number(limit) } : {} });
}

export async function withCapture<Result>(
  paths: string | readonly InputFile[],
  names: NameOptions,
  use: (capture: Capture) => Promise<Result>,
): Promise<Result> {
  const inputs = typeof paths === 'string' ? [{ path: paths, name: paths }] : paths;
  const opened: FileHandle[] = [];
  try {
    const sources: NamedSource[] = [];
    for (const { path, name } of inputs) {
      const file = await open(path).catch((error: unknown) =>
        Promise.reject(new Error(printable(`${path}: ${unreadable(error)}`))),
      );
      opened.push(file);
      sources.push({ ...(await sourceOf(file)), name });
    }
    return await use(await openCapture(sources, names));
  } catch (error) {
    // With several files, the error already names the file that caused it.
    const where = inputs.length === 1 ? `${inputs[0]?.path}: ` : '';
    throw error instanceof CaptureError ? new Error(printable(where + error.message)) : error;
  } finally {
    await Promise.all(opened.map((file) => file.close()));
  }
}
