// Changes to a redacted request or response, as an agent or a person writes them.
import type { Entry, Header, Side } from '../entry.ts';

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
  return {
    ...side,
    headers: [...side.headers.filter((header) => !isReplaced(header)), ...given],
    body: body === undefined ? side.body : body === '' ? { state: 'empty' } : { state: 'text', text: body },
  };
}

export function editRequest(entry: Entry, edits: Edits): Entry {
  const { method = entry.method, url: written = entry.url, origin } = edits;
  const url = origin === undefined ? written : written.replace(/^[^/]*\/\/[^/?#]*/, () => originIn(origin));
  // The old host's name would be sent to the new one.
  const stale = originIn(url) === originIn(entry.url) ? [] : ['host', ':authority'];
  return {
    ...entry,
    method,
    url,
    request: editedSide(entry.request, { ...edits, removeHeaders: [...(edits.removeHeaders ?? []), ...stale] }),
  };
}

export function editResponse(entry: Entry, edits: Edits): Entry {
  return { ...entry, status: edits.status ?? entry.status, response: editedSide(entry.response, edits) };
}
