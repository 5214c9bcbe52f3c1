// An expectation may hold secrets that someone typed. It is shown without them, and an edit of what was shown keeps them.
import { isDeepStrictEqual } from 'node:util';
import { isObject, type Json, type JsonObject, objectOf, parseJson, textOf } from '../json.ts';
import { HANDLE, identityOf } from '../secrets/handles.ts';
import { TEXT, URL_TEXT } from '../secrets/settings.ts';
import type { TextRedactor } from '../secrets/text-redactor.ts';
import { type MockKeys, redactExpression, redactPair, textRedactor } from './secrets.ts';
import { LOOKS_LIKE_PATTERN } from './text.ts';
import type { Expectation } from './wire.ts';

const PAIRED = ['headers', 'queryStringParameters', 'pathParameters', 'cookies'];

function mapTexts(
  value: Json | undefined,
  change: (text: string, name: string) => string,
  name = '',
): Json | undefined {
  if (typeof value === 'string') return change(value, name);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, name) ?? null);
  if (!isObject(value)) return value;
  // A pair in MockServer's other form has its name beside its values.
  const ownName = textOf(isObject(value.name) ? value.name.value : value.name) || name;
  const nameFor = (key: string): string => (key === 'value' || key === 'values' ? ownName : key);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change, nameFor(key))]));
}

function redactPart(redactor: TextRedactor, part: string, value: Json | undefined): Json | undefined {
  if (part === 'path') return mapTexts(value, (path) => redactor.redact(path, URL_TEXT).text);
  if (PAIRED.includes(part)) {
    const isPlainPattern = (text: string): boolean => LOOKS_LIKE_PATTERN.test(text) && !/[\w-]{8}/.test(text);
    return mapTexts(value, (text, name) => {
      const mark = text.startsWith('!') ? '!' : '';
      return isPlainPattern(text) ? text : mark + redactPair(redactor, part, name, text.slice(mark.length));
    });
  }
  const bytes = objectOf(value).base64Bytes;
  if (typeof bytes === 'string') {
    const { text } = redactor.redact(Buffer.from(bytes, 'base64').toString('latin1'), {
      format: 'binary',
      received: true,
    });
    return { ...objectOf(value), base64Bytes: Buffer.from(text, 'latin1').toString('base64') };
  }
  const rest = mapTexts(value, (text, name) =>
    name === 'xpath' || name === 'jsonPath' ? redactExpression(redactor, text) : text,
  );
  return parseJson(redactor.redact(JSON.stringify(rest) ?? '', TEXT).text);
}

function redactSide(redactor: TextRedactor, side: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(side).map(([part, value]) => [part, redactPart(redactor, part, value)]));
}

function redact(expectation: Expectation, keys: MockKeys, originals = new Map<string, string>()): Expectation {
  const redactor = textRedactor(
    keys,
    ({ handle, original }) => original !== undefined && originals.set(handle, original),
  );
  const once = (): Expectation => ({
    ...expectation,
    httpRequest: redactSide(redactor, expectation.httpRequest),
    httpResponse: expectation.httpResponse && redactSide(redactor, expectation.httpResponse),
  });
  // The first time learns the values that the second sweeps.
  const first = once();
  return originals.size > 0 ? once() : first;
}

export function shownExpectation(expectation: Expectation, keys: MockKeys): Expectation {
  return redact(expectation, keys);
}

/**
 * Redacts matchers, each on its own, with equal handles for equal secrets. Clearing compares these, or which
 * expectations it removes would spell their secrets out.
 */
export function matcherRedactor(keys: MockKeys): (matcher: JsonObject) => JsonObject {
  // A redactor takes milliseconds to make, so one serves until it has learned a secret.
  let clean: TextRedactor | undefined;
  const fresh = (): TextRedactor =>
    textRedactor(keys, () => {
      clean = undefined;
    });
  return (matcher) => {
    clean ??= fresh();
    const redactor = clean;
    const first = redactSide(redactor, matcher);
    const redacted = clean === redactor ? first : redactSide(redactor, matcher);
    return objectOf(
      mapTexts(redacted, (text) => text.replace(HANDLE, (handle) => `REDACTED_secret_${identityOf(handle)}`)),
    );
  };
}

/**
 * A part that is as it was shown gets its secrets back. Within a changed response, so does each handle that the earlier
 * response had, which whoever edits could fetch anyway. A matcher's secret never moves, or an edit could spell it out.
 */
export function withHiddenValues(edited: Expectation, earlier: Expectation, keys: MockKeys): Expectation {
  const shown = redact(earlier, keys);
  const served = new Map<string, string>();
  redact({ ...earlier, httpRequest: {} }, keys, served);
  const restored = (
    side: 'httpRequest' | 'httpResponse',
    otherwise: (value: Json | undefined) => Json | undefined,
  ): JsonObject =>
    Object.fromEntries(
      Object.entries(edited[side] ?? {}).map(([part, value]) => [
        part,
        isDeepStrictEqual(value, shown[side]?.[part]) ? earlier[side]?.[part] : otherwise(value),
      ]),
    );
  return {
    ...edited,
    httpRequest: restored('httpRequest', (value) => value),
    httpResponse:
      edited.httpResponse &&
      restored('httpResponse', (value) =>
        mapTexts(value, (text) => text.replace(HANDLE, (handle) => served.get(handle) ?? handle)),
      ),
  };
}
