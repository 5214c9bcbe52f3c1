// Changes to a redacted request or response, as an agent or a person writes them.
import { type Entry, type Header, headerValue, type Side, type SideName } from '../entry.ts';
import { BOM, charsetOfSide, encodeExactly, encodingOf, extrasWithEncoding, UTF8 } from '../text-encoding.ts';

export interface Edits {
  readonly method?: string;
  readonly url?: string;
  /** Replaces the scheme, host and port alone. */
  readonly origin?: string;
  readonly status?: number;
  /** Each replaces all of that name. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly removeHeaders?: readonly string[];
  readonly body?: string;
}

/** A browser ends the host at a backslash and other clients do not, so `http://a\@b/` leads to either. */
export function hasClearHost(url: string): boolean {
  return URL.canParse(url) && /^[a-z]+:\/\/[^/?#\\]+(?:[/?#]|$)/i.test(url);
}

export function originIn(url: string): string {
  return hasClearHost(url) ? new URL(url).origin.replace(/^ws/, 'http') : url;
}

/** A header that stays is the same object, by which its place in the original is known. */
function editedSide(side: Side, { headers = {}, removeHeaders = [], body }: Edits): Side {
  const given = Object.entries(headers).map(([name, value]): Header => ({ name, value }));
  const isReplaced = (header: Header): boolean =>
    [...removeHeaders, ...given.map(({ name }) => name)].some(
      (name) => name.toLowerCase() === header.name.toLowerCase(),
    );
  // The recorded length is not that of a new body.
  const isStale = ({ name }: Header): boolean => body !== undefined && name.toLowerCase() === 'content-length';
  return {
    ...side,
    headers: [...side.headers.filter((header) => !isReplaced(header)), ...given].filter((header) => !isStale(header)),
    body: body === undefined ? side.body : body === '' ? { state: 'empty' } : { state: 'text', text: body },
  };
}

/**
 * A body keeps its charset and byte-order mark, unless it is new and its Content-Type was given another charset too.
 * A new text that the charset cannot hold goes as UTF-8, and its Content-Type then says so.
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
  // The old host's name would be sent to the new one.
  const stale = originIn(url) === originIn(entry.url) ? [] : ['host', ':authority'];
  const request = editedSide(entry.request, { ...edits, removeHeaders: [...(edits.removeHeaders ?? []), ...stale] });
  return withEncoding(entry, { ...entry, method, url, request }, 'request');
}

export function editResponse(entry: Entry, edits: Edits): Entry {
  const response = editedSide(entry.response, edits);
  return withEncoding(entry, { ...entry, status: edits.status ?? entry.status, response }, 'response');
}
