import { access, constants, stat } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';
import { NotReady } from './not-ready.ts';

const NAMES = process.platform === 'win32' ? ['harken.exe', 'harken.cmd'] : ['harken'];

async function isProgram(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/**
 * Finds the `harken` program. Only absolute paths are accepted, because a relative path could point to a file in the
 * workspace.
 */
export async function findProgram(setting: string, searchPath = process.env.PATH ?? ''): Promise<string> {
  const places = setting
    ? [setting]
    : searchPath.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  for (const place of places) if (isAbsolute(place) && (await isProgram(place))) return place;
  throw new NotReady(
    'notInstalled',
    setting
      ? `The setting harken.command is ${setting}, which is not the absolute path of a program. Correct or clear the setting.`
      : 'The harken command is not on the PATH. Install it, give its path in the setting harken.command, or sign in to a service.',
  );
}
