import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root, succeeds } from '../run.mjs';

/**
 * What the integration tests run, from Debian or conda-forge. A test finds each one's `bin` folder in its variable, and
 * whoever sets that variable first is spared the install.
 */
export const PROGRAMS = [
  { variable: 'HARKEN_TEST_CODE_SERVER', command: 'code-server', conda: 'code-server=4.114' },
  { variable: 'HARKEN_TEST_CADDY', command: 'caddy', debian: 'caddy' },
];

/** Each has an environment of its own, so that their dependencies never clash. */
function fromConda(spec) {
  const prefix = join(root, 'node_modules', '.cache', 'harken', 'programs', spec.replace(/[^\w.]+/g, '-'));
  // Written last, so that an install that was cut short is done again.
  const stamp = join(prefix, '.installed');
  if (!existsSync(stamp)) {
    rmSync(prefix, { recursive: true, force: true });
    if (!succeeds('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', spec])) return undefined;
    writeFileSync(stamp, '');
  }
  return join(prefix, 'bin');
}

function fromDebian(name, command) {
  const find = () => (process.env.PATH ?? '').split(delimiter).find((folder) => existsSync(join(folder, command)));
  if (!find() && process.getuid?.() === 0 && succeeds('apt-get', ['update', '-qq']))
    succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name]);
  return find();
}

/** Gives the program's `bin` folder. */
export function ensureProgram({ variable, command, conda, debian }) {
  const chosen = process.env[variable];
  if (chosen) {
    if (existsSync(join(chosen, command))) return chosen;
    throw new Error(`${variable} is ${chosen}, which has no ${command}. Give the folder that holds it, or unset it.`);
  }
  const folder = conda ? fromConda(conda) : fromDebian(debian, command);
  if (folder) return folder;
  throw new Error(
    `Could not install ${conda ?? debian}. Install ${conda ? 'micromamba' : 'it'}, or set ${variable} to a folder with ${command}.`,
  );
}
