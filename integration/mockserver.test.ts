// Tests the mock tools against a real MockServer.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { PATIENTLY, reservePort, startTestApp, type TestApp, type TestToken } from '../apps/api/src/testing/index.ts';
import { testMockTools } from '../apps/api/src/testing/mock-suite.ts';
import { createExpectation, getMockStatus } from '../packages/contract/src/index.ts';

const JAR = join(process.env.HARKEN_TEST_MOCKSERVER ?? '', 'mockserver-netty-8.0.0-jar-with-dependencies.jar');
// These options make MockServer listen on loopback and never forward an unmatched request.
const OPTIONS = [
  '-XX:TieredStopAtLevel=1',
  '-Dmockserver.localBoundIP=127.0.0.1',
  '-Dmockserver.attemptToProxyIfNoMatchingExpectation=false',
];

let app: TestApp;
let token: TestToken;
let stop: () => Promise<unknown>;

beforeAll(async () => {
  const { port, release } = await reservePort();
  await release();
  // MockServer writes a certificate into its working directory.
  const cwd = await mkdtemp(join(tmpdir(), 'harken-mockserver-'));
  const java = spawn(
    join(process.env.HARKEN_TEST_JAVA ?? '', 'java'),
    [...OPTIONS, '-jar', JAR, '-serverPort', String(port), '-logLevel', 'WARN'],
    { cwd, stdio: 'ignore' },
  );
  const closed = once(java, 'close');
  stop = () => (java.kill('SIGKILL'), closed.then(() => rm(cwd, { recursive: true })));
  app = await startTestApp({ env: { MOCKSERVER_HOST: '127.0.0.1', MOCKSERVER_PORT: String(port) } });
  const project = await app.project();
  token = await project.admin.token(project, ['read', 'write', 'mock']);
  await vi.waitUntil(async () => (await token.call(getMockStatus, {})).version === '8.0.0', PATIENTLY);
  // MockServer loads its schemas for the first expectation. On a busy machine, that takes longer than one call's
  // timeout.
  await vi.waitFor(
    () => token.call(createExpectation, { httpRequest: { body: { a: 1 } }, httpResponse: {} }),
    PATIENTLY,
  );
});
afterAll(() => Promise.all([stop?.(), app?.close()]));

testMockTools(() => Promise.resolve(token));

test('it takes what the built-in mock refuses, and its own refusal is passed on', async () => {
  const { baseUrl } = await token.call(createExpectation, { httpRequest: { path: '/(?!admin).*' }, httpResponse: {} });
  expect([(await fetch(`${baseUrl}/shop`)).status, (await fetch(`${baseUrl}/admin`)).status]).toEqual([200, 404]);
  await expect(token.call(createExpectation, { httpRequest: { pth: '/' }, httpResponse: {} })).rejects.toMatchObject({
    code: 'MOCKSERVER_ERROR',
    message: expect.stringContaining('httpRequest.pth'),
  });
});
