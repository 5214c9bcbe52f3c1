import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import {
  createTestDatabase,
  databaseUrl,
  exported,
  reservePort,
  smallHar,
  startTestApp,
  TEST_SECRET,
  testCaller,
  upload,
} from '@harken/api/testing';
import * as contract from '@harken/contract';
import { expect, onTestFinished, test } from 'vitest';
import { openShell, type Shell } from '../testing.ts';

const TRICKY = JSON.stringify({
  log: {
    entries: ['tab\t, slash \\N, line\n\\.\n, ünï 🙂', 'nul \0'].map((text) => ({
      startedDateTime: '2026-01-05T09:00:00.123Z',
      time: 0.1 + 0.2,
      request: { method: 'GET', url: 'https://shop.test/', headers: [{ name: 'X-Odd', value: '\\t\t' }] },
      response: { status: 200, content: { mimeType: 'text/plain', text } },
      _webSocketMessages: [{ type: 'send', time: 1767603600.5, opcode: 1, data: text }],
    })),
  },
});

async function serve(shell: Shell, env: Record<string, string>) {
  const { port, release } = await reservePort();
  await release();
  const service = shell.start(['serve'], { HARKEN_PORT: String(port), HARKEN_PROXY_PORT: 'off', ...env });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(service.stdout, { timeout: 40_000 }).toContain('http://');
  return { url, stop: () => service.child.kill() && service.ended };
}

async function populatedService() {
  const app = await startTestApp();
  onTestFinished(app.close);
  const project = await app.project();
  const token = await project.admin.token(project);
  const ids = [(await upload(token, smallHar(200, 401), { keepOriginals: true })).id, (await upload(token, TRICKY)).id];
  const env = { DATABASE_URL: databaseUrl(app.services.connection), HARKEN_SECRET: TEST_SECRET };
  const exportsAt = (url: string) =>
    Promise.all(ids.map((id) => exported(testCaller(url, { authorization: `Bearer ${token.token}` }), id)));
  return { app, project, token, ids, env, exportsAt };
}

test('a backup moves between running services, external and embedded, with every byte and old tokens', async () => {
  const [{ app, project, token, env, exportsAt }, shell] = await Promise.all([populatedService(), openShell()]);
  const before = await exportsAt(app.url);
  const same = { HARKEN_SECRET: TEST_SECRET, HARKEN_PUBLIC_URL: app.url };
  const [embedded, backup] = await Promise.all([serve(shell, same), shell.run(['admin', 'backup', 'one.zip'], env)]);
  expect(backup).toMatchObject({ code: 0, stdout: expect.stringContaining('2 captures in 1 project') });
  expect((await stat(path.join(shell.home, 'one.zip'))).mode & 0o077).toBe(0);
  expect(await shell.run(['admin', 'restore', 'one.zip'], same)).toMatchObject({ code: 0 });
  await expect.poll(() => exportsAt(embedded.url)).toEqual(before);

  const connection = await createTestDatabase();
  expect(await shell.run(['admin', 'backup', 'two.zip'], same)).toMatchObject({ code: 0 });
  expect(
    await shell.run(['admin', 'restore', 'two.zip'], { ...env, DATABASE_URL: databaseUrl(connection) }),
  ).toMatchObject({ code: 0 });
  const moved = await startTestApp({ connection, env: { HARKEN_PUBLIC_URL: app.url } });
  onTestFinished(moved.close);
  expect(await exportsAt(moved.url)).toEqual(before);
  expect(await moved.services.sql`select from originals union all select from original_keys`).toHaveLength(0);
  const there = testCaller(moved.url, { authorization: `Bearer ${token.token}` });
  const handle = /REDACTED_\w+/.exec(before[0] ?? '')?.[0] ?? 'none';
  expect(await exported(there, (await upload(there, smallHar(200))).id)).toContain(handle);
  expect(
    (await moved.stranger.call(contract.signIn, { email: project.admin.email, password: project.admin.password }))
      .projects,
  ).toHaveLength(1);
});

