import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestApp, type TestApp, type TestToken } from '../../testing/index.ts';
import { probes, take } from '../../testing/probes.ts';

const LIMIT = 3_000_000;
const FORM = 'multipart/form-data; boundary=b';
const part = (name: string, content: string) =>
  `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${content}\r\n`;
const sha256 = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest('hex');

let app: TestApp;
let token: TestToken;
beforeAll(async () => {
  app = await startTestApp({ features: (real) => [...real, probes], env: { HARKEN_MAX_UPLOAD_BYTES: String(LIMIT) } });
  const project = await app.project();
  token = await project.admin.token(project);
});
afterAll(() => app.close());

async function post(type: string | undefined, body: Buffer | string | ReadableStream) {
  const response = await token.fetch(take.route.path, {
    method: 'POST',
    headers: type ? { 'content-type': type } : {},
    body,
    duplex: 'half',
  });
  return { status: response.status, ...(await response.json()) };
}

function form(bytes: Buffer, filename = 'a.har'): FormData {
  const data = new FormData();
  data.append('before', new Blob([randomBytes(200_000)]), 'other.bin');
  data.append('file', new Blob([bytes]), filename);
  data.append('after', 'ignored');
  return data;
}

test.each([undefined, 'application/json', 'application/x-www-form-urlencoded', 'text/plain', 'har'])(
  'a raw body of type %s arrives whole',
  async (type) => {
    const bytes = randomBytes(LIMIT);
    expect(await post(type, bytes)).toEqual({ status: 200, sha256: sha256(bytes) });
  },
);

test('a form gives its `file`, up to the limit exactly, with a clean name', async () => {
  const bytes = randomBytes(LIMIT);
  expect(await token.call(take, {}, { body: form(bytes, 'dir/zoë\u001b.har') })).toEqual({
    sha256: sha256(bytes),
    name: 'zoë.har',
  });
  expect(await post(FORM, `${part('file', 'no filename')}--b--\r\n`)).toEqual({
    status: 200,
    sha256: sha256('no filename'),
  });
});

test('a file over the limit is 413, however it is sent', async () => {
  const refused = { status: 413, code: 'too_large' };
  for (const size of [LIMIT + 1, 5 * LIMIT]) {
    await expect(token.call(take, {}, { body: form(randomBytes(size)) })).rejects.toMatchObject(refused);
    await expect(token.call(take, {}, { body: randomBytes(size) })).rejects.toMatchObject(refused);
    expect(await post(undefined, Readable.toWeb(Readable.from([randomBytes(size)])))).toMatchObject({ status: 413 });
  }
});

test.each([
  ['has no boundary', 'multipart/form-data', 'abc'],
  ['is empty', FORM, ''],
  ['is no form', FORM, '{"log":{}}'],
  ['has no `file`', FORM, `${part('upload', 'abc')}--b--\r\n`],
  ['ends within the file', FORM, part('file', 'abc'.repeat(100_000))],
  ['ends within a header', FORM, '--b\r\nContent-Dispo'],
  ['ends within a later field', FORM, part('file', 'abc') + part('note', 'abc')],
  ['has too many files', FORM, `${part('file', 'a').repeat(2001)}--b--\r\n`],
])('a form that %s is 400', async (_name, type, body) => {
  expect(await post(type, body)).toMatchObject({ status: 400, error: { code: 'invalid_form' } });
});

test.each([
  ['no multipart boundary', 'multipart/form-data', 'abc'],
  ['more than 3000 fields', FORM, `${part('note', 'a').repeat(3001)}--b--\r\n`],
])('the error says that a form has %s', async (cause, type, body) => {
  expect((await post(type, body)).error.message).toContain(cause);
});

test('a stranger is refused before sending the body', async () => {
  const call = request(app.url + take.route.path, { method: 'POST', headers: { 'content-length': LIMIT } });
  call.flushHeaders();
  const [response] = await once(call, 'response');
  expect(response.statusCode).toBe(401);
  call.destroy();
});

test.each([FORM, 'text/plain'])('a client that leaves in the middle of %s fails the stream', async (type) => {
  const project = await app.project();
  const { id, token: jwt } = await project.admin.token(project);
  const call = request(app.url + take.route.path, {
    method: 'POST',
    headers: { authorization: `Bearer ${jwt}`, 'content-type': type },
  });
  call.on('error', () => {}).write(part('file', 'abc'));
  const { sql } = app.services;
  await expect
    .poll(() => sql`select 1 from tokens where id = ${id} and last_used_at is not null`, { timeout: 30_000 })
    .toHaveLength(1);
  call.destroy();
  await expect
    .poll(async () => [...(await sql`select outcome from audit_events where token_id = ${id}`)], { timeout: 30_000 })
    .toEqual([{ outcome: 'body_incomplete' }]);
});
