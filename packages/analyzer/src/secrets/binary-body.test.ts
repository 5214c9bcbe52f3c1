import { expect, test } from 'vitest';
import { HANDLE } from '../base/handles.ts';
import { snippetOf } from '../generate/code/snippet.ts';
import { sendableOf } from '../generate/replay/restore.ts';
import { scopeOfRequest } from '../generate/replay/secret-scope.ts';
import { decodedText } from '../http/binary/as-json.ts';
import type { Carrier } from '../http/binary/decode.ts';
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
} from '../http/binary/testing.ts';
import { bytesOfBody } from '../http/text-encoding.ts';
import { type EntrySketch, entry, har, load } from '../testing.ts';
import { SECRET } from './testing.ts';

const [PROTO, WEB] = ['application/proto', 'application/grpc-web+proto'];
const [EMAIL, PASSWORD] = ['ada@shop.test', 'Tulip-Harbor-72'];
const UUID = '0b9f6c1e-52d7-4c0a-9a55-3f1e8d2b7c64';
const LONG = SECRET.repeat(8);
const bearing = (token: string): EntrySketch => ({ sent: { authorization: `Bearer ${token}` } });

/** Returns the decoded body with `§` for each handle, after checking that its lengths add up. */
function shown(carrier: Carrier | undefined, isWhole = true): unknown {
  const decoded = carrier && decodedText(carrier);
  if (decoded) expect(decoded.notes.join().includes('only a part')).toBe(!isWhole);
  return decoded && JSON.parse(decoded.text.replace(HANDLE, '§'));
}

async function redact(sketch: EntrySketch, options?: Parameters<typeof load>[1]) {
  const loaded = await load(har([sketch, bearing(SECRET), bearing(LONG)].map(entry)), options);
  const [first] = loaded.entries;
  if (!first) throw new Error('The entry was not read.');
  return {
    ...loaded,
    first,
    valueOf: (handle: string) => loaded.secrets.find((each) => each.handle === handle)?.original,
  };
}

const SNOWFLAKE = '298374650192830001';
const OTHER = 'kD83nWq0ZxV5mTb1RyH7cLp2';
test.each([
  ['Login', ['ada', 'hunter'], [OTHER, UUID], ['ada', '§'], ['§', UUID]],
  ['SignInWithPassword', [EMAIL, PASSWORD, 'en-GB'], [UUID], [EMAIL, '§', 'en-GB'], ['§']],
  ['OpenSession', [EMAIL, 'marmalade'], [OTHER], [EMAIL, '§'], ['§']],
  ['Enter', [EMAIL, PASSWORD], [OTHER], [EMAIL, '§'], ['§']],
  ['RefreshToken', ['rT5vB8nM2xQ9wL4kZ7cJ1hG6'], [OTHER], ['§'], ['§']],
  ['CreateUser', [EMAIL, PASSWORD], [OTHER], [EMAIL, '§'], [OTHER]],
  ['AddHumanUser', [EMAIL, 'Ada', 'en', 'Wint3r&Snow'], [OTHER], [EMAIL, 'Ada', 'en', '§'], [OTHER]],
  ['UserAdd', ['backup-job', 'bK9vv2mQx1'], [OTHER], ['backup-job', '§'], [OTHER]],
  ['CreateServiceAccount', ['backup-job', UUID], [OTHER], ['backup-job', UUID], [OTHER]],
  ['SetPassword', [SNOWFLAKE, 'marmalade'], ['done'], [SNOWFLAKE, '§'], ['done']],
  ['UpdateMyPassword', ['marmalade', PASSWORD], ['done'], ['§', '§'], ['done']],
  ['VerifyTotp', [UUID, '493817'], [OTHER], [UUID, '§'], ['§']],
  ['SetSession', [SNOWFLAKE, '493817'], [OTHER, OTHER + OTHER], [SNOWFLAKE, '§'], [OTHER, '§']],
  ['UpdateChatSession', [UUID, '493817'], [OTHER], [UUID, '493817'], [OTHER]],
  ['AddPersonalAccessToken', [SNOWFLAKE], [UUID, OTHER], [SNOWFLAKE], [UUID, '§']],
  ['AddOIDCApp', ['Billing'], [UUID, OTHER + OTHER], ['Billing'], [UUID, '§']],
  ['Refresh', ['acme'], [OTHER], ['acme'], [OTHER]],
  ['GetOrder', ['acme', 'order-1234'], [OTHER], ['acme', 'order-1234'], [OTHER]],
  ['CreateSession', [EMAIL, 'Weekly meeting'], [OTHER], [EMAIL, 'Weekly meeting'], [OTHER]],
  ['GetLoginOptions', ['acme', 'mobile'], [OTHER], ['acme', 'mobile'], [OTHER]],
  ['GetLastLogin', ['acme', 'mobile'], [OTHER], ['acme', 'mobile'], [OTHER]],
  ['Search', ['password', 'reset2024'], ['token', 'Blue mug'], ['password', 'reset2024'], ['token', 'Blue mug']],
])('the strings of a protobuf call to %s are judged by its context', async (method, sent, received, ...expected) => {
  const message = (texts: string[]): Buffer => protobuf(...texts.map((text, at): [number, string] => [at + 1, text]));
  const { first, exported } = await redact(
    binaryCall(PROTO, method, { sent: message(sent), received: message(received) }),
  );
  expect([first.request, first.response].map((side) => Object.values(shown(side) ?? {}))).toEqual(expected);
  expect((await load(await exported())).entries[0]).toMatchObject({
    request: { body: first.request.body },
    response: { body: first.response.body },
  });
});

