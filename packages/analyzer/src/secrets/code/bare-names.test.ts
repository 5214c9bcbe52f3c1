import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { decodedLayersOf } from '../escapes.ts';
import { Names } from '../names.ts';
import { Searcher } from '../searcher.ts';
import { isBareName } from './bare-names.ts';

/** Loads a second copy of the search, which tries every reader on every name. */
async function loadFullSearch() {
  vi.resetModules();
  vi.doMock('./bare-names.ts', () => ({ isBareName: () => false }));
  const { Searcher: Full } = await import('../searcher.ts');
  vi.doUnmock('./bare-names.ts');
  vi.resetModules();
  return Full;
}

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

test('ruling out bare names never loses a secret in code', async () => {
  const names = new Names({ secretNames: [], exemptNames: [] });
  const searchers = [Searcher, await loadFullSearch()].map((Each) => new Each(names));
  const parts = fc.tuple(
    fc.constantFrom(...BEFORE),
    fc.constantFrom(...NAMES),
    fc.array(fc.constantFrom(...AFTER), { maxLength: 3 }),
    fc.constantFrom('', '"', "'", '`'),
  );
  let withSecret = 0;
  for (const [before, name, after, quote] of fc.sample(fc.noBias(parts), { seed: 1, numRuns: 20_000 })) {
    const text = `${before}${name}${after.join('')}${quote}Zk81hQ7xLm20PvB4sT9wYd35${quote}</a>`;
    const [found, all] = searchers.map((each) =>
      each.find(decodedLayersOf(text), { format: 'script', received: true }),
    );
    if (JSON.stringify(found) !== JSON.stringify(all)) expect(found, text).toEqual(all);
    withSecret += Number(found.length > 0);
  }
  expect(withSecret).toBeGreaterThan(500);
  expect(isBareName('f(token, 1)', 2, 7)).toBe(true);
});
