import { expect, test } from 'vitest';
import { formatCost } from './dollars.ts';

test('a cost has two decimals, and a small cost has three significant digits', () => {
  expect([0.7, 0.0035, 0.10312, 2.876, 1234.5].map(formatCost)).toEqual([
    '$0.70',
    '$0.0035',
    '$0.103',
    '$2.88',
    '$1,234.50',
  ]);
});
