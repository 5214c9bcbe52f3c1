import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { Zip, ZipDeflate } from 'fflate';
import { describe, expect, test } from 'vitest';
import { diagnose, load, textOfBody } from '../../testing.ts';
import { zipOf } from '../playwright-trace/testing.ts';
import { frame, framesFile, metadata, type SessionSketch, saz, sazFiles, wire } from './testing.ts';

const first = async (session: SessionSketch) => (await load(saz(session))).entries[0];
const chunked = (body: string) => wire(['HTTP/1.1 200 OK', 'Transfer-Encoding: chunked'], body);
const CONNECT = wire(['CONNECT shop.test:443 HTTP/1.1'], 'A ClientHello was found.\nSessionID: 7A 3F');
const ABORTED = metadata(1, { 'X-Aborted-When': 'SendingResponse' });

describe('a session', () => {
  test('gives its bodies, times, address and comment, and no other flag', async () => {
    const at = (milliseconds: number) => `2026-03-02T11:00:00.${milliseconds}0000+01:00`;
    const timers = { DNSTime: '20', TCPConnectTime: '30', HTTPSHandshakeTime: '40', FiddlerBeginRequest: at(100) };
    const later = { ServerGotRequest: at(110), ServerBeginResponse: at(300), ServerDoneResponse: at(350) };
    const flags = { 'x-hostip': '192.0.2.7', 'ui-comments': 'a & b', 'x-autoauth': 'ann:hunter2' };
    const entry = await first({
      request: wire(['QUERY https://shop.test/é?a=b c HTTP/2', 'X-Name: Zoë', ' and Ann'], 'asked'),
      response: wire(['HTTP/2 201', 'Content-Encoding: gzip'], gzipSync('answered')),
      metadata: metadata(1, flags, { ...timers, ...later, ClientDoneResponse: '0001-01-01T00:00:00' }),
    });
    expect(entry).toMatchObject({
      method: 'QUERY',
      url: 'https://shop.test/é?a=b c',
      status: 201,
      startedAt: Date.UTC(2026, 2, 2, 10),
      duration: 350,
      timings: { dns: 20, connect: 30, ssl: 40, send: 10, wait: 190, receive: 50 },
      request: { httpVersion: 'HTTP/2', headers: [{ name: 'X-Name', value: 'Zoë and Ann' }], body: { text: 'asked' } },
      response: { body: { text: 'answered' } },
      serverAddress: '192.0.2.7',
    });
    expect(entry.extras).toMatchObject({ comment: 'a & b' });
    expect(JSON.stringify(entry)).not.toContain('hunter2');
  });

  test.each([
    [metadata(0x19), 'https'],
    [metadata(0, { 'https-client-version': 'Tls12' }), 'https'],
    [metadata(0x18, { 'https-client-version': 'None' }), 'http'],
    [null, 'http'],
  ])('with only a path takes its scheme from its flags (%#)', async (xml, scheme) => {
    const request = wire(['GET /a HTTP/1.1', 'Host: shop.test']);
    expect((await first({ request, metadata: xml })).url).toBe(`${scheme}://shop.test/a`);
  });

  test.each([
    ['in chunks', chunked('2;a=b\r\nab\r\n1\r\nc\r\n0\r\n\r\n'), 'abc'],
    ['cut in a chunk', chunked('2\r\nab\r\n5\r\nc'), 'abc'],
    ['already joined', chunked('{"a":1}'), '{"a":1}'],
    ['already joined, with a number first', chunked('1\r\ntwo\r\n'), '1\r\ntwo\r\n'],
    ['with a negative chunk', chunked('1\r\na\r\n-6\r\nb'), '1\r\na\r\n-6\r\nb'],
    ['already decompressed', wire(['HTTP/1.1 200 OK', 'Content-Encoding: gzip', 'Content-Length: 1'], 'abc'), 'abc'],
    ['with two lengths', wire(['HTTP/1.1 200 OK', 'Content-Length: 3', 'Content-Length: -4'], 'abc'), 'abc'],
    ['after 100 Continue', wire(['HTTP/1.1 100 Continue'], wire(['HTTP/1.1 200 OK'], 'abc')), 'abc'],
  ])('has a body %s', async (_, response, text) => {
    expect(await first({ response })).toMatchObject({ status: 200, error: null, response: { body: { text } } });
  });

  test('has its trailers after its headers', async () => {
    const { response } = await first({ response: chunked('0\r\ngrpc-status: 7\r\n\r\n') });
    expect(response.headers.map(({ name }) => name)).toEqual(['Transfer-Encoding', 'grpc-status']);
  });

  test('whose bodies were dropped says so', async () => {
    const lost = { body: { state: 'not captured' } };
    expect(await first({ metadata: metadata(0x120001) })).toMatchObject({ request: lost, response: lost });
    expect((await first({ response: wire(['HTTP/1.1 200 OK', 'Content-Length: 9']) })).response).toMatchObject(lost);
  });

  test.each([
    [{ response: null }, { status: 0, pending: true }],
    [
      { response: wire(['HTTP/1.1 0 FIDDLER GENERATED - RESPONSE DATA WAS MISSING']), metadata: ABORTED },
      { status: 0, error: 'aborted' },
    ],
    [
      { response: chunked('5\r\nab'), metadata: ABORTED },
      { status: 200, error: 'aborted' },
    ],
    [{ metadata: ABORTED }, { status: 200, error: null }],
  ])('may be unfinished or aborted (%#)', async (session, expected) => {
    expect(await first(session)).toMatchObject(expected);
  });

  test.each([
    ['502 Fiddler - DNS Lookup Failed', 'DNS Lookup for &quot;tls.test&quot; failed.', /could not be found in DNS/],
    ['502 Fiddler - Connection Failed', "The connection to 'a' failed. <br />Error: ConnectionRefused", /refused the/],
    ['502 Fiddler - Connection Failed', "The connection to 'ssl.test' failed. <br />Error: TimedOut", /in time/],
    ['502 Fiddler - Gateway Connection Failed', 'Error: ConnectionRefused', /the proxy/],
    ['504 Fiddler - Receive Failure', 'ReadResponse() failed: The server did not return a response.', /dropped/],
  ])("with Fiddler's own %s is a network failure", async (line, page, title) => {
    const file = saz({ response: wire([`HTTP/1.1 ${line}`], `[Fiddler] ${page}   `) });
    expect((await diagnose(file)).findings.map((finding) => finding.title)).toEqual([expect.stringMatching(title)]);
  });

  test('keeps no hex dump of a response', async () => {
    const page = '[Fiddler] Response Header parsing failed.\nResponse Data:\n53 65 74';
    const entry = await first({ response: wire(['HTTP/1.1 500 Fiddler - Bad Response'], page) });
    expect(JSON.stringify(entry)).toContain('parsing failed');
    expect(JSON.stringify(entry)).not.toContain('53 65');
  });
});

