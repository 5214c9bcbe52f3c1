import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { rawOrigin, startProxy } from './test-proxy.ts';

const OK = 'HTTP/1.1 200 OK\r\n';
const FIVE = 'Content-Length: 5\r\n\r\nhello';
const CHUNKS = '\r\n5\r\nhello\r\n0\r\n\r\n';
const LENGTH = 'Content-Length: 5';

test('malformed response headers that browsers accept are repaired, for HTTP/1.1 and in the record', async () => {
  const cases: [sent: string, headers: string[]][] = [
    [`${OK}Expires : 0\r\n${FIVE}`, ['Expires: 0', LENGTH]],
    [`${OK}Bad Name: 1\r\nno colon\r\n: 1\r\nX-\xe9: 1\r\n${FIVE}`, [LENGTH]],
    [`${OK}X-A: one\r\n\ttwo\r\n${FIVE}`, ['X-A: one two', LENGTH]],
    [`${OK}X-A: a\x01b\x7fc\rSet-Cookie: d\r\n${FIVE}`, ['X-A: a b c Set-Cookie: d', LENGTH]],
    [`${OK}X-A: \xc3\xa0\r\n${FIVE}`, ['X-A: \xc3\xa0', LENGTH]],
    ['HTTP/1.1 200 OK\nX-A: 1\nContent-Length: 5\n\nhello', ['X-A: 1', LENGTH]],
    [`\r\nhttp/1.1  200\r\n${FIVE}`, [LENGTH]],
    [`HTTP/1.1 103 Hints\r\nLink : </a>\r\n\r\n${OK}X-A\t: 1\r\n${FIVE}`, ['X-A: 1', LENGTH]],
    [`${OK}Content-Length: 5, 5\r\n${FIVE}`, [LENGTH]],
    [`${OK}Transfer-Encoding: identity\r\n${FIVE}`, [LENGTH]],
    [`${OK}Trailer: X-Sum\r\n${FIVE}`, ['Trailer: X-Sum', LENGTH]],
    [`${OK}Content-Length: 2\r\nTransfer-Encoding : chunked\r\n${CHUNKS}`, ['Transfer-Encoding: chunked']],
  ];
  const proxy = await startProxy();
  const url = await rawOrigin((socket, asked) => socket.end(cases[Number(/\d+/.exec(asked)?.[0])][0], 'latin1'));
  for (const [at, [sent]] of cases.entries())
    expect(String((await proxy.curl(['-w', ' %{http_code}', `${url}/${at}`])).body), sent).toBe('hello 200');
  const entries = await proxy.entries(cases.length);
  expect(entries.map(({ response }) => response.headers.map(({ name, value }) => `${name}: ${value}`))).toEqual(
    cases.map(([, headers]) => headers),
  );
});

test('a head that arrives a byte at a time is repaired too', async () => {
  const proxy = await startProxy();
  const url = await rawOrigin(async (socket) => {
    socket.setNoDelay();
    for (const byte of `${OK}A : 0\r\n${FIVE}`) await sleep(1, socket.write(byte));
  });
  expect(String((await proxy.curl([url])).body)).toBe('hello');
});

test('a connection whose response had a doubtful length is not used again', async () => {
  const proxy = await startProxy();
  const url = await rawOrigin((socket) => {
    socket.write(`${OK}Content-Length: 99\r\nTransfer-Encoding: chunked\r\n${CHUNKS}`);
    socket.on('data', () => socket.write(`${OK}Content-Length: 5\r\n\r\nwrong`));
  });
  expect(String((await proxy.curl([url, url])).body)).toBe('hellohello');
});
