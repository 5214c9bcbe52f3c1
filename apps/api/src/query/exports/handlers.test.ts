import { entry, har, load } from '@harken/analyzer/testing';
import { deleteCapture } from '@harken/contract';
import validate from 'har-validator';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const FILE = har(
  [
    entry({
      body: 'a\0b',
      sent: { 'X-Api-Key': 'q7Zp2mXv9LcR4tWk8NsB3d', 'x-twice': '1\n1' },
      fields: { pageref: 'p', _odd: 'n\0l', serverIPAddress: '[::1]' },
    }),
    entry({
      status: 500,
      post: '=cmd|"/c calc"',
      body: Buffer.from([0xff, 0]),
      response: { statusText: '@SUM(1);=2', headersSize: 7, bodySize: 2 },
    }),
    entry({
      status: 101,
      fields: {
        _webSocketMessages: [
          { type: 'send', time: 1772445600.5, opcode: 1, data: 'hi\0' },
          { opcode: 2, data: 'AP8=' },
        ],
      },
    }),
    entry({
      url: 'not a url',
      status: -1,
      time: null,
      response: { content: { size: 5 } },
      fields: { startedDateTime: null },
    }),
    ...Array.from({ length: 1100 }, (_, n) =>
      entry({
        body: `body ${n % 7}`,
        fields: { timings: { dns: 1, connect: 3, ssl: 2, send: 4, wait: n, receive: 6 } },
      }),
    ),
  ],
  { pages: [{ id: 'p', title: 'Shop' }] },
);

let app;
let token;
let mcp;
let capture;
let key;
beforeAll(async () => {
  app = await startTestApp();
  const project = await app.project();
  token = await project.admin.token(project, ['read', 'write', 'manage']);
  mcp = await token.mcp();
  capture = await upload(token, FILE, { name: '../my "shop".har' });
  key = await app.services.keys.handleKey(project.key);
});
afterAll(() => app.close());

async function download(args) {
  const link = await ask(mcp, 'export_capture', { capture: capture.id, ...args });
  const reply = await fetch(link.url);
  expect(reply.headers.get('content-disposition')).toContain(link.filename);
  return { ...link, bytes: Buffer.from(await reply.arrayBuffer()) };
}

test('the database gives back all that was read, as a HAR that a strict reader accepts', async () => {
  const { bytes, filename } = await download({});
  const { log } = await validate.har(JSON.parse(bytes));
  const expected = JSON.parse(await (await load(FILE, { key })).exported()).log;
  expect({ ...log, creator: null }).toEqual({ ...expected, creator: null });
  expect(filename).toBe('my_shop_.har');
});

test.each([
  ['har', 'gzip'],
  ['har', 'zip'],
  ['jsonl', 'none'],
  ['jsonl', 'zip'],
])('%s as %s can be uploaded again', async (format, compression) => {
  const { bytes, entryCount } = await download({ format, compression, filter: 'status:500' });
  expect([entryCount, await upload(token, bytes)]).toMatchObject([1, { entryCount: 1, partial: false }]);
});

test('without bodies, their sizes stay', async () => {
  const { entries } = await load((await download({ includeBodies: false })).bytes);
  expect(entries[1]).toMatchObject({
    size: 2,
    request: { body: { state: 'not captured' } },
    response: { body: { state: 'not captured' } },
  });
  expect(entries[2].messages.map(({ body }) => body.state)).toEqual(['not captured', 'not captured']);
});

test('no cell of a CSV is a formula', async () => {
  const [head, row] = String(
    (await download({ format: 'csv', filter: 'status:500', includeBodies: true })).bytes,
  ).split('\r\n');
  expect(head).toMatch(/^index,timestamp,method,url,status,.*,requestBody,responseBody$/);
  expect(row).toContain(`500,"'@SUM(1);=2",`);
  expect(row).toContain(`,"'=cmd|""/c calc""",base64:/wA=`);
  expect(String((await download({ format: 'csv' })).bytes).split('\r\n')).toHaveLength(1106);
});

test('a bad filter is refused before any link or byte', async () => {
  await expect(ask(mcp, 'export_capture', { filter: '(' })).rejects.toThrow(/Bad filter/);
  expect((await token.fetch(`/api/v1/captures/${capture.id}/export?filter=(`)).status).toBe(400);
});

test('a download is cut, not shortened, when its capture is deleted', async () => {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const body = 'some words '.repeat(200_000);
  const { id } = await upload(token, har(Array.from({ length: 24 }, () => entry({ body }))));
  const reply = await token.fetch(`/api/v1/captures/${id}/export?format=jsonl`);
  await token.call(deleteCapture, { capture: id });
  await expect(reply.arrayBuffer()).rejects.toThrow(/terminated/);
});
