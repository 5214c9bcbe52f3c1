import { expect, test } from 'vitest';
import { entry, har, load } from '../../testing.ts';
import { criticalPath } from './critical-path.ts';

const site = 'https://shop.test';
const get = (path, at, time, type, fields = {}, more = {}) =>
  entry({ url: site + path, at, time, fields: { _resourceType: type, ...fields }, ...more });
const parser = { _initiator: { type: 'parser', url: `${site}/home` } };
const script = { _initiator: { type: 'script', stack: { callFrames: [{ url: `${site}/app.js` }] } } };

/** Returns the critical path that ends at the last entry. */
async function pathOf(...sketches) {
  const { rows, entries } = await load(har(sketches));
  const timed = rows.map(({ entry: { index, url, status, startedAt, duration }, traits: { resourceType } }) => ({
    index,
    url,
    status,
    resourceType,
    start: startedAt,
    end: startedAt + duration,
  }));
  const steps = await criticalPath(timed.at(-1), timed, async (index) => entries[index]);
  return steps.map(({ timed, link }) => `${timed.index} ${link ?? 'first'}`);
}

test('recorded links are followed, and waiting for a response is inferred', async () => {
  expect(
    await pathOf(
      get('/', 0, 50, 'document', {}, { status: 302, received: { Location: '/home#top' } }),
      get('/home', 50, 100, 'document'),
      get('/logo.png', 140, 205, 'image', parser),
      get('/app.js', 140, 200, 'script', parser),
      get('/me', 350, 300, 'fetch', script),
      get('/cart', 655, 100, 'fetch', script),
    ),
  ).toEqual(['0 first', '1 redirect', '3 initiator', '4 initiator', '5 timing']);
});

test('a request from the HTML parser is not linked to an unrelated request that just ended', async () => {
  expect(
    await pathOf(
      get('/home', 0, 100, 'document'),
      get('/me', 100, 50, 'fetch'),
      get('/hero.png', 155, 900, 'image', parser),
    ),
  ).toEqual(['0 first', '2 initiator']);
});

test('without initiators, the Referer links a request to a page that is still loading', async () => {
  const sent = { Referer: `${site}/home` };
  expect(await pathOf(get('/home', 0, 400, 'document'), get('/a.css', 100, 900, 'stylesheet', {}, { sent }))).toEqual([
    '0 first',
    '1 referer',
  ]);
});

test('a request after a pause has no predecessor', async () => {
  expect(
    await pathOf(
      get('/app.js', 0, 100, 'script'),
      get('/favicon.ico', 4900, 90, 'other'),
      get('/cart', 5000, 100, 'fetch', script),
    ),
  ).toEqual(['2 first']);
});
