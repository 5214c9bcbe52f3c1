import { expect, test } from 'vitest';
import { editsBetween, parseIndexes } from './edits.ts';

const draft = {
  method: 'POST',
  url: 'https://shop.test/a',
  headers: 'Accept: */*\ncookie: a=1\ncookie: b=2\nX-Old: 1',
  body: 'a\r\nb',
};

test('unchanged fields produce no edits, even though the text area changed their line breaks', () => {
  expect(JSON.stringify(editsBetween(draft, { ...draft, body: 'a\nb' }))).toBe('{}');
});

test('headers are set and removed by name, and a body keeps its kind of line break', () => {
  const after = {
    ...draft,
    method: 'put ',
    headers: 'accept: */*\ncookie: a=1\ncookie: b=3\n\nX-New: a:b',
    body: 'a\nc',
  };
  expect(editsBetween(draft, after)).toEqual({
    method: 'PUT',
    headers: { cookie: 'a=1; b=3', 'X-New': 'a:b' },
    removeHeaders: ['x-old'],
    body: 'a\r\nc',
  });
});

test('requests are named by numbers and ranges', () => {
  expect(parseIndexes('3, 5-7,1', 50)).toEqual([3, 5, 6, 7, 1]);
  expect(['', '7-5', 'a', '0-50'].map((text) => parseIndexes(text, 50))).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

test('several Set-Cookie headers are never joined into one', () => {
  const response = { status: '200', headers: 'Set-Cookie: a=1\nSet-Cookie: b=2', body: '' };
  expect(editsBetween(response, { ...response, status: '503' })).toEqual({ status: 503 });
  expect(() => editsBetween(response, { ...response, headers: 'Set-Cookie: a=1\nSet-Cookie: b=3' })).toThrow(
    'only one',
  );
});
