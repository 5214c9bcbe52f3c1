// Extracts the features that distinguish a recorded request from others to the same path. It leaves out the parts that
// would differ in the next run.

import { isObject, type Json, type JsonObject, objectOf, parseJson } from '../../base/json.ts';
import { operationOf } from '../../endpoints/template.ts';
import { contentWithTexts } from '../../http/binary/decode.ts';
import type { Entry } from '../../http/entry.ts';
import { essenceOf } from '../../http/mime.ts';
import { literalPattern, pathPattern } from '../literal.ts';
import { requestOf } from '../request.ts';
import { matcherPrefixOf } from '../text.ts';
import { isCacheBuster, stabilityOf } from '../volatile.ts';
import { rangeOf } from './ranges.ts';

export interface Feature {
  readonly place: 'query' | 'header' | 'json' | 'form' | 'text';
  /** A parameter's name, or the keys that lead to a JSON value. */
  readonly path: readonly string[];
  readonly value: Json;
  /** True if the value looks generated, so that it may be either an important id or noise. */
  readonly isDoubtful: boolean;
  /** True if the feature is always matched, even when all recorded requests have the same value. */
  readonly isAlwaysMatched: boolean;
}

/** The parts of a recorded request that its matcher can use. */
export interface EntryFeatures {
  readonly method: string;
  /** The path as a regex. */
  readonly path: string;
  readonly operation?: string;
  readonly features: readonly Feature[];
}

const MAX_TEXT = 2000;

function featureOf(
  place: Feature['place'],
  path: string[],
  value: Json,
  entry: Entry,
  isAlwaysMatched: boolean,
): Feature[] {
  const kind = stabilityOf(path.at(-1) ?? '', value, entry.startedAt);
  return kind === 'volatile' ? [] : [{ place, path, value, isDoubtful: kind === 'doubtful', isAlwaysMatched }];
}

/** Removes the volatile values from a JSON value, including those inside lists, which are matched as a whole. */
function pruned(value: Json, name: string, entry: Entry): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => pruned(item, name, entry)).filter((item) => item !== undefined);
  if (isObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, item = null]) => [
        key,
        key === 'id' && 'jsonrpc' in value ? undefined : pruned(item, key, entry),
      ]),
    );
  // Drop integers that are too large for a double, because parsing has lost the exact form that MockServer would
  // compare.
  const isInexact = typeof value === 'number' && Number.isInteger(value) && !Number.isSafeInteger(value);
  return isInexact || stabilityOf(name, value, entry.startedAt) === 'volatile' ? undefined : value;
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
  // JSON that is labelled as a form is matched as text, because MockServer would parse it as a form for a JSON matcher.
  if (json !== undefined && !isForm) {
    const isNamed = Boolean(objectOf(json).operationName);
    const body = pruned(json, '', entry);
    // Match a named operation by its name only, because its query text changes with each build of the client.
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
  // MockServer treats a leading ! or ? as an operator, so no matcher can match such a text exactly.
  return isUsable && text !== '' && matcherPrefixOf(text) === '' && !text.includes('REDACTED_')
    ? [{ place: 'text', path: [], value: text, isDoubtful: !operation, isAlwaysMatched: Boolean(operation) }]
    : [];
}

/** Returns a feature for a header. `name` is a regex. */
export function headerFeature(name: string, value: string): Feature {
  return { place: 'header', path: [name], value, isDoubtful: false, isAlwaysMatched: true };
}

export function featuresOf(entry: Entry): EntryFeatures {
  const { method, path, queryStringParameters, body } = requestOf(entry);
  const readable = contentWithTexts(entry.request);
  const operation = operationOf(entry.url, entry.request.mimeType, readable);
  const range = rangeOf(entry);
  // A matcher sees a binary body as base64, where a handle cannot be skipped. So such a body is not matched.
  const hidesHandle = readable.includes('REDACTED_') && !body.includes('REDACTED_');
  const query = queryStringParameters
    .filter(([name, value]) => name !== '' && !isCacheBuster(name, value) && value.length <= MAX_TEXT)
    .flatMap(([name, value]) => featureOf('query', [name], value, entry, true));
  return {
    method,
    path: pathPattern(path),
    operation,
    features: [
      ...query,
      ...(range ? [headerFeature('range', range)] : []),
      ...(hidesHandle ? [] : bodyFeatures(entry, body, operation)),
    ],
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
  if (first.place === 'text') return { type: 'STRING', string: first.value };
  if (first.place === 'form') return { type: 'REGEX', regex: `(.*&)?${texts.join('(&.*)?&')}(&.*)?` };
  return {
    type: 'JSON',
    json: features.reduce<Json>((json, { path, value }) => nested(path, value, json), {}),
    matchType: 'ONLY_MATCHING_FIELDS',
  };
}

export function matcherFor({ method, path }: EntryFeatures, features: readonly Feature[]): JsonObject {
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
  const headers = features.flatMap(({ place, path: [name = ''], value }): [string, string[]][] =>
    place === 'header' && typeof value === 'string' ? [[name, [literalPattern(value)]]] : [],
  );
  return {
    method,
    path,
    headers: headers.length > 0 ? Object.fromEntries(headers) : undefined,
    queryStringParameters:
      query.size > 0 ? Object.fromEntries([...query].sort(([a], [b]) => (a < b ? -1 : 1))) : undefined,
    body: bodyMatcher(features.filter(({ place }) => place !== 'query' && place !== 'header')),
  };
}