describe('a tunnel', () => {
  const opened = (body: string) => wire(['HTTP/1.1 200 Connection Established'], body);
  const blind = { request: CONNECT, response: opened('Secure Protocol: Tls12'), metadata: metadata(0x1100) };

  test('is kept only if it failed, and without the details of its handshake', async () => {
    const failure = 'fiddler.network.https> HTTPS handshake to shop.test (for #3) failed. The certificate is invalid.';
    const { entries, capture, exported } = await load(
      saz(
        blind,
        { request: CONNECT, response: wire(['HTTP/1.1 407 Proxy Authentication Required']) },
        { request: CONNECT, response: opened(failure) },
      ),
    );
    expect(entries).toMatchObject([
      { method: 'CONNECT', url: 'https://shop.test:443/', status: 407 },
      { status: 0, error: expect.stringContaining('certificate is invalid') },
    ]);
    expect(capture.warnings).toEqual([expect.stringContaining('did not decrypt')]);
    expect(await exported()).not.toContain('SessionID');
  });

  test('alone is refused', async () => {
    await expect(load(saz(blind))).rejects.toThrow(/only HTTPS tunnels/);
  });
});

describe('a WebSocket', () => {
  const packed = (text: string, dictionary?: string) =>
    deflateRawSync(text, {
      finishFlush: constants.Z_SYNC_FLUSH,
      ...(dictionary && { dictionary: Buffer.from(dictionary) }),
    }).subarray(0, -4);
  async function talk(frames: Buffer, limits = {}) {
    const { entries, capture } = await load(saz({ response: wire(['HTTP/1.1 101 OK']), frames }), { limits });
    const said = entries[0].messages.map(({ direction, opcode, body }) => `${direction} ${opcode} ${textOfBody(body)}`);
    return { said, partial: capture.partial, time: entries[0].messages[0]?.time };
  }
  const hello = frame('Request', 0x81, 'hello');

  test('has its frames unmasked and joined', async () => {
    const [medium, long] = ['m '.repeat(100), 'l '.repeat(40_000)];
    const frames = framesFile(
      frame('Request', 0x01, 'one\r\n\r\n'),
      frame('Response', 0x82, Buffer.from([0, 255])),
      frame('Request', 0x89, ''),
      frame('Request', 0x80, medium),
      frame('Response', 0x81, long),
      frame('Response', 0x88, Buffer.from('\x03\xf3oops', 'latin1')),
    );
    expect(await talk(frames)).toEqual({
      said: ['receive 2 \0\xff', 'send 9 ', `send 1 one\r\n\r\n${medium}`, `receive 1 ${long}`, 'receive 8 1011 oops'],
      partial: false,
      time: Date.UTC(2026, 2, 2, 10, 0, 1),
    });
  });

  test('is decompressed with the earlier messages of the same sender', async () => {
    const text = 'the price of apples';
    const again = packed(`${text} rose`, text);
    const frames = framesFile(
      frame('Response', 0xc1, packed(text)),
      frame('Request', 0xc1, deflateRawSync('thanks')),
      frame('Response', 0x41, again.subarray(0, 3)),
      frame('Response', 0x80, again.subarray(3)),
    );
    expect((await talk(frames)).said).toEqual([`receive 1 ${text}`, 'send 1 thanks', `receive 1 ${text} rose`]);
  });

  test('may have headers before its frames', async () => {
    expect((await talk(wire(['Version: 1'], hello))).said).toEqual(['send 1 hello']);
  });

  test.each([
    ['is cut', hello.subarray(0, -4)],
    ['has no length', Buffer.from('rubbish')],
    ['continues nothing', frame('Request', 0x80, 'a')],
    ['is never finished', frame('Request', 0x01, 'a')],
    ['is not deflate', frame('Request', 0xc1, Buffer.from([7, 7, 7]))],
    ['inflates beyond the limit', frame('Request', 0xc1, packed('a'.repeat(5000)))],
  ])('keeps the messages before one that %s', async (_, broken) => {
    const read = await talk(framesFile(hello, broken), { bodyBytes: 1000 });
    expect(read).toMatchObject({ said: ['send 1 hello'], partial: true });
  });
});

