import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deleteCapture, listCaptures } from '@harken/contract';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createMigratedDatabase } from '../../testing/database.ts';
import { exported, startTestApp, upload } from '../../testing/index.ts';

const MORE_THAN_ANY_DISK = 2 ** 60;

function pictures(count: number): string {
  const entries = Array.from({ length: count }, (_, index) => ({
    startedDateTime: '2026-01-05T09:00:00Z',
    request: { method: 'GET', url: `https://shop.test/${index}.png` },
    response: {
      status: 200,
      content: { mimeType: 'image/png', encoding: 'base64', text: randomBytes(200_000).toString('base64') },
    },
  }));
  return JSON.stringify({ log: { entries } });
}

/** Starts a service whose disk the test makes look small, by raising what must stay free. */
async function stage() {
  const cluster = await mkdtemp(join(tmpdir(), 'harken-disk-'));
  onTestFinished(() => rm(cluster, { recursive: true }));
  await mkdir(join(cluster, 'pg_wal'));
  const disk = { cluster, reserveBytes: 0, floorBytes: 0 };
  const app = await startTestApp({ connection: { ...(await createMigratedDatabase()), disk } });
  onTestFinished(app.close);
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const project = await app.project();
  return { app, disk, token: await project.admin.token(project, ['read', 'write', 'manage']) };
}

test('a low disk refuses uploads, keeps reading and deleting, and takes an upload that fits into the freed space', async () => {
  const { app, disk, token } = await stage();
  const [first, second] = [await upload(token, pictures(20)), await upload(token, pictures(2))];
  disk.reserveBytes = MORE_THAN_ANY_DISK;
  await expect(upload(token, pictures(10))).rejects.toMatchObject({ status: 507, code: 'disk_full' });
  expect(app.logged.join()).toContain("database's disk is nearly full");
  expect((await token.call(listCaptures, {})).total).toBe(2);
  expect(await exported(token, second.id)).toContain('1.png');

  // Uploads resume when there is space again, even if the vacuum after a refusal fails.
  disk.reserveBytes = 0;
  const vacuum = vi.spyOn(app.services.sql, 'unsafe').mockRejectedValueOnce(new Error('statement timeout'));
  expect((await upload(token, pictures(1))).entryCount).toBe(1);
  expect(vacuum).toHaveBeenCalledWith(expect.stringMatching(/^vacuum/));

  disk.reserveBytes = MORE_THAN_ANY_DISK;
  await token.call(deleteCapture, { capture: first.id });
  expect((await upload(token, pictures(10))).entryCount).toBe(10);
  disk.floorBytes = MORE_THAN_ANY_DISK;
  await expect(upload(token, pictures(1))).rejects.toMatchObject({ status: 507 });
});
