// Runs Claude Code's own command in an empty home folder, with its updates, telemetry and other traffic switched off.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';

export interface Run extends Promise<{ failed: boolean; output: string }> {
  /** Returns what the command has printed so far. */
  readonly printed: () => string;
}

export type ClaudeCode = (...args: string[]) => Run;

/** Wraps a command in util-linux's `script`, which runs it in a pseudo-terminal. */
function inTerminal(words: string[]): string[] {
  const quoted = words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`);
  return ['script', '--quiet', '--return', '--command', `exec ${quoted.join(' ')}`, '/dev/null'];
}

export async function openClaudeCode(more: Record<string, string> = {}): Promise<ClaudeCode> {
  const home = await mkdtemp(path.join(tmpdir(), 'harken-claude-'));
  onTestFinished(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_TELEMETRY: '1',
    DISABLE_ERROR_REPORTING: '1',
    ...more,
  };
  const command = path.join(process.env.HARKEN_TEST_CLAUDE ?? '', 'claude');
  return (...args) => {
    // `mcp login` runs only in an interactive terminal.
    const [program = '', ...rest] = args[1] === 'login' ? inTerminal([command, ...args]) : [command, ...args];
    let output = '';
    const ended = new Promise<Awaited<Run>>((resolve) => {
      const child = execFile(program, rest, { cwd: home, env }, (error) => resolve({ failed: error !== null, output }));
      for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text: string) => (output += text));
      onTestFinished(async () => {
        child.kill();
        await ended;
      });
    });
    return Object.assign(ended, { printed: () => stripVTControlCharacters(output) });
  };
}
