import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { diagnose, load, textOfBody } from '../../testing.ts';
import { zipOf } from '../playwright-trace/testing.ts';
import { flow, flowFile, START, tnetstring } from './testing.ts';

const first = async (...flows) => (await load(flowFile(...flows))).entries[0];
const talk = ({ messages }) => messages.map(({ direction, opcode, body }) => [direction, opcode, textOfBody(body)]);
const socket = (fields) => flow({}, { status_code: 101 }, { websocket: { messages: [], ...fields } });

describe('a flow', () => {
  test('gives its bodies, times, address and comment', async () => {
    const server_conn = {
      peername: ['192.0.2.7', 443],
      timestamp_start: START - 1,
      timestamp_tcp_setup: START - 0.875,
      timestamp_tls_setup: START - 0.5,
    };
    const posted = flow(
      { method: 'POST', headers: [['Content-Encoding', 'gzip']], content: gzipSync('asked') },
      { headers: [['Content-Encoding', 'br']], content: brotliCompressSync('answered '.repeat(30)) },
      { server_conn, comment: 'slow' },
    );
    const { entries, capture } = await load(flowFile(posted, posted));
    expect(entries[0]).toMatchObject({
      method: 'POST',
      url: 'https://api.shop.test/ping',
      startedAt: START * 1000,
      duration: 1250,
      timings: { connect: 125, ssl: 375, send: 250, wait: 250, receive: 250 },
      request: { body: { text: 'asked' } },
      response: { body: { text: 'answered '.repeat(30) } },
      serverAddress: '192.0.2.7',
      extras: { comment: 'slow' },
    });
    expect(entries[1].timings).toMatchObject({ connect: null, ssl: null });
    expect([capture.warnings, capture.log.creator]).toEqual([[], { name: 'mitmproxy', version: 'flow format 21' }]);
  });

  test.each([
    [{ host: '192.0.2.7', headers: [['Host', 'shop.test']] }, 'https://shop.test/ping'],
    [{ host: '192.0.2.7', http_version: 'HTTP/3', authority: 'shop.test:8443' }, 'https://shop.test:8443/ping'],
    [{ http_version: 'HTTP/2.0', headers: [[':authority', 'old.test']] }, 'https://old.test/ping'],
    [{ host: '::1', scheme: 'http', port: 8080, path: '*' }, 'http://[::1]:8080'],
    [{ method: 'CONNECT', scheme: '', path: '', authority: 'shop.test:443' }, 'https://shop.test:443/'],
  ])('with %j has the URL %s', async (request, url) => {
    expect((await first(flow(request))).url).toBe(url);
  });

  test('with no response failed, or was still open', async () => {
    const failed = flow({}, null, { error: { msg: 'Connection killed.', timestamp: START + 5.25 } });
    expect((await load(flowFile(failed, flow({}, null)))).entries).toMatchObject([
      { status: 0, error: 'Connection killed.', pending: false, timings: { wait: 5000 } },
      { status: 0, error: null, pending: true },
    ]);
  });

  test.each([
    ['[Errno -2] Name or service not known', /could not be found in DNS/],
    ['Client disconnected.', /when the client gave up/],
  ])('that failed with %s is diagnosed', async (msg, title) => {
    const { findings } = await diagnose(flowFile(flow({}, null, { error: { msg, timestamp: START + 30 } })));
    expect(findings[0].title).toMatch(title);
  });

  test('that was streamed has no bodies', async () => {
    const streamed = { content: null, headers: [['Transfer-Encoding', 'chunked']] };
    const lost = { body: { state: 'not captured' } };
    expect(await first(flow({ ...streamed, method: 'PUT' }, streamed))).toMatchObject({
      request: lost,
      response: lost,
    });
  });

  test('is diagnosed from its trailers', async () => {
    const headers = [['content-type', 'application/grpc']];
    const denied = flow({ method: 'POST', headers }, { headers, trailers: [['grpc-status', '7']] });
    expect(JSON.stringify((await diagnose(flowFile(denied))).findings)).toContain('PERMISSION_DENIED');
  });

  test("keeps no certificate or metadata, and the proxy's password is removed everywhere", async () => {
    const fields = { metadata: { proxyauth: ['ann', 'Zq81LmV3xT0bNc7R'] }, client_conn: { certificate_list: ['PEM'] } };
    const { exported } = await load(flowFile(flow({}, { content: 'saw Zq81LmV3xT0bNc7R' }, fields)));
    expect(await exported()).toContain('saw REDACTED_');
    expect(await exported()).not.toMatch(/Zq81|PEM|"ann"/);
  });
});

