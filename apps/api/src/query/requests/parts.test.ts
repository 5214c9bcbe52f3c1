// Tests the parts of a request that the dashboard reads: full bodies, messages by position, cookies and the initiator.
import { entry, har } from '@harken/analyzer/testing';
import { downloadBody, getInitiator, getRequest, listMessages } from '@harken/contract';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startTestApp, type TestApp, upload } from '../../testing/index.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

async function holding(...entries: Parameters<typeof har>[0]) {
  const { admin } = await app.project();
  await upload(admin, har(entries));
  return admin;
}

const frames = ['zero', 'one', 'two two', 'three'].map((data) => ({ type: 'send', opcode: 1, data }));
const socket = entry({ status: 101, fields: { _webSocketMessages: frames } });

describe('download_body', () => {
  test('sends the redacted body as a file that cannot run', async () => {
    const caller = await holding(
      entry({ post: '{"password":"made-up-Passw0rd","é":1}', body: 'alert(1)', type: 'text/javascript' }),
    );
    const script = await caller.send(downloadBody, { index: 0 });
    expect(await script.text()).toBe('alert(1)');
    expect(Object.fromEntries(script.headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment; filename="0-response.js.txt"',
      'content-security-policy': "default-src 'none'; sandbox",
      'x-content-type-options': 'nosniff',
    });
    const sent = await caller.send(downloadBody, { index: 0, side: 'request' });
    expect(sent.headers.get('content-disposition')).toContain('"0-request.json"');
    expect(await sent.text()).toMatch(/^\{"password":"REDACTED_password_\w{12}","é":1\}$/);
  });

  test('sends a text in its own charset, with its byte-order mark', async () => {
    const bodies = [Buffer.from('café', 'latin1'), Buffer.from('\ufeffa,é')];
    const types = ['text/plain; charset=iso-8859-1', 'text/csv'];
    const caller = await holding(...bodies.map((body, at) => entry({ body, type: types[at] })));
    for (const [index, body] of bodies.entries())
      expect(Buffer.from(await (await caller.send(downloadBody, { index })).arrayBuffer())).toEqual(body);
  });

  test('sends bytes and messages as they were, and says why there is nothing', async () => {
    const bytes = Buffer.from([0, 255, 1, 128]);
    const caller = await holding(
      entry({ body: bytes, type: 'image/png' }),
      socket,
      entry({ response: { content: { size: 9 } } }),
    );
    const get = (input: object) => caller.send(downloadBody, input);
    expect(Buffer.from(await (await get({ index: 0 })).arrayBuffer())).toEqual(bytes);
    expect(await (await get({ index: 1, message: 2 })).text()).toBe('two two');
    expect(await (await get({ index: 1, message: 4 })).text()).toContain('message_not_found');
    expect((await get({ index: 1, message: 0, side: 'request' })).status).toBe(400);
    expect(await (await get({ index: 1 })).text()).toContain('empty');
    expect(await (await get({ index: 2 })).text()).toContain('did not save');
  });
});

test('messages are read from any position, and cut to a length', async () => {
  const caller = await holding(socket);
  const input = { index: 0, skip: 2, length: 3, limit: 1 };
  const { items, nextCursor } = await caller.call(listMessages, input);
  expect(items).toMatchObject([{ position: 2, data: 'two', truncated: true }]);
  const next = await caller.call(listMessages, { ...input, cursor: nextCursor ?? '' });
  expect(next).toMatchObject({ items: [{ position: 3 }], nextCursor: null });
});

test('a request has its long headers whole, and the cookies that only its list has', async () => {
  const policy = 'default-src a.test; '.repeat(5000).trim();
  const caller = await holding(
    entry({
      sent: { Cookie: 'theme=dark' },
      received: { 'Content-Security-Policy': policy },
      request: {
        cookies: [
          { name: 'theme', value: 'dark' },
          { name: 'lang', value: 'en', path: '/' },
        ],
      },
      response: { cookies: [{ name: 'seen', value: '1', path: '/a', httpOnly: true, secure: false }] },
    }),
  );
  const { request, response, truncated } = await caller.call(getRequest, { index: 0, full: true });
  expect([response.headers[0]?.value, truncated]).toEqual([policy, undefined]);
  expect([request.listedCookies, response.listedCookies]).toEqual([['lang=en'], ['seen=1; path=/a; httpOnly']]);
});

describe('get_initiator', () => {
  const frame = (functionName: string, url: string) => ({ functionName, url, lineNumber: 4, columnNumber: 0 });

  test('links each frame, and the Referer, to the last load of its URL', async () => {
    const script = 'https://a.test/app.js';
    const stack = {
      callFrames: [frame('load', script)],
      parent: { description: 'setTimeout', callFrames: [frame('', 'https://b.test/absent.js')] },
    };
    const caller = await holding(
      entry({ at: 0, url: 'https://a.test/#top' }),
      entry({ at: 1, url: script }),
      entry({ at: 2, url: script }),
      entry({ at: 3, sent: { Referer: 'https://a.test/' }, fields: { _initiator: { type: 'script', stack } } }),
      entry({ at: 4, url: script }),
    );
    const { initiator, referer } = await caller.call(getInitiator, { index: 3 });
    expect(referer).toEqual({ url: 'https://a.test/', index: 0 });
    expect(initiator?.stacks).toEqual([
      { frames: [{ function: 'load', url: script, line: 5, column: 1, index: 2 }] },
      { description: 'setTimeout', frames: [{ url: 'https://b.test/absent.js', line: 5, column: 1 }] },
    ]);
    expect((await caller.call(getInitiator, { index: 0 })).initiator).toBeUndefined();
  });

  test('reads the forms of other programs, and bounds a deep stack', async () => {
    const url = 'https://a.test/';
    const callFrames = Array.from({ length: 1000 }, () => frame('again', url));
    const caller = await holding(
      entry({ fields: { _initiator: url, _initiator_line: '7', _initiator_type: 'parser' } }),
      entry({ fields: { _initiator: url, _initiator_detail: JSON.stringify({ type: 'parser', url, lineNumber: 6 }) } }),
      entry({ fields: { _initiator: { stack: { callFrames } } } }),
    );
    const at = async (index: number) => (await caller.call(getInitiator, { index })).initiator;
    for (const index of [0, 1]) expect(await at(index)).toMatchObject({ type: 'parser', source: { url, line: 7 } });
    expect((await at(2))?.omittedFrames).toBe(700);
  });

  test('follows redirects back, but not from a later visit to their target', async () => {
    const caller = await holding(
      entry({ at: 0, url: 'http://a.test/old', status: 301, received: { Location: 'https://a.test/old' } }),
      entry({ at: 1, url: 'https://a.test/other', status: 302, received: { Location: '/elsewhere' } }),
      entry({ at: 2, url: 'https://a.test/old', status: 302, received: { Location: '/new#part' } }),
      entry({ at: 3, url: 'https://a.test/new' }),
      entry({ at: 9, url: 'https://a.test/new' }),
    );
    const hops = async (index: number) =>
      (await caller.call(getInitiator, { index })).redirects.map((hop) => hop.index);
    expect([await hops(3), await hops(4)]).toEqual([[0, 2], []]);
  });
});
