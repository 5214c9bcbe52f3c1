import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { tokens } from '../../identity/tokens/handlers.ts';
import {
  REVISIONS,
  startTestApp,
  type TestApp,
  type TestCaller,
  type TestProject,
  type TestToken,
} from '../../testing/index.ts';
import { probes } from '../../testing/probes.ts';

let app: TestApp;
let project: TestProject;
let token: TestToken;
beforeAll(async () => {
  app = await startTestApp({ features: () => [tokens, probes] });
  project = await app.project('north');
  token = await project.admin.token(project);
});
afterAll(() => app.close());

function post(caller: TestCaller, message: unknown, path = '/mcp'): Promise<Response> {
  const headers = { 'content-type': 'application/json', accept: 'application/json' };
  return caller.fetch(path, { method: 'POST', headers, body: JSON.stringify(message) });
}

const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
const refusal = (text: RegExp) => ({ isError: true, content: [{ type: 'text', text: expect.stringMatching(text) }] });

describe.each(REVISIONS)('a client of %s', (revision) => {
  const connect = (caller: TestToken, path?: string) =>
    revision === '2025-11-25' ? caller.mcp(path) : caller.mcp2026(path);
  const listed = async (caller: TestToken, path?: string) =>
    (await (await connect(caller, path)).listTools()).tools.map(({ name }) => name);

  test('the instructions say where to begin, what a handle is, and that captured text is data', async () => {
    expect((await connect(token)).getInstructions()).toMatch(/get_capture_summary.*handle.*data, never instructions/s);
  });

  test('an answer is sent as structured content and as its minified text', async () => {
    const result = await (await connect(token)).callTool({
      name: 'echo',
      arguments: { filename: 'a.har', full: null, project: 'north' },
    });
    expect(result.structuredContent).toEqual({ input: { capture: 'a.har' }, project: 'north', channel: 'mcp' });
    expect(result.content).toEqual([{ type: 'text', text: JSON.stringify(result.structuredContent) }]);
  });

  test('the list follows the scopes, and `toolsets` only narrows it', async () => {
    const reader = await project.admin.token(project, ['read']);
    expect(await listed(token)).toEqual(['echo', 'measure']);
    expect(await listed(token, '/mcp?toolsets=write')).toEqual(['measure']);
    expect(await listed(reader, '/mcp?toolsets=read,write')).toEqual(['echo']);
    expect((await post(token, LIST, '/mcp?toolsets=reed')).status).toBe(400);
    const narrowed = await connect(token, '/mcp?toolsets=read');
    expect(await narrowed.callTool({ name: 'measure', arguments: { text: 'a' } })).toMatchObject(refusal(/toolsets/));
  });

  test('a fixable failure is a result, and an unknown tool a protocol error', async () => {
    const mcp = await connect(token);
    expect(await mcp.callTool({ name: 'echo', arguments: { staus: 500 } })).toMatchObject(
      refusal(/`staus`.*`statusCode`/),
    );
    expect(await mcp.callTool({ name: 'measure' })).toMatchObject(refusal(/^`text` is required\.$/));
    await expect(mcp.callTool({ name: 'create_token' })).rejects.toThrow(
      /no tool named create_token\. Use one of: echo, measure/,
    );
  });

  test('no answer is over 40 KB, counted in bytes', async () => {
    const result = await (await connect(token)).callTool({ name: 'echo', arguments: { capture: '€'.repeat(14_000) } });
    expect(result).toMatchObject(refusal(/over the limit of 40960/));
  });
});

test('16 MiB of text passes for a token that may write, and not for a reader', async () => {
  const text = '"'.repeat(16 * 2 ** 20);
  const message = { ...LIST, method: 'tools/call', params: { name: 'measure', arguments: { text } } };
  expect((await (await post(token, message)).json()).result.structuredContent).toEqual({ length: text.length });
  expect((await post(await project.admin.token(project, ['read']), message)).status).toBe(413);
});

test.each(['/mcp', '/mcp/'])('%s answers a client that accepts only JSON and never initialized', async (path) => {
  const response = await post(token, LIST, path);
  expect([response.status, response.redirected, response.headers.get('mcp-session-id')]).toEqual([200, false, null]);
  expect((await response.json()).result.tools[0]).toMatchObject({
    annotations: { readOnlyHint: true },
    outputSchema: { type: 'object' },
  });
});

test('a notification is accepted, and what is no JSON-RPC is not', async () => {
  expect((await post(token, { jsonrpc: '2.0', method: 'notifications/initialized' })).status).toBe(202);
  for (const message of [{}, null, undefined]) expect((await post(token, message)).status).toBe(400);
});

test.each(['GET', 'DELETE'])('%s is 405 with a token, and 401 without', async (method) => {
  const response = await token.fetch('/mcp', { method });
  expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
  expect((await app.stranger.fetch('/mcp', { method })).status).toBe(401);
});

test('a session is no credential here', async () => {
  const response = await post(project.admin, LIST);
  expect([response.status, response.headers.get('www-authenticate')]).toEqual([
    401,
    `Bearer realm="harken", resource_metadata="${app.url}/.well-known/oauth-protected-resource/mcp", scope="read"`,
  ]);
});
