import { entry, har } from '@harken/analyzer/testing';
import { getRequest, traceValue } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, startTestApp, type TestApp, type TestToken, upload } from '../../testing/index.ts';

const TOKEN = 'q7Zp2mXv9LcR4tWk8NsB3d';
const PASSWORD = 'made-up-Passw0rd';
const NAME = 'Zoë & "co"/1';
const FILE = har([
  entry({ at: 300, url: `https://a.test/feed?access_token=${TOKEN}`, sent: { Authorization: `Bearer ${TOKEN}` } }),
  entry({ at: 100, post: JSON.stringify({ password: PASSWORD }), body: JSON.stringify({ token: TOKEN }) }),
  entry({
    at: 0,
    url: 'wss://a.test/live',
    status: 101,
    fields: {
      _webSocketMessages: [
        { type: 'send', opcode: 1, time: 1772445600.05, data: 'hello' },
        { type: 'send', opcode: 1, time: 1772445600.2, data: `auth ${TOKEN}` },
      ],
    },
  }),
  entry({ at: 400, body: Buffer.from(`\0\xff ${TOKEN} \0`, 'latin1'), type: 'application/octet-stream' }),
  entry({ at: 500, received: { 'X-Echo': TOKEN }, fields: { _initiator: { url: `https://a.test/?t=${TOKEN}` } } }),
  entry({ at: 600, url: `https://a.test/?name=${encodeURIComponent(NAME)}`, body: '{"n":"Zo\\u00eb & \\"co\\"\\/1"}' }),
  entry({
    at: 700,
    post: new URLSearchParams({ name: NAME }).toString(),
    postType: 'application/x-www-form-urlencoded',
  }),
  entry({ at: 800, response: { content: { size: 90 } } }),
]);

let app: TestApp;
let caller: TestToken;
beforeAll(async () => {
  app = await startTestApp();
  const project = await app.project();
  caller = await project.admin.token(project);
  await upload(caller, FILE, { name: 'shop' });
});
afterAll(() => app.close());

const trace = (value: string, more = {}) => caller.call(traceValue, { capture: 'shop', value, ...more });
const placesOf = async (value: string) =>
  (await trace(value)).items.map(({ index, location }) => `${index} ${location}`);
const tokenHandle = async () =>
  Object.keys((await caller.call(getRequest, { capture: 'shop', index: 0 })).handles ?? {})[0] ?? '';

test('a handle is followed from the response that issued it, in time order', async () => {
  const handle = await tokenHandle();
  expect(await placesOf(handle)).toEqual([
    '1 response body',
    '2 message 1',
    '0 url',
    '0 request header Authorization',
    '3 response body',
    '4 response header X-Echo',
    '4 other fields',
  ]);
  expect(await trace(handle)).toMatchObject({
    total: 7,
    handles: { [handle]: { length: TOKEN.length } },
    notes: [expect.stringContaining('1 of the requests have a body that was not captured')],
  });
});

test("a handle's kind is only a label", async () => {
  expect((await trace(`REDACTED_other_${(await tokenHandle()).slice(-12)}`)).total).toBe(7);
});

test('text is found percent-encoded and JSON-escaped', async () => {
  expect(await placesOf(NAME)).toEqual(['5 url', '5 response body', '6 request body']);
});

test('the longest text, in the most spellings, is still a search', async () => {
  expect((await trace('é "<'.repeat(75))).total).toBe(0);
});

test.each([TOKEN, TOKEN.slice(0, 8), PASSWORD])('the secret %s finds nothing, and is not repeated', async (secret) => {
  const answer = await trace(secret);
  expect(answer).toMatchObject({
    total: 0,
    items: [],
    notes: expect.arrayContaining([expect.stringContaining('handle')]),
  });
  expect(JSON.stringify(answer)).not.toMatch(new RegExp(`${secret}|REDACTED`));
});

test('pages join up', async () => {
  const handle = await tokenHandle();
  const first = await trace(handle, { limit: 4 });
  const second = await trace(handle, { cursor: first.nextCursor });
  expect([...first.items, ...second.items]).toEqual((await trace(handle)).items);
  expect(second.nextCursor).toBeNull();
});

test('the tool stays within its budget, with an exact total', async () => {
  const url = `https://a.test/${'long/'.repeat(200)}`;
  await upload(caller, har(Array.from({ length: 600 }, (_, at) => entry({ at, url, sent: { 'X-Order': 'A-17' } }))));
  const mcp = await caller.mcp();
  for (const limit of [undefined, 1000]) {
    expect(await ask(mcp, 'trace_value', { value: 'a-17', limit })).toMatchObject({
      total: 600,
      nextCursor: expect.any(String),
    });
  }
});

test('text is found in base64 at any offset, in HTML and in a URL within a URL', async () => {
  const text = 'R&D <lab>?> 1042';
  const encoded = ['', '{', '{"'].map((lead, at) =>
    Buffer.from(`${lead}${text}"}`).toString(at ? 'base64url' : 'base64'),
  );
  await upload(
    caller,
    har([
      ...encoded.map((value) => entry({ sent: { 'X-Context': value } })),
      entry({ type: 'text/html', body: '<p>R&amp;D &lt;lab&gt;?&gt; 1042</p>' }),
      entry({ url: `https://a.test/?next=${encodeURIComponent(`/?q=${encodeURIComponent(text)}`)}` }),
      entry({ sent: { 'X-Context': btoa('R&D <lab>?> 1051') } }),
    ]),
    { name: 'wrapped' },
  );
  expect((await trace(text, { capture: 'wrapped' })).items.map(({ index }) => index)).toEqual([0, 1, 2, 3, 4]);
});
