// An agent names these paths, and captured text may have talked it into naming any.
import { mkdir, realpath } from 'node:fs/promises';
import path from 'node:path';

function partsWithin(folder: string, file: string): string[] {
  // Some clients start their servers at the root, where "under the folder" would mean anything.
  if (path.dirname(folder) === folder)
    throw new Error('harken mcp was started at the root of the disk. Give it --dir FOLDER.');
  const relative = path.relative(folder, file);
  const parts = relative.split(path.sep);
  if (relative !== '' && parts[0] !== '..' && !path.isAbsolute(relative)) return parts;
  throw new Error(`That path leads outside ${folder}, where harken mcp works. Name a file under it.`);
}

/** `folder` has no link in it. */
export async function fileToRead(folder: string, given: string): Promise<string> {
  const named = path.resolve(folder, given);
  const real = await realpath(named).catch(() => undefined);
  // Outside the folder, what exists and what does not get the same answer.
  partsWithin(folder, real ?? named);
  if (real === undefined) throw new Error(`There is no such file under ${folder}. Check the path.`);
  return real;
}

/** Makes its folders, each only once the one above has proved to be no link that leads away. */
export async function fileToWrite(folder: string, given: string): Promise<string> {
  const visible = (file: string): string[] => {
    const parts = partsWithin(folder, file);
    if (!parts.some((part) => part.startsWith('.'))) return parts;
    throw new Error(
      'Hidden files and folders hold settings that programs obey, so none is written. Choose another path.',
    );
  };
  const parts = visible(path.resolve(folder, given));
  let parent = folder;
  for (const part of parts.slice(0, -1)) {
    await mkdir(path.join(parent, part), { recursive: true });
    parent = await realpath(path.join(parent, part));
    if (parent !== folder) visible(parent);
  }
  return path.join(parent, parts.at(-1) ?? '');
}
