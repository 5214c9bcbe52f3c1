// Builds bodies in the binary formats for tests. It shares no code with the decoders.
import { encode as encodeMessagePack } from '@msgpack/msgpack';
import { encode as encodeCbor } from 'cborg';
import { gzipSync } from 'fflate';
import type { EntrySketch } from '../../testing.ts';

function varint(value: number): Buffer {
  return value < 128
    ? Buffer.of(value)
    : Buffer.concat([Buffer.of((value % 128) + 128), varint(Math.floor(value / 128))]);
}

export const delimited = (bytes: Buffer): Buffer => Buffer.concat([varint(bytes.length), bytes]);

/** Builds a message from pairs of a field number and a value. A number becomes a varint. */
export function protobuf(...fields: [number, number | string | Buffer][]): Buffer {
  return Buffer.concat(
    fields.flatMap(([number, value]) =>
      typeof value === 'number'
        ? [varint(number * 8), varint(value)]
        : [varint(number * 8 + 2), delimited(Buffer.from(value))],
    ),
  );
}

export function frame(content: Uint8Array | string, flags = 0): Buffer {
  const bytes = Buffer.concat([Buffer.of(flags, 0, 0, 0, 0), Buffer.from(content)]);
  bytes.writeUInt32BE(bytes.length - 5, 1);
  return bytes;
}

export const gzipFrame = (content: Buffer | string, flags = 0): Buffer =>
  frame(gzipSync(Buffer.from(content), { mtime: 0 }), flags + 1);
export const trailers = (status: number, message = ''): Buffer =>
  frame(`grpc-status: ${status}\r\ngrpc-message: ${encodeURIComponent(message)}\r\n`, 0x80);
export const messagePack = (value: unknown): Buffer => Buffer.from(encodeMessagePack(value));
export const cbor = (value: unknown): Buffer => Buffer.from(encodeCbor(value));
export const signalR = (value: unknown): Buffer => delimited(messagePack(value));

export function binaryCall(
  type: string,
  method: string,
  { sent, received }: { sent?: Buffer; received?: Buffer },
): EntrySketch {
  return {
    method: 'POST',
    url: `https://api.shop.test/shop.v1.ShopService/${method}`,
    request: sent && { postData: { mimeType: type, text: sent.toString('base64'), encoding: 'base64' } },
    body: received,
    type,
  };
}

export function socketWith(...sent: Buffer[]): EntrySketch {
  const _webSocketMessages = sent.map((bytes) => ({ type: 'send', opcode: 2, data: bytes.toString('base64') }));
  return { status: 101, fields: { _webSocketMessages } };
}
