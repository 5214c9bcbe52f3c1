import { filterValue } from '@harken/analyzer/syntax';
import { entry, har } from '@harken/analyzer/testing';
import {
  findTableRow,
  getStatisticsByHost,
  getStatisticsByType,
  getTimeline,
  investigateFailures,
  KEYS_WITH_VALUES,
  listFilterValues,
  listTableRows,
  TABLE_SORTS,
} from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestApp, upload } from '../../testing/index.ts';

const START = '2026-03-02T10:00:00.000Z';
const SHOP = JSON.stringify({
  log: {
    pages: [
      { id: 'a', title: 'Home', startedDateTime: START, pageTimings: { onContentLoad: 120, onLoad: -1 } },
      { id: 'b', title: 'No time' },
    ],
    entries: [
      entry({
        url: 'https://www.shop.test/',
        type: 'text/html; charset=utf-8',
        at: 0,
        time: 40,
        received: { 'Set-Cookie': 'theme=dark; Domain=.shop.test' },
        fields: { _priority: 'VeryHigh' },
      }),
      entry({
        url: 'https://api.shop.test/graphql',
        at: 500,
        post: '{"query":"query Cart { cart { id } }"}',
        sent: { Cookie: 'theme=dark; lang=en' },
        fields: { _priority: 'Low' },
      }),
      entry({ url: 'https://api.shop.test/orders', at: 250, status: 503, time: null, body: '{"message":"Try later"}' }),
      entry({ url: 'https://api.shop.test/orders', at: 900, time: 99, fields: { _resourceType: 'odd, */type' } }),
      entry({ url: 'data:text/plain,hi', fields: { startedDateTime: null } }),
    ],
  },
});

let app;
let admin;
beforeAll(async () => {
  app = await startTestApp();
  ({ admin } = await app.project());
  await upload(admin, SHOP, { name: 'shop' });
});
afterAll(() => app.close());

const indexes = ({ items }) => items.map(({ index }) => index);

test('a page of rows starts at any offset, and tells of all the rows', async () => {
  const page = await admin.call(listTableRows, { offset: 1, limit: 2 });
  expect(page).toMatchObject({ total: 5, timeRange: { start: START, end: '2026-03-02T10:00:00.999Z' } });
  expect(page.items).toMatchObject([
    { index: 2, failed: true, message: 'Try later', captureName: 'shop', host: 'api.shop.test', duration: null },
    { index: 1, operations: ['Cart'], priority: 'Low', timings: { wait: 20, dns: null } },
  ]);
  expect(await admin.call(listTableRows, { offset: 50 })).toMatchObject({ total: 5, items: [] });
  expect(indexes(await admin.call(listTableRows, { sort: '-priority', limit: 2 }))).toEqual([0, 1]);
  expect(indexes(await admin.call(listTableRows, { sort: '-host' }))).toEqual([0, 1, 2, 3, 4]);
  expect(indexes(await admin.call(listTableRows, { sort: 'url', filter: 'scheme:https' }))).toEqual([0, 1, 2, 3]);
});

test.each(TABLE_SORTS)('sorted by %s, each request is found where it is listed', async (sort) => {
  const filter = '-path:graphql';
  const listed = indexes(await admin.call(listTableRows, { sort, filter }));
  const found = await Promise.all([0, 1, 2, 3, 4].map((index) => admin.call(findTableRow, { sort, filter, index })));
  expect(found.map(({ offset }) => offset ?? -1)).toEqual([0, 1, 2, 3, 4].map((index) => listed.indexOf(index)));
});

test("an upload does not shift the later pages of a project's rows", async () => {
  const { admin: owner } = await app.project();
  await upload(owner, SHOP);
  const { asOf } = await owner.call(listTableRows, { capture: '*', limit: 1 });
  await upload(owner, SHOP);
  expect((await owner.call(listTableRows, { capture: '*', asOf })).total).toBe(5);
  expect((await owner.call(listTableRows, { capture: '*' })).total).toBe(10);
});

test("the timeline counts matching requests along the whole capture's time", async () => {
  const { steps, timeRange, pages, notes } = await admin.call(getTimeline, { filter: '-domain:www.*' });
  expect(timeRange).toEqual({ start: START, end: '2026-03-02T10:00:01.000Z' });
  expect(steps.flatMap((step, at) => (step.count ? [[at, step.count, step.failed]] : []))).toEqual([
    [50, 1, 1],
    [100, 1, 0],
    [180, 1, 0],
  ]);
  expect(pages).toEqual([{ title: 'Home', start: START, contentLoad: 120, load: null }]);
  expect(notes).toEqual([expect.stringContaining('leaves out 1 of the requests')]);
});

test.each([[[]], [[entry({ time: 0 })]]])('a capture of no length has a timeline', async (entries) => {
  const { admin: owner } = await app.project();
  await upload(owner, har(entries));
  const { steps } = await owner.call(getTimeline, {});
  expect(steps.reduce((sum, { count }) => sum + count, 0)).toBe(entries.length);
});

test.each(KEYS_WITH_VALUES.filter((key) => key !== 'resource-type'))(
  'each value offered for %s matches',
  async (key) => {
    const { items } = await admin.call(listFilterValues, { key });
    expect(items).not.toEqual([]);
    for (const { value, count = 1 } of items) {
      const { total } = await admin.call(listTableRows, { filter: `${key}:${filterValue(value)}` });
      expect(total, value).toBeGreaterThanOrEqual(count);
    }
  },
);

test('values come commonest first, and can be narrowed', async () => {
  expect((await admin.call(listFilterValues, { key: 'domain' })).items).toEqual([
    { value: 'api.shop.test', count: 3 },
    { value: 'www.shop.test', count: 1 },
  ]);
  expect(await admin.call(listFilterValues, { key: 'cookie-name', containing: 'AN' })).toEqual({
    total: 1,
    items: [{ value: 'lang' }],
  });
});

test.each([getStatisticsByHost, getStatisticsByType])(
  "in $name, each group's filter finds its requests",
  async (operation) => {
    const { groups, totalRequests } = await admin.call(operation, {});
    expect([totalRequests, groups.length, groups[0].count, groups[0].failed]).toEqual([5, 3, 3, 1]);
    for (const { filter, count } of groups)
      expect((await admin.call(listTableRows, { filter })).total, filter).toBe(count);
  },
);

test("each cause's filter lists its own failures", async () => {
  const { admin: owner } = await app.project();
  const bodies = [
    '{"message":"No order 1"}',
    '{"message":"No order 22"}',
    'Disk "a, b" full',
    '',
    '{"echo":1}',
    '{"echo":[2]}',
  ];
  await upload(
    owner,
    har([...bodies.map((body) => entry({ status: 500, body })), entry({ status: 500, fields: { _error: 'reset' } })]),
  );
  const { causes } = await owner.call(investigateFailures, {});
  expect(causes).toHaveLength(5);
  for (const { filter, entries } of causes)
    expect(indexes(await owner.call(listTableRows, { filter })), filter).toEqual(entries);
});

test('a request with a wild clock is left off the timeline', async () => {
  const { admin: owner } = await app.project();
  await upload(
    owner,
    har([
      entry({ fields: { startedDateTime: '1999-01-01T00:00:00Z' } }),
      ...Array.from({ length: 20 }, (_, at) => entry({ at, time: 0 })),
    ]),
  );
  expect(await owner.call(getTimeline, {})).toMatchObject({
    timeRange: { start: START, end: '2026-03-02T10:00:00.020Z' },
    notes: [expect.stringContaining('leaves out 1 of')],
  });
});
