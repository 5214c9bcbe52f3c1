// Runs two replicas of the built service on one Postgres, behind Caddy with round-robin balancing.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startEmbeddedPostgres } from '../apps/api/src/platform/database/embedded/index.ts';
import { Teardown } from '../apps/api/src/platform/teardown.ts';
import { testToken } from '../apps/api/src/testing/callers.ts';
import {
  ask,
  databaseUrl,
  exported,
  freePort,
  PATIENTLY,
  sendThrough,
  smallHar,
  startListener,
  testCaller,
  upload,
} from '../apps/api/src/testing/index.ts';
import { OauthClient } from '../apps/api/src/testing/oauth.ts';
import * as contract from '../packages/contract/src/index.ts';
import { startCaddy } from './caddy.ts';

const COMMAND = fileURLToPath(new URL('../bin/harken.mjs', import.meta.url));
const ADMIN = { email: 'admin@example.test', password: 'a made-up password' };
const teardown = new Teardown();

async function deploy() {
  const folder = await mkdtemp(join(tmpdir(), 'harken-replicas-'));
  await chmod(folder, 0o755);
  teardown.add(() => rm(folder, { recursive: true, force: true }));
  let postgres = await startEmbeddedPostgres(join(folder, 'data'));
  teardown.add(() => postgres.stop());
  const [port, ...ports] = await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(freePort));
  const url = `https://localhost:${port}`;
  const start = async (at: number): Promise<ChildProcess> => {
    const env = {
      DATABASE_URL: databaseUrl(postgres.connection),
      HARKEN_SECRET: 'a made-up secret for both replicas',
      HARKEN_PUBLIC_URL: url,
      HARKEN_PORT: String(ports[at]),
      HARKEN_PROXY_PORT: String(ports[at + 2]),
      HARKEN_MOCK_PORT: String(ports[at + 4]),
      HARKEN_MOCK_PUBLIC_URL: `https://localhost:${ports[6]}`,
      HARKEN_TRUST_PROXY: '1',
      HARKEN_EGRESS_ALLOW: '127.0.0.1',
      HARKEN_ADMIN_EMAIL: ADMIN.email,
      HARKEN_ADMIN_PASSWORD: ADMIN.password,
    };
    const child = spawn(process.execPath, [COMMAND, 'serve'], { env, stdio: 'ignore' });
    const closed = once(child, 'close');
    teardown.add(async () => {
      child.kill();
      await closed;
    });
    await vi.waitFor(
      async () => expect((await fetch(`http://127.0.0.1:${ports[at]}/readyz`)).status).toBe(200),
      PATIENTLY,
    );
    return child;
  };
  // Start both at once on an empty database, so that they race to migrate it.
  const replicas = await Promise.all([start(0), start(1)]);
  const stopCaddy = await startCaddy(
    folder,
    { http: await freePort(), https: port },
    {
      HARKEN_UPSTREAMS: `127.0.0.1:${ports[0]} 127.0.0.1:${ports[1]}`,
      HARKEN_MOCK_ADDRESS: `localhost:${ports[6]}`,
      HARKEN_MOCK_UPSTREAMS: `127.0.0.1:${ports[4]} 127.0.0.1:${ports[5]}`,
    },
  );
  teardown.add(stopCaddy);
  const signedIn = await testCaller(url).send(contract.signIn, ADMIN);
  const admin = testCaller(url, { cookie: signedIn.headers.getSetCookie()[0]?.split(';')[0] ?? '' });
  const token = testToken(
    url,
    await admin.call(contract.createToken, { name: 'test', project: 'default', scopes: [...contract.SCOPES] }),
    teardown,
  );
  const restartPostgres = async (meanwhile: () => Promise<void>) => {
    await postgres.stop();
    await meanwhile().finally(async () => (postgres = await startEmbeddedPostgres(join(folder, 'data'))));
  };
  return { url, replicas, start, admin, token, restartPostgres };
}

let site: Awaited<ReturnType<typeof deploy>>;
beforeAll(async () => {
  site = await deploy();
});
afterAll(() => teardown.run());

