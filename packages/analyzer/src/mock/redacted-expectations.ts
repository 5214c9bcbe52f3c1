// An expectation may contain secrets that someone typed. This module redacts them for display, and restores them when
// the redacted expectation is edited.
import { isDeepStrictEqual } from 'node:util';
import { HANDLE, identityOf } from '../base/handles.ts';
import { isObject, type Json, type JsonObject, objectOf, parseJson, textOf } from '../base/json.ts';
import { TEXT, URL_TEXT } from '../secrets/text-context.ts';
import type { TextRedactor } from '../secrets/text-redactor.ts';
import type { Expectation } from './expectation.ts';
import { type MockKeys, redactExpression, redactPair, textRedactor } from './secrets.ts';
import { LOOKS_LIKE_PATTERN } from './text.ts';

const PAIRED = ['headers', 'queryStringParameters', 'pathParameters', 'cookies'];

function mapTexts(
  value: Json | undefined,
  change: (text: string, name: string) => string,
  name = '',
): Json | undefined {
  if (typeof value === 'string') return change(value, name);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, name) ?? null);
  if (!isObject(value)) return value;
  // MockServer also accepts pairs as `{name, values}` objects. Then the values belong to that name.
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
  // Redact twice. The first run learns the secrets, and the second also sweeps them from the other parts.
  const first = once();
  return originals.size > 0 ? once() : first;
}

export function redactExpectation(expectation: Expectation, keys: MockKeys): Expectation {
  return redact(expectation, keys);
}

/**
 * Returns a function that redacts matchers independently, with the same handle for the same secret. Clearing compares
 * redacted matchers. Otherwise a caller could guess a secret by watching which expectations are removed.
 */
export function matcherRedactor(keys: MockKeys): (matcher: JsonObject) => JsonObject {
  // Creating a redactor takes milliseconds, so reuse one until it has learned a secret.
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
 * Restores the secrets in an edited expectation. A part that was not changed gets its original value back. In a changed
 * response, the handles from the earlier response are restored too, since the editor could fetch that response anyway.
 * A secret from a matcher is never restored in a changed part, because that could reveal it.
 */
export function restoreSecrets(edited: Expectation, earlier: Expectation, keys: MockKeys): Expectation {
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
