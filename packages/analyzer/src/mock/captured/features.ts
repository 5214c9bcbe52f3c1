// What tells a recorded call from the others to its path, and which parts of it would differ on the next run.
import { operationOf } from '../../endpoints/template.ts';
import type { Entry } from '../../entry.ts';
import { isObject, type Json, type JsonObject, objectOf, parseJson } from '../../json.ts';
import { essenceOf } from '../../mime.ts';
import { HANDLE } from '../../secrets/handles.ts';
import { requestOf } from '../request.ts';
import { literalPattern } from '../text.ts';

export interface Feature {
  readonly place: 'query' | 'json' | 'form' | 'text';
  /** A parameter's name, or the keys that lead to a JSON value. */
  readonly path: readonly string[];
  readonly value: Json;
  /** It looks generated, so it may be an id that matters or noise that does not. */
  readonly isDoubtful: boolean;
  /** It is matched even if no other call has another value. */
  readonly isNaming: boolean;
}

export interface Call {
  readonly method: string;
  /** As a pattern. */
  readonly path: string;
  readonly operation?: string;
  readonly features: readonly Feature[];
}

const VOLATILE_NAME =
  /^(?:_+|_(?:t|ts|dc|r|rsc|cb)|cb|rn?d|rand(?:om)?|nocache|cachebust(?:er)?|bust|ts|timestamp|nonce|(?:x)?(?:req(?:uest)?|trace|span|correlation|clientmutation|clientrequest|idempotency|event)(?:id|key)|(?:sent|requested)at|clienttime|codechallenge|utm\w+)$/;
const ID_NAME = /(?:^|[_.-])(?:id|uuid|guid|sku|slug|cursor)s?$|[a-z]Ids?$/;
const GENERATED = /^(?=.*\d)(?:[\da-f-]{16,}|(?=.*[a-z])[\w-]{12,})$/i;
/** A time this close to the call's own is the client's clock. */
const CLOCK_MS = 10 * 60_000;
const MAX_TEXT = 2000;

function isClock(text: string, startedAt: number | null): boolean {
  const time = /^\d{13}$/.test(text)
    ? Number(text)
    : /^\d{10}(?:\.\d+)?$/.test(text)
      ? Number(text) * 1000
      : /^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(text)
        ? Date.parse(text)
        : Number.NaN;
  return Math.abs(time - (startedAt ?? Number.NaN)) < CLOCK_MS;
}

/** Any time in milliseconds or seconds of these years. */
const EPOCH = /^[12]\d{9}(?:\d{3})?$/;

function kindOf(name: string, value: Json, { startedAt }: Entry): 'volatile' | 'doubtful' | 'stable' {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  if (
    VOLATILE_NAME.test(name.toLowerCase().replace(/(?<=[a-z])[_-]/g, '')) ||
    text.includes('REDACTED_') ||
    /^0\.\d{8,}$/.test(text) ||
    isClock(text, startedAt)
  )
    return 'volatile';
  return !ID_NAME.test(name) && (GENERATED.test(text) || EPOCH.test(text)) ? 'doubtful' : 'stable';
}

function featureOf(place: Feature['place'], path: string[], value: Json, entry: Entry, isNaming: boolean): Feature[] {
  const kind = kindOf(path.at(-1) ?? '', value, entry);
  return kind === 'volatile' ? [] : [{ place, path, value, isDoubtful: kind === 'doubtful', isNaming }];
}

/** A list is matched as a whole, without what is volatile in it. */
function pruned(value: Json, name: string, entry: Entry): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => pruned(item, name, entry)).filter((item) => item !== undefined);
  if (isObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, item = null]) => [
        key,
        key === 'id' && 'jsonrpc' in value ? undefined : pruned(item, key, entry),
      ]),
    );
  // MockServer tells 1 from 1.0, and reading them has lost which it was.
  const isInexact = typeof value === 'number' && Number.isInteger(value) && !Number.isSafeInteger(value);
  return isInexact || kindOf(name, value, entry) === 'volatile' ? undefined : value;
}

