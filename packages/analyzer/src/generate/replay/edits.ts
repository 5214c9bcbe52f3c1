// Applies the edits that an agent or a person makes to a redacted request or response.
import { type Entry, type Header, headerValue, type Side, type SideName } from '../../http/entry.ts';
import { BOM, charsetOfSide, encodeExactly, encodingOf, extrasWithEncoding, UTF8 } from '../../http/text-encoding.ts';

export interface Edits {
  readonly method?: string;
  readonly url?: string;
  /** Replaces only the scheme, host and port. */
  readonly origin?: string;
  readonly status?: number;
  /** Each of these replaces all existing headers with the same name. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly removeHeaders?: readonly string[];
  readonly body?: string;
}

/**
 * Returns whether all clients agree on the URL's host. A browser ends the host at a backslash and other clients do not,
 * so `http://a\@b/` is ambiguous.
 */
export function hasClearHost(url: string): boolean {
  return URL.canParse(url) && /^[a-z]+:\/\/[^/?#\\]+(?:[/?#]|$)/i.test(url);
}

export function originIn(url: string): string {
  return hasClearHost(url) ? new URL(url).origin.replace(/^ws/, 'http') : url;
}

/**
 * Applies edits to a request or response. Unchanged headers keep their object identity, which is later used to find
 * their original position.
 */
function editedSide(side: Side, { headers = {}, removeHeaders = [], body }: Edits): Side {
  const given = Object.entries(headers).map(([name, value]): Header => ({ name, value }));
  const isReplaced = (header: Header): boolean =>
    [...removeHeaders, ...given.map(({ name }) => name)].some(
      (name) => name.toLowerCase() === header.name.toLowerCase(),
    );
  // Remove Content-Length when the body is replaced, because it would be wrong.
  const isStale = ({ name }: Header): boolean => body !== undefined && name.toLowerCase() === 'content-length';
  return {
    ...side,
    headers: [...side.headers.filter((header) => !isReplaced(header)), ...given].filter((header) => !isStale(header)),
    body: body === undefined ? side.body : body === '' ? { state: 'empty' } : { state: 'text', text: body },
  };
}

/**
 * Sets the encoding of an edited body. The body keeps its charset and byte-order mark, unless the edit changed both the
 * body and the charset in Content-Type. If the charset cannot represent the new text, the body is sent as UTF-8 and
 * Content-Type is updated.
 */
function withEncoding(original: Entry, edited: Entry, side: SideName): Entry {
  const [before, after] = [original[side], edited[side]];
  const recorded = encodingOf(original, side);
  if (after.body === before.body || after.body.state !== 'text')
    return { ...edited, extras: extrasWithEncoding(edited, side, recorded) };
  const charset = charsetOfSide(after);
  const hasBom = recorded.hasBom || (before.body.state === 'text' && before.body.text.startsWith(BOM));
  const wanted = charset === charsetOfSide(before) ? { ...recorded, hasBom } : { charset, hasBom: false };
  if (encodeExactly(after.body.text, wanted)) return { ...edited, extras: extrasWithEncoding(edited, side, wanted) };
  const type = (headerValue(after.headers, 'content-type') ?? after.mimeType ?? 'text/plain').replace(
    /;\s*charset=[^;]*/i,
    '',
  );
  const relabelled = {
    ...edited,
    [side]: editedSide(after, { headers: { 'Content-Type': `${type}; charset=utf-8` } }),
  };
  return { ...relabelled, extras: extrasWithEncoding(relabelled, side, UTF8) };
}

export function editRequest(entry: Entry, edits: Edits): Entry {
  const { method = entry.method, url: written = entry.url, origin } = edits;
  const url = origin === undefined ? written : written.replace(/^[^/]*\/\/[^/?#]*/, () => originIn(origin));
  // If the origin changed, remove the headers that name the old host.
  const stale = originIn(url) === originIn(entry.url) ? [] : ['host', ':authority'];
  const request = editedSide(entry.request, { ...edits, removeHeaders: [...(edits.removeHeaders ?? []), ...stale] });
  return withEncoding(entry, { ...entry, method, url, request }, 'request');
}

export function editResponse(entry: Entry, edits: Edits): Entry {
  const response = editedSide(entry.response, edits);
  return withEncoding(entry, { ...entry, status: edits.status ?? entry.status, response }, 'response');
}
