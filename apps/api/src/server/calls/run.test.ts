import { once } from 'node:events';
import { request } from 'node:http';
import { createToken, getRequest, revokeToken, signIn } from '@harken/contract';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startTestApp, type TestApp, type TestProject } from '../../testing/index.ts';
import { echo, measure, probes } from '../../testing/probes.ts';
import { smallHar, upload } from '../../testing/traffic.ts';

let app: TestApp;
let project: TestProject;
beforeAll(async () => {
  app = await startTestApp({ features: (real) => [...real, probes] });
  project = await app.project('North');
});
afterAll(() => app.close());

const errorAt = async (path: string) => (await (await project.admin.fetch(path)).json()).error;

test('a query is read by the types that the operation declares', async () => {
  const input = {
    capture: `a/b ?#%é${'x'.repeat(500)}`,
    statusCode: 404,
    full: false,
    labels: ['7'],
    headers: { a: 'b' },
  };
  expect((await project.admin.call(echo, input)).input).toEqual(input);
  const response = await project.admin.fetch('/api/v1/probes/007?labels=a&labels=b&statusCode=&full=&project=');
  expect((await response.json()).input).toEqual({ capture: '007', labels: ['a', 'b'] });
});

test.each([
  ['staus=500', /Unknown argument `staus`\. Did you mean `statusCode`\?/],
  ['status_code=500', /Did you mean `statusCode`/],
  ['zzzzzz=1', /Unknown argument `zzzzzz`\. echo takes: capture, /],
  ['__proto__=1', /Unknown argument `__proto__`/],
  ['statusCode=0x10', /`statusCode` must be a number/],
  ['full=yes', /`full` must be true or false/],
  ['full=true&full=false', /`full` is given more than once/],
  ['capture=other', /`capture` is given more than once/],
  ['headers=a', /`headers` must be a JSON object/],
  ['headers={"a\\u0000":"b"}', /`headers` contains a NUL/],
  ['labels=a%00', /`labels` contains a NUL/],
  ['filename=other', /`filename` is another name for `capture`/],
])('?%s is refused with its cause', async (query, message) => {
  expect(await errorAt(`/api/v1/probes/x?${query}`)).toEqual({
    code: 'invalid_argument',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['application/json', '{', 400, 'invalid_json'],
  ['application/json', '[]', 400, 'invalid_argument'],
  ['application/json', '', 400, 'invalid_argument'],
  ['text/plain', '{"text":"a"}', 415, 'unsupported_media_type'],
  ['application/json', JSON.stringify({ text: 'a'.repeat(200_000) }), 413, 'body_too_large'],
])('a body of %s is refused (%#)', async (type, body, status, code) => {
  const response = await project.admin.fetch(measure.route.path, {
    method: 'POST',
    headers: { 'content-type': type },
    body,
  });
  expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
});

test('a session names its project by id or name, and must once it has two', async () => {
  const first = await app.project();
  expect((await first.admin.call(echo, {})).project).toBe(first.name);
  const second = await app.project('Second', first.admin);
  await expect(first.admin.call(echo, {})).rejects.toMatchObject({ status: 400, code: 'project_required' });
  for (const name of [second.id, 'second'])
    expect((await first.admin.call(echo, { project: name })).project).toBe('Second');
  const token = await first.admin.token(first);
  await expect(token.call(echo, { project: second.id })).rejects.toMatchObject({ status: 404 });
});

test('a bad token does not fall back to the cookie, but an ingress may add its own Basic credential', async () => {
  const statusWith = async (authorization: string) =>
    (await project.admin.fetch('/api/v1/probes/x', { headers: { authorization } })).status;
  expect([await statusWith('Bearer made-up'), await statusWith('Basic YTpi')]).toEqual([401, 200]);
});

test('a body that is held back does not outlast the revocation of its token', async () => {
  const { id, token } = await project.admin.token(project);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const call = request(app.url + measure.route.path, { method: 'POST', headers });
  call.write('{"text":');
  await expect
    .poll(() => app.services.sql`select 1 from tokens where id = ${id} and last_used_at is not null`, {
      timeout: 30_000,
    })
    .toHaveLength(1);
  await project.admin.call(revokeToken, { id });
  const [response] = await once(call.end('"a"}'), 'response');
  expect(response.resume().statusCode).toBe(401);
});

test('audit rows hold ids and argument names, for refusals too, and no value', async () => {
  const token = await project.admin.token(project, ['read']);
  await token.call(echo, { capture: 'a-private-value', full: true });
  await token.fetch('/api/v1/probes/x?a-private-value=1');
  await token.send(measure, { text: 'a-private-value' });
  await project.admin.call(revokeToken, { id: token.id });
  await token.send(echo, {});
  const rows = await app.services.sql`select * from audit_events where token_id = ${token.id} order by id`;
  expect([...rows]).toMatchObject([
    {
      operation: 'echo',
      outcome: 'ok',
      channel: 'rest',
      project_key: project.key,
      person_id: project.admin.id,
      argument_names: ['capture', 'full'],
      ids: [project.id],
    },
    { operation: 'echo', outcome: 'invalid_argument', argument_names: ['capture'] },
    { operation: 'measure', outcome: 'scope_required', project_key: project.key },
    { operation: 'echo', outcome: 'invalid_token' },
  ]);
  expect(JSON.stringify(rows)).not.toContain('a-private-value');
});

test('of what a stranger tries, only a wrong password is audited', async () => {
  const [{ last }] = await app.services.sql`select coalesce(max(id), 0) as last from audit_events`;
  await app.stranger.send(echo, {});
  await app.stranger.send(signIn, { email: project.admin.email, password: 'wrong' });
  const rows = await app.services.sql`select operation, outcome, ids from audit_events where id > ${last}`;
  expect([...rows]).toEqual([{ operation: 'sign_in', outcome: 'wrong_password', ids: [project.admin.id] }]);
});

test('an unexpected error is logged with its place and code, and its values reach neither log nor caller', async () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { code, message } = await errorAt('/api/v1/probes/a-private-name?crash=a-private-value');
  printed.mockRestore();
  const line = JSON.parse(app.logged.findLast((text) => text.includes('unexpected error')) ?? '');
  expect(line).toMatchObject({ during: 'echo', error: { type: 'PostgresError', code: '22P02' } });
  expect([code, message]).toEqual(['internal_error', expect.stringContaining(line.requestId)]);
  expect(app.logged.join('')).toContain('"route":"/api/v1/probes/:capture"');
  expect(app.logged.join('') + message).not.toMatch(/a-private|harken_session|Bearer/);
});

test('a signed-in person is not told to call a tool, and a token is', async () => {
  const project = await app.project();
  const { id: capture } = await upload(project.admin, smallHar(200));
  const missing = { capture, index: 7 };
  await expect(project.admin.call(getRequest, missing)).rejects.toThrow(/numbered from 0\.$/);
  await expect((await project.admin.token(project)).call(getRequest, missing)).rejects.toThrow(
    'search_requests lists them',
  );
});

test.each([
  [{ name: '' }, '`name` must not be empty.'],
  [{ name: 'n'.repeat(500) }, /^`name` must have at most \d+ characters\.$/],
  [{ name: 7 }, '`name` must be text.'],
  [{ scopes: ['everything'] }, '`scopes.0` must be one of read, write'],
  [{ expiresAt: 'soon' }, '`expiresAt` must be'],
])('explains the invalid argument %j in plain words', async (change, message) => {
  const { admin } = await app.project();
  await expect(admin.call(createToken, { name: 'ci', scopes: ['read'], ...change })).rejects.toThrow(message);
});
