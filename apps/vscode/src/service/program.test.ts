import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { attach } from './attach.ts';
import { findProgram } from './program.ts';

async function install(script = ''): Promise<{ folder: string; program: string }> {
  const folder = await mkdtemp(join(tmpdir(), 'harken-program-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const program = join(folder, 'harken');
  await writeFile(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { folder, program };
}

test('the setting wins over the PATH', async () => {
  const [first, second] = [await install(), await install()];
  expect(await findProgram('', ['', join(first.folder, 'none'), first.folder].join(delimiter))).toBe(first.program);
  expect(await findProgram(second.program, first.folder)).toBe(second.program);
});

test('relative paths and folders are not accepted as the program', async () => {
  const { folder, program } = await install();
  await expect(findProgram('', relative('.', folder))).rejects.toThrow('not on the PATH');
  await expect(findProgram(relative('.', program), folder)).rejects.toThrow('not the absolute path of a program');
  await expect(findProgram(folder, folder)).rejects.toThrow('not the absolute path of a program');
});

test('attaching returns the credential that the service prints, and detaching ends the process', async () => {
  const { program } = await install(
    `echo banner; echo "{\\"url\\":\\"http://127.0.0.1:1\\",\\"token\\":\\"$3\\"}"; cat`,
  );
  const { ready, ended, detach } = attach(program, '/a $folder');
  expect(await ready).toEqual({ url: 'http://127.0.0.1:1', token: '/a $folder' });
  detach();
  await ended;
});

test('the error for a failed command includes its output', async () => {
  const { program } = await install('echo "unknown option --attach" >&2; exit 2');
  await expect(attach(program, '/folder').ready).rejects.toThrow(/did not start.*unknown option --attach/);
});
