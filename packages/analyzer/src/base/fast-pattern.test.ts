import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHAPE_STARTS } from '../secrets/find/by-shape.ts';
import { Names } from '../secrets/names.ts';
import { personalNames } from '../secrets/personal/fields.ts';
import { type Candidates, FastPattern, Screen } from './fast-pattern.ts';

const names = new Names({ secretNames: ['Schlüssel', 'x'], exemptNames: [], redactPersonalData: true });
const OWN = new FastPattern(String.raw`(a|bc)?[^a]{0,2}\1d|\bq(?:rs)+t*|[\d.-]{5}|é[\w]`, 'i');
const PATTERNS = [names.stems, personalNames(names).stems, ...SHAPE_STARTS, OWN];
const PIECES =
  `PassWord pw Key SCHLÜSSEL пароль ПАРОЛЬ 密码 ping pin x eyJ ghp_ sk_live_ AKIA :// $2b$ {SSHA md5a 4111 1111
  -----BEGIN /password-reset tax_id social-sec 姓 Tél bc a d qrsrs 1.2-3 Éa ( " \u0170w`.split(/\s+/);

function matchesOf(pattern: FastPattern, text: string, candidates?: Candidates) {
  const found: number[][] = [];
  pattern.forEach(text, candidates, (index, end) => {
    found.push([index, end]);
    return index + 1;
  });
  return found;
}

test('a screened search finds exactly what the regex finds, also across blocks and at the end of the text', () => {
  const screen = new Screen(...PATTERNS);
  const pieces = fc.array(fc.oneof(fc.constantFrom(' ', ...PIECES), fc.string({ maxLength: 2 })), { maxLength: 30 });
  let total = 0;
  fc.assert(
    fc.property(pieces, fc.oneof(fc.constant(24), fc.integer({ min: 32_720, max: 32_770 })), (all, indent) => {
      const text = ';'.repeat(indent) + all.join('');
      const candidates = screen.scan(text, [{ start: 0, end: text.length }]);
      expect(candidates).toBeDefined();
      for (const pattern of PATTERNS) {
        const found = matchesOf(pattern, text, candidates);
        expect(found).toEqual(matchesOf(pattern, text));
        total += found.length;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(total).toBeGreaterThan(500);
});

test('finds only the matches that begin inside the spans', () => {
  const pattern = new FastPattern('token');
  const text = 'token '.repeat(10);
  const candidates = new Screen(pattern).scan(text, [{ start: 5, end: 13 }]);
  expect(matchesOf(pattern, text, candidates)).toEqual([
    [6, 11],
    [12, 17],
  ]);
});

test('gives up on a text in which every position is a candidate, instead of filling the memory', () => {
  const text = '7'.repeat(1_100_000);
  expect(new Screen(new FastPattern('\\d{17}')).scan(text, [{ start: 0, end: text.length }])).toBeUndefined();
});
