import { expect, test } from 'vitest';
import { stepsOf, trendOf } from './history.ts';

const steps = (series, metric = 'p50') =>
  stepsOf(series, metric).map(({ position, lasted }) => `${position} ${lasted ? 'lasted' : 'passed'}`);

test.each([
  [[100, 110, 95, 105, 400, 410, 390, 405, 395], ['4 lasted'], 'rising'],
  [[100, 110, 95, 900, 800, 105, 100], ['3 passed'], 'steady'],
  [[100, null, 110, 95, 105, 400], ['5 lasted'], 'rising'],
  [[400, 410, 390, 100, 110, 95, 400, 410, 405], ['3 lasted', '6 lasted'], 'steady'],
  [[400, 410, 390, 100, 110, 95], ['3 lasted'], 'falling'],
  [[100, 600, 300, 800, 200, 700, 400], [], 'steady'],
  [[10, 10, 10, 40, 10], [], 'steady'],
  [[100, 110, 95, 105, 100, 110, 900, 800, 105], ['6 passed'], 'steady'],
  [[101, 901, 911, 891, 906, 901], ['1 lasted'], 'rising'],
  [[100, 101, 902, 903, 904, 905], ['2 lasted'], 'rising'],
  [[100, 101, 902, 903], ['2 lasted'], 'rising'],
  [[900, 100, 105, 95, 100], ['1 lasted'], 'falling'],
  [[100, 900, 105, 95, 100, 102], ['1 passed'], 'steady'],
  [[100, ...Array(20).fill(900)], ['1 lasted'], 'rising'],
  [[...Array(27).fill(100), 900, 900, 900], ['27 lasted'], 'rising'],
  [[100, 900], [], 'unknown'],
])('latencies %j', (series, wanted, trend) => {
  expect([steps(series), trendOf(series, 'p50')]).toEqual([wanted, trend]);
});

test('an error rate that rises from zero is a step', () => {
  expect(steps([0, 0, 0, 0.01, 0.5, 0.5], 'errorRate')).toEqual(['4 lasted']);
});