function jsonFeatures(value: Json | undefined, path: string[], entry: Entry, naming: string[]): Feature[] {
  if (value === undefined) return [];
  if (isObject(value))
    return Object.entries(value).flatMap(([key, item]) => jsonFeatures(item, [...path, key], entry, naming));
  return featureOf('json', path, value, entry, naming.includes(path.join('.')));
}

function bodyFeatures(entry: Entry, text: string, operation: string | undefined): Feature[] {
  const json = /^\s*[{[]/.test(text) ? parseJson(text) : undefined;
  const isForm = essenceOf(entry.request.mimeType).endsWith('urlencoded');
  // JSON that is labelled as a form would reach a JSON matcher as a form, so it is matched as a text.
  if (json !== undefined && !isForm) {
    const isNamed = Boolean(objectOf(json).operationName);
    const body = pruned(json, '', entry);
    // A named operation's text changes with each build of the client.
    const kept = operation && isNamed ? { ...objectOf(body), query: undefined, extensions: undefined } : body;
    return jsonFeatures(
      kept,
      [],
      entry,
      operation ? ['', 'operationName', 'query', 'method', 'extensions.persistedQuery.sha256Hash'] : [],
    );
  }
  if (isForm && json === undefined)
    return text.split('&').flatMap((pair) => {
      const [[name, value] = ['', '']] = new URLSearchParams(pair);
      return featureOf('form', [name], value, entry, false).map((feature) => ({ ...feature, value: pair }));
    });
  const isUsable =
    entry.request.body.state === 'text' &&
    text.length <= MAX_TEXT &&
    !essenceOf(entry.request.mimeType).startsWith('multipart');
  return isUsable && text !== '' && !text.includes('REDACTED_')
    ? [{ place: 'text', path: [], value: text, isDoubtful: !operation, isNaming: Boolean(operation) }]
    : [];
}

export function callOf(entry: Entry): Call {
  const { method, path, queryStringParameters, body } = requestOf(entry);
  const operation = operationOf(entry.url, entry.request.mimeType, body);
  const isBuster = (name: string, value: string): boolean => value === '' && /^[\d.]{8,}$/.test(name);
  const query = queryStringParameters
    .filter(([name, value]) => name !== '' && !isBuster(name, value) && value.length <= MAX_TEXT)
    .flatMap(([name, value]) => featureOf('query', [name], value, entry, true));
  return {
    method,
    path: path.split(HANDLE).map(literalPattern).join('[^/]+'),
    operation,
    features: [...query, ...bodyFeatures(entry, body, operation)],
  };
}

function nested(path: readonly string[], value: Json, within: Json | undefined): Json {
  const [key, ...rest] = path;
  return key === undefined
    ? value
    : {
        ...objectOf(within),
        [key]: nested(rest, value, Object.hasOwn(objectOf(within), key) ? objectOf(within)[key] : undefined),
      };
}

function bodyMatcher(features: readonly Feature[]): Json | undefined {
  const [first] = features;
  if (!first) return undefined;
  const texts = features.map(({ value }) => (typeof value === 'string' ? literalPattern(value) : ''));
  // A leading ! or ? would be read as a mark.
  if (first.place === 'text')
    return /^\\[!?]/.test(texts[0] ?? '')
      ? { type: 'REGEX', regex: texts[0] }
      : { type: 'STRING', string: first.value };
  if (first.place === 'form') return { type: 'REGEX', regex: `(.*&)?${texts.join('(&.*)?&')}(&.*)?` };
  return {
    type: 'JSON',
    json: features.reduce<Json>((json, { path, value }) => nested(path, value, json), {}),
    matchType: 'ONLY_MATCHING_FIELDS',
  };
}

export function matcherFor({ method, path }: Call, features: readonly Feature[]): JsonObject {
  const query = new Map<string, string[]>();
  for (const {
    place,
    path: [name = ''],
    value,
  } of features)
    if (place === 'query' && typeof value === 'string')
      query.set(literalPattern(name), [
        ...new Set([...(query.get(literalPattern(name)) ?? []), literalPattern(value)]),
      ]);
  return {
    method,
    path,
    queryStringParameters:
      query.size > 0 ? Object.fromEntries([...query].sort(([a], [b]) => (a < b ? -1 : 1))) : undefined,
    body: bodyMatcher(features.filter(({ place }) => place !== 'query')),
  };
}
