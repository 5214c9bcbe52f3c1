// Resolves a command's path arguments to capture files.
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, printable } from './terminal.ts';
import { isTraceFile } from './trace-file.ts';

/** Matches the usual names of a HAR file, a Fiddler archive, mitmproxy's flows and a NetLog. */
export const CAPTURE_NAME: RegExp =
  /(?:\.(?:har|saz|flows?|mitm)|net[_-]?(?:log|export)[^/\\]*\.json)(?:\.gz|\.zip)?$/i;
export const TRACE_NAME: RegExp = /^trace(?:-\d+)?\.zip$/i;
/** Matches the metadata files that macOS adds. */
const OTHER_FILE = /^\._/;

export interface InputFile {
  readonly path: string;
  readonly name: string;
  /** The size is undefined for a pipe. */
  readonly size: number | undefined;
  /** Makes the file's bytes, if it is not on the disk. */
  readonly read?: () => AsyncIterable<Buffer>;
}

export function unreadable(error: unknown): string {
  return `It cannot be read (${messageOf(error).split(',')[0]}). Check the path.`;
}

export async function inputFile(file: string, name = path.basename(file)): Promise<InputFile> {
  const stats = await stat(file).catch((error: unknown) => Promise.reject(new Error(unreadable(error))));
  if (stats.isDirectory()) throw new Error('It is a folder. Name the capture files in it.');
  return { path: file, name, size: stats.isFile() ? stats.size : undefined };
}

async function filesAt(given: string): Promise<InputFile[]> {
  if (!(await stat(given).catch(() => undefined))?.isDirectory()) return [await inputFile(given)];
  const names = (await readdir(given, { recursive: true })).filter(
    (name) => (CAPTURE_NAME.test(name) || /\.zip$/i.test(name)) && !OTHER_FILE.test(path.basename(name)),
  );
  const [hars, traces]: [InputFile[], InputFile[]] = [[], []];
  for (const name of names.sort()) {
    const file = path.join(given, name);
    const isTrace = TRACE_NAME.test(path.basename(name)) || (/\.zip$/i.test(name) && (await isTraceFile(file)));
    if ((await stat(file)).isFile())
      (isTrace ? traces : hars).push(await inputFile(file, name.replaceAll(path.sep, '/')));
  }
  if (hars.length + traces.length === 0)
    throw new Error(
      "The folder has no HAR file and no Playwright trace. Playwright keeps a trace of every test with `trace: 'on'`.",
    );
  // Traces beside HAR files hold the same requests again.
  return hars.length > 0 ? hars : traces;
}

/**
 * Lists the files, without duplicates. A file in a folder is named by its path inside that folder. If two names
 * collide, full paths are used.
 */
export async function inputFiles(paths: readonly string[]): Promise<InputFile[]> {
  const byPath = new Map<string, InputFile>();
  for (const given of paths) {
    const found = await filesAt(given).catch((error: unknown) =>
      Promise.reject(new Error(printable(`${given}: ${messageOf(error)}`))),
    );
    for (const file of found) byPath.set(path.resolve(file.path), file);
  }
  const files = [...byPath.values()];
  const areDistinct = new Set(files.map(({ name }) => name)).size === files.length;
  return areDistinct ? files : files.map((file) => ({ ...file, name: file.path.replaceAll(path.sep, '/') }));
}

/**
 * Returns a default name for the capture: the name of the one file or folder, or of the folder that contains them all.
 */
export function commonName(paths: readonly string[]): string {
  const [first = [], ...others] = paths.map((each) => path.resolve(each).split(path.sep));
  const parting = first.findIndex((part, at) => others.some((other) => other[at] !== part));
  return (first.at(parting < 0 ? -1 : parting - 1) || 'capture').slice(0, 200);
}
