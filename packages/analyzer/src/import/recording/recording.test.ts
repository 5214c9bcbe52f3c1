import { expect, test } from 'vitest';
import { type EntrySketch, entry, textOfBody } from '../../testing.ts';
import { LiveRedactor, messageFields, readRecorded } from './live.ts';
import { fitsGlob, keepsBody, mayRecordHost, RECORDING_DEFAULTS, recordsUrl } from './protocol.ts';

const TOKEN = 'tk9Zq2Lm8Xw4Vb7Nc1Rd5';
const read = (sketch: EntrySketch) => readRecorded(entry(sketch), 1000);
const newRedactor = () =>
  new LiveRedactor({ key: Buffer.alloc(32, 1), secretNames: [], exemptNames: [], onSecret: () => undefined });

test.each([
  ['a*c*e', 'abcde', true],
  ['a*x*e', 'abcde', false],
  ['ab*bc', 'abc', false],
  ['abc', 'abcd', false],
])('the glob %s on %s is %s', (pattern, text, fits) => {
  expect(fitsGlob(pattern, text)).toBe(fits);
});

test.each([
  ['api.shop.test', true],
  ['*.shop.test', true],
  ['https://API.shop.test:8443/img/*', true],
  ['/img/a.png', true],
  ['*.png', true],
  ['*img*', true],
  ['shop.test', false],
  ['api.shop.test/orders/*', false],
])('the pattern %s matches an image: %s', (pattern, fits) => {
  const url = 'https://api.shop.test:8443/img/a.png?v=1';
  expect(recordsUrl({ include: [pattern], exclude: [] }, url)).toBe(fits);
  expect(recordsUrl({ include: [], exclude: [pattern] }, url)).toBe(!fits);
});

test('a proxy decides by the host alone', () => {
  const patterns = { include: ['*.shop.test/api/*'], exclude: ['pay.shop.test', 'www.shop.test/health'] };
  const hosts = ['www.shop.test:443', 'pay.shop.test:443', 'other.test'];
  expect(hosts.map((host) => mayRecordHost(patterns, host))).toEqual([true, false, false]);
});

test('bodies are kept by side and type', () => {
  const options = { ...RECORDING_DEFAULTS, requestBodies: false, contentTypes: ['JSON'] };
  expect(keepsBody(options, 'response', 'application/json; charset=utf-8')).toBe(true);
  expect(keepsBody(options, 'response', undefined)).toBe(false);
  expect(keepsBody(options, 'request', 'application/json')).toBe(false);
});

test('frames and events are read as messages', async () => {
  const lists = [[], [{ type: 'send', opcode: 1, data: 'frame' }], [{ eventName: 'tick', data: 'event' }]];
  const entries = await Promise.all(lists.map((list) => readRecorded(messageFields(list), 1000)));
  expect(entries.map(({ messages }) => textOfBody(messages[0]?.body))).toEqual(['', 'frame', 'event']);
});

test('redacting an entry again removes a secret that was learned in between', async () => {
  const redactor = newRedactor();
  const early = await read({ received: { 'X-Seen': TOKEN }, body: `saw ${TOKEN}` });
  redactor.learn(early);
  redactor.seeSite(early);
  expect(redactor.redact(early).isChanged).toBe(false);
  redactor.remember({ value: TOKEN, kind: 'secret' });
  expect([redactor.redact(early).isChanged, redactor.redact(early).isChanged]).toEqual([true, false]);
  expect(JSON.stringify([early, redactor.redactUrl(`/a/${TOKEN}`), redactor.redactText(TOKEN)])).not.toContain(TOKEN);
});

test('a short secret that a replay sent is redacted from the response, in any spelling', async () => {
  const redactor = newRedactor();
  redactor.rememberSent({ value: '4821', kind: 'password' });
  redactor.rememberSent({ value: btoa('ada:a b"c&d'), kind: 'basic' });
  const reply = await read({
    url: 'https://api.shop.test/?said=a+b%22c%26d',
    post: 'a guess: 4821',
    received: { 'X-Said': 'a%20b%22c%26d' },
    body: JSON.stringify({ number: 4821, order: 148210, said: 'a b"c&d' }),
  });
  redactor.redact(reply);
  const handle = expect.stringMatching(/^REDACTED_\w+$/);
  expect(JSON.parse(textOfBody(reply.response.body))).toEqual({ number: handle, order: 148210, said: handle });
  expect([reply.response.headers[0]?.value, reply.url.split('=')[1]]).toEqual([handle, handle]);
  expect(textOfBody(reply.request.body)).toBe('a guess: 4821');
});
