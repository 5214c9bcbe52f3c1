import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command in the checkout, with the workspace's tools on its PATH. Returns whether it succeeded. */
export function succeeds(command, args, env = process.env) {
  const PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  // On Windows, npx and the workspace's tools are batch files, which need a shell.
  const shell = process.platform === 'win32' && command !== process.execPath;
  const { status, error } = spawnSync(command, args, { cwd: root, env: { ...env, PATH }, stdio: 'inherit', shell });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

export function run(command, args, env) {
  if (!succeeds(command, args, env)) process.exit(1);
}

/** Builds in a separate process, because vite changes NODE_ENV for everything that runs after it. */
export function build(...targets) {
  run(process.execPath, [join(root, 'scripts', 'build.mjs'), ...targets]);
}
