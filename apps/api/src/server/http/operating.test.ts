import { PassThrough, Readable } from 'node:stream';
import * as contract from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readSettings } from '../../platform/settings/settings.ts';
import { ask, smallHar, startTestApp, type TestApp, testCaller } from '../../testing/index.ts';

const METRICS_TOKEN = 'made-up-metrics-token';
const env = { HARKEN_METRICS_TOKEN: METRICS_TOKEN, HARKEN_TOKEN_CALLS_PER_MINUTE: '8', HARKEN_PROXY_PORT: 'off' };
let app: TestApp;
let replica: TestApp;
beforeAll(async () => {
  app = await startTestApp({ env });
  replica = await startTestApp({
    env: { ...env, HARKEN_TRUST_PROXY: '127.0.0.0/8', HARKEN_PUBLIC_URL: app.url },
    connection: app.services.connection,
  });
});
afterAll(() => Promise.all([app.close(), replica.close()]));

test('metrics are for whoever has their token, and name no project', async () => {
  const project = await app.project('northern');
  await project.admin.call(contract.listCaptures, { project: 'northern' });
  const scrape = (token: string) => app.stranger.fetch('/metrics', { headers: { authorization: `Bearer ${token}` } });
  expect((await scrape((await project.admin.token(project)).token)).status).toBe(401);
  const text = await (await scrape(METRICS_TOKEN)).text();
  expect(text).toContain('harken_operations_total{operation="list_captures",channel="rest",outcome="ok"} 1');
  expect(text).toContain('harken_database_up 1');
  expect(text).not.toContain('northern');
});

test("one id joins a request's answer, log line and audit row, and only a trusted proxy chooses it", async () => {
  const { admin } = await app.project();
  const headers = { cookie: admin.cookie, 'x-request-id': 'from-the-proxy' };
  const idAt = async ({ stranger }: TestApp) =>
    (await stranger.fetch('/api/v1/captures', { headers })).headers.get('x-request-id') ?? '';
  expect(await idAt(replica)).toBe('from-the-proxy');
  const id = await idAt(app);
  expect(id).not.toBe('from-the-proxy');
  await expect
    .poll(() => app.logged.map((line) => JSON.parse(line)))
    .toContainEqual(expect.objectContaining({ requestId: id, status: 200 }));
  expect((await admin.call(contract.listAuditEvents, { subject: id })).items).toMatchObject([
    { operation: 'list_captures' },
  ]);
});

test("a token's rate counts REST and MCP on every replica together", async () => {
  const project = await app.project();
  const token = await project.admin.token(project);
  const agent = await token.mcp();
  const there = testCaller(replica.url, { authorization: `Bearer ${token.token}` });
  const answers = await Promise.all(
    [token, there].flatMap((caller) => Array.from({ length: 6 }, () => caller.send(contract.listCaptures, {}))),
  );
  const refused = answers.filter(({ status }) => status === 429);
  expect(refused.length).toBeGreaterThanOrEqual(4);
  expect(refused.length).toBeLessThan(12);
  expect(Number(refused[0]?.headers.get('retry-after'))).toBeGreaterThan(0);
  await expect(ask(agent, 'list_captures')).rejects.toThrow('HARKEN_TOKEN_CALLS_PER_MINUTE');
  expect((await (await project.admin.token(project)).send(contract.listCaptures, {})).status).toBe(200);
});

test('each message of an MCP batch counts', async () => {
  const project = await app.project();
  const token = await project.admin.token(project);
  const batch = Array.from({ length: 9 }, (_, id) => ({ jsonrpc: '2.0', id, method: 'tools/list' }));
  const headers = { 'content-type': 'application/json' };
  expect((await token.fetch('/mcp', { method: 'POST', headers, body: JSON.stringify(batch) })).status).toBe(429);
});

test('a replica that stops finishes the upload that it has, and takes no other call', async () => {
  const leaving = await startTestApp({ env, connection: app.services.connection });
  const { admin } = await leaving.project();
  const [file, body] = [smallHar(200, 200), new PassThrough()];
  body.write(file.slice(0, 100));
  const sending = admin.fetch('/api/v1/captures', { method: 'POST', body: Readable.toWeb(body), duplex: 'half' });
  await expect.poll(() => leaving.services.metrics?.registry.metrics()).toContain('harken_http_requests_in_progress 1');
  const closing = leaving.close();
  await expect
    .poll(() =>
      fetch(`${leaving.url}/readyz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(false);
  body.end(file.slice(100));
  expect(await (await sending).json()).toMatchObject({ entryCount: 2 });
  await closing;
});

test.each([
  [{ HARKEN_AUDIT_DAY: '30' }, 'Did you mean HARKEN_AUDIT_DAYS?'],
  [{ HARKEN_PASSWORDS: 'off' }, 'needs HARKEN_OIDC_ISSUER'],
  [{ HARKEN_OIDC_ISSUER: 'http://id.corp.test', HARKEN_OIDC_CLIENT_ID: 'a' }, 'HARKEN_OIDC_ISSUER must'],
  [
    {
      HARKEN_OIDC_ISSUER: 'https://id.corp.test',
      HARKEN_OIDC_CLIENT_ID: 'a',
      HARKEN_OIDC_AUTH_METHOD: 'client_secret_post',
    },
    'needs HARKEN_OIDC_CLIENT_SECRET',
  ],
  [{ HARKEN_OIDC_GROUP_ROLES: 'web=shop:owner' }, 'HARKEN_OIDC_GROUP_ROLES must'],
  [{ HARKEN_TRUST_PROXY: 'true' }, 'HARKEN_TRUST_PROXY must'],
])('the setting %o is refused by name', (wrong, message) => {
  expect(() => readSettings(wrong)).toThrow(message);
});
