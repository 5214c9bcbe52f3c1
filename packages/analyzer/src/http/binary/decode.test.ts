import { brotliCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodedJson, decodedText } from './as-json.ts';
import { inflateMessage } from './inflate.ts';
import { cbor, delimited, frame, gzipFrame, messagePack, protobuf, signalR, trailers } from './testing.ts';
import { newReading } from './tree.ts';

const hex = (text: string): Buffer => Buffer.from(text.replaceAll(' ', ''), 'hex');
const join = (...parts: Buffer[]): Buffer => Buffer.concat(parts);
const bodyOf = (content: Buffer | string) =>
  typeof content === 'string'
    ? ({ state: 'text', text: content } as const)
    : ({ state: 'binary', bytes: content } as const);
const read = (type: string, content: Buffer | string): unknown =>
  JSON.parse(decodedJson({ mimeType: `application/${type}`, body: bodyOf(content) }) ?? '"not decoded"');

const MUG = protobuf([1, 300], [2, 'Blue mug']);
const SHOWN = { 1: 300, 2: 'Blue mug' };
const UUID = '0b9f6c1e-52d7-4c0a-9a55-3f1e8d2b7c64';
const OK = { 'grpc-status': '0', 'grpc-message': '' };

test.each([
  ['repeated and nested fields', protobuf([1, 'a'], [2, MUG], [1, 'é'], [3, '']), { 1: ['a', 'é'], 2: SHOWN, 3: '' }],
  ['negative and large integers', hex('08 ffffffffffffffffff01 10 8180808080808010'), { 1: -1, 2: '9007199254740993' }],
  [
    'fixed widths',
    hex('09 0000000000002940 15 0000c03f 1d 07000000 21 0900000000000000'),
    { 1: 12.5, 2: 1.5, 3: 7, 4: 9 },
  ],
  ['a group', hex('0b 1005 0c 1801'), { 1: { 2: 5 }, 3: 1 }],
  ['a packed field', protobuf([1, hex('01 02 ac02')]), { 1: { base64: 'AQKsAg==', packed: [1, 2, 300] } }],
  ['bytes', protobuf([1, hex('ff d8 ff')]), { 1: { base64: '/9j/' } }],
  ['strings that are valid messages', protobuf([1, 'hi'], [2, 'Password1']), { 1: 'hi', 2: 'Password1' }],
  [
    'messages that are printable',
    protobuf([1, protobuf([1, UUID])], [2, protobuf([6, UUID])]),
    { 1: { 1: UUID }, 2: { 6: UUID } },
  ],
  ['a string that is cut off', MUG.subarray(0, -2), { 1: 300, 2: 'Blue m' }],
  ['bytes after the last field', join(MUG, hex('0f ff')), { ...SHOWN, unread: { base64: 'D/8=' } }],
  ['messages that follow their lengths', join(delimited(MUG), delimited(MUG)), [SHOWN, SHOWN]],
  ['frames under the wrong type', frame(MUG), { messages: [SHOWN] }],
  [
    'one character for each byte',
    protobuf([1, protobuf([1, 300])], [2, 'Mug']).toString('latin1'),
    { 1: { 1: 300 }, 2: 'Mug' },
  ],
  ['an error page', '<h1>Bad gateway</h1>', 'not decoded'],
])('protobuf: %s', (_name, content, expected) => {
  expect(read('x-protobuf', content)).toEqual(expected);
});

test.each([
  ['grpc', join(frame(MUG), gzipFrame(MUG), gzipFrame('')), { messages: [SHOWN, SHOWN, {}] }],
  ['grpc', join(frame(MUG), hex('0000')), { messages: [SHOWN], unread: { base64: 'AAA=' } }],
  ['grpc', frame(brotliCompressSync(MUG), 1), { messages: [SHOWN] }],
  ['grpc', frame(join(hex('28b52ffd 200d 690000'), MUG), 1), { messages: [SHOWN] }],
  ['grpc', frame('snappy', 1), { messages: [{ base64: 'c25hcHB5' }] }],
  ['grpc', 'upstream connect error', 'not decoded'],
  ['grpc-web+proto', join(frame(MUG), trailers(0)), { messages: [SHOWN], trailers: OK }],
  [
    'grpc-web',
    frame(`grpc-status-details-bin: ${MUG.toString('base64')}`, 0x80),
    { messages: [], trailers: { 'grpc-status-details-bin': SHOWN } },
  ],
  [
    'grpc-web-text',
    frame(protobuf([1, 1])).toString('base64') + trailers(0).toString('base64'),
    { messages: [{ 1: 1 }], trailers: OK },
  ],
  ['connect+json', join(frame('{"id":7}'), frame('{}', 2)), { messages: [{ id: 7 }], end: {} }],
  ['json+protobuf', '[1,2]', 'not decoded'],
  [
    'msgpack',
    messagePack({ a: [1, -200, 1.5, null, true], b: 'x'.repeat(40), at: new Date(0) }),
    { a: [1, -200, 1.5, null, true], b: 'x'.repeat(40), at: '1970-01-01T00:00:00.000Z' },
  ],
  ['x-msgpack', hex('82 01 c4 02 00ff 91 a1 61 d4 05 00'), { 1: { base64: 'AP8=' }, '[a]': { base64: 'AA==' } }],
  ['msgpack', '{"error":"Bad gateway"}', 'not decoded'],
  ['cbor', cbor({ a: [1, -200, 1.5, null], b: 2n ** 60n }), { a: [1, -200, 1.5, null], b: '1152921504606846976' }],
  ['cbor', hex('bf 6161 7f 6162 6163 ff 6164 c1 05 ff'), { a: 'bc', d: 5 }],
  ['cbor-seq', hex('8101 8102'), [[1], [2]]],
])('application/%s is decoded (%#)', (type, content, expected) => {
  expect(read(type, content)).toEqual(expected);
});

test('a binary WebSocket message is decoded only if a format explains all of it', () => {
  const messages = [
    messagePack({ to: 'all' }),
    cbor({ to: 'all' }),
    signalR([1, 'Join']),
    MUG,
    hex('89504e470d0a1a0a'),
    hex('0801'),
  ];
  expect(messages.map((bytes) => decodedText({ opcode: 2, body: bodyOf(bytes) })?.format)).toEqual([
    'MessagePack',
    'CBOR',
    'SignalR MessagePack',
    'protobuf',
    undefined,
    undefined,
  ]);
});

test('deep nesting, huge counts and compression bombs are decoded only in part', () => {
  const deep = Array.from({ length: 500 }).reduce<Buffer>((inner) => protobuf([1, inner]), MUG);
  expect(JSON.stringify(read('proto', deep)).match(/"1"/g)).toHaveLength(40);
  for (const [type, bytes] of [
    ['proto', Buffer.alloc(9999, 0x0b).fill(1, 9998)],
    ['msgpack', Buffer.alloc(9999, 0x91)],
    ['cbor', hex('9affffffff 01')],
  ] as const)
    expect(decodedText({ mimeType: `application/${type}`, body: bodyOf(bytes) })?.notes.join()).toContain(
      'only a part',
    );
  const packed = gzipFrame('a'.repeat(600)).subarray(5);
  const reading = { ...newReading(0), inflatedBytes: 1000 };
  expect([1, 2].map(() => inflateMessage(packed, reading)?.length)).toEqual([600, undefined]);
});