describe('a WebSocket', () => {
  const messages = [
    [1, true, 'hi\x1e', START + 1, false, false],
    [2, false, Buffer.from([0, 255]), START + 2, false, false],
  ];
  const said = [
    ['send', 1, 'hi\x1e'],
    ['receive', 2, '\0\xff'],
  ];

  test('gives its messages', async () => {
    const entry = await first(socket({ messages, close_code: 1000 }));
    expect([talk(entry), entry.messages[0].time]).toEqual([said, (START + 1) * 1000]);
  });

  test('gives its close only if that shows a failure', async () => {
    expect(talk(await first(socket({ close_code: 1011, close_reason: 'oops' })))).toEqual([
      ['receive', 8, '1011 oops'],
    ]);
    expect(talk(await first(socket({ close_code: 1006, closed_by_client: true })))).toEqual([]);
  });

  test('that is a flow of its own is joined to its handshake', async () => {
    const handshake = (id) => flow({ path: `/${id}` }, { status_code: 101 }, { version: 7, id, websocket: undefined });
    const own = (id) => ({ version: 7, type: 'websocket', messages, metadata: { websocket_handshake: id } });
    const { entries, capture } = await load(flowFile(handshake('a'), handshake('b'), own('a'), own('c')));
    expect(entries.map((entry) => [entry.url.at(-1), talk(entry)])).toEqual([
      ['a', said],
      ['b', []],
    ]);
    expect(capture.warnings).toEqual([expect.stringContaining('its handshake is not in the file')]);
  });
});

describe('a file', () => {
  const three = flowFile(flow(), flow(), flow());

  test('of mitmproxy 0.11 is read', async () => {
    const old = flow(
      { http_version: undefined, httpversion: [1, 0] },
      { status_code: undefined, reason: undefined, content: undefined, code: 404, msg: 'Gone', body: 'no' },
      { version: [0, 11, 3], server_conn: { ip_address: { address: ['192.0.2.7', 443] } } },
    );
    const { entries, capture } = await load(tnetstring(old, ','));
    expect(entries[0]).toMatchObject({ status: 404, statusText: 'Gone', serverAddress: '192.0.2.7' });
    expect([entries[0].request.httpVersion, textOfBody(entries[0].response.body)]).toEqual(['HTTP/1.0', 'no']);
    expect(capture.log.creator).toMatchObject({ version: '0.11.3' });
  });

  test('warns of a newer format and of flows that are not HTTP', async () => {
    const { entries, capture } = await load(flowFile({ version: 22, type: 'dns' }, { type: 'new' }, flow()));
    expect([entries.length, capture.partial]).toEqual([1, false]);
    expect(capture.warnings.join()).toMatch(/newer than version 21.*DNS flows were left out.*Unknown kinds/);
  });

  test('may be gzipped, zipped or end with a line break', async () => {
    for (const file of [gzipSync(three), await zipOf({ flows: three }), `${three.toString()}\n`])
      expect(await load(file)).toMatchObject({ entries: { length: 3 }, capture: { partial: false } });
  });

  test.each([
    ['cut', three.subarray(0, -1), /cut short or broken after 2 complete flows/],
    ['gzipped and cut', gzipSync(three, { level: 0 }).subarray(0, -30), /after 2 complete flows/],
    ['damaged in one flow', three.toString().replace('3:GET;', '3:GET?'), /damaged or over .* was skipped/],
  ])('that is %s keeps its whole flows', async (_, file, warning) => {
    const { entries, capture } = await load(file);
    expect([entries.length, capture.partial]).toEqual([2, true]);
    expect(capture.warnings.join()).toMatch(warning);
  });

  test('with no request is refused', async () => {
    await expect(load(three.subarray(0, 90))).rejects.toThrow(/mitmproxy flow file is cut short/);
    await expect(load(flowFile({ version: 21, type: 'tcp' }))).rejects.toThrow(/has no HTTP requests/);
  });
});

describe('limits', () => {
  const limits = { bodyBytes: 400_000, entryBytes: 1_000_000 };
  const long = (length: number) => ({ content: 'a '.repeat(length / 2) });

  test('leave out a large body, and keep its flow', async () => {
    const edited = flow(long(350_000), long(350_000), { backup: flow(long(350_000), long(350_000)) });
    const { entries } = await load(flowFile(flow({}, long(2_000_000)), edited), { limits });
    expect(entries.map(({ response }) => response.body.state)).toEqual(['too large', 'text']);
  });

  test('keep the first messages of a long socket', async () => {
    const messages = Array.from({ length: 300 }, () => [1, true, 'a '.repeat(2500), START]);
    const { entries, capture } = await load(flowFile(socket({ messages })), { limits });
    expect(entries[0].messages.length).toBeGreaterThan(80);
    expect(entries[0].messages.length).toBeLessThan(110);
    expect(capture.warnings).toEqual([expect.stringContaining('Some messages of a WebSocket')]);
  });

  test('skip a flow that is too large or too deep', async () => {
    const large = flow({}, {}, { a: long(390_000), b: long(390_000), c: long(390_000) });
    const deep = flow({}, {}, { metadata: [[[[[[[[[[1]]]]]]]]]] });
    const { entries, capture } = await load(flowFile(large, deep, flow()), { limits: { ...limits, nesting: 8 } });
    expect([entries.length, capture.partial]).toEqual([1, true]);
  });

  test('refuse too many flows or bytes', async () => {
    const file = flowFile(flow(), flow({}, long(5000)));
    await expect(load(file, { limits: { entries: 1 } })).rejects.toThrow(/over 1 entries/);
    await expect(load(gzipSync(file), { limits: { fileBytes: 4000 } })).rejects.toThrow(/over the limit/);
  });
});
