import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { protocolOf } from '../../../http/version.ts';
import { entry, har, load, textOfBody } from '../../../testing.ts';

async function read(sketch, creator = 'fixture', options = {}) {
  // The creator comes last, as in Fiddler's files.
  const file = JSON.stringify({ log: { entries: [entry(sketch), entry()], creator: { name: creator } } });
  const { rows, capture } = await load(file, options);
  return { ...rows[0].entry, ...rows[0].traits, warnings: capture.warnings.join(' ') };
}

const content = (fields) => ({ response: { content: { mimeType: 'application/json', ...fields } } });

describe('dates', () => {
  test.each([
    ['2026-03-02T11:00:00.25+01:00', 250],
    ['2026-03-02T05:30:00.1234567-0430', 123.4567],
    ['2026-03-02T12:00:00+02', 0],
    ['Mon, 02 Mar 2026 10:00:01 GMT', 1000],
    [1772445602, 2000],
  ])('%s', async (startedDateTime, after) => {
    expect((await read({ fields: { startedDateTime } })).startedAt - Date.UTC(2026, 2, 2, 10)).toBeCloseTo(after, 2);
  });

  test('a date without a zone is read as UTC, and its text is kept', async () => {
    expect(await read({ fields: { startedDateTime: 'Mar 2, 2026 4:41:28 PM' } })).toMatchObject({
      startedAt: Date.UTC(2026, 2, 2, 16, 41, 28),
      extras: { _rawStartedDateTime: 'Mar 2, 2026 4:41:28 PM' },
      warnings: expect.stringMatching(/no time zone/),
    });
  });

  test.each(['soon 1', '0001-01-01T00:00:00Z', '2026-13-45T00:00:00.000Z', null, {}, -1])(
    '%o is unknown',
    async (startedDateTime) => {
      expect((await read({ fields: { startedDateTime } })).startedAt).toBeNull();
    },
  );
});

describe('outcomes', () => {
  test.each([
    [{ status: 0 }, { status: 0, failed: true }],
    [{ status: -999 }, { status: 0, failed: true, extras: { response: { _rawStatus: -999 } } }],
    [{ status: '404' }, { status: 404, failed: true }],
    [{ status: -1 }, { status: 0, pending: true, failed: false }],
    [
      { status: -1, response: { _failureText: 'net::ERR_FAILED' } },
      { pending: false, failed: true, error: 'net::ERR_FAILED' },
    ],
    [{ fields: { response: undefined } }, { status: 0, failed: true, size: null }],
    [
      { status: 204, response: { _error: 'net::ERR_ABORTED' } },
      { error: null, failed: false },
    ],
    [
      { method: 'HEAD', response: { _error: 'net::ERR_ABORTED' } },
      { error: null, failed: false },
    ],
    [{ response: { _error: 'net::ERR_ABORTED' } }, { status: 200, failed: true }],
    [{ status: 0, response: { _error: { code: 'ELOOP', message: 'Too many' } } }, { error: 'ELOOP: Too many' }],
    [
      { url: 'data:text/plain,hi', status: 1 },
      { status: 0, failed: false, host: '', scheme: 'data' },
    ],
    [{ status: 101 }, { failed: false, websocket: true, resourceType: 'websocket' }],
    [{ fields: { _fromCache: 'disk' } }, { fromCache: true }],
    [{ fields: { _fetchType: 'Memory Cache' } }, { fromCache: true }],
    [
      { url: 'https://u@API.Shop.test:8443/a/b?c#d', type: 'text/css' },
      { host: 'api.shop.test', path: '/a/b', resourceType: 'stylesheet' },
    ],
    [
      { url: '/relative?x', method: '' },
      { host: '', path: '/relative', method: '' },
    ],
  ])('%j', async (sketch, expected) => expect(await read(sketch)).toMatchObject(expected));

  test.each([
    ['[2001:db8::1]', '2001:db8::1'],
    ['2001:db8::1.80', '2001:db8::1'],
    ['192.0.2.1:443', '192.0.2.1'],
    ['999.0.2.1', null],
    ['localhost', null],
  ])('the address %s', async (serverIPAddress, address) => {
    expect((await read({ fields: { serverIPAddress } })).serverAddress).toBe(address);
  });

  test.each([
    ['http/2.0', 'HTTP/2'],
    ['h3', 'HTTP/3'],
    ['1.1', 'HTTP/1.1'],
    ['us:', null],
  ])('the version %s', async (httpVersion, protocol) => {
    expect(protocolOf(await read({ request: { httpVersion }, response: { httpVersion } }))).toBe(protocol);
  });

  test("a page's first party is the site of its document, even if that comes later in the file", async () => {
    const on = (pageref, url, type, at = 0) => entry({ url, type, at, fields: { pageref } });
    const list = [
      on('a', 'https://cdn.other.test/x.js'),
      on('a', 'https://www.shop.co.uk/', 'text/html', 5),
      on('a', 'https://api.shop.co.uk/'),
      on('a', 'https://ads.co.uk/'),
      on('b', 'https://other.test/'),
    ];
    expect((await load(har(list))).rows.map(({ traits }) => traits.thirdParty)).toEqual([
      true,
      false,
      false,
      true,
      false,
    ]);
  });
});