describe('an archive', () => {
  const pathsIn = async (file: Buffer) => (await load(file)).entries.map(({ url }) => url.slice(22));
  const eleven = Array.from({ length: 11 }, () => ({}));

  /** Writes a zip whose sizes come after each file's data, as a program does when it cannot seek. */
  function streamedZip(files: Record<string, string | Buffer>): Buffer {
    const chunks: Uint8Array[] = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const [name, content] of Object.entries(files)) {
      const file = new ZipDeflate(name.replace('/', '\\'));
      zip.add(file);
      file.push(Buffer.from(content), true);
    }
    zip.end();
    return Buffer.concat(chunks);
  }

  test('is read in order, also with backslashes or compressed again', async () => {
    const whole = saz(...eleven);
    for (const file of [whole, streamedZip(sazFiles(...eleven)), gzipSync(whole), await zipOf({ 'a.saz': whole })])
      expect(await pathsIn(file)).toEqual(eleven.map((_, at) => String(at + 1)));
  });

  test.each([zipOf, streamedZip])('that is cut keeps its whole sessions (%#)', async (pack) => {
    const whole = await pack(sazFiles({}, {}, {}));
    const { entries, capture } = await load(whole.subarray(0, whole.indexOf('3_s.txt') + 20));
    expect([entries.length, capture.partial]).toEqual([2, true]);
    expect(capture.warnings).toEqual(['The file is cut short or broken after 2 complete sessions.']);
    await expect(load(whole.subarray(0, 50))).rejects.toThrow(/damaged or cut short/);
    await expect(load(whole.subarray(0, whole.indexOf('1_s.txt') + 9))).rejects.toThrow(/before its first request/);
  });

  test('warns of sessions that cannot be read', async () => {
    const file = saz({ request: null }, { request: '\x16\x03' }, { response: 'SSH-2.0\r\n\r\n' }, {});
    const place = file.indexOf('raw/4_m.xml') + 11;
    const { entries, capture } = await load(file.fill(0xff, place, place + 40));
    expect(entries.map(({ status }) => status)).toEqual([0, 200]);
    expect(capture.warnings.join()).toMatch(/request is missing.*response that is not readable.*archive is damaged/);
  });

  test.each([
    ['ZipCrypto', 8],
    ['AES', 99],
  ])('that is encrypted with %s is refused', async (_, method) => {
    const file = saz({});
    const listed = file.indexOf('PK\x01\x02');
    file[listed + 8] |= 1;
    file[listed + 10] = method;
    await expect(load(file)).rejects.toThrow(/encrypted Fiddler archive.*HTTPArchive/);
  });

  test('obeys the limits', async () => {
    const file = saz({ response: wire(['HTTP/1.1 200 OK'], 'a'.repeat(300_000)) }, {});
    expect((await load(file, { limits: { bodyBytes: 1000 } })).entries[0].response.body.state).toBe('too large');
    await expect(load(file, { limits: { entries: 1 } })).rejects.toThrow(/over 1 entries/);
    for (const bytes of [file, file.subarray(0, -30)])
      await expect(load(bytes, { limits: { fileBytes: 100_000 } })).rejects.toThrow(/over the limit/);
  });
});
