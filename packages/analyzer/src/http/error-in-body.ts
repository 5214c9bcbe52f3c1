// Detects an error in the body of a 2xx response, as GraphQL, JSON-RPC, SOAP and many other APIs report one.

import { isObject, type Json, type JsonObject, parseJson, textOf } from '../base/json.ts';
import { bodyText, type Entry } from './entry.ts';
import { messageOfBody } from './failure-message.ts';

/**
 * A quick test for a possible error in a JSON body. A body that does not match has no error, unless it has `"errors"`
 * in the middle.
 */
export const ERROR_HINT: RegExp =
  /"(?:(?:is_?|has_?)?errors?"\s*:\s*[[{"t]|(?:is_?)?(?:ok|success(?:ful)?|succeeded)"\s*:\s*(?:false|0)|(?:status|result|outcome)"\s*:\s*"(?:error|fail)|(?:code|status(?:_?code)?)"\s*:\s*"?[45]\d\d\b|err(?:or)?_?(?:code|no)"\s*:\s*"?[^0"n\s])/i;
/** Each match of `ERROR_HINT` contains one of these texts in lower case. Postgres finds them much faster. */
export const ERROR_HINT_PARTS: readonly string[] = ['err', 'ok"', 'succe', '"fail', 'code"', 'status"'];
/** This is faster than `includes`, which stops at every quote. */
const ERRORS_KEY = /"errors"/;
const ABOUT_THE_ERROR =
  /^(?:(?:is_?|has_?)?err|message|msg|code|status|result|outcome|detail|description|reason|request.?id|trace|correlation|time|meta|retry|path)/i;
const END_LENGTH = 200;
const SUCCESS_FLAG = /^(?:is_?)?(?:ok|success(?:ful)?|succeeded)$/i;
const SOAP_FAULT = /<(?:[\w-]+:)?Body[^<>]*>\s*<(?:[\w-]+:)?Fault\b/;
/** This error is a normal part of persisted queries: the client responds by sending the full query. */
const NEGOTIATION = /PersistedQueryNotFound|PERSISTED_QUERY_NOT_FOUND/;

const isFilled = (value: Json | undefined): boolean =>
  typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);

const wordOf = (value: Json | undefined): string => (typeof value === 'object' ? '' : String(value));

function errorKindOf(answer: JsonObject): string | undefined {
  const fields = Object.entries(answer);
  const has = (name: RegExp, test: (value: Json) => boolean): boolean =>
    fields.some(([key, value]) => name.test(key) && value !== undefined && test(value));
  const hasOnly = (allowed: RegExp): boolean => fields.every(([name, value]) => allowed.test(name) || !isFilled(value));
  const { errors, error } = answer;
  if ('jsonrpc' in answer) return isFilled(error) ? 'a JSON-RPC error' : undefined;
  const denial = fields.find(
    ([name, value]) => SUCCESS_FLAG.test(name) && (value === false || (value === 0 && name === 'ok')),
  );
  if (denial) return `\`${denial[0]}: ${wordOf(denial[1])}\``;
  if (Array.isArray(errors) && isObject(errors[0]) && 'message' in errors[0] && hasOnly(/^(?:errors|data|extensions)$/))
    return 'GraphQL errors';
  // A record that describes a failed job also has a status and an error. Its id shows that it is data.
  const isRecord = has(/^(?:id|uuid|job|task|run)(?:_?id)?$/i, isFilled);
  if (isRecord) return undefined;
  if (has(/^(?:status|result|outcome)$/i, (word) => /^(?:error|fail(?:ure)?)$/i.test(textOf(word))))
    return 'an error status';
  if (!hasOnly(ABOUT_THE_ERROR)) return undefined;
  const isError =
    has(/^(?:is_?|has_?)?errors?$/i, isFilled) ||
    has(/^err(?:or)?_?(?:code|no)$/i, (value) => isFilled(value) && !/^(?:0+|ok|none|success)$/i.test(wordOf(value))) ||
    has(/^(?:code|status(?:_?code)?|result|outcome)$/i, (value) => /^(?:[45]\d\d|failed)$/i.test(wordOf(value)));
  return isError ? 'an error' : undefined;
}

/** Returns the kind and message of the error in a response body. `payload` is the request body. */
export function errorIn({
  body,
  payload,
}: {
  body: string;
  payload: string;
}): { kind: string; message: string } | undefined {
  if (!/^\s*[[{]/.test(body))
    return body.startsWith('<') && SOAP_FAULT.test(body.slice(0, 2000))
      ? { kind: 'a SOAP fault', message: messageOfBody(body) }
      : undefined;
  // A long response has its status before or after its data, so only its ends are tested. A batch is tested in full.
  const ends =
    body.length > 2 * END_LENGTH && !payload.startsWith('[')
      ? body.slice(0, END_LENGTH) + body.slice(-END_LENGTH)
      : body;
  if (!(ERROR_HINT.test(ends) || ERRORS_KEY.test(body))) return undefined;
  const json = parseJson(body);
  // An array counts as a list of results only if the request was a batch.
  const answers = Array.isArray(json) ? (/^\s*\[/.test(payload) ? json : []) : [json];
  const failed = answers
    .filter(isObject)
    .find((answer) => errorKindOf(answer) && !NEGOTIATION.test(JSON.stringify(answer)));
  return (
    failed && {
      kind: errorKindOf(failed) ?? '',
      message: messageOfBody(JSON.stringify({ ...failed, data: undefined })),
    }
  );
}

/** Returns the kind of error in the body of a 2xx response, such as `GraphQL errors`. */
export function errorInBodyOf({ status, request, response }: Entry): string | undefined {
  if (status < 200 || status >= 300) return undefined;
  return errorIn({ body: bodyText(response.body), payload: bodyText(request.body) })?.kind;
}
