// Runs the official MCP conformance suite against the endpoint.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { createServer, request, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { REVISIONS, smallHar, startTestApp, type TestApp, upload } from '../apps/api/src/testing/index.ts';

const SUITE = fileURLToPath(
  new URL('../node_modules/@modelcontextprotocol/conformance/dist/index.js', import.meta.url),
);
// The suite needs Node 22, and code-server includes it.
const NODE = join(process.env.HARKEN_TEST_CODE_SERVER ?? '', 'node');

/** These scenarios need none of the suite's example tools, resources or prompts. */
const IN_BOTH = [
  'tools-list',
  'resources-list',
  'prompts-list',
  'completion-complete',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
];
const GENERAL = {
  '2025-11-25': [...IN_BOTH, 'server-initialize', 'server-session-lifecycle', 'ping', 'logging-set-level'],
  '2026-07-28': [...IN_BOTH, 'server-stateless', 'caching', 'http-header-validation', 'sep-2164-resource-not-found'],
};
/** This matches the checks of `server-stateless` that do need an example tool. */
const NOT_TESTABLE = /^Not testable: server does not list the diagnostic tool 'test_/;

const checkList = z.array(z.object({ id: z.string(), status: z.string(), errorMessage: z.string().optional() }));

let app: TestApp;
let forwarder: Server;
let results: string;

/**
 * Starts a proxy that adds a token, because the suite sends none. Other headers are unchanged, so Harken still checks
 * Host and Origin.
 */
function addingToken(target: string, token: string): Server {
  return createServer((from, to) => {
    const headers = { ...from.headers, authorization: `Bearer ${token}` };
    const onward = request(`${target}/mcp`, { method: from.method, headers }, (answer) => {
      to.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      answer.pipe(to);
    });
    from.pipe(onward.on('error', () => to.destroy()));
    to.on('close', () => onward.destroy());
  });
}

beforeAll(async () => {
  [app, results] = await Promise.all([startTestApp(), mkdtemp(join(tmpdir(), 'harken-conformance-'))]);
  const project = await app.project();
  await upload(project.admin, smallHar(200, 503));
  const { token } = await project.admin.token(project, ['read', 'write', 'record', 'intercept', 'replay', 'manage']);
  forwarder = addingToken(app.url, token);
  await once(forwarder.listen(0, '127.0.0.1'), 'listening');
});
afterAll(async () => {
  forwarder?.close().closeAllConnections();
  await Promise.all([app?.close(), rm(results, { recursive: true, force: true })]);
});

test.concurrent.each(REVISIONS)('the general server scenarios of %s pass', async (revision) => {
  const url = `http://127.0.0.1:${(forwarder.address() as AddressInfo).port}/mcp`;
  const folder = join(results, revision);
  // Running all scenarios at once is quicker than one process for each. Some of them cannot pass, so the exit code is
  // ignored.
  const options = ['--url', url, '--suite', 'all', '--spec-version', revision, '--output-dir', folder];
  await once(spawn(NODE, [SUITE, 'server', ...options], { stdio: ['ignore', 'ignore', 'inherit'] }), 'close');

  const runs = await readdir(folder);
  for (const scenario of GENERAL[revision]) {
    const run = runs.find((name) => new RegExp(`^server-${scenario}-\\d{4}-`).test(name));
    expect(run, `${scenario} did not run`).toBeDefined();
    const checks = checkList.parse(JSON.parse(await readFile(join(folder, run ?? '', 'checks.json'), 'utf8')));
    const faults = checks.filter(
      ({ status, errorMessage = '' }) => /FAILURE|WARNING/.test(status) && !NOT_TESTABLE.test(errorMessage),
    );
    expect(faults, scenario).toEqual([]);
    expect(
      checks.map(({ status }) => status),
      scenario,
    ).toContain('SUCCESS');
  }
});
