// Converts the tools' input into MockServer's JSON format. Both the built-in mock and an external MockServer store
// expectations in that format.
import { isObject, type Json, type JsonObject, objectOf } from '../base/json.ts';
import { fieldsIn, MockError } from './mock-error.ts';

/** A request matcher together with the response that the mock gives when it matches. */
export interface Expectation {
  readonly id: string;
  readonly priority: number;
  readonly httpRequest: JsonObject;
  readonly httpResponse?: JsonObject;
  readonly httpError?: JsonObject;
  readonly times: JsonObject;
  readonly timeToLive: JsonObject;
}

/** The field that holds the content, for each type of body. */
export const BODY_FIELDS: ReadonlyMap<Json | undefined, string> = new Map([
  ['STRING', 'string'],
  ['JSON', 'json'],
  ['REGEX', 'regex'],
  ['XPATH', 'xpath'],
  ['JSON_PATH', 'jsonPath'],
  ['JSON_SCHEMA', 'jsonSchema'],
  ['XML', 'xml'],
  ['XML_SCHEMA', 'xmlSchema'],
  ['BINARY', 'base64Bytes'],
  ['PARAMETERS', 'parameters'],
]);

const UNITS: ReadonlyMap<Json | undefined, number> = new Map([
  ['NANOSECONDS', 1e-6],
  ['MICROSECONDS', 1e-3],
  ['MILLISECONDS', 1],
  ['SECONDS', 1000],
  ['MINUTES', 60_000],
  ['HOURS', 3_600_000],
  ['DAYS', 86_400_000],
]);

const withoutNulls = (object: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null && value !== undefined));

function bodyOf(body: Json | undefined, field: string): Json | undefined {
  if (!isObject(body) || !('value' in body) || !BODY_FIELDS.has(body.type)) return body;
  const { value, matchType, ...rest } = withoutNulls(body);
  const name = BODY_FIELDS.get(body.type) ?? '';
  if (name in rest) throw new MockError(field, `has both \`value\` and \`${name}\`. Give only one of them`);
  return withoutNulls({ ...rest, [name]: value, matchType: body.type === 'JSON' ? matchType : undefined });
}

/**
 * Converts numbers and booleans in pairs to strings. MockServer's schema requires strings, but language models often
 * write numbers.
 */
function pairsOf(pairs: Json | undefined): Json | undefined {
  if (!isObject(pairs)) return pairs;
  const asText = (value: Json): Json =>
    typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
  const listed = (name: string, value: Json): Json =>
    name === 'keyMatchStyle' || isObject(value) ? value : [value].flat().map(asText);
  return Object.fromEntries(
    Object.entries(withoutNulls(pairs)).map(([name, value = '']) => [name, listed(name, value)]),
  );
}

export function matcherOf(given: JsonObject = {}): JsonObject {
  return withoutNulls({
    ...given,
    pathParameters: pairsOf(given.pathParameters),
    queryStringParameters: pairsOf(given.queryStringParameters),
    headers: pairsOf(given.headers),
    body: bodyOf(given.body, 'httpRequest.body'),
  });
}

function responseOf(given: JsonObject): JsonObject {
  const { delay } = given;
  return withoutNulls({
    ...given,
    headers: pairsOf(given.headers),
    body: bodyOf(given.body, 'httpResponse.body'),
    delay: typeof delay === 'number' ? { timeUnit: 'MILLISECONDS', value: delay } : delay,
  });
}

/** Converts `{timeUnit, value}` to milliseconds. `amount` gives another name for the `value` field. */
export function millisecondsOf(span: Json | undefined, field: string, amount = 'value'): number | undefined {
  if (span === undefined || objectOf(span).unlimited === true) return undefined;
  const { timeUnit = 'MILLISECONDS', [amount]: value } = fieldsIn(span, field, ['timeUnit', amount, 'unlimited']);
  const unit = UNITS.get(timeUnit);
  if (unit === undefined) throw new MockError(`${field}.timeUnit`, 'must be a unit such as MILLISECONDS or SECONDS');
  if (typeof value !== 'number' || value < 0) throw new MockError(`${field}.${amount}`, 'must be a number, 0 or more');
  return value * unit;
}

/** Returns how many times an expectation may be used, or undefined if there is no limit. */
export function usesOf(times: JsonObject): number | undefined {
  const { remainingTimes, unlimited } = fieldsIn(times, 'times', ['remainingTimes', 'unlimited']);
  if (unlimited === true || (remainingTimes === undefined && unlimited === undefined)) return undefined;
  if (
    typeof remainingTimes === 'number' &&
    Number.isInteger(remainingTimes) &&
    remainingTimes >= 1 &&
    remainingTimes < 2 ** 31
  )
    return remainingTimes;
  throw new MockError('times.remainingTimes', 'must be a whole number, 1 or more');
}

export function expectationOf(given: Partial<Expectation> & { id: string }): Expectation {
  const { id, priority = 0, httpRequest, httpResponse, httpError, times = {}, timeToLive = {} } = given;
  if (Boolean(httpResponse) === Boolean(httpError))
    throw new MockError('httpResponse', 'is required unless `httpError` is given. Give only one of them');
  const remainingTimes = usesOf(withoutNulls(times));
  const { value, ...life } = withoutNulls(timeToLive);
  const lasts = millisecondsOf(
    Object.keys(timeToLive).length > 0 ? { timeUnit: 'SECONDS', timeToLive: value, ...life } : undefined,
    'timeToLive',
    'timeToLive',
  );
  return {
    id,
    priority,
    httpRequest: matcherOf(httpRequest),
    httpResponse: httpResponse && responseOf(httpResponse),
    httpError,
    times: remainingTimes === undefined ? { unlimited: true } : { remainingTimes, unlimited: false },
    timeToLive:
      lasts === undefined
        ? { unlimited: true }
        : { timeUnit: 'MILLISECONDS', timeToLive: Math.ceil(lasts), unlimited: false },
  };
}

/** Returns names with their values. It accepts both of MockServer's forms: an object, or a list of `{name, values}`. */
export function pairsIn(written: Json | undefined, field: string): [name: Json, values: Json[]][] {
  if (written === undefined) return [];
  if (isObject(written)) return Object.entries(written).map(([name, values = []]) => [name, [values].flat()]);
  if (!Array.isArray(written)) throw new MockError(field, 'must map each name to a list of values');
  return written.map((pair) => {
    const { name = '', values = [], value } = fieldsIn(pair, field, ['name', 'values', 'value']);
    return [name, [value ?? values].flat()];
  });
}
