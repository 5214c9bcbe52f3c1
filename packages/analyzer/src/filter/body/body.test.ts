import { expect, test } from 'vitest';
import { parseJsonBody } from '../../http/json-body.ts';
import { textOrRegex } from '../index.ts';
import { selectJson } from './json-path.ts';
import { excerpt, findMatches } from './matches.ts';
import { outlineJson } from './outline.ts';

const document = {
  items: [
    { id: 1, note: 'aaa' },
    { id: '2', 'odd key': null },
  ],
};

test('a large id keeps its digits, and a guard line before the JSON is skipped', () => {
  expect(parseJsonBody(')]}\'\n{"id":9007199254740993,"n":1.5,"s":"9007199254740993"}')).toEqual({
    id: '9007199254740993',
    n: 1.5,
    s: '9007199254740993',
  });
});

test('a JSONPath selects with RE2 for its patterns', () => {
  const values = (path) => [...selectJson(document, path)].map(({ value }) => value);
  expect([
    values('items[0].id'),
    values('$..id'),
    values('$.items[?match(@.note, "(a+)+")].id'),
    values('$.items[?search(@.note, "b")]'),
  ]).toEqual([[1], [1, '2'], [1], []]);
  expect(() => values('$.items[?match(@.note, "(?=a)")]')).toThrow(/not valid/);
  expect(() => values('$.items[')).toThrow(/not valid.*\$\.items\[0\]/);
});

test('an outline merges the items of a list', () => {
  expect(outlineJson(document)).toEqual({
    complete: true,
    lines: [
      '$: object',
      '$.items: array(2)',
      '$.items[*]: object ×2',
      '$.items[*].id: number|string ×2 = 1',
      '$.items[*].note: string = "aaa"',
      '$.items[*]["odd key"]: null',
    ],
  });
  expect(outlineJson(JSON.parse('['.repeat(50) + ']'.repeat(50))).complete).toBe(false);
});

test('matches ignore case and come with their surroundings', () => {
  const text = `${'x'.repeat(100)}Née (1) NÉE${'y'.repeat(100)}`;
  expect([...findMatches(text, textOrRegex('née'))]).toEqual([
    [100, 103],
    [108, 111],
  ]);
  expect([...findMatches(text, textOrRegex(String.raw`/\(\d\)/`))]).toEqual([[104, 107]]);
  expect(excerpt(text, [104, 107])).toBe(`…${text.slice(24, 187)}…`);
});
