import { spawn } from 'node:child_process';
import { parse } from 'node:path';

/** The operating system account that runs Postgres when Harken runs as root. Postgres refuses to run as root. */
export interface Account {
  uid: number;
  gid: number;
}

export interface Outcome {
  ok: boolean;
  output: string;
}

/**
 * Runs a program and waits for it to end. A program that cannot be started counts as having failed, and does not throw.
 */
export function runProgram(file: string, args: string[], account?: Account): Promise<Outcome> {
  return new Promise((resolve) => {
    // Run in the root folder. Postgres's programs read their working directory, and the account may have no access to
    // ours.
    const cwd = parse(process.cwd()).root;
    const child = spawn(file, args, { ...account, cwd, env: cleanEnvironment(), stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    child.stdout.on('data', (chunk: Buffer) => (output += chunk.toString()));
    child.stderr.on('data', (chunk: Buffer) => (output += chunk.toString()));
    child.on('error', (error) => resolve({ ok: false, output: error.message }));
    // On Windows the server inherits pg_ctl's pipes, so they do not close when pg_ctl ends.
    child.on(process.platform === 'win32' ? 'exit' : 'close', (code: number | null) =>
      resolve({ ok: code === 0, output: output.trim() }),
    );
  });
}

/**
 * Returns a minimal environment. It keeps Harken's secrets away from Postgres, and stops a user's PGPORT or LANG from
 * changing how it behaves.
 */
function cleanEnvironment(): NodeJS.ProcessEnv {
  const needed = /^(PATH|LD_LIBRARY_PATH|SYSTEMROOT|COMSPEC|TEMP|TMP)$/i;
  const kept = Object.entries(process.env).filter(([name]) => needed.test(name));
  return { ...Object.fromEntries(kept), LC_ALL: 'C' };
}
