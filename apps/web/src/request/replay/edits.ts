// Converts the user's changes in the editor to the edits that the service accepts. Unchanged parts are not sent.

export interface Draft {
  readonly method?: string;
  readonly url?: string;
  readonly status?: string;
  /** One header per line, as `Name: value`. */
  readonly headers: string;
  readonly body: string;
}

export interface Edits {
  readonly method?: string;
  readonly url?: string;
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly removeHeaders?: string[];
  readonly body?: string;
}

/** Parses header lines into a map keyed by lower-case name. Repeated headers are joined. */
function headersIn(text: string): Map<string, [name: string, value: string]> {
  const headers = new Map<string, [string, string]>();
  for (const [, name = '', value = ''] of text.matchAll(/^[ \t]*(:?[^:\s]+)[ \t]*:?(.*)$/gm)) {
    const key = name.toLowerCase();
    const earlier = headers.get(key)?.[1];
    headers.set(key, [
      name,
      earlier === undefined ? value.trim() : earlier + (key === 'cookie' ? '; ' : ', ') + value.trim(),
    ]);
  }
  return headers;
}

/** A text area converts every line break to `\n`, so texts are compared in that form. */
const normalizeNewlines = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Returns the edits that turn `before` into `after`. Throws if the change cannot be expressed as edits. */
export function editsBetween(before: Draft, after: Draft): Edits {
  const changed = (part: 'method' | 'url' | 'status'): string | undefined =>
    after[part] === before[part] ? undefined : after[part]?.trim();
  const [old, now] = [headersIn(before.headers), headersIn(after.headers)];
  const set = [...now].filter(([key, [, value]]) => old.get(key)?.[1] !== value).map(([, header]) => header);
  if (
    set.some(([name]) => /^set-cookie$/i.test(name)) &&
    (after.headers.match(/^[ \t]*set-cookie\b/gim)?.length ?? 0) > 1
  )
    throw new Error('An edit can set only one Set-Cookie. Leave them as they were, or keep just one.');
  const removed = [...old.keys()].filter((key) => !now.has(key));
  const body = normalizeNewlines(after.body);
  return {
    method: changed('method')?.toUpperCase(),
    url: changed('url'),
    status: Number(changed('status')) || undefined,
    headers: set.length > 0 ? Object.fromEntries(set) : undefined,
    removeHeaders: removed.length > 0 ? removed : undefined,
    body:
      body === normalizeNewlines(before.body)
        ? undefined
        : before.body.includes('\r\n')
          ? body.replaceAll('\n', '\r\n')
          : body,
  };
}

/** Parses a list such as `3, 5-7`. Returns undefined if it is invalid or has more than `most` indexes. */
export function parseIndexes(text: string, most: number): number[] | undefined {
  const indexes: number[] = [];
  for (const part of text.split(',')) {
    const [, from, to = from] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(part) ?? [];
    const length = Number(to) - Number(from) + 1;
    if (!(length > 0 && indexes.length + length <= most)) return undefined;
    indexes.push(...Array.from({ length }, (_, at) => Number(from) + at));
  }
  return indexes;
}
