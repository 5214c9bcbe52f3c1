// Keeps file access inside one folder. The paths come from an agent, which captured text could trick into naming any
// file.
import { mkdir, realpath } from 'node:fs/promises';
import path from 'node:path';

function partsWithin(folder: string, file: string): string[] {
  // Some clients start their servers in the root folder, where every file would count as inside the folder.
  if (path.dirname(folder) === folder)
    throw new Error('harken mcp was started at the root of the disk. Give it --dir FOLDER.');
  const relative = path.relative(folder, file);
  const parts = relative.split(path.sep);
  if (relative !== '' && parts[0] !== '..' && !path.isAbsolute(relative)) return parts;
  throw new Error(`That path leads outside ${folder}, where harken mcp works. Name a file under it.`);
}

/** Resolves a path for reading. `folder` must be a real path, with no symbolic links. */
export async function fileToRead(folder: string, given: string): Promise<string> {
  const named = path.resolve(folder, given);
  const real = await realpath(named).catch(() => undefined);
  // Check the folder first, so that the error does not reveal whether a file outside it exists.
  partsWithin(folder, real ?? named);
  if (real === undefined) throw new Error(`There is no such file under ${folder}. Check the path.`);
  return real;
}

/**
 * Resolves a path for writing, and creates its folders. Each folder is checked before the next is created, so that a
 * symbolic link cannot lead outside.
 */
export async function fileToWrite(folder: string, given: string): Promise<string> {
  const visible = (file: string): string[] => {
    const parts = partsWithin(folder, file);
    if (!parts.some((part) => part.startsWith('.'))) return parts;
    throw new Error(
      'Hidden files and folders cannot be written, because programs read their settings from them. Choose another path.',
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
