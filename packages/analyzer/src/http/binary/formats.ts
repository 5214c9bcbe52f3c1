// Lists the binary formats that Harken decodes, and how each one is recognised.

import { memoizeLast } from '../../base/memoize.ts';
import { essenceOf } from '../mime.ts';
import { CBOR } from './cbor.ts';
import { decodeDamagedItems } from './damaged-items.ts';
import { decodeDelimited } from './delimited.ts';
import { decodeFrames } from './frames.ts';
import { decodeItems, type ItemFormat } from './items.ts';
import { MESSAGEPACK } from './messagepack.ts';
import { decodeProtobuf, isPlainText } from './protobuf.ts';
import { type Decoded, leavesOf, type Reading } from './tree.ts';

export interface BinaryFormat {
  readonly name: string;
  /** False for protobuf, whose fields have only numbers. */
  readonly hasNames: boolean;
  readonly isBase64?: boolean;
  /** Returns undefined if the bytes are in another format, as an error page often is. */
  decode(bytes: Buffer, reading: Reading): Decoded | undefined;
}

function protobufBody(bytes: Buffer, reading: Reading): Decoded | undefined {
  const message = decodeProtobuf(bytes, reading);
  if (!message.isPartial) return message;
  if (isPlainText(bytes) && bytes[0] !== 10) return undefined;
  // A proxy or a client sometimes puts frames under this type. A message cannot start with 0.
  if (bytes[0] === 0) return decodeFrames(bytes, false, reading);
  return decodeDelimited(bytes, reading, (each) => decodeProtobuf(each, reading)) ?? message;
}

const itemsBody =
  (format: ItemFormat): BinaryFormat['decode'] =>
  (bytes, reading) => {
    if (reading.isDamaged) return decodeDamagedItems(bytes, format, reading);
    const decoded = decodeItems(bytes, format, reading);
    return (decoded.isSeries || decoded.isPartial) && isPlainText(bytes) ? undefined : decoded;
  };

const frames = (name: string, hasNames: boolean, isBase64 = false): BinaryFormat => ({
  name,
  hasNames,
  isBase64,
  decode: (bytes, reading) => decodeFrames(bytes, hasNames, reading),
});

export const PROTOBUF: BinaryFormat = { name: 'protobuf', hasNames: false, decode: protobufBody };

/** The first pattern that matches a MIME type decides. Google's `application/json+protobuf` is JSON. */
const BY_TYPE: readonly [RegExp, BinaryFormat][] = [
  [/^application\/grpc-web-text\+json$/, frames('gRPC-web', true, true)],
  [/^application\/grpc-web-text/, frames('gRPC-web', false, true)],
  [/^application\/grpc(?:-web)?\+json$/, frames('gRPC', true)],
  [/^application\/grpc/, frames('gRPC', false)],
  [/^application\/connect\+json$/, frames('Connect', true)],
  [/^application\/connect\+/, frames('Connect', false)],
  [/^application\/(?!json)(?:.*[-.+])?proto(?:buf|buffer|col-?buffers?)?$/, PROTOBUF],
  [/[-/.+](?:msgpack|messagepack)$/, { name: 'MessagePack', hasNames: true, decode: itemsBody(MESSAGEPACK) }],
  [/[-/+]cbor(?:-seq|-1\.1)?$/, { name: 'CBOR', hasNames: true, decode: itemsBody(CBOR) }],
];
const HINT = /grpc|connect|proto|pack|cbor/i;

export const formatOfType: (mimeType: string | null) => BinaryFormat | undefined = memoizeLast((mimeType) =>
  mimeType && HINT.test(mimeType) ? BY_TYPE.find(([type]) => type.test(essenceOf(mimeType)))?.[1] : undefined,
);

/** Accepts a guess only if it explains every byte and finds some text, which other data rarely allows. */
function convincing(decoded: Decoded | undefined): Decoded | undefined {
  const hasText = decoded && leavesOf(decoded.value).some(({ kind, text }) => kind === 'text' && text.length > 1);
  return hasText && !decoded.isPartial ? decoded : undefined;
}

function container(bytes: Buffer, format: ItemFormat, reading: Reading): Decoded | undefined {
  // In both formats, a list or a map starts with a byte of 0x80 or more.
  const decoded = (bytes[0] ?? 0) >= 0x80 ? decodeItems(bytes, format, reading) : undefined;
  return decoded && !decoded.isSeries && !('text' in decoded.value) ? decoded : undefined;
}

const guessed = (name: string, hasNames: boolean, decode: BinaryFormat['decode']): BinaryFormat => ({
  name,
  hasNames,
  decode: (bytes, reading) => convincing(decode(bytes, reading)),
});

/** These are tried in order for a WebSocket message, which has no type, and for `application/octet-stream`. */
export const MESSAGE_FORMATS: readonly BinaryFormat[] = [
  guessed('MessagePack', true, (bytes, reading) => container(bytes, MESSAGEPACK, reading)),
  guessed('CBOR', true, (bytes, reading) => container(bytes, CBOR, reading)),
  guessed('SignalR MessagePack', true, (bytes, reading) =>
    decodeDelimited(bytes, reading, (each) => container(each, MESSAGEPACK, reading)),
  ),
  guessed('protobuf', false, (bytes, reading) =>
    isPlainText(bytes) && bytes[0] !== 10 ? undefined : protobufBody(bytes, reading),
  ),
];
