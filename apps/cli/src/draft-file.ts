// Writes a file under a temporary name, so that only a complete file gets the real one.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rename, rm } from 'node:fs/promises';

/** Waits until its input closes, which happens however this process ends, and then removes a file. */
const REMOVER = "process.stdin.resume().on('close', () => require('node:fs').rmSync(process.argv[1], { force: true }))";

/** Calls `write` with the draft's path. The draft is removed after a failure, and even if this process is killed. */
export async function withDraft<Result>(file: string, write: (draft: string) => Promise<Result>): Promise<Result> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  const remover = spawn(process.execPath, ['-e', REMOVER, '--', draft], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  }).on('error', () => undefined);
  try {
    const result = await write(draft);
    await rename(draft, file);
    return result;
  } finally {
    await rm(draft, { force: true });
    remover.kill();
  }
}
