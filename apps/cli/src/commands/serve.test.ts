import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createTestDatabase, databaseUrl, reservePort, testCaller } from '@harken/api/testing';
import { completeSetup, signIn } from '@harken/contract';
import { expect, test } from 'vitest';
import { openShell, type Shell, type Started } from '../testing.ts';

const ADMIN = { email: 'admin@example.test', password: 'a long enough password' };
const PATIENTLY = { timeout: 50_000 };

const pidFile = ({ home }: Shell) => path.join(home, 'data/postgres/cluster/postmaster.pid');

async function launch(shell: Shell, env = {}): Promise<Started & { url: string }> {
  const { port, release } = await reservePort();
  await release();
  return { ...shell.start(['serve'], { ...env, HARKEN_PORT: String(port) }), url: `http://127.0.0.1:${port}` };
}

async function serve(shell: Shell, env = {}): Promise<Started & { url: string }> {
  const service = await launch(shell, env);
  await expect.poll(service.stdout, PATIENTLY).toContain(`Harken is running at ${service.url}`);
  return service;
}

/** Removing its pid file is the last thing that Postgres does when it stops. */
async function expectCleanStop(shell: Shell, service: Started, signal: NodeJS.Signals): Promise<void> {
  expect(existsSync(pidFile(shell))).toBe(true);
  service.child.kill(signal);
  expect((await service.ended).code).toBe(0);
  expect(existsSync(pidFile(shell))).toBe(false);
}

test('the first start prints a setup link, later ones keep the account, and each signal stops Postgres too', async () => {
  const shell = await openShell();
  const first = await serve(shell);
  await expect.poll(first.stdout, PATIENTLY).toContain(`${first.url}/setup#`);
  await testCaller(first.url).call(completeSetup, { ...ADMIN, code: first.stdout().split('#')[1].trim() });
  await expectCleanStop(shell, first, 'SIGINT');
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) {
    const service = await serve(shell);
    await testCaller(service.url).call(signIn, ADMIN);
    await expectCleanStop(shell, service, signal);
    expect(service.stdout()).not.toContain('/setup#');
  }
});

test('a signal during the start leaves no Postgres', async () => {
  const shell = await openShell();
  const service = await launch(shell);
  await expect.poll(() => existsSync(path.join(shell.home, 'data/postgres')), { ...PATIENTLY, interval: 5 }).toBe(true);
  service.child.kill('SIGINT');
  expect(await service.ended).toMatchObject({ code: 0, stderr: '' });
  expect(existsSync(pidFile(shell))).toBe(false);
});

test('the Postgres of a killed run is adopted, and then stopped', async () => {
  const shell = await openShell();
  const killed = await serve(shell);
  const before = readFileSync(pidFile(shell), 'utf8');
  killed.child.kill('SIGKILL');
  await killed.ended;
  const service = await serve(shell);
  expect(readFileSync(pidFile(shell), 'utf8')).toBe(before);
  await expectCleanStop(shell, service, 'SIGTERM');
});

test('a start that fails says why, and disturbs and leaves nothing', async () => {
  const [shell, other] = [await openShell(), await openShell()];
  const service = await serve(shell);
  const samePort = { HARKEN_PORT: new URL(service.url).port };
  expect(await shell.run(['serve'], samePort)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already using'),
  });
  expect(await other.run(['serve'], samePort)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('HARKEN_PORT'),
  });
  expect(existsSync(pidFile(other))).toBe(false);
  expect((await fetch(`${service.url}/readyz`)).status).toBe(200);
});

test('with DATABASE_URL nothing is kept on disk, and another secret is refused', async () => {
  const shell = await openShell();
  const env = { DATABASE_URL: databaseUrl(await createTestDatabase()), HARKEN_SECRET: 'the first made-up secret' };
  await serve(shell, env);
  expect(existsSync(path.join(shell.home, 'data'))).toBe(false);
  const { ended } = await launch(shell, { ...env, HARKEN_SECRET: 'another made-up secret' });
  expect(await ended).toMatchObject({ code: 2, stderr: expect.stringMatching(/^error: HARKEN_SECRET does not open/) });
});

test('admin reset-password works beside the service and without it', async () => {
  const shell = await openShell();
  const reset = (email = ADMIN.email) => shell.run(['admin', 'reset-password', email, '--json']);
  expect(await reset()).toMatchObject({ code: 2, stderr: expect.stringContaining('no Harken database') });
  const service = await serve(shell, { HARKEN_ADMIN_EMAIL: ADMIN.email, HARKEN_ADMIN_PASSWORD: ADMIN.password });
  const { password } = JSON.parse((await reset()).stdout);
  await testCaller(service.url).call(signIn, { ...ADMIN, password });
  await expectCleanStop(shell, service, 'SIGTERM');
  expect(await reset('nobody@example.test')).toMatchObject({ code: 2, stderr: expect.stringContaining(ADMIN.email) });
  expect((await reset()).code).toBe(0);
  expect(existsSync(pidFile(shell))).toBe(false);
});
