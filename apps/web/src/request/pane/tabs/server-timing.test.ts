import { expect, test } from 'vitest';
import { serverMetrics } from './server-timing.ts';

test('metrics are read across headers, with separators inside their descriptions', () => {
  expect(serverMetrics(['db;desc="Orders, \\"new\\"; all";dur=53.2, miss', ' app ; DUR = "7", ,x;dur=soon'])).toEqual([
    { label: 'db: Orders, "new"; all', ms: 53.2 },
    { label: 'miss', ms: null },
    { label: 'app', ms: 7 },
    { label: 'x', ms: null },
  ]);
});
