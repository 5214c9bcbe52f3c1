import fc from 'fast-check';
import validate from 'har-validator';
import { expect, test } from 'vitest';
import { entry, har, load } from '../../testing.ts';
import { jsonLinesText } from './har-file.ts';

const ODD = [
  entry({
    url: '/relative path?a=%zz|{b}#c#d',
    method: '',
    time: null,
    status: -1,
    fields: { startedDateTime: 'never', timings: {}, pageref: 'lost' },
  }),
  entry({
    url: 'data:text/plain,a b',
    fields: { connection: 443, comment: null, cache: { afterRequest: { eTag: null } }, unlisted: { kept: true } },
  }),
  entry({
    url: 'https://[::1]:8443/ü',
    body: Buffer.from([0, 255]),
    request: { postData: { text: 'AP8=', encoding: 'base64' } },
    response: { comment: 7 },
  }),
  entry({
    received: { 'set-cookie': 'a=b; Expires=NaN; Secure', location: '/next' },
    status: 302,
    response: { content: { size: 9, compression: 1.5 } },
  }),
  entry({
    time: 80,
    fields: { timings: { dns: 5, connect: 30, ssl: 20, send: 1, wait: 40, receive: 4, _blocked_queueing: 1 } },
  }),
  entry({
    status: 101,
    fields: {
      _webSocketMessages: [
        { type: 'send', time: 1772445600.25, opcode: 2, data: 'aGk=' },
        { opcode: 8, data: '' },
      ],
    },
  }),
  entry({
    type: 'text/event-stream',
    body: 'data: {"token":"q7Zp2mXv9LcR4tWk8NsB3d"}\n\n',
    sent: { cookie: 'a=1; sid=q7Zp2mXv9LcR4tWk8NsB3d' },
  }),
  entry({
    fields: { _eventSourceMessages: [{ time: 1772445600, eventName: 'tick', data: '1' }] },
    response: { _error: 'net::ERR_FAILED', _transferSize: 7 },
  }),
];

test('a strict reader accepts an export of odd entries, and reading it back gives the same', async () => {
  const first = await load(har(ODD, { pages: [{ id: 1, pageTimings: { onLoad: null } }], browser: { name: 'B' } }));
  const text = await first.exported();
  const { log } = await validate.har(JSON.parse(text));
  expect(log.pages.map(({ id }) => id)).toEqual(['1', 'lost']);
  expect(log.entries[1].unlisted).toEqual({ kept: true });
  expect(log.entries[4].timings).toMatchObject({ connect: 30, ssl: 20, _blocked_queueing: 1 });
  expect(log.entries[6].request.cookies).toHaveLength(2);

  const second = await load(text);
  const withoutExtras = ({ rows }) => rows.map((row) => ({ ...row.entry, ...row.traits, extras: null }));
  expect(withoutExtras(second)).toEqual(withoutExtras(first));
  expect(second.secrets).toEqual(first.secrets.map(({ handle, facts }) => ({ handle, facts })));
  expect(second.capture.log.creator).toEqual({ name: 'fixture', version: '1' });
  expect(JSON.parse(await second.exported())).toEqual(JSON.parse(text));
});

test('JSON Lines can be read again', async () => {
  const { entries } = await load(har(ODD));
  let text = '';
  for await (const part of jsonLinesText({ batches: [entries, []], factsOf: async () => new Map() })) text += part;
  expect(text.trimEnd().split('\n')).toHaveLength(ODD.length);
  expect((await load(text)).entries.map(({ url, status }) => [url, status])).toEqual(
    entries.map(({ url, status }) => [url, status]),
  );
});

test('no value in any single field makes a file unreadable or its export invalid', () => {
  const paths = [
    ...'startedDateTime time pageref cache timings serverIPAddress connection comment _harken _webSocketMessages _eventSourceMessages response'
      .split(' ')
      .map((name) => [name]),
    ...'method url httpVersion headers cookies queryString postData headersSize bodySize comment'
      .split(' ')
      .map((name) => ['request', name]),
    ...'status statusText headers cookies content redirectURL bodySize _error _transferSize'
      .split(' ')
      .map((name) => ['response', name]),
    ...'size mimeType text encoding compression _file'.split(' ').map((name) => ['response', 'content', name]),
  ];
  const leaf = fc.oneof(
    fc.jsonValue({ maxDepth: 1, stringUnit: 'binary' }),
    fc.webUrl({ withQueryParameters: true }),
    fc.string(),
  );
  const value = fc.oneof(
    leaf,
    fc.array(fc.dictionary(fc.constantFrom('name', 'value', 'expires', 'path', 'data', 'opcode', 'time'), leaf), {
      maxLength: 2,
    }),
  );
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths), value, async (path, odd) => {
      const item = entry({ body: 'x' });
      path.slice(0, -1).reduce((object, name) => object[name], item)[path.at(-1)] = odd;
      const loaded = await load(har([item], { pages: odd, browser: odd, comment: odd }));
      expect([loaded.entries.length, loaded.capture.partial]).toEqual([1, false]);
      await validate.har(JSON.parse(await loaded.exported()));
    }),
    { seed: 3, numRuns: 500 },
  );
});
