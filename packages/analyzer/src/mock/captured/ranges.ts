// Handles range requests: it finds the range of a recorded response, and serves the range that a mock's client asks
// for.
import { type Entry, headerValue } from '../../http/entry.ts';
import type { Pair } from '../pairs.ts';
import type { Answer } from '../response.ts';

const contentRangeOf = ({ response }: Entry): number[] =>
  (/^bytes (\d+)-(\d+)\/(\d+|\*)/i.exec(headerValue(response.headers, 'content-range') ?? '') ?? [])
    .slice(1)
    .map(Number);

/**
 * Returns the `Range` header that this response depends on. A 200 response depends on none, because the server ignored
 * it.
 */
export function rangeOf(entry: Entry): string | undefined {
  if (entry.status !== 206 && entry.status !== 416) return undefined;
  const [first, last] = contentRangeOf(entry);
  return headerValue(entry.request.headers, 'range') ?? (first === undefined ? undefined : `bytes=${first}-${last}`);
}

/**
 * Converts a 206 response that contains the whole file into a 200. Media players ask for `bytes=0-`, and that response
 * can serve any other range too.
 */
export function asWholeFile(entry: Entry): Entry | undefined {
  const [first, last = -1, length] = contentRangeOf(entry);
  if (entry.status !== 206 || first !== 0 || last + 1 !== length) return undefined;
  const others = entry.response.headers.filter(({ name }) => !/^(?:content-range|accept-ranges)$/i.test(name));
  const headers = [...others, { name: 'accept-ranges', value: 'bytes' }];
  return { ...entry, status: 200, response: { ...entry.response, headers } };
}

const valueIn = (pairs: readonly Pair[], name: string): string =>
  pairs.find((pair) => pair[0].toLowerCase() === name)?.[1] ?? '';

/**
 * Cuts a complete file to the single range that the client asked for, if the recorded response has `Accept-Ranges:
 * bytes`.
 */
export function cutToRange(answer: Answer, method: string, sent: readonly Pair[]): Answer {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/i.exec(valueIn(sent, 'range')) ?? [];
  const { length } = answer.body;
  const isOffered = answer.status === 200 && /^bytes$/i.test(valueIn(answer.headers, 'accept-ranges'));
  const condition = valueIn(sent, 'if-range');
  const isCurrent = ['', valueIn(answer.headers, 'etag'), valueIn(answer.headers, 'last-modified')].includes(condition);
  if (method !== 'GET' || !(from || to) || !isOffered || !isCurrent || length === 0) return answer;
  const first = from ? Number(from) : Math.max(length - Number(to), 0);
  const last = from && to ? Math.min(Number(to), length - 1) : length - 1;
  const isInside = first <= last;
  return {
    ...answer,
    status: isInside ? 206 : 416,
    headers: [...answer.headers, ['content-range', `bytes ${isInside ? `${first}-${last}` : '*'}/${length}`]],
    body: answer.body.subarray(first, isInside ? last + 1 : first),
  };
}
