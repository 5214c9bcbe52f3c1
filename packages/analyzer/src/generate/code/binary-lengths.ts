// A binary body states the length of each string, and redaction wrote those lengths for the handles. Generated code puts
// the secrets in their place, so it needs the lengths of the secrets.
import { HANDLE, handlesIn, identityOf } from '../../base/handles.ts';
import { contentWithTexts, decodeBody, editTexts } from '../../http/binary/decode.ts';
import type { Entry } from '../../http/entry.ts';

/** Returns the length of a handle's secret. It is unknown for a guessable one. */
export type LengthOf = (handle: string) => number | undefined;

/** An uploaded file can state any length. */
const LONGEST_SECRET = 2 ** 14;
const MAX_HANDLES = 1000;
const STAND_IN = /<([\da-f]{12})~*>/g;
const SHORTEST_STAND_IN = 14;
const USE_REPLAY = 'A replay can send the secrets with the right lengths.';

export function withOriginalLengths(entry: Entry, lengthOf: LengthOf): { entry: Entry; notes: string[] } {
  const decoded = decodeBody(entry.request);
  const handles = decoded ? handlesIn(contentWithTexts(entry.request)) : [];
  if (!decoded || handles.length === 0) return { entry, notes: [] };
  if (decoded.format.isBase64)
    return { entry, notes: [`The body is base64, so the code sends the handles inside it as they are. ${USE_REPLAY}`] };
  const replaced = new Map<string, string>();
  const unknown = new Set<string>();
  let count = 0;
  const standIn = (handle: string): string => {
    const length = lengthOf(handle) ?? 0;
    const isKnown = length >= SHORTEST_STAND_IN && length <= LONGEST_SECRET && ++count <= MAX_HANDLES;
    if (isKnown) replaced.set(identityOf(handle), handle);
    else unknown.add(handle);
    return isKnown ? `${`<${identityOf(handle)}`.padEnd(length - 1, '~')}>` : handle;
  };
  const written = editTexts(decoded, ({ text }) => text.replace(HANDLE, standIn));
  const notes = [...unknown]
    .slice(0, 3)
    .map(
      (handle) =>
        `The body states each value's length, and that of ${handle} is not stored. The message is valid only with a value of ${handle.length} bytes there. ${USE_REPLAY}`,
    );
  if (!written || decoded.stored.isDamaged) return { entry, notes };
  const content = written
    .toString('latin1')
    .replace(STAND_IN, (all, identity: string) => replaced.get(identity) ?? all);
  const body = { state: 'binary', bytes: Buffer.from(content, 'latin1') } as const;
  return { entry: { ...entry, request: { ...entry.request, body } }, notes };
}
