// Converts between an expectation and the text fields of its form. Properties that have no field are preserved.
import type { createExpectation, getExpectation } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import type { OutputOf } from '../../../data/hooks.ts';

export type StoredExpectation = Partial<OutputOf<typeof getExpectation>>;
type Part = Record<string, unknown>;

export const DRAFT_FIELDS = [
  'method',
  'path',
  'more',
  'status',
  'headers',
  'body',
  'delay',
  'times',
  'life',
  'priority',
  'drop',
] as const;
export type Draft = Record<(typeof DRAFT_FIELDS)[number], string>;

const isPart = (value: unknown): value is Part => typeof value === 'object' && value !== null && !Array.isArray(value);
const pretty = (value: unknown): string => JSON.stringify(value, null, 2) ?? '';
const plain = (value: unknown): string => (typeof value === 'string' ? value : pretty(value));
const SECONDS: Record<string, number> = { MILLISECONDS: 0.001, SECONDS: 1, MINUTES: 60, HOURS: 3600, DAYS: 86_400 };

function amountOf(span: unknown, name: string, perSecond: number): string {
  if (!isPart(span) || typeof span[name] !== 'number') return '';
  return String(Math.ceil(span[name] * (SECONDS[String(span.timeUnit)] ?? 0.001) * perSecond));
}

function headerLines(headers: unknown): string {
  const pairs = Array.isArray(headers)
    ? headers.filter(isPart).map(({ name, values }) => [name, values])
    : Object.entries(isPart(headers) ? headers : {});
  return pairs
    .flatMap(([name, values]) => [values].flat().map((value) => `${plain(name)}: ${plain(value)}`))
    .join('\n');
}

function headersIn(lines: string): Record<string, string[]> {
  const headers = new Map<string, string[]>();
  for (const line of lines.split('\n').filter((each) => each.trim() !== '')) {
    const [, name, value = ''] = /^\s*([^\s:]+):\s*(.*?)\s*$/.exec(line) ?? [];
    if (name === undefined) throw new Error('Write each header on a line of its own, as name: value.');
    headers.set(name, [...(headers.get(name) ?? []), value]);
  }
  return Object.fromEntries(headers);
}

/** Builds a request matcher from the method, the path and the further conditions that were typed as JSON. */
export function parseMatcher({ method, path, more }: Pick<Draft, 'method' | 'path' | 'more'>): Part {
  let rest: unknown;
  try {
    rest = JSON.parse(more.trim() || '{}');
  } catch {
    rest = undefined;
  }
  if (!isPart(rest))
    throw new Error('The further conditions must be a JSON object, such as {"headers": {"accept": [".*json"]}}.');
  return { ...rest, ...(method.trim() && { method: method.trim() }), ...(path.trim() && { path: path.trim() }) };
}

export function draftOf({
  httpRequest = {},
  httpResponse = {},
  httpError,
  times,
  timeToLive,
  priority = 0,
}: StoredExpectation): Draft {
  const simple = (name: string): boolean =>
    (name === 'method' || name === 'path') && typeof httpRequest[name] === 'string';
  const more = Object.entries(httpRequest).filter(([name]) => !simple(name));
  const { statusCode = 200, headers, body = '' } = httpResponse;
  return {
    method: simple('method') ? plain(httpRequest.method) : '',
    path: simple('path') ? plain(httpRequest.path) : '',
    more: more.length > 0 ? pretty(Object.fromEntries(more)) : '',
    status: plain(statusCode),
    headers: headerLines(headers),
    // A text area normalizes line breaks to `\n`, so do the same here to keep the values comparable.
    body: plain(body).replace(/\r\n?/g, '\n'),
    delay: amountOf((httpError ?? httpResponse).delay, 'value', 1000),
    times: plain(times?.remainingTimes),
    life: amountOf(timeToLive, 'timeToLive', 1),
    priority: String(priority),
    drop: httpError ? 'on' : '',
  };
}

function bodyIn(text: string, earlier: unknown, isChanged: boolean): unknown {
  if (!isChanged) return earlier;
  try {
    return typeof earlier === 'object' ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** Builds an expectation from the form's fields. Throws if a field cannot be parsed. */
export function parseExpectation(draft: Draft, stored: StoredExpectation): Arguments<typeof createExpectation.input> {
  const [before, text] = [draftOf(stored), draft.body.replace(/\r\n?/g, '\n')];
  const delay = draft.delay ? { timeUnit: 'MILLISECONDS', value: Number(draft.delay) } : undefined;
  const body = bodyIn(text, stored.httpResponse?.body, text !== before.body);
  return {
    id: stored.id,
    priority: Number(draft.priority),
    httpRequest: parseMatcher(draft),
    ...(draft.drop
      ? { httpError: { dropConnection: true, delay } }
      : {
          httpResponse: {
            ...stored.httpResponse,
            statusCode: Number(draft.status),
            headers: headersIn(draft.headers),
            body,
            delay,
          },
        }),
    times: draft.times ? { remainingTimes: Number(draft.times) } : undefined,
    timeToLive: draft.life ? { timeUnit: 'SECONDS', timeToLive: Number(draft.life) } : undefined,
  };
}

/** These values decrease as the expectation is used and as time passes, so a change in them is not a conflict. */
const COUNTING_DOWN: ReadonlySet<keyof Draft> = new Set(['times', 'life']);
/** These fields are disabled, and therefore submitted empty, when "close the connection" is checked. */
const RESPONSE_FIELDS: ReadonlySet<keyof Draft> = new Set(['status', 'headers', 'body']);

export interface MergeResult {
  readonly draft: Draft;
  /** True if someone else changed a field that the user also edited. `draft` then has the other person's value. */
  readonly hasConflict: boolean;
}

/** Merges three versions: the user's changes from `opened` to `edited` are applied to `current`. */
export function mergeEdits(opened: Draft, edited: Draft, current: Draft): MergeResult {
  const draft = { ...current };
  let hasConflict = false;
  for (const name of DRAFT_FIELDS) {
    const text = edited[name].replace(/\r\n?/g, '\n');
    if (text === opened[name] || text === current[name] || (edited.drop && RESPONSE_FIELDS.has(name))) continue;
    const isHidden = current.drop !== opened.drop && current.drop !== edited.drop && RESPONSE_FIELDS.has(name);
    if (isHidden || (current[name] !== opened[name] && !COUNTING_DOWN.has(name))) hasConflict = true;
    else draft[name] = text;
  }
  return { draft, hasConflict };
}
