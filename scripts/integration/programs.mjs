import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, succeeds } from '../run.mjs';

/**
 * What the integration tests run, from conda-forge. A test finds each one's `bin` folder in its variable, and
 * whoever sets that variable first is spared the install.
 */
export const PROGRAMS = [{ variable: 'HARKEN_TEST_CODE_SERVER', command: 'code-server', spec: 'code-server=4.114' }];

/** Gives the program's `bin` folder. Each has an environment of its own, so that their dependencies never clash. */
export function ensureProgram({ variable, command, spec }) {
  const chosen = process.env[variable];
  if (chosen) {
    if (existsSync(join(chosen, command))) return chosen;
    throw new Error(`${variable} is ${chosen}, which has no ${command}. Give the folder that holds it, or unset it.`);
  }
  const prefix = join(root, 'node_modules', '.cache', 'harken', 'programs', spec.replace(/[^\w.]+/g, '-'));
  // Written last, so that an install that was cut short is done again.
  const stamp = join(prefix, '.installed');
  if (!existsSync(stamp)) {
    rmSync(prefix, { recursive: true, force: true });
    if (!succeeds('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', spec])) {
      throw new Error(`Could not install ${spec}. Install micromamba, or set ${variable} to a folder with ${command}.`);
    }
    writeFileSync(stamp, '');
  }
  return join(prefix, 'bin');
}
