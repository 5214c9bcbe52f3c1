import { HANDLE } from '../base/handles.ts';
import { isObject, type Json, type JsonObject } from '../base/json.ts';
import { BODY_FIELDS } from './expectation.ts';
import { jsonDifference, parseExactly } from './json-body.ts';
import { compileJsonPath } from './json-path.ts';
import { parseLeniently } from './lenient-json.ts';
import { fieldsIn, MockError, unsupported } from './mock-error.ts';
import { matcherPrefixOf, plainMatcher, type RedactionTest } from './text.ts';
import { compileXpath } from './xpath.ts';

/**
 * Returns undefined if the body matches. Otherwise it returns the JSON path that differs, or an empty string if the
 * body differs as a whole.
 */
export type BodyMatcher = (text: string, redactsTo?: RedactionTest) => string | undefined;

const FIELD = 'httpRequest.body';

const whole =
  (test: (text: string, redactsTo?: RedactionTest) => boolean): BodyMatcher =>
  (text, redactsTo) =>
    test(text, redactsTo) ? undefined : '';

/**
 * Builds a matcher for the whole text. MockServer treats a leading `!` in the request's body as a negation, and drops a
 * leading `?`.
 */
const wholeText = (test: (text: string, redactsTo?: RedactionTest) => boolean): BodyMatcher =>
  whole((text, redactsTo) => {
    const marks = matcherPrefixOf(text);
    return test(text.slice(marks.length), redactsTo) !== marks.includes('!');
  });

function textIn(body: JsonObject, name: string, ...others: string[]): string {
  const value = fieldsIn(body, FIELD, ['type', 'not', name, ...others])[name];
  if (typeof value === 'string') return value;
  throw new MockError(`${FIELD}.value`, 'must be a string');
}

function jsonMatcher(body: JsonObject): BodyMatcher {
  const { json, matchType = 'ONLY_MATCHING_FIELDS' } = fieldsIn(body, FIELD, [
    'type',
    'not',
    'json',
    'matchType',
    'contentType',
  ]);
  if (matchType !== 'STRICT' && matchType !== 'ONLY_MATCHING_FIELDS')
    throw new MockError(`${FIELD}.matchType`, 'must be STRICT or ONLY_MATCHING_FIELDS');
  const written = typeof json === 'string' ? json : (JSON.stringify(json) ?? '');
  if (/[$#]\{json-unit\./.test(written)) throw unsupported(FIELD, 'has a json-unit placeholder, which is');
  const expected = parseExactly(written);
  if (expected === undefined) throw new MockError(`${FIELD}.value`, 'must be JSON');
  return (text, redactsTo) =>
    jsonDifference(expected, parseLeniently(text, 'jackson'), matchType === 'STRICT', redactsTo)?.replace(/^\$$/, '');
}

const TYPES: Record<string, (body: JsonObject) => BodyMatcher> = {
  STRING(body) {
    const literal = textIn(body, 'string', 'subString', 'contentType');
    return wholeText(
      (text, redactsTo) =>
        literal.trim() === '' ||
        (body.subString ? text.includes(literal) : text === literal) ||
        (Boolean(redactsTo?.(literal, text)) && literal.startsWith(text.split(HANDLE)[0] ?? '')),
    );
  },
  REGEX(body) {
    const { test, written } = plainMatcher(textIn(body, 'regex'), FIELD);
    const differs = wholeText(test);
    return (text, redactsTo) => (text === '' && written !== '' ? '' : differs(text, redactsTo));
  },
  XPATH: (body) => whole(compileXpath(textIn(body, 'xpath'), FIELD)),
  JSON: jsonMatcher,
  JSON_PATH(body) {
    const test = compileJsonPath(textIn(body, 'jsonPath'), FIELD);
    return whole((text, redactsTo) => {
      const document = parseLeniently(text, 'json-smart');
      return document !== undefined && test(document, redactsTo);
    });
  },
};

/** Adds the type to a body that has none. A plain string becomes STRING, and any other value becomes JSON. */
export function typedBody(given: Json): JsonObject {
  if (typeof given === 'string') return { type: 'STRING', string: given };
  if (!isObject(given)) return { type: 'JSON', json: given };
  const declared = typeof given.type === 'string' ? given.type.toUpperCase() : given.type;
  const type = [...BODY_FIELDS].find(
    ([name, content]) => given.type === name || ((declared === undefined || declared === name) && content in given),
  )?.[0];
  return type ? { ...given, type } : { type: 'JSON', json: given };
}

/** Converts a leading `!` in a string or regex into `not: true`. */
function withoutMark(body: JsonObject): JsonObject {
  const name = body.type === 'REGEX' ? 'regex' : 'string';
  const text = body[name];
  if (typeof text === 'string' && /^!?\?/.test(text)) throw unsupported(FIELD, 'begins with ?, which is');
  if (typeof text !== 'string' || !text.startsWith('!')) return body;
  if (body.not === true || body.subString === true)
    throw unsupported(FIELD, 'begins with ! and has `not` or `subString`, which is');
  return { ...body, [name]: text.slice(1), not: true };
}

export function compileBody(given: Json): BodyMatcher {
  if (
    isObject(given) &&
    typeof given.type === 'string' &&
    !BODY_FIELDS.has(given.type) &&
    /^(?:GRAPHQL|JSON_RPC|FILE|WASM|MULTIPART|FUZZY|ALL_OF|LOG_EVENT)$/i.test(given.type)
  )
    throw unsupported(`${FIELD}.type`, `is ${given.type}, which is`);
  if (isObject(given) && given.optional === true) throw unsupported(`${FIELD}.optional`);
  const body = withoutMark(typedBody(given));
  const [type, compile] = Object.entries(TYPES).find(([name]) => name === body.type) ?? [];
  if (!type || !compile) throw unsupported(`${FIELD}.type`, `is ${JSON.stringify(body.type)}, which is`);
  const differs = compile(body);
  return body.not === true ? whole((text, redactsTo) => differs(text, redactsTo) !== undefined) : differs;
}
