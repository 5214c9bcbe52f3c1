import { appendFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { smallHar, startTestApp } from '@harken/api/testing';
import { listCaptures } from '@harken/contract';
import { expect, onTestFinished, test } from 'vitest';
import { openShell } from '../testing.ts';
import { Mirror } from './mirror.ts';

test('a file that is still being written holds up no other, and is read once it is whole', async () => {
  const [{ home }, app] = await Promise.all([openShell(), startTestApp()]);
  onTestFinished(() => app.close());
  const project = await app.project();
  const token = await project.admin.token(project, ['read', 'write', 'manage']);
  const mirror = new Mirror(home, { url: app.url, token: token.token }, path.join(home, 'files.json'));
  onTestFinished(() => mirror.close());
  const names = async () => (await token.call(listCaptures, {})).items.map(({ name }) => name);
  await expect.poll(() => mirror.status.pending).toBe(0);

  const writing = setInterval(() => appendFileSync(path.join(home, 'slow.har'), ' '), 20);
  onTestFinished(() => clearInterval(writing));
  await writeFile(path.join(home, 'quick.har'), smallHar(200));
  await expect.poll(names).toEqual(['quick.har']);
  clearInterval(writing);
  appendFileSync(path.join(home, 'slow.har'), smallHar(500));
  await expect.poll(names).toEqual(['slow.har', 'quick.har']);
  await expect.poll(() => mirror.status).toEqual({ pending: 0, problems: [] });
});
