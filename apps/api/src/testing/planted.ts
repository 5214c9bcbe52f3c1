// Generates traffic with secrets in random places and encodings, and searches for those secrets through any encoding.

import { gzipSync } from 'node:zlib';
import { EVENT_KINDS, type JsonObject } from '@harken/analyzer';
import { type EntrySketch, entry, har } from '@harken/analyzer/testing';
import {
  binaryCall,
  cbor,
  frame,
  gzipFrame,
  messagePack,
  protobuf,
  signalR,
  socketWith,
  trailers,
} from '@harken/analyzer/testing/binary';
import fc from 'fast-check';

const API = 'https://api.shop.test';
const CORE = 14;

const base64 = (text: string): string => Buffer.from(text).toString('base64');
const eachCharacter =
  (write: (code: number) => string) =>
  (text: string): string =>
    text.replace(/./g, (character) => write(character.charCodeAt(0)));

const ENCODINGS: ((text: string) => string)[] = [
  (text) => text,
  encodeURIComponent,
  (text) => encodeURIComponent(encodeURIComponent(text)),
  eachCharacter((code) => `%${code.toString(16)}`),
  eachCharacter((code) => `\\u00${code.toString(16)}`),
  eachCharacter((code) => `&#${code};`),
  (text) => JSON.stringify(JSON.stringify(text.replaceAll('/', '\\/'))),
  (text) => base64(`{"seen":"${text}"}`),
  (text) => encodeURIComponent(base64(`with ${text} in it`)),
];

/** Places whose structure shows that the value is a secret. */
const SOURCES: ((secret: string) => EntrySketch)[] = [
  (secret) => ({ sent: { Authorization: `Bearer ${secret}` } }),
  (secret) => ({ sent: { 'X-Api-Key': secret } }),
  (secret) => ({ sent: { Cookie: `theme=dark; sid=${secret}` } }),
  (secret) => ({ received: { 'Set-Cookie': `visit=${secret}; HttpOnly` } }),
  (secret) => ({ url: `${API}/in?access_token=${encodeURIComponent(secret)}` }),
  (secret) => ({ status: 302, received: { Location: `${API}/back#id_token=${encodeURIComponent(secret)}` } }),
  (secret) => ({
    post: `user=a&password=${encodeURIComponent(secret)}`,
    postType: 'application/x-www-form-urlencoded',
  }),
  (secret) => ({
    post: `--b\r\nContent-Disposition: form-data; name="client_secret"\r\n\r\n${secret}\r\n--b--`,
    postType: 'multipart/form-data; boundary=b',
  }),
  (secret) => ({ body: JSON.stringify({ data: [{ refreshToken: secret }] }).slice(0, -2) }),
  (secret) => ({ body: `<a><ApiKey>${secret}</ApiKey></a>`, type: 'application/xml' }),
  (secret) => ({ body: `<input type="hidden" name="csrf_token" value="${secret}">`, type: 'text/html' }),
  (secret) => ({ body: `config.apiSecret = '${secret}';`, type: 'text/javascript' }),
  (secret) => ({
    status: 101,
    fields: { _webSocketMessages: [{ type: 'send', opcode: 1, data: JSON.stringify({ token: secret }) }] },
  }),
  (secret) =>
    binaryCall('application/grpc-web+proto', 'Login', { sent: gzipFrame(protobuf([1, 'ada@shop.test'], [2, secret])) }),
  (secret) => binaryCall('application/msgpack', 'Save', { sent: messagePack({ user: { password: secret } }) }),
  (secret) => binaryCall('application/cbor', 'Load', { received: cbor({ apiKey: secret }) }),
  (secret) => socketWith(signalR([1, {}, null, 'Join', [{ accessToken: secret }]])),
];

