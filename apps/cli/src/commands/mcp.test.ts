import { mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import {
  CLIENT_INFO,
  type Client2025,
  Client2026,
  REVISIONS,
  smallHar,
  startTestApp,
  type TestApp,
  upload,
} from '@harken/api/testing';
import { revokeToken, type Scope, startRecording } from '@harken/contract';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connectBridge, transportTo } from '../mcp/testing.ts';
import { openShell } from '../testing.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

async function furnished(scopes: Scope[] = ['read', 'write', 'record', 'manage']) {
  const [shell, project] = [await openShell(), await app.project()];
  const token = await project.admin.token(project, scopes);
  const { id } = await upload(project.admin, smallHar(200, 503, 503), { name: 'checkout' });
  return { shell, project, token, id, env: { HARKEN_URL: app.url, HARKEN_TOKEN: token.token } };
}

const names = async (mcp: Pick<Client2025, 'listTools'>) => (await mcp.listTools()).tools.map(({ name }) => name);
const refusal = (text: RegExp) => ({ isError: true, content: [{ text: expect.stringMatching(text) }] });

describe.each(REVISIONS)('for a client of %s', (revision) => {
  test('it relays the tools, uploads and saves files, and asks the model of a client that samples', async () => {
    const { shell, env, id } = await furnished();
    const prompts: string[] = [];
    const mcp = await connectBridge(shell, revision, [], env, (prompt) => {
      prompts.push(prompt);
      return 'The orders API is down.';
    });
    expect(await names(mcp)).toEqual(
      expect.arrayContaining(['diagnose_capture', 'upload_file', 'save_body', 'analyze_error_patterns']),
    );
    const explained = await mcp.callTool({ name: 'analyze_error_patterns', arguments: { capture: null } });
    expect(explained.structuredContent, JSON.stringify(explained)).toMatchObject({
      capture: id,
      failureCount: 2,
      explanation: 'The orders API is down.',
    });
    expect(prompts).toEqual([expect.stringContaining('api.shop.test')]);
    expect(prompts[0]).not.toContain('made-up-7Qx2');

    await writeFile(path.join(shell.home, 'new run.har'), smallHar(418));
    const uploaded = await mcp.callTool({ name: 'upload_file', arguments: { path: 'new run.har' } });
    expect(uploaded.structuredContent).toMatchObject({ name: 'new run.har', entryCount: 1 });
    await mcp.callTool({ name: 'save_body', arguments: { index: 0, path: 'bodies/a.json' } });
    expect(JSON.parse(await readFile(path.join(shell.home, 'bodies/a.json'), 'utf8'))).toEqual({
      status: 418,
      token: expect.stringMatching(/^REDACTED_/),
    });
    expect((await mcp.readResource({ uri: 'report://checkout' })).contents).toMatchObject([
      { mimeType: 'text/markdown' },
    ]);
  });

  test('progress comes through, and a cancellation reaches the service', async () => {
    const { shell, env, token } = await furnished();
    const mcp = await connectBridge(shell, revision, [], env);
    const { capture } = await token.call(startRecording, {});
    const cancel = new AbortController();
    const call = { name: 'search_requests', arguments: { capture, wait: 30_000 } };
    const options = { signal: cancel.signal, onprogress: () => cancel.abort() };
    await expect(
      revision === '2025-11-25' ? mcp.callTool(call, undefined, options) : mcp.callTool(call, options as never),
    ).rejects.toThrow(/abort/i);
    await expect
      .poll(() => app.services.sql`select from audit_events where token_id = ${token.id} and outcome = 'client_left'`)
      .toHaveLength(1);
  });
});

test('its own tools follow the scopes and the client, and a revoked token is told how to go on', async () => {
  const { shell, env, project, token } = await furnished();
  const mcp = await connectBridge(shell, '2025-11-25', ['--toolsets', 'read'], env);
  expect((await names(mcp)).filter((name) => /upload_file|save_body|error_patterns|import/.test(name))).toEqual([
    'save_body',
  ]);
  expect(await mcp.callTool({ name: 'upload_file', arguments: { path: 'a.har' } })).toMatchObject(
    refusal(/import_capture/),
  );
  expect(await mcp.callTool({ name: 'analyze_error_patterns' })).toMatchObject(refusal(/sampling/));
  await project.admin.call(revokeToken, { id: token.id });
  expect(await mcp.callTool({ name: 'list_captures' })).toMatchObject(refusal(/revoked.*harken login/));
});

