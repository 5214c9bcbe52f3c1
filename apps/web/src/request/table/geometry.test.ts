import { expect, test } from 'vitest';
import { geometryOf } from './geometry.ts';

const [ROW, BOX] = [24, 610];

test.each([1, 26, 100_000, 1_000_000, 5_000_000])('any of %i rows can be scrolled into view', (count) => {
  const { height, topOf, scrollFor } = geometryOf(count, ROW, BOX);
  const end = Math.max(0, height - BOX);
  expect(height).toBeLessThan(2 ** 24);
  for (const offset of [0, count >> 1, count - 1]) {
    for (const from of [0, end]) {
      const scrollTop = Math.min(scrollFor(offset, from), end);
      const top = topOf(offset, scrollTop) - scrollTop;
      expect(top).toBeGreaterThanOrEqual(-0.01);
      expect(top + ROW).toBeLessThanOrEqual(BOX + 0.01);
    }
  }
});

test('a row in view causes no scrolling', () => {
  expect(geometryOf(1000, ROW, BOX).scrollFor(110, 100 * ROW + 5)).toBe(100 * ROW + 5);
});
