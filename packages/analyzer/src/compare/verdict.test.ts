import { expect, test } from 'vitest';
import { applyAcceptances, budgetItems, changeItems, verdictOf } from './verdict.ts';

const measured = { failures: 1, count: 10, bytes: 5000, p95: null, cost: 0.5, unpricedCalls: 0 };
const uncompared = { base: [], head: [] };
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
    uncompared,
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
  const slower = (level) => changeItems({ uncompared, changes: [change('latency', true, { level })] });
  const accepted = [{ key: slower(900)[0].key, level: 900, by: 'ci' }];
  expect(applyAcceptances(slower(1100), accepted)).toMatchObject([{ outcome: 'accepted', acceptedBy: 'ci' }]);
  expect([1100, 3000].map((level) => verdictOf(applyAcceptances(slower(level), accepted)))).toEqual([
    'passed',
    'failed',
  ]);
});

const failOnAll = { kinds: ['status', 'count', 'added', 'header'], severities: ['error', 'warning'] };
const passes = (accepted, later) =>
  verdictOf(
    applyAcceptances(
      changeItems({ uncompared, changes: [], ...later }, failOnAll),
      changeItems({ uncompared, changes: [], ...accepted }).map((item) => ({ ...item, by: 'ci' })),
    ),
  ) === 'passed';

test.each([
  ['status', 1 / 40, [1 / 40, 1 / 30, 1 / 80], [2 / 40, 1]],
  ['status', 0.5, [0.55], [0.7]],
  ['status', 0.95, [0.97], [1]],
  ['status', 1, [0.5, 1], []],
  ['count', 10, [8, 14], [1, 40]],
  ['added', 1, [3], [50]],
  ['header', 4, [4], [5]],
])('an accepted %s of %d covers only similar values', (kind, accepted, near, far) => {
  const at = (level) => ({ changes: [change(kind, true, { level })] });
  expect([...near, ...far].filter((level) => passes(at(accepted), at(level)))).toEqual(near);
});

test('an accepted finding covers neither a more severe one nor many more requests', () => {
  const found = (severity, entryCount) => ({
    findings: { new: [{ rule: 'r', severity, title: '', endpoint: 'e', entries: [], entryCount }] },
  });
  const later = [found('warning', 12), found('warning', 100), found('error', 10)];
  expect(later.map((each) => passes(found('warning', 10), each))).toEqual([true, false, false]);
});

test.each([
  ['status', 'Newly fails: 200 ×40 before, 200 ×39, 500 now.', 1 / 40, 1],
  ['status', 'Is new, and fails: 200 ×3, net::ERR_FAILED now.', 1 / 4, 1 / 2],
  ['status', 'Newly fails: 200 before, 200 with `ok: false` ×2, 200 ×2 now.', 1 / 2, 1],
  ['added', 'Only the head calls it: 200 ×10, 404.', 11, 30],
  ['header', 'The response header `vary` is gone. So too for 4 more endpoints of this host.', 5, 6],
])('a %s that was accepted without a level gets its level from the detail %s', (kind, detail, same, worse) => {
  const items = (level) => changeItems({ uncompared, changes: [change(kind, true, { level })] }, failOnAll);
  const stored = [{ key: items(same)[0].key, level: null, detail, by: 'ci' }];
  expect([same, worse].map((level) => verdictOf(applyAcceptances(items(level), stored)))).toEqual(['passed', 'failed']);
});

test('a finding that was accepted with no severity in its key still passes at that severity', () => {
  const stored = [{ key: '["finding","e","r"]', level: null, detail: 'A new warning: Slow', by: 'ci' }];
  const verdictAt = (severity) => {
    const findings = { new: [{ rule: 'r', severity, title: '', endpoint: 'e', entries: [], entryCount: 3 }] };
    return verdictOf(applyAcceptances(changeItems({ uncompared, changes: [], findings }, failOnAll), stored));
  };
  expect(['warning', 'error'].map(verdictAt)).toEqual(['passed', 'failed']);
});