test('a client that negotiates is asked before a deletion, and subscribes until the service stops', async () => {
  const [shell, own] = [await openShell(), await startTestApp({ connection: app.services.connection })];
  const project = await own.project();
  const { token } = await project.admin.token(project, ['read', 'manage']);
  const { id } = await upload(project.admin, smallHar(200));
  const bridge = shell.start(['mcp'], { HARKEN_URL: own.url, HARKEN_TOKEN: token });
  const mcp = new Client2026(CLIENT_INFO, { capabilities: { elicitation: {} }, versionNegotiation: { mode: 'auto' } });
  const heard: string[] = [];
  mcp.setNotificationHandler('notifications/resources/updated', ({ params }) => void heard.push(params.uri));
  mcp.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { confirm: true } }));
  try {
    await mcp.connect(transportTo(bridge));
    const subscription = await mcp.listen({ resourceSubscriptions: ['harken://captures'] });
    expect((await mcp.callTool({ name: 'delete_capture', arguments: { capture: id } })).isError).toBeUndefined();
    await expect.poll(() => heard).toEqual(['harken://captures']);
    await own.close();
    await subscription.closed;
  } catch (error) {
    await own.close();
    throw error;
  }
  expect(await mcp.callTool({ name: 'list_captures' })).toMatchObject(refusal(/did not answer/));
  bridge.child.stdin.end();
  const { code, stdout } = await bridge.ended;
  expect(code).toBe(0);
  for (const line of stdout.trimEnd().split('\n')) expect(JSON.parse(line)).toMatchObject({ jsonrpc: '2.0' });
});

test('no path leads out of the folder, over a file or into a hidden one', async () => {
  const { shell, env } = await furnished();
  const at = (name: string) => path.join(shell.home, name);
  await Promise.all([mkdir(at('work/.config'), { recursive: true }), mkdir(at('work-private'))]);
  await Promise.all([writeFile(at('work-private/a.har'), smallHar(200)), writeFile(at('work/kept.txt'), 'kept')]);
  await symlink(at('work-private'), at('work/link'));
  await symlink(at('work/.config'), at('work/plain'));
  await symlink(at('work-private/new.txt'), at('work/dangling'));
  const mcp = await connectBridge(shell, '2025-11-25', ['--dir', 'work'], env);
  const call = (name: string, file: string) =>
    mcp.callTool({ name, arguments: { path: file, ...(name === 'save_body' && { index: 0 }) } });
  for (const file of ['../work-private/a.har', at('work-private/a.har'), 'link/a.har', '../missing.har'])
    expect(await call('upload_file', file), file).toMatchObject(refusal(/outside/));
  for (const file of ['../out.txt', 'link/out.txt', 'link/deep/out.txt'])
    expect(await call('save_body', file), file).toMatchObject(refusal(/outside/));
  for (const file of ['.mcp.json', '.git/hooks/pre-commit', 'plain/a'])
    expect(await call('save_body', file), file).toMatchObject(refusal(/Hidden/));
  for (const file of ['kept.txt', 'dangling'])
    expect(await call('save_body', file), file).toMatchObject(refusal(/exists already/));
  expect(await call('upload_file', 'kept.txt')).toMatchObject(refusal(/HAR|JSON/));
  expect(await call('upload_file', 'missing.har')).toMatchObject(refusal(/no such file/));
  expect([await readdir(at('work-private')), await readFile(at('work/kept.txt'), 'utf8')]).toEqual([['a.har'], 'kept']);
});

test('with no service and no folder it says what to do', async () => {
  const { run } = await openShell();
  expect(await run(['mcp'])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/harken login.*--dir/),
  });
  expect(await run(['mcp', '--dir', 'missing'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not a folder'),
  });
});
