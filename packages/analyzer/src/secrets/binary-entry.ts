// Decodes the binary parts of an entry for redaction.
import { type Carrier, decodeBody } from '../http/binary/decode.ts';
import { messageInQuery } from '../http/connect-query.ts';
import type { Entry } from '../http/entry.ts';
import { BinaryBody } from './binary-body.ts';
import type { Names } from './names.ts';

export interface BinaryParts {
  readonly request?: BinaryBody;
  readonly response?: BinaryBody;
  /** The message in the URL of a Connect call, with its text there. */
  readonly query?: { readonly written: string; readonly message: BinaryBody };
}

export const NO_BINARY_PARTS: BinaryParts = {};

export function binaryBodyOf(carrier: Carrier, names: Names): BinaryBody | undefined {
  const decoded = decodeBody(carrier);
  return decoded && new BinaryBody(decoded, names);
}

export function binaryPartsOf(entry: Entry, names: Names): BinaryParts {
  const request = binaryBodyOf(entry.request, names);
  const response = binaryBodyOf(entry.response, names);
  const inQuery = messageInQuery(entry.url);
  const query = inQuery && { written: inQuery.written, message: new BinaryBody(inQuery.decoded, names) };
  return request || response || query ? { request, response, query } : NO_BINARY_PARTS;
}

/** Returns a copy of the entry in which the binary parts are JSON bodies, for the rules that read its context. */
export function withTextBodies(entry: Entry, { request, response, query }: BinaryParts): Entry {
  return {
    ...entry,
    request: { ...entry.request, body: (request ?? query?.message)?.asText ?? entry.request.body },
    response: { ...entry.response, body: response?.asText ?? entry.response.body },
  };
}

/** Returns whether the entry's messages are protobuf, whose fields have no names. */
export function isProtobufCall({ request, response, query }: BinaryParts): boolean {
  return (request ?? query?.message ?? response)?.hasNames === false;
}