/** Places where a secret can be recognized only by its value. */
const ECHOES: ((text: string) => EntrySketch)[] = [
  (text) => ({ url: `${API}/seen?next=${text}` }),
  (text) => ({ url: `${API}/seen/${text}/more` }),
  (text) => ({ sent: { 'X-Note': `a ${text}`, Referer: `${API}/?q=${text}` } }),
  (text) => ({ received: { 'X-Debug': text }, status: 500, body: `no ${text} here`, type: 'text/plain' }),
  (text) => ({ status: 400, body: JSON.stringify({ error: { message: `bad ${text}` } }) }),
  (text) => ({ post: JSON.stringify({ [text]: 1, query: `query Q { a(b: "${text}") }` }) }),
  (text) => ({ body: JSON.stringify({ model: text, usage: { prompt_tokens: 1 }, [text]: [text] }) }),
  (text) => ({ body: Buffer.from(`\0\x01\xff${text}\0`, 'latin1'), type: 'application/octet-stream' }),
  (text) => ({ body: gzipSync(`<title>${text}</title>`), type: 'text/html', received: { 'Content-Encoding': 'gzip' } }),
  (text) => ({ body: `event: ${text}\ndata: ${text}\n\n`, type: 'text/event-stream' }),
  (text) => ({
    status: 101,
    fields: { _webSocketMessages: [{ type: 'receive', opcode: 2, data: base64(`\0${text}`) }] },
  }),
  (text) => ({ status: 0, response: { _error: `refused ${text}`, statusText: text } }),
  (text) => ({
    fields: { pageref: text, comment: text, _initiator: { type: 'script', url: `${API}/a.js?v=${text}` } },
  }),
  (text) => binaryCall('application/x-protobuf', 'Find', { sent: protobuf([1, 7], [2, protobuf([1, text])]) }),
  (text) =>
    binaryCall('application/connect+proto', 'Watch', {
      received: Buffer.concat([
        gzipFrame(protobuf([1, text])),
        frame(JSON.stringify({ error: { code: 'internal', message: text } }), 2),
      ]),
    }),
  (text) =>
    binaryCall('application/grpc-web-text', 'List', {
      received: Buffer.from(frame(protobuf([1, text])).toString('base64') + trailers(7, text).toString('base64')),
    }),
];

export interface Planted {
  readonly har: string;
  readonly entries: JsonObject[];
  /** The first secret is the bearer token of the first request. */
  readonly secrets: string[];
}

/** Plants one secret in each source, and two in each kind of echo, with more in events. An echo may come before or after its source. */
export function plant(seed: number): Planted {
  const values = fc.tuple(fc.stringMatching(/^[A-Za-z\d]{20,30}$/), fc.constantFrom('', '+/a=', '-_', '.~'));
  const draws = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2 ** 30 })), { seed, numRuns: 300 });
  const draw = <Item>(items: readonly Item[]): Item => items[(draws.pop() ?? 0) % items.length] as Item;
  const secrets = fc
    .sample(fc.noBias(values), { seed, numRuns: SOURCES.length })
    .map(([core, tail], at) => `${core}${at}Zq${tail}`);
  const [first = {}, ...sources] = SOURCES.map((source, at) => source(secrets[at] ?? ''));
  const echoes = [...ECHOES, ...ECHOES].map((echo) => echo(draw(ENCODINGS)(draw(secrets))));
  const shuffled = [...sources, ...echoes]
    .map((sketch) => ({ sketch, place: draws.pop() ?? 0 }))
    .sort((a, b) => a.place - b.place);
  const entries = [{ ...first, status: 401 }, ...shuffled.map(({ sketch }) => sketch)].map((sketch, at) =>
    entry({ ...sketch, at: at * 100 }),
  );
  const echo = (): string => draw(ENCODINGS)(draw(secrets));
  const pages = [{ id: 'p', title: echo() }];
  const events = EVENT_KINDS.map((kind, at) => ({
    kind,
    time: Date.UTC(2026, 2, 2, 10, 0, 10 + at),
    level: 'error',
    text: `waiting for getByText('${echo()}')`,
    url: `${API}/?q=${echo()}`,
    stack: `at load (${API}/a.js?v=${echo()}:1:2)`,
    pageText: `button "${echo()}"`,
  }));
  const test = { title: `signs in with ${echo()}`, outcome: 'failed', file: echo(), variant: echo() };
  return { har: har(entries, { pages, _harken: { events, test } }), entries, secrets };
}

/** This decoder is separate from the redactor's, so that the two cannot have the same bug. */
function decodings(text: string): string[] {
  const unescaped = text
    .replace(/\\+u00([\da-f]{2})|%([\da-f]{2})/gi, (_, a: string | undefined, b: string) =>
      String.fromCharCode(Number.parseInt(a ?? b, 16)),
    )
    .replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
  const runs = (pattern: RegExp, encoding: BufferEncoding): string =>
    [...new Set(unescaped.match(pattern))].map((run) => Buffer.from(run, encoding).toString('latin1')).join('\n');
  return [unescaped, runs(/(?<=\\x)[\da-f]{28,}/g, 'hex'), runs(/[\w+/-]{24,}/g, 'base64')];
}

/** Returns the secrets whose beginning appears in a text, under up to three layers of any encoding. */
export function secretsIn(text: string, secrets: readonly string[]): string[] {
  let layers = [text];
  const found = new Set<string>();
  for (let depth = 0; depth <= 3; depth += 1) {
    for (const secret of secrets) if (layers.some((layer) => layer.includes(secret.slice(0, CORE)))) found.add(secret);
    layers = [...new Set(layers.flatMap(decodings))].filter((layer) => layer !== '' && !layers.includes(layer));
  }
  return [...found];
}
