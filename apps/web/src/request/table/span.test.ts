import { expect, test } from 'vitest';
import { spanAround } from './span.ts';

const HOUR = { start: Date.UTC(2026, 2, 2), length: 3_600_000 };
const row = (at, duration) => ({ timestamp: new Date(HOUR.start + at).toISOString(), duration });
const burst = (from) => Array.from({ length: 30 }, (_, n) => row(600_064 + (from + n) * 20, 100));

test('the waterfall zooms to the visible rows, and keeps its scale when scrolling by one row', () => {
  expect(spanAround(burst(0), HOUR)).toEqual({ start: HOUR.start + 600_064, length: 768 });
  expect(spanAround(burst(1), HOUR)).toEqual(spanAround(burst(0), HOUR));
});

test('one long-lived request does not squeeze the others', () => {
  expect(spanAround([...burst(0), row(600_100, 2_000_000)], HOUR).length).toBeLessThan(15_000);
  expect(spanAround([row(0, 3_600_000)], HOUR)).toEqual(HOUR);
});

test('rows without timestamps use the full time range', () => {
  expect(spanAround([{ timestamp: null, duration: 5 }], HOUR)).toEqual(HOUR);
});

test('a request with a wrong timestamp does not squeeze the others', () => {
  const years = { start: HOUR.start - 1e12, length: 1e12 + HOUR.length };
  expect(spanAround([row(-1e12, 5), ...burst(0)], years).length).toBeLessThan(1000);
});
