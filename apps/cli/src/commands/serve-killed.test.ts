import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import {
  createTestDatabase,
  databaseUrl,
  PATIENTLY,
  reservePort,
  sendThrough,
  startListener,
  testCaller,
} from '@harken/api/testing';
import { createProject, getRecordingStatus, signIn, startRecording, stopRecording } from '@harken/contract';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openShell } from '../testing.ts';

const ADMIN = { email: 'admin@example.test', password: 'a long enough password' };
const TOKEN = 'tk9Zq2Lm8Xw4Vb7Nc1Rd5';

/** Returns a process's id, state and parent in the format of `ps`, which a slim image does not have. */
function statOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/\(.*\) /s, '');
  } catch {
    return '';
  }
}

/** Lists the running processes. Zombies count as ended. */
function processes(): { pid: number; parent: number }[] {
  const table =
    process.platform === 'linux'
      ? readdirSync('/proc')
          .filter((name) => /^\d+$/.test(name))
          .map(statOf)
          .join('\n')
      : execFileSync('ps', ['-A', '-o', 'pid=,stat=,ppid='], { encoding: 'utf8' });
  const rows = table.matchAll(/^ *(\d+) +[^Z ]\S* +(\d+)/gm);
  return Array.from(rows, ([, pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

test('a kill of the service in mid-recording loses nothing, and leaves no process', async () => {
  const [shell, api, proxy] = [await openShell(), await reservePort(), await reservePort()];
  const url = `http://127.0.0.1:${api.port}`;
  const env = {
    DATABASE_URL: databaseUrl(await createTestDatabase()),
    HARKEN_SECRET: 'a made-up secret that is long enough for the tests',
    HARKEN_ADMIN_EMAIL: ADMIN.email,
    HARKEN_ADMIN_PASSWORD: ADMIN.password,
    HARKEN_PORT: String(api.port),
    HARKEN_PROXY_PORT: String(proxy.port),
    HARKEN_EGRESS_ALLOW: '127.0.0.1',
  };
  const serve = async () => {
    const { child, stdout } = shell.start(['serve'], env);
    await expect.poll(stdout, PATIENTLY).toContain('Harken is running');
    return child;
  };
  const childrenOf = ({ pid }: { pid?: number }) => processes().filter(({ parent }) => parent === pid);
  const expectGone = (list: { pid: number }[]) =>
    expect.poll(() => processes().filter(({ pid }) => list.some((each) => each.pid === pid)), PATIENTLY).toEqual([]);
  const shop = await startListener((_request, response) => response.end(`saw ${TOKEN}`));
  onTestFinished(shop.close);
  await Promise.all([api.release(), proxy.release()]);
  const first = await serve();
  const cookie = (await testCaller(url).send(signIn, ADMIN)).headers.getSetCookie()[0]?.split(';')[0] ?? '';
  const admin = testCaller(url, { cookie });
  const { id: project } = await admin.call(createProject, { name: 'shop' });
  const recording = await admin.call(startRecording, { project });
  const { capture } = recording;
  await sendThrough(recording, shop.url, { headers: { authorization: `Bearer ${TOKEN}` } });
  await vi.waitUntil(async () => (await admin.call(getRecordingStatus, { capture })).totalRequests > 0, PATIENTLY);

  // The proxy posts each batch shortly after the responses, so it still holds the last of these requests.
  const orphans = childrenOf(first);
  for (let count = 0; count < 20; count += 1) await sendThrough(recording, `${shop.url}/${count}`);
  first.kill('SIGKILL');
  await once(first, 'exit');
  const second = await serve();
  await sendThrough(recording, `${shop.url}/after`);
  expect(orphans).toHaveLength(1);
  await expectGone(orphans);
  expect(await admin.call(stopRecording, { capture })).toMatchObject({ totalRequests: 22, gaps: 0, warnings: [] });
  expect(await (await admin.fetch(`/api/v1/captures/${capture}/export?format=har`)).text()).not.toContain(TOKEN);
  const left = childrenOf(second);
  second.kill();
  await expectGone(left);
}, 120_000);
