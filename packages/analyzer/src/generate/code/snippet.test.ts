// Runs generated code against a server on loopback, and compares what arrives with what was captured.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type EntrySketch, entry, har, load } from '../../testing.ts';
import { snippetOf } from './snippet.ts';
import { findTarget, LIBRARY_TARGETS } from './targets.ts';

const PYTHON = existsSync('/usr/bin/python3') ? '/usr/bin/python3' : 'python3';
const RUNNERS = {
  curl: ['a.sh', 'sh'],
  fetch: ['a.mjs', process.execPath],
  python: ['a.py', PYTHON],
  'python-requests': ['a.py', PYTHON],
  go: ['a.go', 'go', 'run'],
};
const TARGETS = ['curl', 'fetch', 'python', ...(process.env.HARKEN_TEST_TARGETS?.split(',') ?? [])];
const HOSTILE = `it's "q" \\n \\ $(touch ran) \`touch ran\` \${HOME} #{1} !! %s 100% é☃😀 \u202e`;
const SECRET = `p&w=+/ "'\\$(touch ran)%41é<;`;
const TOKEN = 'REDACTED_token_0123456789ab';
const KEY = 'REDACTED_private-key_ba9876543210';

const folder = mkdtempSync(join(tmpdir(), 'harken-code-'));
const arrived = [];
const server = createServer((request, response) => {
  const { method, url, headersDistinct: headers } = request;
  void buffer(request).then((body) => {
    arrived.push({ method, url, headers, body });
    response.writeHead(302, { location: '/followed' }).end();
  });
});
let origin = '';
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function codeFor(target, { url = '/', ...sketch }: EntrySketch) {
  const { entries } = await load(har([entry({ url: url.startsWith('/') ? origin + url : url, ...sketch })]));
  return snippetOf(entries[0], target);
}

async function send(target, sketch: EntrySketch, variables = {}, runner = RUNNERS[target]) {
  const [file, command, ...args] = runner;
  const cwd = mkdtempSync(join(folder, 'run-'));
  writeFileSync(join(cwd, file), (await codeFor(target, sketch)).code);
  arrived.length = 0;
  const env = { PATH: process.env.PATH, HOME: folder, GOCACHE: process.env.GOCACHE, LC_ALL: 'C.UTF-8', ...variables };
  await promisify(execFile)(command, [...args, file], { cwd, env });
  expect([readdirSync(cwd), arrived.length]).toEqual([[file], 1]);
  return arrived[0];
}

const pairs = (...headers: string[][]) => ({ headers: headers.map(([name, value]) => ({ name, value })) });
const part = (name: string, value: string) => `--b\r\nContent-Disposition: form-data; name=${name}\r\n\r\n${value}\r\n`;
const bytes = (body: Buffer, mimeType: string) => ({
  postData: { mimeType, text: body.toString('base64'), encoding: 'base64' },
});