describe('time', () => {
  const timings = { blocked: -1, dns: 5, connect: 30, ssl: 20, send: 1, wait: 40, receive: 4 };
  test.each([
    ['WebInspector', 80, { duration: 80, timings: { connect: 10, ssl: 20, blocked: null } }],
    ['Firefox', 100, { duration: 100, timings: { connect: 30, ssl: 20 } }],
    ['another that adds ssl', 100, { duration: 100, timings: { connect: 30, ssl: 20 } }],
    ['Playwright', 100, { duration: 80, timings: { connect: 10, ssl: 20 } }],
    ['WebInspector', null, { duration: 80 }],
    ['WebInspector', -1, { duration: null }],
    ['WebInspector', 6.4e13, { duration: null }],
  ])('%s with a time of %s', async (creator, time, expected) => {
    expect(await read({ time, fields: { timings } }, creator)).toMatchObject(expected);
  });

  test('there is no handshake on a plain connection', async () => {
    expect((await read({ url: 'http://shop.test/', fields: { timings } })).timings).toMatchObject({
      connect: 30,
      ssl: null,
    });
  });

  test('a time of 0 is unknown with no phases, or when every time is 0', async () => {
    expect((await read({ time: 0, fields: { timings: {} } })).duration).toBeNull();
    expect((await read({ time: 0 })).duration).toBe(0);
    expect((await load(har([entry({ time: 0 })]))).entries[0].duration).toBeNull();
  });
});

describe('sizes', () => {
  test.each([
    ['any', { response: { bodySize: -116, headersSize: 116 } }, { transferSize: null }],
    ['any', { response: { bodySize: 100, headersSize: 50, _transferSize: 170 } }, { transferSize: 170 }],
    ['any', { response: { bodySize: 100, headersSize: 50 } }, { transferSize: 150 }],
    [
      'Firefox',
      { received: { 'Content-Length': '50' }, response: { bodySize: 100, headersSize: 50 } },
      { transferSize: 100 },
    ],
    ['any', content({ size: 0, text: 'é' }), { size: 2 }],
    ['any', content({ size: 70 }), { size: 70, response: { body: { state: 'not captured' } } }],
    ['any', content({ size: 0 }), { size: 0, response: { body: { state: 'empty' } } }],
    ['mitmproxy', content({ size: 70, compression: 30 }), { size: 100 }],
  ])('%s %j', async (creator, sketch, expected) => expect(await read(sketch, creator)).toMatchObject(expected));
});