test('a service for signing in issues a token under a bare verb', async () => {
  const call = binaryCall(PROTO, '', { sent: protobuf([1, OTHER]), received: protobuf([1, `x9${OTHER}`]) });
  const { first } = await redact({ ...call, url: 'https://shop.test/shop.v1.AuthService/Refresh' });
  expect([shown(first.request), shown(first.response)]).toEqual([{ 1: '§' }, { 1: '§' }]);
});

test('the URL of a protobuf call is judged like any other', async () => {
  const call = binaryCall(PROTO, '', { sent: protobuf([1, 'cpu']) });
  const { first } = await redact({ ...call, url: 'https://shop.test/prom/write?u=ada&p=marmalade' });
  expect(first.url).not.toContain('marmalade');
});

const NESTED = protobuf([1, 300], [2, protobuf([1, protobuf([1, LONG])], [2, `see ${SECRET}`])], [3, 'end']);
const CLEAN = { 1: 300, 2: { 1: { 1: '§' }, 2: 'see §' }, 3: 'end' };
const NAMED = { user: 'ada', password: 'hunter', items: [{ note: SECRET }], total: 1.5 };
const NAMED_CLEAN = { ...NAMED, password: '§', items: [{ note: '§' }] };

test.each([
  [PROTO, NESTED, CLEAN],
  [PROTO, Buffer.concat([Buffer.of(0x0b), protobuf([2, SECRET]), Buffer.of(0x0c)]), { 1: { 2: '§' } }],
  [
    PROTO,
    protobuf([1, protobuf([1, 'api_key'], [2, OTHER])], [2, protobuf([1, 'password'], [2, protobuf([3, 'hunter'])])]),
    { 1: { 1: 'api_key', 2: '§' }, 2: { 1: 'password', 2: { 3: '§' } } },
  ],
  [WEB, Buffer.concat([frame(NESTED), frame(NESTED)]), { messages: [CLEAN, CLEAN] }],
  ['application/grpc-web-text', Buffer.from(frame(NESTED).toString('base64')), { messages: [CLEAN] }],
  ['application/connect+json', frame(JSON.stringify(NAMED)), { messages: [NAMED_CLEAN] }],
  ['application/msgpack', messagePack(NAMED), NAMED_CLEAN],
  ['application/cbor', cbor(NAMED), NAMED_CLEAN],
  ['application/octet-stream', signalR([1, NAMED]), [[1, NAMED_CLEAN]]],
  ['application/octet-stream', NESTED, CLEAN],
])('%s stays valid when it is redacted, and a replay sends the original bytes (%#)', async (type, sent, expected) => {
  const { first, valueOf } = await redact(binaryCall(type, 'Save', { sent }));
  expect(shown(first.request)).toEqual(expected);
  expect(sendableOf(first, valueOf).body).toEqual(sent);
});

test('compressed frames and trailers are redacted, and those without a secret keep their bytes', async () => {
  const harmless = gzipFrame(protobuf([1, 'Blue mug']));
  const details = frame(`grpc-status-details-bin: ${NESTED.toString('base64')}\r\n`, 0x80);
  const { first } = await redact(
    binaryCall(WEB, 'List', {
      sent: details,
      received: Buffer.concat([harmless, gzipFrame(NESTED), trailers(7, `bad ${SECRET}`)]),
    }),
  );
  expect(shown(first.request)).toEqual({ messages: [], trailers: { 'grpc-status-details-bin': CLEAN } });
  expect(shown(first.response)).toEqual({
    messages: [{ 1: 'Blue mug' }, CLEAN],
    trailers: { 'grpc-status': '7', 'grpc-message': 'bad%20§' },
  });
  expect(bytesOfBody(first, 'response').subarray(0, harmless.length)).toEqual(harmless);
});

test('a body that is cut off or was saved as text is redacted too', async () => {
  const cut = await redact(binaryCall(WEB, 'List', { received: frame(NESTED).subarray(0, -2) }));
  expect(shown(cut.first.response, false)).toEqual({ messages: [{ ...CLEAN, 3: 'e' }] });
  const login = frame(protobuf([1, 'x'.repeat(130).concat('@shop.test')], [2, PASSWORD], [3, protobuf([1, LONG])]));
  for (const encoding of ['utf8', 'latin1'] as const) {
    const { first } = await redact({
      url: 'https://shop.test/shop.Auth/Login',
      post: login.toString(encoding),
      postType: WEB,
    });
    expect(shown(first.request)).toMatchObject({ messages: [{ 2: '§', 3: { 1: '§' } }] });
  }
});

