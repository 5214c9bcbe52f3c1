import { expect, test } from 'vitest';
import { budgetItems, changeItems, settle, verdictOf } from './verdict.ts';

const measured = { failures: 1, count: 10, bytes: 5000, p95: null, cost: 0.5, unpricedCalls: 0 };
const outcomes = (items) => items.map(({ outcome }) => outcome);
const change = (kind, regression, more = {}) => ({ kind, regression, endpoint: 'GET a.test/a', detail: '', ...more });

test('a budget fails above its limit, and on a cost that is not known', () => {
  expect(outcomes(budgetItems({ failures: 0, count: 10, bytes: 4999, p95: 1, cost: 1 }, measured))).toEqual([
    'failed',
    'passed',
    'failed',
    'noted',
    'passed',
  ]);
  expect(outcomes(budgetItems({ cost: 1 }, { ...measured, unpricedCalls: 1 }))).toEqual(['failed']);
  expect(
    budgetItems({ filter: 'x', failures: 0, bytes: 1 }, { ...measured, count: 0, failures: 0, bytes: null }),
  ).toMatchObject([
    { outcome: 'noted', subject: 'x: failures' },
    { outcome: 'noted', subject: 'x: bytes' },
  ]);
});

test('regressions fail, unless failOn says otherwise', () => {
  const comparison = {
    changes: [change('status', true), change('status', false), change('removed', false)],
    findings: { new: [{ rule: 'r', severity: 'error', title: '', endpoint: 'e', entries: [] }] },
  };
  expect(outcomes(changeItems(comparison))).toEqual(['failed', 'noted', 'noted', 'noted']);
  expect(outcomes(changeItems(comparison, { kinds: ['removed'], severities: ['error'] }))).toEqual([
    'noted',
    'noted',
    'failed',
    'failed',
  ]);
});

test('an accepted change passes, until it gets much worse', () => {
  const slower = (level) => changeItems({ changes: [change('latency', true, { level })] });
  const accepted = [{ key: slower(900)[0].key, level: 900, by: 'ci' }];
  expect(settle(slower(1100), accepted)).toMatchObject([{ outcome: 'accepted', acceptedBy: 'ci' }]);
  expect([1100, 3000].map((level) => verdictOf(settle(slower(level), accepted)))).toEqual(['passed', 'failed']);
});