describe('bodies', () => {
  const text = `{"say":"${'héllo wörld '.repeat(4)}"}`;
  const rawBlock = Buffer.from([((Buffer.byteLength(text) << 3) & 0xff) | 1, Buffer.byteLength(text) >> 5, 0]);
  const zstd = Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, Buffer.byteLength(text)]),
    rawBlock,
    Buffer.from(text),
  ]);
  test.each([
    ['base64', { body: Buffer.from(text) }],
    ['base64 with no label', content({ text: Buffer.from(text).toString('base64') })],
    ['plain text labelled base64', content({ text, encoding: 'base64' })],
    ['a label of utf-8', content({ text, encoding: 'utf-8' })],
    ['an object in place of text', content({ text: JSON.parse(text) })],
    ['a declared charset', { body: Buffer.from(text, 'latin1'), type: 'text/plain; charset=ISO-8859-1' }],
    ['UTF-16', { body: Buffer.from(`\uFEFF${text}`, 'utf16le') }],
    ['gzip twice', { body: gzipSync(gzipSync(text)) }],
    ['gzip as characters', { body: gzipSync(text).toString('latin1') }],
    ['zlib', { body: deflateSync(text) }],
    ['raw deflate', { body: deflateRawSync(text), received: { 'Content-Encoding': 'deflate' } }],
    ['brotli', { body: brotliCompressSync(text), received: { 'Content-Encoding': 'br' } }],
    ['zstd', { body: zstd }],
    ['already decoded', { body: Buffer.from(text), received: { 'Content-Encoding': 'br' } }],
    [
      "Polly's chunks",
      content({
        _isBinary: true,
        text: JSON.stringify(
          gzipSync(text)
            .toString('hex')
            .match(/.{1,20}/g),
        ),
      }),
    ],
  ])('%s', async (_name, sketch) => {
    expect(await read(sketch)).toMatchObject({ response: { body: { state: 'text', text } }, size: expect.any(Number) });
  });

  test('binary stays as it is, whatever its headers say', async () => {
    const bytes = Buffer.from('89504e470d0a1a0a0000000d49484452ff', 'hex');
    const sketch = { body: bytes, type: 'image/png; charset=iso-8859-1', received: { 'content-encoding': 'br' } };
    expect((await read(sketch)).response.body).toEqual({ state: 'binary', bytes });
  });

  test('only the part of a damaged body that can be decompressed is kept', async () => {
    const long = Array.from({ length: 3000 }, (_, n) => `line ${n}`).join('\n');
    const corrupt = gzipSync(long);
    corrupt[corrupt.length - 6] ^= 0xff;
    for (const body of [gzipSync(long).subarray(0, 3000), corrupt]) {
      const { response, warnings } = await read({ body });
      expect(textOfBody(response.body).length).toBeGreaterThan(5000);
      expect(long.startsWith(textOfBody(response.body))).toBe(true);
      expect(warnings).toMatch(/only the part that could be decompressed/);
    }
    expect((await read({ body: zstd.subarray(0, 12) })).response.body.state).toBe('not captured');
  });

  test('a body over the limit is left out, and its entry stays', async () => {
    for (const body of ['x'.repeat(1025), gzipSync('x'.repeat(100_000)), Buffer.from('28b52ffd00f8', 'hex')]) {
      expect(await read({ body }, 'any', { limits: { bodyBytes: 1024 } })).toMatchObject({
        status: 200,
        response: { body: { state: 'too large' } },
        warnings: 'A body over 1 KiB was left out (entry 0).',
      });
    }
    const wrapped = [1, 2, 3, 4, 5, 6].reduce((bytes) => gzipSync(bytes), Buffer.from('x'));
    expect((await read({ body: wrapped })).response.body.state).toBe('not captured');
  });

  test('a form is rebuilt from its parameters only when it has no text', async () => {
    const params = [
      { name: 'q', value: 'a b&c' },
      { name: 'r', value: 'x%20y', fileName: 'f.txt', contentType: 'text/plain' },
    ];
    const body = async (postData) => textOfBody((await read({ method: 'POST', request: { postData } })).request.body);
    expect(await body({ params, text: '' })).toBe('q=a%20b%26c&r=x%20y');
    expect(await body({ params, text: 'q=1' })).toBe('q=1');
    expect(await body({ params, mimeType: 'multipart/form-data; boundary=zz' })).toMatch(
      /^--zz\r\n.*name="q"\r\n\r\na b&c\r\n--zz.*filename="f.txt".*--zz--\r\n$/s,
    );
    expect((await read({ method: 'PUT', request: { bodySize: 9 } })).request.body.state).toBe('not captured');
    expect((await read({ request: { _content: { text: 'AP8=', encoding: 'base64' } } })).request.body.state).toBe(
      'binary',
    );
  });
});