describe.each(TARGETS)('%s', (target) => {
  test('escapes a secret in each place as the original was escaped', async () => {
    const token = 'made+up/7Qx2Lm9Zt4Vb8Rc1Kd5==';
    const escaped = encodeURIComponent(token);
    const sent = { cookie: `XSRF-TOKEN=${escaped}; session=${token}`, 'x-xsrf-token': token, 'x-auth-token': escaped };
    const sketch = {
      url: `/me?access_token=${escaped}&api_key=${token}`,
      sent,
      post: JSON.stringify({ token, csrf_token: escaped }),
    };
    const { variables } = await codeFor(target, sketch);
    const got = await send(target, sketch, Object.fromEntries(variables.map(({ name }) => [name, token])));
    expect(variables).not.toEqual([]);
    expect([got.url, String(got.body)]).toEqual([sketch.url, sketch.post]);
    expect(Object.keys(sent).map((name) => got.headers[name][0])).toEqual(Object.values(sent));
  });

  test('sends a text in its own charset, with its byte-order mark', async () => {
    for (const [body, type] of [
      [Buffer.from('café', 'latin1'), 'text/plain; charset=iso-8859-1'],
      [Buffer.from('\ufeff<a>é</a>', 'utf16le'), 'application/xml'],
    ] as const)
      expect((await send(target, { method: 'POST', request: bytes(body, type) })).body).toEqual(body);
  });

  test('sends the method, URL and headers', async () => {
    const url = "/a[1-3]/$(id)/it's;x?f[a]={b,c}&q=`id`+%2f%20&flag&f[a]=2&é=☃";
    const { method, headers, ...got } = await send(target, {
      url: `${url}#fragment`,
      method: 'DELETE',
      request: pairs(
        [':authority', 'shop.test'],
        ['content-length', '99'],
        ['x-text', `@a.sh ${HOSTILE}`],
        ['x-twice', 'one'],
        ['X-Twice', 'two'],
        ['x-empty', ''],
        ['cookie', 'a=1'],
        ['cookie', 'b=2'],
        ['@a.sh', 'x'],
      ),
    });
    const expected = url.replace('é=☃', encodeURI('é=☃'));
    // Python's requests package percent-encodes more characters than the capture had.
    const read = target === 'python-requests' ? decodeURIComponent : String;
    expect([method, read(got.url), got.body.length]).toEqual(['DELETE', read(expected), 0]);
    expect(Buffer.from(headers['x-text'][0], 'latin1').toString()).toBe(`@a.sh ${HOSTILE}`);
    expect(headers['x-twice']).toEqual(/fetch|requests/.test(target) ? ['one, two'] : ['one', 'two']);
    expect(headers).toMatchObject({ 'x-empty': [''], cookie: ['a=1; b=2'] });
  });

  test.each([
    ['JSON', 'application/json', `{ "id": 12345678901234567890, "a": 1.0, "a": ${JSON.stringify(HOSTILE)} }`],
    ['lines', 'text/plain', `-${HOSTILE}\r\n\n\t\x1b[0m\0end\n\n`],
    ['quotes on lines', 'text/plain', `'$(touch ran)'\n"\`touch ran\`"\\\n`],
    ['a leading @', 'text/plain', '@a.sh'],
    ['a form', 'application/x-www-form-urlencoded', 'a=@a.sh&b=<a.sh&a=%2f+x&c'],
    [
      'a multipart form',
      'multipart/form-data; boundary=b',
      `${part('"a"', '@a.sh')}${part('"b"', '<a.sh;type=x')}${part('"f"; filename="a.sh"', HOSTILE)}--b--\r\n`,
    ],
    ['more than an argument holds', 'text/plain', 'long '.repeat(40_000)],
  ])('sends %s as the body', async (_name, postType, post) => {
    const { method, headers, body } = await send(target, { post, postType });
    expect([method, headers['content-type'], body.toString()]).toEqual(['POST', [postType], post]);
  });

  test('sends every byte, and no type where there was none', async () => {
    const all = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const { method, headers, body } = await send(target, { method: 'PUT', request: bytes(all, '') });
    expect([method, headers['content-type'], body]).toEqual(['PUT', undefined, all]);
  });

  test('sends HEAD', async () => {
    expect(await send(target, { method: 'HEAD' })).toMatchObject({ method: 'HEAD' });
  });

  const variables = { TOKEN_0123456789AB: `${SECRET}\n`, PRIVATE_KEY_BA9876543210: `a"$b'\\ ;c` };
  const { TOKEN_0123456789AB: token, PRIVATE_KEY_BA9876543210: key } = variables;

  test('encodes a secret for the URL, a header, a cookie and JSON', async () => {
    const { url, headers, body } = await send(
      target,
      {
        url: `/r/${TOKEN}?t=${TOKEN}&next=${encodeURIComponent(`/in?t=${TOKEN}`)}&bug=${TOKEN}~encoded-twice`,
        sent: { authorization: `Bearer ${KEY}`, cookie: `sid=${KEY}; a=1`, referer: `https://shop.test/?t=${TOKEN}` },
        post: JSON.stringify({ a: TOKEN, inner: JSON.stringify({ a: TOKEN }), link: `https://shop.test/?t=${TOKEN}` }),
      },
      variables,
    );
    const { pathname, searchParams: query } = new URL(url, origin);
    const json = JSON.parse(body.toString());
    const inUrl = (link: string) => new URL(link, origin).searchParams.get('t');
    expect([
      decodeURIComponent(pathname.slice(3)),
      ...[url, query.get('next'), headers.referer[0], json.link].map(inUrl),
      decodeURIComponent(query.get('bug')),
      json.a,
      JSON.parse(json.inner).a,
    ]).toEqual(Array(8).fill(token));
    expect(headers).toMatchObject({
      authorization: [`Bearer ${key}`],
      cookie: [`sid=${key.replace(';', '%3B')}; a=1`],
    });
  });

  test('encodes a secret for a form, XML and a binary form', async () => {
    const post = `a=${TOKEN}&j=${encodeURIComponent(`{"a":"${TOKEN}"}`)}`;
    const sent = await send(target, { post, postType: 'application/x-www-form-urlencoded' }, variables);
    const form = new URLSearchParams(sent.body.toString());
    expect([form.get('a'), JSON.parse(form.get('j')).a]).toEqual([token, token]);

    const xml = await send(target, { post: `<a>${TOKEN}</a>`, postType: 'text/xml' }, { TOKEN_0123456789AB: '<é&' });
    expect(xml.body.toString()).toMatch(/^<a>&(lt|#60);é&(amp|#38);<\/a>$/);

    const upload = (value: string) =>
      Buffer.concat([Buffer.from(part('"t"', value)), Buffer.from(`${part('"f"', '\xff\0')}--b--\r\n`, 'latin1')]);
    const request = bytes(upload(TOKEN), 'multipart/form-data; boundary=b');
    expect((await send(target, { method: 'POST', request }, variables)).body).toEqual(upload(token));
  });

  test('sends nothing while a variable is unset', async () => {
    await expect(send(target, { url: `/?t=${TOKEN}` })).rejects.toThrow('TOKEN_0123456789AB');
    expect(arrived).toEqual([]);
  });
});

test('curl keeps dot segments and another Host, in bash too', async () => {
  const sketch = { url: `/a/../b?t=${TOKEN}`, sent: { host: 'shop.test' }, post: HOSTILE, method: 'GET' };
  const got = await send('curl', sketch, { TOKEN_0123456789AB: 'a b' }, ['a.sh', 'bash']);
  expect(got).toMatchObject({
    method: 'GET',
    url: '/a/../b?t=a%20b',
    headers: { host: ['shop.test'] },
    body: Buffer.from(HOSTILE),
  });
});

test("httpsnippet's Node client sends hostile text as it was", async () => {
  const sketch = { url: '/a?flag&b=$(id)&b=%2f', post: `${HOSTILE}\r\n`, sent: { 'x-a': `'"\\` } };
  const got = await send('node-native', sketch, {}, ['a.cjs', process.execPath]);
  expect(got).toMatchObject({ url: sketch.url, headers: { 'x-a': [`'"\\`] }, body: Buffer.from(sketch.post) });
});

test.each(Object.keys(LIBRARY_TARGETS))(
  '%s contains the whole request, and notes that handles are not replaced',
  async (target) => {
    for (const postType of ['application/json', 'application/x-www-form-urlencoded', 'multipart/form-data']) {
      const { code, notes, variables } = await codeFor(target, {
        url: '/p?flag&b=%2f',
        sent: { 'x-a': TOKEN },
        post: 'a=1',
        postType,
      });
      for (const text of ['p?flag&b=%2f', TOKEN, 'a=1', postType]) expect(code).toContain(text);
      expect([variables, notes]).toEqual([[], [expect.stringContaining('leaves handles in the code')]]);
    }
  },
);

test.each([
  ['ruby', String.raw`"'\"\\ $a \#{b} ’\n"`],
  ['crystal', String.raw`"'\"\\ $a \#{b} ’\n"`],
  ['kotlin', String.raw`"'\"\\ \$a #{b} ’\n"`],
  ['php', String.raw`"'\"\\ \$a #{b} ’\n"`],
  ['guzzle', `'\\'"\\\\ $a #{b} ’\n'`],
  ['java', String.raw`"'\"\\ $a #{b} ’\n"`],
  ['powershell', `'''"\\ $a #{b} ’’\n'`],
  ['wget', `''\\''"\\ $a #{b} ’\n'`],
  ['httpie', `printf %s ''\\''"\\ $a #{b} ’\n' |`],
])('in %s, a body cannot break out of its string literal', async (name, literal) => {
  expect((await codeFor(findTarget(name), { post: `'"\\ $a #{b} ’\n` })).code).toContain(literal);
});

test.each([
  ['/a/{b}', 1],
  ["/a?name=o'brien", 1],
  ['/a/../b', 1],
  [`/a[1]?b={c}&t=${TOKEN}`, 0],
])('fetch says whether it will change the URL %s', async (url, count) => {
  expect((await codeFor('fetch', { url })).notes).toHaveLength(count);
});

test('the result lists the variables, and notes what could not be reproduced', async () => {
  const { variables, notes } = await codeFor('go', {
    url: `/?t=${TOKEN}`,
    sent: { authorization: `Bearer ${TOKEN}`, cookie: `a=1; sid=${TOKEN}`, 'content-encoding': 'gzip', 'a b': 'c' },
    post: `${part('"f"; filename="a.png"', '')}--b--\r\n`,
    postType: 'multipart/form-data',
  });
  expect(variables).toEqual([
    { name: 'TOKEN_0123456789AB', handle: TOKEN, usedIn: ['url', 'header authorization', 'cookie sid'] },
  ]);
  expect(notes.join()).toMatch(/was compressed.*left out: "a b".*file in the form is empty/);
});

test.each([
  ['curl', { url: 'file:///notes.txt' }, 'http or https'],
  ['curl', { url: 'https://a$(id).test/' }, 'valid host'],
  ['curl', { url: 'wss://shop.test/' }, 'WebSocket'],
  ['curl', { method: 'GET;id' }, 'method'],
  ['fetch', { method: 'GET', post: '{}' }, 'a body with GET'],
  ['python', { url: 'https://ann@shop.test/' }, 'user name'],
  ['ruby-native', { post: 'a\0' }, 'binary'],
  ['ruby-native', { sent: { '#$a': 'b' } }, 'header names'],
])('%s refuses %j', async (target, sketch, reason) => {
  await expect(codeFor(target, sketch)).rejects.toThrow(reason);
});

test('a note says when the exporter damaged or shortened the body', async () => {
  const notesFor = async (post: string, length?: number, postType = 'application/grpc') =>
    (await codeFor('curl', { post, postType, sent: length ? { 'content-length': String(length) } : {} })).notes;
  expect(await notesFor('\0\ufffdH\ufffd', 4)).toEqual([expect.stringContaining('The body is damaged')]);
  expect(await notesFor('\0\ufffdH\ufffd')).toEqual([expect.stringContaining('The body is damaged')]);
  expect(await notesFor('cut sh', 900, 'text/plain')).toEqual([expect.stringContaining('6 bytes where 900 were sent')]);
  expect(await notesFor('a real \ufffd', 10, 'text/plain')).toEqual([]);
});