test('a restore refuses a damaged file, a wrong secret and a database in use, and changes nothing', async () => {
  const [{ app, token, env }, shell] = await Promise.all([populatedService(), openShell()]);
  await shell.run(['admin', 'backup', 'whole.zip'], env);
  await upload(token, smallHar(200));
  const whole = await readFile(path.join(shell.home, 'whole.zip'));
  await writeFile(path.join(shell.home, 'cut.zip'), whole.subarray(0, -200));
  const refusals = await Promise.all([
    shell.run(['admin', 'restore', 'cut.zip', '--replace'], env),
    shell.run(['admin', 'restore', 'whole.zip', '--replace'], { ...env, HARKEN_SECRET: 'another made-up secret' }),
    shell.run(['admin', 'restore', 'whole.zip'], env),
  ]);
  expect(refusals).toMatchObject(
    ['not a complete Harken backup', 'HARKEN_SECRET does not open', '--replace'].map((text) => ({
      code: 2,
      stderr: expect.stringContaining(text),
    })),
  );
  const count = async () => (await token.call(contract.listCaptures, {})).total;
  expect(await count()).toBe(3);
  await writeFile(path.join(shell.home, 'secret'), 'a secret that was generated here\n');
  expect(
    await shell.run(['admin', 'restore', 'whole.zip', '--replace'], { ...env, HARKEN_DATA_DIR: shell.home }),
  ).toMatchObject({ code: 0, stderr: expect.stringContaining('holds another secret') });
  expect(await count()).toBe(2);
  expect((await upload(token, smallHar(200))).entryCount).toBe(1);
  expect(app.logged.join()).not.toContain('unexpected error');
});

test('after rotate-secret only the new secret starts the service, and tokens, handles and originals hold', async () => {
  const [{ app, project, token, ids, env, exportsAt }, shell] = await Promise.all([populatedService(), openShell()]);
  const fresh = 'the next made-up secret';
  expect(await shell.run(['admin', 'rotate-secret'], { ...env, HARKEN_NEW_SECRET: fresh })).toMatchObject({ code: 0 });
  const [refused, { url }] = await Promise.all([
    shell.run(['serve'], env),
    serve(shell, { ...env, HARKEN_SECRET: fresh, HARKEN_PUBLIC_URL: app.url }),
  ]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('HARKEN_SECRET does not open') });
  const [before = ''] = await exportsAt(url);
  const handle = /REDACTED_\w+/.exec(before)?.[0] ?? 'none';
  const there = testCaller(url, { authorization: `Bearer ${token.token}` });
  expect(await exported(there, (await upload(there, smallHar(200))).id)).toContain(handle);
  const person = testCaller(url, { cookie: project.admin.cookie });
  expect(await person.call(contract.revealSecret, { capture: ids[0], handle })).toMatchObject({
    value: 'made-up-7Qx2Lm9Zt4Vb8Rc1',
  });
});

test('a backup that is killed leaves no file behind', async () => {
  const [{ app, env }, shell] = await Promise.all([populatedService(), openShell()]);
  const backups = async () => (await readdir(shell.home)).filter((name) => name.startsWith('killed.zip'));
  await app.services.sql.begin(async (locking) => {
    await locking`lock table bodies`;
    const { child } = shell.start(['admin', 'backup', 'killed.zip'], env);
    await expect.poll(backups, { timeout: 40_000 }).toEqual([expect.stringMatching(/\.part$/)]);
    child.kill('SIGKILL');
  });
  await expect.poll(backups, { timeout: 40_000 }).toEqual([]);
});

test('the service starts its embedded database again when that stops', async () => {
  const shell = await openShell();
  const dataDir = path.join(shell.home, 'data');
  const { url, stop } = await serve(shell, { HARKEN_DATA_DIR: dataDir });
  const postmaster = () =>
    readFile(path.join(dataDir, 'postgres/cluster/postmaster.pid'), 'utf8').then(Number.parseInt, () => 0);
  const first = await postmaster();
  expect(first).toBeGreaterThan(1);
  process.kill(first, 'SIGQUIT');
  await expect.poll(async () => ![0, first].includes(await postmaster()), { timeout: 40_000 }).toBe(true);
  await expect.poll(async () => (await fetch(`${url}/readyz`)).status, { timeout: 40_000 }).toBe(200);
  await stop();
});
