// Damaged bodies in the binary formats, and the target that reads each of them as every format.
import fc from 'fast-check';
import { sendableOf } from '../../packages/analyzer/src/generate/replay/index.ts';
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
} from '../../packages/analyzer/src/http/binary/testing.ts';
import { decodedJson } from '../../packages/analyzer/src/index.ts';
import { diagnose, entry, har, load } from '../../packages/analyzer/src/testing.ts';

const TOKEN = 'Zq81LmV3xT0bNc7RwKd5';
const REPEATED_LENGTH = 20_000;
const TYPES = ['grpc-web+proto', 'connect+json', 'x-protobuf', 'msgpack', 'cbor'].map((type) => `application/${type}`);

const MESSAGE = protobuf([1, 'ada@shop.test'], [2, TOKEN], [3, protobuf([1, 300], [2, protobuf([1, TOKEN])])]);
const NAMED = { password: TOKEN, pin: 4821, list: [1.5, null, { token: TOKEN }], key: Uint8Array.of(0, 255, 7) };
const SAMPLES = [
  MESSAGE,
  Buffer.concat([frame(MESSAGE), gzipFrame(MESSAGE), trailers(7, TOKEN)]),
  Buffer.concat([frame(JSON.stringify(NAMED)), frame('{"error":{"code":"internal"}}', 2)]),
  messagePack(NAMED),
  cbor(NAMED),
  signalR([1, {}, '0', 'Login', ['ada', TOKEN]]),
];
/** These open a group, a list, a map, a tag or a frame, or announce a huge length or count. */
const PIECES =
  '0b 0c 0a02 0a7f 0affffffff07 0800 91 81 81a0 ddffffffff dbffffffff d6ff 9f bf 7f 60 c0 ff 9bffffffffffffffff 0000000000 8000000002 011f8b08 22 5c'
    .split(' ')
    .map((hex) => Buffer.from(hex, 'hex'));

const piece = fc.oneof(fc.constantFrom(...PIECES), fc.uint8Array({ minLength: 1, maxLength: 4 }));
const added = fc.oneof(
  { weight: 8, arbitrary: piece },
  { weight: 1, arbitrary: piece.map((each) => Buffer.alloc(REPEATED_LENGTH, each)) },
);
const edit = fc.tuple(fc.oneof(fc.constant(0), fc.noBias(fc.nat())), fc.constantFrom(0, 1, 5, 1e9), added);

export const BINARY_INPUTS: fc.Arbitrary<Buffer> = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { maxLength: 3 }))
  .map(([sample, edits]) =>
    edits.reduce((bytes, [place, removed, more]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), more, bytes.subarray(at + removed)]);
    }, sample),
  );

export async function readAsEveryBinaryFormat(bytes: Buffer): Promise<void> {
  const file = har(
    [
      ...TYPES.map((type) => binaryCall(type, 'Login', { sent: bytes, received: bytes })),
      {
        post: bytes.toString(),
        postType: 'application/grpc',
        body: bytes.toString('base64'),
        type: 'application/grpc-web-text',
      },
      { url: `https://shop.test/shop.v1.Shop/Login?base64=1&message=${bytes.toString('base64url')}` },
      socketWith(bytes),
    ].map(entry),
  );
  for (const each of (await load(file)).entries) {
    for (const carrier of [each.request, each.response, ...each.messages]) JSON.parse(decodedJson(carrier) ?? '0');
    if (each.status !== 101) sendableOf(each, () => TOKEN);
  }
  await diagnose(file);
}
