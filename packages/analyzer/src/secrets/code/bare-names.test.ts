import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { decodedLayersOf } from '../escapes.ts';
import { Names } from '../names.ts';
import { Searcher } from '../searcher.ts';
import { isBareName } from './bare-names.ts';

vi.mock('./bare-names.ts', { spy: true });

const BEFORE = [
  '',
  ' ',
  '"',
  '?',
  '&',
  ';',
  '(',
  'a.',
  'a[',
  '?user[',
  '<',
  '<ns:',
  '<td>',
  '<input name=',
  '<input name="',
  '<meta property="og:',
  'form-data; name="a b ',
  '{name:"',
  '["',
  '\n',
];
const NAMES = ['password', 'Password', 'apiKey', 'api_keys', 'setAccessToken', 'cookie'];
const AFTER = [
  '',
  ']',
  '"',
  ' ',
  ')',
  ':',
  '=',
  ' = ',
  ': string = ',
  ':=',
  '=>',
  '(',
  ',',
  '>',
  '</td><td>',
  ' value=',
  '\r\n\r\n',
  '[',
  '{',
  'b',
  ',value:',
];

test('ruling out bare names never loses a secret in code', () => {
  const searcher = new Searcher(new Names({ secretNames: [], exemptNames: [] }));
  const find = (text: string) => searcher.find(decodedLayersOf(text), { format: 'script', received: true });
  const parts = fc.tuple(
    fc.constantFrom(...BEFORE),
    fc.constantFrom(...NAMES),
    fc.array(fc.constantFrom(...AFTER), { maxLength: 3 }),
    fc.constantFrom('', '"', "'", '`'),
  );
  let withSecret = 0;
  for (const [before, name, after, quote] of fc.sample(fc.noBias(parts), { seed: 1, numRuns: 20_000 })) {
    const text = `${before}${name}${after.join('')}${quote}Zk81hQ7xLm20PvB4sT9wYd35${quote}</a>`;
    vi.mocked(isBareName).mockReset();
    const found = find(text);
    vi.mocked(isBareName).mockReturnValue(false);
    if (JSON.stringify(find(text)) !== JSON.stringify(found)) expect(found, text).toEqual(find(text));
    withSecret += Number(found.length > 0);
  }
  expect(withSecret).toBeGreaterThan(500);
  vi.mocked(isBareName).mockReset();
  expect(isBareName('f(token, 1)', 2, 7)).toBe(true);
});
