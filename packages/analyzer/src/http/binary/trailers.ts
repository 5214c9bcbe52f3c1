// Decodes the last frame of a gRPC-web response, which is written like HTTP/1 headers.

import { isUtf8 } from '#platform';
import { decodeProtobuf } from './protobuf.ts';
import { type Decoded, type Member, type Reading, type Span, splicing, whole, wrapping } from './tree.ts';

const LINE = /^([^:\r\n]*)(?:: ?([^\r\n]*))?/gm;

function decodeValue(name: string, bytes: Buffer, reading: Reading): Decoded {
  const text = bytes.toString('latin1');
  // A name that ends in -bin has bytes in base64. For `grpc-status-details-bin` they are a google.rpc.Status.
  if (/-bin$/i.test(name) && /^[A-Za-z\d+/]+={0,2}$/.test(text)) {
    const { value, write, isPartial } = decodeProtobuf(Buffer.from(text, 'base64'), reading);
    const encode = (written: Buffer): Buffer => Buffer.from(written.toString('base64').replace(/=+$/, ''));
    if (!isPartial) return { value, write: wrapping(write, encode) };
  }
  return whole(isUtf8(bytes) ? 'text' : 'bytes', bytes);
}

export function decodeTrailers(bytes: Buffer, reading: Reading): Decoded {
  const members: Member[] = [];
  const spans: Span[] = [];
  for (const { 0: line, 1: name = '', 2: text = '', index } of bytes.toString('latin1').matchAll(LINE)) {
    if (line === '') continue;
    if (--reading.values < 0) return whole('bytes', bytes);
    const [nameEnd, start, end] = [index + name.length, index + line.length - text.length, index + line.length];
    const key = decodeValue('', bytes.subarray(index, nameEnd), reading);
    const value = decodeValue(name, bytes.subarray(start, end), reading);
    members.push([key.value, value.value]);
    spans.push({ start: index, end: nameEnd, write: key.write }, { start, end, write: value.write });
  }
  return { value: { kind: 'map', members }, write: splicing(bytes, spans) };
}
