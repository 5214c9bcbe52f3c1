// Runs the built command as a person would, with its own home folder and none of this shell's settings.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const BIN = fileURLToPath(new URL('../../../bin/harken.mjs', import.meta.url));

type Variables = Record<string, string>;

export interface Outcome {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Started {
  readonly child: ChildProcessWithoutNullStreams;
  readonly stdout: () => string;
  readonly ended: Promise<Outcome>;
}

export interface Shell {
  /** The home folder, which is also the working directory. It is deleted when the test ends. */
  readonly home: string;
  readonly start: (args: string[], env?: Variables) => Started;
  readonly run: (args: string[], env?: Variables, input?: string) => Promise<Outcome>;
}

export async function openShell(): Promise<Shell> {
  const home = await mkdtemp(path.join(tmpdir(), 'harken-cli-'));
  // Under root, Postgres runs as another user, who must be able to enter this folder.
  await chmod(home, 0o755);
  const started: Started[] = [];
  onTestFinished(async () => {
    for (const { child } of started) child.kill();
    await Promise.all(started.map(({ ended }) => ended));
    await rm(home, { recursive: true, force: true });
  });
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(HARKEN_|XDG_|GITHUB_|GITLAB_|CI_|DATABASE_URL$)/.test(name),
  );
  const base = {
    ...Object.fromEntries(inherited),
    HOME: home,
    APPDATA: home,
    HARKEN_MOCK_PORT: 'off',
    HARKEN_DATA_DIR: path.join(home, 'data'),
  };

  const start: Shell['start'] = (args, env) => {
    const child = spawn(process.execPath, [BIN, ...args], { cwd: home, env: { ...base, ...env } });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
    const running = {
      child,
      stdout: () => output.stdout,
      ended: once(child, 'close').then(() => ({ code: child.exitCode, ...output })),
    };
    started.push(running);
    return running;
  };
  const run: Shell['run'] = (args, env, input) => {
    const { child, ended } = start(args, env);
    child.stdin.end(input);
    return ended;
  };
  return { home, start, run };
}
