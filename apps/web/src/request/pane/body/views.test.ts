import { describe, expect, test } from 'vitest';
import { findSpans, MAX_FOUND } from '../text/find.ts';
import { decode } from './decode.ts';
import { graphqlText } from './graphql.ts';
import { formatQuery } from './graphql-format.ts';
import { parseBody } from './views.ts';

function read(body: string | Buffer, mimeType = 'application/json') {
  const isBinary = typeof body !== 'string';
  return parseBody(decode({ bytes: new Uint8Array(Buffer.from(body)), isBinary }), { mimeType, isBinary });
}
const fieldsOf = (body: string | Buffer, type: string) => read(body, type).fields?.rows.map(({ field }) => field);

test.each([
  ['{"a":1}', 'text/plain', 'tree raw'],
  ['{"a":1}', 'application/x-www-form-urlencoded', 'tree raw'],
  ['{"a":', 'application/json', 'code raw'],
  ['{"query":"red {big} shoes"}', 'application/json', 'tree raw'],
  ['[]', 'application/json', 'tree raw'],
  ['<svg/>', 'image/svg+xml', 'image code raw'],
  ['hello', 'image/png', 'raw'],
  ['<p>hello', 'text/html', 'code readable raw'],
  ['<!DOCTYPE html><p>hello', 'application/json', 'code readable raw'],
  ['no parts', 'multipart/form-data', 'raw'],
  [Buffer.from([0, 255]), 'IMAGE/PNG', 'image hex'],
  [Buffer.from([0, 255]), 'text/html', 'hex'],
])('%s as %s has the views %s', (body, type, views) => expect(read(body, type).views.join(' ')).toBe(views));

test('URL-encoded and multipart forms are read as fields', () => {
  const multipart = '--b\r\nContent-Disposition: form-data; name="a"\r\n\r\n1 2\r\n--b--';
  const expected = [{ name: 'a', value: '1 2' }];
  expect(fieldsOf('a=1+2', 'application/x-www-form-urlencoded; charset=UTF-8')).toEqual(expected);
  expect(fieldsOf(multipart, 'multipart/form-data')).toEqual(expected);
  expect(fieldsOf(Buffer.from(multipart), 'multipart/form-data; boundary=b')).toEqual(expected);
});

describe('GraphQL', () => {
  const shown = (body: string) => graphqlText(read(body).calls, formatQuery);

  test('a query is laid out, and its variables keep their digits', () => {
    expect(shown('{"query":"query Cart($id:ID){cart(id:$id){total}}","variables":{"id":9007199254740993}}')).toBe(
      'query Cart($id: ID) {\n  cart(id: $id) {\n    total\n  }\n}\n\n# variables\n{\n  "id": 9007199254740993\n}',
    );
  });

  test('a batch may hold a broken query and a persisted one', () => {
    const text = shown('[{"query":"{ cart {"},{"extensions":{"persistedQuery":{"version":1}}}]');
    expect(text).toContain('# Call 1 of 2\n\n{ cart {\n\n# Call 2 of 2\n\n# A persisted query');
  });
});

test('text is found in any case and where JSON escapes it, never as a regex, and a bounded number of times', () => {
  expect(findSpans('ZOË "zo\\u00eb"', 'Zoë')).toEqual([
    [0, 3],
    [5, 13],
  ]);
  expect(findSpans('abc a.c', 'a.c')).toEqual([[4, 7]]);
  expect(findSpans('a'.repeat(MAX_FOUND * 2), 'a')).toHaveLength(MAX_FOUND);
});
