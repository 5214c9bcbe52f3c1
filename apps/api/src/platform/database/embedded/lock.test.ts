import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { claimDataDir } from './lock.ts';

let scratch: string;

beforeEach(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'harken-lock-'));
});

afterEach(() => rm(scratch, { recursive: true, force: true }));

test.each([
  ['a short path', 'data'],
  ['a path too long for a socket', 'long'.repeat(40)],
])('a second claim on %s fails until the first is released', async (_, name) => {
  const dataDir = join(scratch, name);
  const release = await claimDataDir(dataDir);
  await expect(claimDataDir(dataDir)).rejects.toThrow(`Another Harken service is already using ${dataDir}`);
  await release();
  onTestFinished(await claimDataDir(dataDir));
});

test("a killed holder's claim ends with it", async () => {
  const hold = "require('node:net').createServer().listen(process.argv[1], () => console.log('held'))";
  const holder = spawn(process.execPath, ['-e', hold, join(scratch, 'serve.lock')]);
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
  await expect(claimDataDir(scratch)).rejects.toThrow('already using');
  holder.kill('SIGKILL');
  onTestFinished(await claimDataDir(scratch));
});
