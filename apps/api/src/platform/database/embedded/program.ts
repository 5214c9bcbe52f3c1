import { spawn } from 'node:child_process';
import { parse } from 'node:path';

/** The account that runs Postgres when Harken is root, which Postgres refuses to be. */
export interface Account {
  uid: number;
  gid: number;
}

export interface Outcome {
  ok: boolean;
  output: string;
}

/** Runs a program to its end. One that cannot be started is a failed outcome like any other. */
export function runProgram(file: string, args: string[], account?: Account): Promise<Outcome> {
  return new Promise((resolve) => {
    // The caller's own folder may be closed to the account, and Postgres's programs look at theirs.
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

/** Keeps Harken's secrets out of the server's environment, and a user's PGPORT or LANG out of its behaviour. */
function cleanEnvironment(): NodeJS.ProcessEnv {
  const needed = /^(PATH|LD_LIBRARY_PATH|SYSTEMROOT|COMSPEC|TEMP|TMP)$/i;
  const kept = Object.entries(process.env).filter(([name]) => needed.test(name));
  return { ...Object.fromEntries(kept), LC_ALL: 'C' };
}