test('headers are split at newlines, and made storable', async () => {
  const { response, request } = await read({
    received: { Vary: 'a\nb', 'x-odd': 'a\0b\ud800' },
    request: { headers: { Accept: ['x', 'y'] } },
  });
  expect(response.headers.map(({ value }) => value)).toEqual(['a', 'b', 'a\uFFFDb\uFFFD']);
  expect(request.headers).toEqual([
    { name: 'Accept', value: 'x' },
    { name: 'Accept', value: 'y' },
  ]);
});

test('messages keep their direction, time and kind', async () => {
  const frames = [
    { type: 'send', time: 1772445600.5, opcode: 1, data: 'hi' },
    { type: 'receive', time: -1, opcode: 2, data: 'AP8=' },
  ];
  expect((await read({ fields: { _webSocketMessages: frames } })).messages).toMatchObject([
    { direction: 'send', time: 1772445600500, body: { text: 'hi' } },
    { direction: 'receive', time: null, body: { bytes: Buffer.from([0, 255]) } },
  ]);
  expect(
    (await read({ fields: { _eventSourceMessages: [{ time: 1772445600, eventName: 'tick', eventId: '7' }] } }))
      .messages,
  ).toMatchObject([{ opcode: null, eventName: 'tick', eventId: '7', body: { state: 'not captured' } }]);
  expect(
    (await read({ type: 'text/event-stream', body: ': hi\n\nevent: a\ndata: 1\ndata: 2\n\ndata: last' })).messages,
  ).toMatchObject([
    { eventName: 'a', body: { text: '1\n2' } },
    { eventName: 'message', body: { text: 'last' } },
  ]);
});

test("Chrome's error frame becomes the socket's error and not a message, also after an export", async () => {
  const secret = 'q7Zp2mXv9LcR4tWk8NsB3d';
  const frames = [
    { type: 'send', time: 1772445600.5, opcode: 1, data: 'hi' },
    { type: 'error', time: 1772445601, opcode: -1, data: `Invalid frame ${secret}` },
  ];
  const socket = { status: 101, sent: { authorization: `Bearer ${secret}` }, fields: { _webSocketMessages: frames } };
  const first = await load(har([entry(socket), entry({ ...socket, response: { _error: 'net::ERR_FAILED' } })]));
  const exported = await first.exported();
  expect(exported).not.toContain(secret);
  for (const { entries } of [first, await load(exported)]) {
    expect(entries.map(({ error }) => error)).toEqual([`Invalid frame ${first.secrets[0].handle}`, 'net::ERR_FAILED']);
    expect(entries.map(({ messages }) => messages.length)).toEqual([1, 1]);
  }
  expect(JSON.parse(exported).log.entries[1]._webSocketMessages.map(({ type }) => type)).toEqual(['send', 'error']);
});

test('each header is read correctly, whichever header the previous entry had at that position', async () => {
  const sending = (...headers) => ({ request: { method: 'GET', url: 'https://shop.test/', headers } });
  const header = (name, value) => ({ name, value });
  const { entries } = await load(
    har([
      sending(header('a', '1'), header('b', '2'), header('', '\nx')),
      sending(header('a', '1'), header('c', '2'), header('', '')),
      sending(header('a', '1\n2'), header('c', '3')),
    ]),
  );
  expect(entries.map(({ request }) => request.headers.map(({ name, value }) => `${name}=${value}`))).toEqual([
    ['a=1', 'b=2', '=', '=x'],
    ['a=1', 'c=2'],
    ['a=1', 'a=2', 'c=3'],
  ]);
});
