// A browser removes one layer of compression before it records a body. If the recorded body is still gzipped, the page
// could not read it. The importer decompresses it, so it marks the entry to keep that fact.
import { type JsonObject, textOf } from '../base/json.ts';
import { isTextType } from './mime.ts';

/** The field in an entry's `extras`. */
export const STILL_COMPRESSED = '_stillCompressed';

/** `content` is a HAR response's content, and `creator` is the exporter's name in lower case. */
export function isStillCompressed(content: JsonObject, mimeType: string | null, creator: string): boolean {
  return (
    content.encoding === 'base64' &&
    /webinspector|playwright/.test(creator) &&
    isTextType(mimeType) &&
    textOf(content.text).startsWith('H4sI')
  );
}