test('a client connects by OAuth, though each step goes to the other replica', async () => {
  const client = new OauthClient(site.url);
  await client.register({ token_endpoint_auth_method: 'none' });
  const first = await client.exchange(await client.code(site.admin));
  const { body } = await client.refresh(first.body.refresh_token);
  const agent = await testToken(site.url, { id: '', token: String(body.access_token) }, teardown).mcp2026();
  expect(await ask(agent, 'list_captures')).toMatchObject({ total: 0 });
});

test("live rows and a breakpoint's pause show on both, and either resumes it", async () => {
  const { admin, token } = site;
  const shop = await startListener();
  onTestFinished(shop.close);
  await admin.call(contract.setActionLimits, { project: 'default', intercept: true });
  const recording = await token.call(contract.startRecording, {});
  const { capture } = recording;
  await token.call(contract.addBreakpointRule, { capture, filter: 'path:/pay' });
  for (const count of [1, 2]) {
    const paying = sendThrough(recording, `${shop.url}/pay`);
    const pause = async () => (await token.call(contract.listBreakpoints, {})).paused[0]?.id;
    await expect.poll(pause, PATIENTLY).toBeDefined();
    await admin.call(contract.resumeBreakpoint, { id: await pause() });
    expect((await paying).status).toBe(200);
    const totals = () =>
      Promise.all(
        [0, 1].map(async () => (await token.call(contract.searchRequests, { capture, filter: 'status:200' })).total),
      );
    await expect.poll(totals, PATIENTLY).toEqual([count, count]);
  }
  expect(await token.call(contract.stopRecording, { capture })).toMatchObject({ totalRequests: 2, state: 'closed' });
});

test('Caddy serves the mock over HTTPS, and its count holds on both', async () => {
  const { baseUrl } = await site.token.call(contract.createExpectation, {
    httpResponse: {},
    times: { remainingTimes: 3 },
  });
  const statuses = await Promise.all(Array.from({ length: 8 }, async () => (await fetch(`${baseUrl}/seat`)).status));
  expect([
    new URL(baseUrl).protocol,
    statuses.filter((status) => status === 200).length,
    statuses.includes(404),
  ]).toEqual(['https:', 3, true]);
});

test('one MCP client lasts through a killed replica and a restart of Postgres, and no acknowledged upload is lost', async () => {
  const { token, replicas } = site;
  const agent = await token.mcp();
  const acknowledged: string[] = [];
  let isOver = false;
  const uploading = [0, 1].map(async () => {
    while (!isOver)
      await upload(token, smallHar(...Array<number>(50).fill(200)), { labels: ['load'] }).then(
        ({ id }) => acknowledged.push(id),
        () => new Promise((resolve) => setTimeout(resolve, 50)),
      );
  });
  onTestFinished(() => void (isOver = true));
  const expectService = async () => {
    const from = acknowledged.length;
    await expect.poll(() => acknowledged.length, PATIENTLY).toBeGreaterThan(from + 3);
    for (let call = 0; call < 4; call += 1)
      expect(await ask(agent, 'get_capture_summary')).toMatchObject({ totalRequests: 50 });
  };

  await expectService();
  replicas[0].kill('SIGKILL');
  await expectService();
  await site.start(0);
  await site.restartPostgres(async () => {
    for (let call = 0; call < 4; call += 1) {
      const answer = await token.send(contract.listCaptures, {});
      expect([answer.status, answer.headers.get('retry-after')]).toEqual([503, '2']);
    }
  });
  const bothReady = () => Promise.all([0, 1, 2, 3].map(async () => (await token.fetch('/readyz')).status));
  await expect.poll(bothReady, PATIENTLY).toEqual([200, 200, 200, 200]);
  await expectService();
  replicas[1].kill('SIGTERM');
  await once(replicas[1], 'close');
  await expectService();
  isOver = true;
  await Promise.all(uploading);

  const { items } = await token.call(contract.listCaptures, { labels: ['load'], limit: 100 });
  expect(new Set(items.map(({ entryCount }) => entryCount))).toEqual(new Set([50]));
  for (const id of acknowledged) expect(JSON.parse(await exported(token, id)).log.entries).toHaveLength(50);
}, 120_000);
