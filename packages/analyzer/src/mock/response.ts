import { type Json, objectOf } from '../base/json.ts';
import { typedBody } from './body.ts';
import { BODY_FIELDS, type Expectation, millisecondsOf, pairsIn } from './expectation.ts';
import type { Miss } from './matcher.ts';
import { fieldsIn, MockError, unsupported } from './mock-error.ts';
import type { Pair } from './pairs.ts';

export interface Answer {
  readonly status: number;
  readonly reason?: string;
  readonly headers: readonly Pair[];
  readonly body: Uint8Array;
  /** The `Content-Length` that the expectation declares. It is used only for a response to HEAD, which has no body. */
  readonly declaredLength?: string;
  readonly delay: number;
  /** If true, the mock closes the connection instead of responding. */
  readonly isDropped?: boolean;
}

export const MAX_DELAY_MS = 120_000;
const FIELD = 'httpResponse';
const TYPES: ReadonlyMap<Json | undefined, string | undefined> = new Map([
  ['STRING', undefined],
  ['BINARY', undefined],
  ['JSON', 'application/json; charset=utf-8'],
  ['XML', 'application/xml; charset=utf-8'],
]);

export const HEADER_NAME: RegExp = /^[\w!#$%&'*+.^`|~-]+$/;
export const HEADER_VALUE: RegExp = /^[\t -~\u0080-\u00ff]*$/;

function headersIn(written: Json | undefined, field: string): Pair[] {
  return pairsIn(written, field).flatMap(([name, values]) =>
    values.map((value): Pair => {
      if (typeof name !== 'string' || !HEADER_NAME.test(name)) throw new MockError(field, 'has an invalid header name');
      if (typeof value !== 'string' || !HEADER_VALUE.test(value))
        throw new MockError(`${field}.${name}`, 'must be one line of Latin-1 text');
      return [name, value];
    }),
  );
}

function delayIn(delay: Json | undefined, field: string): number {
  const milliseconds = millisecondsOf(delay, `${field}.delay`) ?? 0;
  if (milliseconds > MAX_DELAY_MS)
    throw new MockError(`${field}.delay`, `must be at most ${MAX_DELAY_MS / 1000} seconds`);
  return milliseconds;
}

function bodyIn(given: Json): { bytes: Buffer; contentType?: Json } {
  const body = typedBody(given);
  if (!TYPES.has(body.type)) throw unsupported(`${FIELD}.body.type`, `is ${JSON.stringify(body.type)}, which is`);
  const name = BODY_FIELDS.get(body.type) ?? '';
  const { [name]: content = '', contentType = TYPES.get(body.type) } = fieldsIn(body, `${FIELD}.body`, [
    'type',
    name,
    'contentType',
  ]);
  return {
    bytes: Buffer.from(
      typeof content === 'string' ? content : JSON.stringify(content),
      body.type === 'BINARY' ? 'base64' : 'utf8',
    ),
    contentType,
  };
}

/** Builds the response for an expectation. Throws a `MockError` if it cannot be served. */
export function answerOf({ httpResponse, httpError }: Pick<Expectation, 'httpResponse' | 'httpError'>): Answer {
  if (httpError) {
    const { dropConnection, delay } = fieldsIn(httpError, 'httpError', ['dropConnection', 'delay']);
    if (dropConnection !== true) throw new MockError('httpError.dropConnection', 'must be true');
    return { status: 0, headers: [], body: Buffer.alloc(0), delay: delayIn(delay, 'httpError'), isDropped: true };
  }
  const known = ['statusCode', 'reasonPhrase', 'headers', 'cookies', 'body', 'delay'];
  const {
    statusCode: status = 200,
    reasonPhrase: reason,
    headers: written,
    cookies,
    body = '',
    delay,
  } = fieldsIn(objectOf(httpResponse), FIELD, known);
  if (typeof status !== 'number' || !Number.isInteger(status) || status < 200 || status > 999)
    throw new MockError(`${FIELD}.statusCode`, 'must be a number from 200 to 999');
  if (reason !== undefined && (typeof reason !== 'string' || !HEADER_VALUE.test(reason)))
    throw new MockError(`${FIELD}.reasonPhrase`, 'must be one line of text');
  const { bytes, contentType } = bodyIn(body);
  // The declared length and transfer headers are removed below, because they must describe what is really sent.
  const given = headersIn(written, `${FIELD}.headers`);
  const declaredLength = given.find(([name, value]) => /^content-length$/i.test(name) && /^\d+$/.test(value))?.[1];
  const headers = given.filter(([name]) => !/^(?:content-length|transfer-encoding|connection|trailer)$/i.test(name));
  if (contentType && !headers.some(([name]) => name.toLowerCase() === 'content-type'))
    headers.push(...headersIn({ 'content-type': contentType }, `${FIELD}.body`));
  for (const [name, value] of headersIn(cookies, `${FIELD}.cookies`)) headers.push(['set-cookie', `${name}=${value}`]);
  return { status, reason, headers, body: bytes, declaredLength, delay: delayIn(delay, FIELD) };
}

/**
 * Returns an empty 404, as MockServer does. Harken adds a header that names the field that did not match. It gives no
 * values, because anyone can call a mock.
 */
export function noMatch(miss: Pick<Miss, 'field'> | undefined): Answer {
  const why = miss
    ? `no expectation matched; the nearest differs in ${miss.field.replace(/[^ -~]/g, '?')}`
    : 'there is no expectation';
  return { status: 404, headers: [['x-harken-mock', why]], body: Buffer.alloc(0), delay: 0 };
}
