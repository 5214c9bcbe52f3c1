// Compares two entries part by part.

import { clip, cutPoint } from '../base/clip.ts';
import { isObject, type Json } from '../base/json.ts';
import { withoutQuery } from '../http/address.ts';
import { decodedJson } from '../http/binary/as-json.ts';
import { requestCookies } from '../http/cookies.ts';
import { type Body, byteLength, type Entry, type Header, hasContent, type Side, type SideName } from '../http/entry.ts';
import { parseJsonBody } from '../http/json-body.ts';
import { changedLines } from './lines.ts';
import { childPath } from './shapes.ts';

const VALUE_LENGTH = 2000;
const LEAD_IN = 40;
const MAX_DEPTH = 500;
/** Matches the headers that differ on every request. */
const ROUTINE =
  /^(?:date|age|expires|etag|last-modified|content-length|server-timing|cf-ray|x-amz-cf-id|.*(?:request|correlation)-?id|.*trace.*)$/;

export interface PartDifference {
  /** The part that differs, such as `status`, `query`, `request header` or `response body`. */
  readonly part: string;
  /** The name of a parameter, header or cookie, or a JSON path, or a line number. */
  readonly path?: string;
  /**
   * `base` and `head` are the two values. One is undefined if that entry lacks the part. A value from a JSON body is
   * written as JSON.
   */
  readonly base?: string;
  readonly head?: string;
}

type Differences = Generator<PartDifference>;

function* values(
  part: string,
  path: string | undefined,
  base: string | undefined,
  head: string | undefined,
): Differences {
  if (base === head) return;
  // Show long values from just before their first difference.
  let same = 0;
  while (base !== undefined && same < base.length && base[same] === head?.[same]) same += 1;
  const from = same > 3 * LEAD_IN ? cutPoint(base ?? '', same - LEAD_IN) : 0;
  const shown = (value: string | undefined): string | undefined =>
    value && `${from > 0 ? '…' : ''}${clip(value.slice(from), VALUE_LENGTH)}`;
  yield { part, path: path && clip(path, 300), base: shown(base), head: shown(head) };
}

function* named(part: string, base: readonly Header[], head: readonly Header[]): Differences {
  const byName = (pairs: readonly Header[]): Map<string, string> => {
    const joined = new Map<string, string>();
    for (const { name, value } of pairs) joined.set(name, joined.has(name) ? `${joined.get(name)}\n${value}` : value);
    return joined;
  };
  const [before, after] = [byName(base), byName(head)];
  for (const name of new Set([...before.keys(), ...after.keys()]))
    yield* values(part, name, before.get(name), after.get(name));
}

function* json(part: string, path: string, base: Json | undefined, head: Json | undefined, depth = 0): Differences {
  if (depth < 100 && Array.isArray(base) && Array.isArray(head)) {
    for (let at = 0; at < Math.max(base.length, head.length); at += 1)
      yield* json(part, `${path}[${at}]`, base[at], head[at], depth + 1);
  } else if (depth < 100 && isObject(base) && isObject(head)) {
    const [before, after] = [new Map(Object.entries(base)), new Map(Object.entries(head))];
    for (const key of new Set([...before.keys(), ...after.keys()]))
      yield* json(part, childPath(path, key), before.get(key), after.get(key), depth + 1);
  } else if (base !== head) yield* values(part, path, JSON.stringify(base), JSON.stringify(head));
}

const fieldsOf = (text: string): Header[] =>
  Array.from(new URLSearchParams(text), ([name, value]) => ({ name, value }));

function isDeeperThan(value: Json | undefined, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(item, depth - 1));
}

/** Returns undefined if the text is not JSON, or is nested so deeply that walking it would overflow the stack. */
function comparableJson(text: string): Json | undefined {
  const value = parseJsonBody(text);
  return isDeeperThan(value, MAX_DEPTH) ? undefined : value;
}

function readableBody(side: Side): Body {
  const text = decodedJson(side);
  return text === undefined ? side.body : { state: 'text', text };
}

function* bodies(side: SideName, base: Entry, head: Entry): Differences {
  const part = `${side} body`;
  const [before, after] = [readableBody(base[side]), readableBody(head[side])];
  if (before.state === 'text' && after.state === 'text') {
    if (before.text === after.text) return;
    const [first, second] = [comparableJson(before.text), comparableJson(after.text)];
    if (first !== undefined && second !== undefined) yield* json(part, '$', first, second);
    else if ([base, head].every((entry) => /urlencoded/i.test(entry[side].mimeType ?? '')))
      yield* named(part, fieldsOf(before.text), fieldsOf(after.text));
    else for (const line of changedLines(before.text, after.text)) yield* values(part, line.path, line.base, line.head);
  } else if (before.state === 'binary' && after.state === 'binary') {
    if (!before.bytes.equals(after.bytes))
      yield { part, base: `${before.bytes.length} bytes`, head: `${after.bytes.length} other bytes` };
  } else if (!unseenSides(base, head).includes(side)) {
    const shown = (body: Body): string | undefined =>
      body.state === 'text' ? body.text : hasContent(body) ? `${byteLength(body)} bytes` : undefined;
    yield* values(part, undefined, shown(before), shown(after));
  }
}

/** Returns the sides that cannot be compared because one of the entries lacks that body. */
export function unseenSides(base: Entry, head: Entry): SideName[] {
  return (['request', 'response'] as const).filter((side) =>
    [base, head].some((entry) => /^(?:not captured|too large|deleted)$/.test(entry[side].body.state)),
  );
}

/**
 * Yields the differences between two entries. The status comes first, then the parts in the order they are sent, and
 * last the headers that differ on every request.
 */
export function* requestDifferences(base: Entry, head: Entry): Differences {
  const both = <Value>(read: (entry: Entry) => Value): [Value, Value] => [read(base), read(head)];
  const headers = (side: SideName, isRoutine: boolean): Differences =>
    named(
      `${side} header`,
      ...both((entry) =>
        entry[side].headers
          .map(({ name, value }) => ({ name: name.toLowerCase(), value }))
          .filter(({ name }) => !/^(?::|cookie$)/.test(name) && ROUTINE.test(name) === isRoutine),
      ),
    );
  yield* values(
    'status',
    undefined,
    ...both(({ status, error }) => [status, error].filter((part) => part !== null).join(' ')),
  );
  yield* values('method', undefined, ...both(({ method }) => method));
  yield* values('url', undefined, ...both(({ url }) => withoutQuery(url)));
  yield* named('query', ...both(({ url }) => fieldsOf(/\?([^#]*)/.exec(url)?.[1] ?? '')));
  yield* headers('request', false);
  yield* named('cookie', ...both(({ request }) => requestCookies(request.headers)));
  yield* bodies('request', base, head);
  yield* headers('response', false);
  yield* bodies('response', base, head);
  yield* headers('request', true);
  yield* headers('response', true);
}

/** Returns whether a difference is in the response and matters. Headers that differ on every response do not matter. */
export function isInOutcome({ part, path = '' }: PartDifference): boolean {
  if (part === 'response header')
    return !ROUTINE.test(path) && !/^(?:connection|keep-alive|(?:content|transfer)-encoding)$/.test(path);
  return part === 'status' || part === 'response body';
}
