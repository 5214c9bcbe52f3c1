import { FILTER_KEYS } from '@harken/analyzer';
import { entry, har } from '@harken/analyzer/testing';
import {
  deleteSavedFilter,
  downloadCapture,
  findTableRow,
  getNoiseFilters,
  getTimeline,
  listSavedFilters,
  listTableRows,
  saveFilter,
  setNoiseFilters,
} from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const NOISY = har([
  entry({ url: 'https://www.google-analytics.com/collect', status: 403 }),
  entry({ url: 'https://api.shop.test/me', status: 401, at: 1 }),
  entry({ url: 'https://api.shop.test/me', method: 'OPTIONS', status: 204, at: 2 }),
  entry({ url: 'https://notmixpanel.com/', time: null, at: 3 }),
]);

let app;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

async function noisyProject() {
  const project = await app.project();
  await upload(project.admin, NOISY);
  const mcp = await (await project.admin.token(project, ['read', 'manage'])).mcp();
  return { project, admin: project.admin, mcp };
}

test('no noise filter is on at first, and every suggestion can be adopted', async () => {
  const { mcp } = await noisyProject();
  const { filters, suggestions } = await ask(mcp, 'set_noise_filters');
  expect(filters).toEqual([]);
  expect(await ask(mcp, 'search_requests')).not.toHaveProperty('noise');
  expect(await ask(mcp, 'set_noise_filters', { filters: suggestions })).toMatchObject({
    filters: suggestions,
    suggestions: [],
  });
  expect(await ask(mcp, 'search_requests')).toMatchObject({
    total: 2,
    items: [{ index: 1 }, { index: 3 }],
    noise: {
      hidden: 2,
      filters: [
        { name: 'Analytics', hidden: 1 },
        { name: 'Preflights', hidden: 1 },
      ],
    },
  });
  await ask(mcp, 'set_noise_filters', { filters: [] });
  expect((await ask(mcp, 'search_requests')).total).toBe(4);
});

test('noise filters thin every list of requests and say so, and nothing else', async () => {
  const { admin, mcp } = await noisyProject();
  const whole = () =>
    Promise.all([
      ask(mcp, 'get_capture_summary'),
      ask(mcp, 'get_statistics_by_status'),
      ask(mcp, 'get_request', { index: 0 }),
      ask(mcp, 'investigate_failures').then(({ causes }) => causes),
      admin.send(downloadCapture, {}).then((response) => response.text()),
    ]);
  const before = await whole();
  const filters = [
    { name: 'Trackers', filter: 'analytics OR duration:>1s' },
    { name: 'Off', filter: 'shop', enabled: false },
  ];
  await ask(mcp, 'set_noise_filters', { filters });
  const noise = { hidden: 1, filters: [{ name: 'Trackers', hidden: 1 }] };

  for (const [tool, args, total] of [
    ['search_requests', {}, 4],
    ['search_requests', { capture: '*' }, 4],
    ['investigate_failures', {}, 2],
    ['find_authorization_failures', {}, 2],
  ]) {
    const thinned = await ask(mcp, tool, args);
    expect(thinned).toMatchObject({ total: total - 1, noise, nextCursor: null });
    expect(thinned.items.map(({ index }) => index)).not.toContain(0);
    expect(thinned.notes[0]).toMatch(/hid 1 matching row\. Pass includeNoise/);
    expect((await ask(mcp, tool, { ...args, includeNoise: true })).items).toHaveLength(total);
  }
  expect(await admin.call(listTableRows, {})).toMatchObject({ total: 3, noise });
  expect(await admin.call(getTimeline, {})).toMatchObject({ noise });
  expect((await admin.call(findTableRow, { index: 0 })).offset).toBeNull();
  expect((await admin.call(findTableRow, { index: 0, includeNoise: true })).offset).toBe(0);
  expect((await ask(mcp, 'search_requests', { filter: 'shop' })).noise).toEqual({ hidden: 0, filters: [] });
  expect(await whole()).toEqual(before);
  expect((await ask((await noisyProject()).mcp, 'search_requests')).total).toBe(4);
});

test.each([
  [[{ name: 'Typo', filter: 'staus:200' }], /"Typo": Bad filter at position 1.*status:/],
  [[{ name: 'Everything', filter: ' ' }], /filter/],
  [
    [
      { name: 'a', filter: 'x' },
      { name: 'A', filter: 'y' },
    ],
    /Two noise filters are named "A"/,
  ],
  [['a', 'b', 'c', 'd'].map((name) => ({ name, filter: 'x'.repeat(1900) })), /over 6000 bytes/],
])('a bad list of noise filters is refused, and the old one stays', async (filters, message) => {
  const { admin } = await app.project();
  const kept = await admin.call(setNoiseFilters, { filters: [{ name: 'Kept', filter: 'ping' }] });
  await expect(admin.call(setNoiseFilters, { filters })).rejects.toThrow(message);
  expect(await admin.call(getNoiseFilters, {})).toEqual(kept);
});

test('two lists saved at once leave one of them whole', async () => {
  const { admin } = await app.project();
  const lists = ['a', 'b', 'c'].map((filter) => ['One', 'Two'].map((name) => ({ name, filter, enabled: true })));
  await Promise.all(lists.map((filters) => admin.call(setNoiseFilters, { filters })));
  expect(lists).toContainEqual((await admin.call(getNoiseFilters, {})).filters);
});

test('a saved filter is shared with the project, and is for its author or an admin to delete', async () => {
  const project = await app.project();
  const [author, other, viewer] = [
    await project.add('member'),
    await project.add('member'),
    await project.add('viewer'),
  ];
  await author.call(saveFilter, { name: 'Slow', filter: 'duration:>5s' });
  const slow = await author.call(saveFilter, { name: 'slow', filter: 'duration:>1s' });
  const broken = await author.call(saveFilter, { name: 'Broken', filter: 'is:failed' });
  expect((await viewer.call(listSavedFilters, {})).items).toEqual([broken, slow]);

  await expect(other.call(saveFilter, { name: 'SLOW', filter: 'x' })).rejects.toThrow(
    /Someone else saved a filter named/,
  );
  await expect(other.call(saveFilter, { name: 'Typo', filter: 'is:faild' })).rejects.toThrow(/Did you mean/);
  await expect(other.call(deleteSavedFilter, { id: slow.id })).rejects.toThrow(/Someone else/);
  await author.call(deleteSavedFilter, { id: slow.id });
  await project.admin.call(deleteSavedFilter, { id: broken.id });
  expect((await viewer.call(listSavedFilters, {})).items).toEqual([]);
});

test('a secret in a kept filter becomes its handle, and an ordinary filter stays as it is', async () => {
  const secret = 'q7Zp2mXv9LcR4tWk8NsB3d';
  const { admin } = await app.project();
  await upload(admin, har([entry({ sent: { Cookie: `sid=${secret}` } })]));
  const pasted = { name: `uses ${secret}`, filter: `-(body:"${secret}" OR header:x-api-key=Zk81mQp0Lw93Tt5v)` };
  const kept = JSON.stringify([
    await admin.call(saveFilter, pasted),
    await admin.call(setNoiseFilters, { filters: [pasted] }),
  ]);
  expect(kept).not.toMatch(/q7Zp2mXv|Zk81mQp0/);

  const examples = FILTER_KEYS.map(({ name, example }) => `${name}:${example}`).join(' ');
  const filter = `${examples} cookie-name:session set-cookie-name:token header:authorization=Bearer body:"token expired" path:/token method:POST`;
  expect((await admin.call(saveFilter, { name: 'Sign-in: token refresh', filter })).filter).toBe(filter);
});
