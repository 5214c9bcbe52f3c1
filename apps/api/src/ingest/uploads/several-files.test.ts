import { gzipSync } from 'node:zlib';
import { entry, har } from '@harken/analyzer/testing';
import { downloadCapture, getRequest, listCaptures } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestApp, type TestApp } from '../../testing/index.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

const TOKEN = 'a1B2c3D4e5F6g7H8i9J0';
const withPage = (entries) =>
  har(entries, { pages: [{ id: 'page_1', title: 'Shop', startedDateTime: '2026-03-02T10:00:00Z' }] });
const paged = (sketch) => entry({ ...sketch, fields: { pageref: 'page_1' } });

async function newCaller() {
  const project = await app.project();
  const token = await project.admin.token(project);
  const send = async (files, headers = {}, caller = token) => {
    const body = new FormData();
    for (const [name, bytes] of Object.entries(files)) body.append('file', new Blob([bytes]), name);
    const response = await caller.fetch('/api/v1/captures', { method: 'POST', body, headers });
    return { status: response.status, ...(await response.json()) };
  };
  return { project, token, send, count: async () => (await token.call(listCaptures, {})).total };
}

test("several files make one capture, in which each entry has its file's name and every file's secrets are swept", async () => {
  const { token, send } = await newCaller();
  const { id: capture, entryCount } = await send({
    'cart/a.har': withPage([paged({ body: `${'x'.repeat(3_000_000)} ${TOKEN}` }), paged({})]),
    'none.har': har([]),
    'b.har.gz': gzipSync(withPage([paged({ sent: { Authorization: `Bearer ${TOKEN}` } })])),
  });
  expect([entryCount, (await token.call(getRequest, { capture, index: 2 })).file]).toEqual([3, 'b.har.gz']);
  const text = await (await token.send(downloadCapture, { capture })).text();
  const { pages, entries } = JSON.parse(text).log;
  expect(text.includes(TOKEN)).toBe(false);
  expect(entries.map(({ _sourceFile, pageref }) => [_sourceFile, pages.findIndex(({ id }) => id === pageref)])).toEqual(
    [
      ['cart/a.har', 0],
      ['cart/a.har', 0],
      ['b.har.gz', 1],
    ],
  );
});

test('a bad file among them is named, and nothing is stored', async () => {
  const { send, count } = await newCaller();
  expect(await send({ 'a.har': har([entry()]), 'page.har': '<!doctype html>' })).toMatchObject({
    status: 422,
    error: { message: expect.stringMatching(/^page\.har: /) },
  });
  expect(await count()).toBe(0);
});

test('an upload with an Idempotency-Key is stored once, at whatever moment it is repeated', async () => {
  const { send, count, project } = await newCaller();
  const [files, key] = [{ 'a.har': har([entry()]) }, { 'idempotency-key': 'run-1' }];
  const [first, ...racing] = await Promise.all([send(files, key), send(files, key), send(files, key)]);
  expect([...racing, await send(files, key), await count()]).toEqual([first, first, first, 1]);
  expect(await send({ 'a.har': har([]) }, key)).toMatchObject({
    status: 422,
    error: { code: 'idempotency_key_reused' },
  });
  const colleague = await (await project.add('member')).token(project);
  expect((await send(files, key, colleague)).id).not.toBe(first.id);
});
