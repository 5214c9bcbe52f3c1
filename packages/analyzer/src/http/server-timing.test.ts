import { expect, test } from 'vitest';
import { serverMetrics } from './server-timing.ts';

test('metrics are read across headers, with separators inside their descriptions', () => {
  expect(serverMetrics(['db;desc="Orders, \\"new\\"; all";dur=53.2, miss', ' app ; DUR = "7", ,x;dur=soon'])).toEqual([
    { name: 'db', description: 'Orders, "new"; all', ms: 53.2 },
    { name: 'miss', ms: null },
    { name: 'app', ms: 7 },
    { name: 'x', ms: null },
  ]);
});