test('a message that looks like a string gets its inner length again, and a split secret is still swept', async () => {
  const token = LONG.slice(0, 65);
  const sent = protobuf([1, protobuf([6, token])]);
  const { entries } = await load(
    har([binaryCall(PROTO, 'Save', { sent, received: Buffer.from(`\x08${token}`) }), bearing(token)].map(entry)),
  );
  expect(shown(entries[0]?.request)).toEqual({ 1: { 6: '§' } });
  expect(entries.map((each) => bytesOfBody(each, 'response').toString().replace(HANDLE, '§'))[0]).toBe('\x08§');
});

test('names, numbers, keys in bytes and personal data count as in JSON', async () => {
  const value = {
    customer: { firstName: 'Ottoline', email: EMAIL },
    password: 482_193,
    secretKey: Buffer.from('8fe1009b3cd47a55e2108cb7f6a90d33', 'hex'),
    count: 7,
  };
  for (const [type, encode] of [
    ['application/msgpack', messagePack],
    ['application/cbor', cbor],
  ] as const) {
    const sketch = binaryCall(type, 'Save', { sent: encode(value) });
    const clean = { ...value, password: '§', secretKey: '§' };
    expect(shown((await redact(sketch)).first.request)).toEqual(clean);
    expect(shown((await redact(sketch, { redactPersonalData: true })).first.request)).toEqual({
      ...clean,
      customer: { firstName: '§', email: '§' },
    });
  }
});

test.each([
  ['application/msgpack', messagePack],
  ['application/cbor', cbor],
])('%s that lost the bytes that were not text still has its names', async (postType, encode) => {
  const post = encode({
    password: 'hunter',
    token: OTHER.repeat(2),
    secret: null,
    product: 'Mug',
    details: [LONG],
  }).toString();
  const { first } = await redact({ post, postType });
  const texts = ['password', '§', 'token', '§', 'secret', 'product', 'Mug', 'details', '§'];
  expect((shown(first.request) as string[]).toSorted()).toEqual(texts.toSorted());
});

test.each([
  ['application/msgpack', messagePack],
  ['application/cbor', cbor],
])('%s with more values than are decoded still loses a named secret', async (type, encode) => {
  const value = { a: Array(250_000).fill(1), note: 'two tokens for the long way home', dbPassword: 'marmalade' };
  const { first } = await redact(binaryCall(type, 'Save', { sent: encode(value) }));
  const bytes = bytesOfBody(first, 'request');
  expect(bytes.equals(encode({ ...value, dbPassword: bytes.toString('latin1').match(HANDLE)?.[0] }))).toBe(true);
});

test('a sign-in over SignalR, and the message in a Connect URL, are redacted', async () => {
  const socket = await redact(socketWith(signalR([1, {}, '0', 'Login', ['ada', PASSWORD]])));
  expect(shown(socket.first.messages[0])).toEqual([[1, {}, '0', 'Login', ['ada', '§']]]);
  const urlOf = (message: Buffer): string =>
    `https://shop.test/shop.Shop/Get?encoding=proto&base64=1&compression=gzip&message=${gzipFrame(message).toString('base64url', 5)}`;
  const { first, valueOf } = await redact({ url: urlOf(NESTED) });
  expect(first.url).toMatch(/message=REDACTED_encoded_\w{12}$/);
  expect(sendableOf(first, valueOf).url).toBe(urlOf(NESTED));
  expect((await redact({ url: urlOf(protobuf([1, 7])) })).first.url).toBe(urlOf(protobuf([1, 7])));
});

test('Content-Length does not reveal the length of a password', async () => {
  const sent = frame(protobuf([1, EMAIL], [2, PASSWORD]));
  const { first } = await redact({
    ...binaryCall(WEB, 'Login', { sent }),
    sent: { 'content-length': String(sent.length) },
  });
  expect(first.request.headers[0]?.value).toBe(String(bytesOfBody(first, 'request').length));
});

test('a handle that an edit moves inside base64 is not restored', async () => {
  const encoded = (field: number, text: string): string => frame(protobuf([field, text])).toString('base64');
  const { first, secrets } = await redact({ post: encoded(1, SECRET), postType: 'application/grpc-web-text' });
  const body = { state: 'text', text: encoded(2, secrets[0]?.handle ?? '') } as const;
  expect(scopeOfRequest(first, first).secrets).toBe('all');
  expect(scopeOfRequest(first, { ...first, request: { ...first.request, body } }).secrets).toBe('none');
});

test('generated code has the lengths of the secrets, or says that it cannot', async () => {
  const { first } = await redact(binaryCall(PROTO, 'Save', { sent: protobuf([1, SECRET]) }));
  expect(await snippetOf(first, 'python', () => SECRET.length)).toMatchObject({
    code: expect.stringContaining('\\x16'),
    variables: [{ usedIn: ['body'] }],
    notes: [],
  });
  expect((await snippetOf(first, 'python')).notes.join()).toContain('is not stored');
  const text = await redact({ post: frame(NESTED).toString('base64'), postType: 'application/grpc-web-text' });
  expect((await snippetOf(text.first, 'curl')).notes.join()).toContain('sends the handles');
});
