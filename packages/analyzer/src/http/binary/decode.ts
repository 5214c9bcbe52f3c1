// Decodes a body or a message that is in one of the binary formats, and edits the texts inside it.
import { type Body, contentOf, hasContent, type Message, type Side } from '../entry.ts';
import { type BinaryFormat, formatOfType, MESSAGE_FORMATS } from './formats.ts';
import { type StoredBytes, storedBytesOf } from './stored-bytes.ts';
import { type Decoded, type Leaf, leavesOf, newReading } from './tree.ts';

export interface DecodedBody extends Decoded {
  readonly format: BinaryFormat;
  readonly stored: StoredBytes;
}

/** A request, a response or a message. */
export type Carrier = Pick<Side, 'body' | 'mimeType'> | Pick<Message, 'body' | 'opcode'>;

const BINARY_OPCODE = 2;
const UNTYPED = /^(?:application|binary)\/octet-stream/i;
/** A larger body without a type is usually a file, and guessing would copy it several times. */
const LONGEST_GUESSED = 2 ** 20;

/** Returns whether a carrier has bytes without saying what they are, so that their format must be guessed. */
function isUntyped(carrier: Carrier): boolean {
  if (!('mimeType' in carrier)) return carrier.opcode === BINARY_OPCODE;
  const { body, mimeType } = carrier;
  const size = body.state === 'binary' ? body.bytes.length : contentOf(body).length;
  return size <= LONGEST_GUESSED && UNTYPED.test(mimeType ?? '');
}

/** Returns false if `decodeBody` is certain to return undefined. It does not read the body. */
export function mayDecode(carrier: Carrier): boolean {
  return ('mimeType' in carrier && formatOfType(carrier.mimeType) !== undefined) || isUntyped(carrier);
}

export function decodeAs(body: Body, format: BinaryFormat): DecodedBody | undefined {
  let partial: DecodedBody | undefined;
  for (const stored of storedBytesOf(body, format.isBase64)) {
    const decoded =
      stored.bytes.length > 0 && format.decode(stored.bytes, newReading(stored.bytes.length, stored.isDamaged));
    if (decoded && !decoded.isPartial) return { ...decoded, format, stored };
    if (decoded) partial ??= { ...decoded, format, stored };
  }
  return partial;
}

/** Returns undefined if the body is in none of the binary formats. */
export function decodeBody(carrier: Carrier): DecodedBody | undefined {
  const { body } = carrier;
  if (!hasContent(body)) return undefined;
  const named = 'mimeType' in carrier && formatOfType(carrier.mimeType);
  if (named) return decodeAs(body, named);
  for (const format of isUntyped(carrier) ? MESSAGE_FORMATS : []) {
    const decoded = decodeAs(body, format);
    if (decoded) return decoded;
  }
  return undefined;
}

/** Returns the bytes with each text changed by `edit` and the lengths written again, or undefined if none changes. */
export function editTexts({ value, write }: Decoded, edit: (leaf: Leaf) => string): Buffer | undefined {
  const edits = leavesOf(value).map((leaf): [Leaf, string] => [leaf, leaf.kind === 'number' ? leaf.text : edit(leaf)]);
  return write(new Map(edits.filter(([leaf, text]) => text !== leaf.text)));
}

/** Works like `contentOf`, but also has the texts that compression or base64 hides inside a binary body. */
export function contentWithTexts(carrier: Carrier): string {
  const decoded = decodeBody(carrier);
  const texts = decoded ? leavesOf(decoded.value).map(({ text }) => text) : [];
  return decoded ? [contentOf(carrier.body), ...texts].join('\n') : contentOf(carrier.body);
}
