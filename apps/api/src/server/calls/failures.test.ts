// Tests failures during a call. Each one must give a clear error, leak nothing and lose nothing.
import { once } from 'node:events';
import { mkdtemp, open, readdir, readlink, rm, writeFile } from 'node:fs/promises';
import http from 'node:http';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { entry, har } from '@harken/analyzer/testing';
import { diagnoseCapture, listCaptures } from '@harken/contract';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { DIST_DIR, exported, PATIENTLY, startTestApp, tablesHolding, upload } from '../../testing/index.ts';

const SECRET = 'q7Zp2mXv9LcR4tWk8NsB3d';
const file = (count: number) =>
  har(
    Array.from({ length: count }, (_, at) =>
      entry({ sent: { authorization: `Bearer ${SECRET}` }, body: `${at} ${'word '.repeat(2000)}` }),
    ),
  );

/**
 * Wraps the real workers so that they exit silently just before their last write, while a marker file exists. An
 * upload's second thread exits once its first rows are stored.
 */
async function crashingBuild() {
  const folder = await mkdtemp(path.join(tmpdir(), 'harken-crash-'));
  const source = (worker: string) => `
    import { existsSync } from 'node:fs';
    import { Socket } from 'node:net';
    import { Worker } from 'node:worker_threads';
    export { default } from '${pathToFileURL(path.join(DIST_DIR, worker)).href}';
    const { write } = Socket.prototype;
    Socket.prototype.write = function (data, ...rest) {
      if (/insert into (captures|findings|diagnoses)/.test(data) && existsSync(new URL('crash', import.meta.url))) process.exit(1);
      return write.call(this, data, ...rest);
    };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message === 'stored' && existsSync(new URL('crash-second', import.meta.url))) void this.terminate();
      else postMessage.call(this, message);
    };`;
  for (const worker of ['ingest.worker.js', 'diagnose.worker.js'])
    await writeFile(path.join(folder, worker), source(worker));
  await writeFile(path.join(folder, 'package.json'), '{"type":"module"}');
  return folder;
}

let app;
let distDir: string;
beforeAll(async () => {
  distDir = await crashingBuild();
  app = await startTestApp({ distDir, env: { HARKEN_STALL_SECONDS: '2' } });
});
afterAll(() => app.close().then(() => rm(distDir, { recursive: true })));

/** Creates a project with a capture, and a function that checks that nothing in it has changed. */
async function stage(count = 2) {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const project = await app.project();
  const token = await project.admin.token(project);
  const { id } = await upload(token, file(count));
  const before = await exported(token, id);
  const { sql } = app.services;
  const expectWhole = async () => {
    await vi.waitFor(async () => {
      const links = await Promise.all(
        (await readdir('/proc/self/fd').catch(() => [])).map((fd) => readlink(`/proc/self/fd/${fd}`).catch(() => '')),
      );
      expect(links.filter((link) => /harken-[\da-f-]{36}/.test(link))).toEqual([]);
      expect(
        await sql`select from pg_stat_activity where datname = current_database() and state like 'idle in%'`,
      ).toHaveLength(0);
    }, PATIENTLY);
    expect((await token.call(listCaptures, {})).items.map((capture) => capture.id)).toEqual([id]);
    expect(await sql`select from entries where project_key = ${project.key}`).toHaveLength(count);
    expect((await exported(token, id)) === before).toBe(true);
    expect(app.logged.join()).not.toContain(SECRET);
    expect((await upload(token, file(3))).entryCount).toBe(3);
  };
  const request = (method: string, route: string, headers = {}) =>
    http.request(app.url + route, {
      method,
      agent: false,
      headers: { authorization: `Bearer ${token.token}`, ...headers },
    });
  return { project, token, id, before, request, expectWhole };
}

const lastOutcome = async (operation: string) =>
  (await app.services.sql`select outcome from audit_events where operation = ${operation} order by at desc limit 1`)[0]
    .outcome;

test('a full temporary folder', async () => {
  const { token, expectWhole } = await stage();
  const handle = await open(import.meta.filename);
  await handle.close();
  const full = vi
    .spyOn(Object.getPrototypeOf(handle), 'writev')
    .mockRejectedValue(Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' }));
  await expect(upload(token, file(300)).finally(() => full.mockRestore())).rejects.toMatchObject({
    status: 507,
    message: expect.stringContaining('temporary folder is full'),
  });
  await expectWhole();
});

test('a full database disk, once part of an upload is on it', async () => {
  const { token, expectWhole } = await stage();
  const { sql } = app.services;
  await sql.unsafe(`
    create function no_room() returns trigger language plpgsql as
      $$ begin raise disk_full using message = 'konnte Datei nicht erweitern'; end $$;
    create trigger no_room before insert on bodies for each row when (new.id > 500) execute function no_room()
  `);
  await expect(upload(token, file(600))).rejects.toMatchObject({
    status: 507,
    message: expect.stringContaining("database's disk is full"),
  });
  await sql`drop trigger no_room on bodies`;
  await expectWhole();
  expect(await tablesHolding(app.services, SECRET)).toEqual([]);
});

test.each([
  ['vanishes', 'body_incomplete'],
  ['falls silent', 'body_stalled'],
])('a client that %s in mid-upload', async (how, outcome) => {
  const { request, expectWhole } = await stage();
  const body = file(600);
  const sending = request('POST', '/api/v1/captures', { 'content-length': body.length }).on('error', () => {});
  await new Promise((resolve) => sending.write(body.slice(0, -100), resolve));
  if (how === 'vanishes') sending.destroy();
  await vi.waitFor(async () => expect(await lastOutcome('upload_capture')).toBe(outcome), PATIENTLY);
  sending.destroy();
  await expectWhole();
});

test('a slow reader of an export gets all of it, and one that stops reading is cut off', async () => {
  const { id, before, request, expectWhole } = await stage(1500);
  const download = async () => (await once(request('GET', `/api/v1/captures/${id}/export`).end(), 'response'))[0];
  const stopped = await download();
  const chunks = [];
  for await (const chunk of await download())
    if (chunks.push(chunk) % 10 === 0) await new Promise((resolve) => setTimeout(resolve, 100));
  expect(Buffer.concat(chunks).toString() === before).toBe(true);
  await vi.waitFor(() => expect(app.logged.join()).toContain('the client read nothing for 2 s'), PATIENTLY);
  await expect(text(stopped)).rejects.toThrow('aborted');
  await expectWhole();
});

test('a thread that crashes', async () => {
  const { token, id, expectWhole } = await stage();
  await writeFile(path.join(distDir, 'crash'), '');
  const crashed = { status: 500, code: 'worker_crashed', message: expect.stringContaining('Nothing was changed') };
  await expect(upload(token, file(600))).rejects.toMatchObject(crashed);
  await expect(token.call(diagnoseCapture, { capture: id })).rejects.toMatchObject(crashed);
  await rm(path.join(distDir, 'crash'));
  await expectWhole();
  expect(await token.call(diagnoseCapture, { capture: id })).toMatchObject({ capture: id });
});

test.runIf(availableParallelism() > 1)("a large upload's second thread that crashes", async () => {
  const { token, expectWhole } = await stage();
  await writeFile(path.join(distDir, 'crash-second'), '');
  await expect(upload(token, file(2000))).rejects.toMatchObject({ status: 500, code: 'worker_crashed' });
  await rm(path.join(distDir, 'crash-second'));
  await expectWhole();
});
