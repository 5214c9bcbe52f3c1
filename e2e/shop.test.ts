import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startTestApp, type TestApp, upload } from '../apps/api/src/testing/index.ts';
import { exportCapture, getRequest, investigateFailures, searchRequests } from '../packages/contract/src/index.ts';
import { SAMPLE_FAULTS } from './shop/faults.ts';
import { startShop } from './shop/index.ts';
import { buySomething } from './shop/journey.ts';
import { recordShop } from './shop/record.ts';

const executablePath = process.env.HARKEN_TEST_BROWSER;

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

/** Uploads the file and checks its findings. Returns the capture as it is stored. */
async function expectStory(har: string): Promise<string> {
  const { admin } = await app.project();
  const { id: capture, warnings } = await upload(admin, har);
  expect(warnings).toEqual([]);

  const failures = (await admin.call(investigateFailures, { capture })).items;
  expect(failures).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ status: 404, url: 'https://shop.test/images/jug.svg' }),
      expect.objectContaining({ status: 503, message: 'unavailable: No recommender is ready' }),
    ]),
  );
  const order = failures.find(({ url }) => url.endsWith('/v1/orders'));
  expect(order).toMatchObject({ status: 401, message: 'invalid_token: The access token has expired' });

  const { handles } = await admin.call(getRequest, { capture, index: order.index });
  const expiry = Object.values(handles).find(({ jwt }) => jwt).jwt.exp * 1000;
  const [quote] = (await admin.call(searchRequests, { capture, filter: 'method:GET shipping/quotes' })).items;
  expect(quote.status).toBe(200);
  expect(Date.parse(order.timestamp)).toBeGreaterThan(expiry);

  const { url } = await admin.call(exportCapture, { capture });
  const stored = await (await fetch(url)).text();
  const { pages, entries } = JSON.parse(stored).log;
  expect(pages.map(({ pageTimings }) => pageTimings.onLoad > 0)).toEqual([true, true]);
  expect(entries[order.index]).toMatchObject({
    _initiator: { type: 'script' },
    _priority: 'High',
    _resourceType: 'fetch',
  });
  expect(entries.flatMap((entry) => entry._webSocketMessages ?? [])).toHaveLength(4);
  return stored;
}

test('a fresh recording of the broken shop tells its story, and keeps none of its secrets', async () => {
  const shop = await startShop({ faults: SAMPLE_FAULTS });
  onTestFinished(shop.close);
  const { har, outcome } = await recordShop(shop, executablePath);
  expect(outcome).toContain('Something went wrong');

  const secrets = [...shop.secrets];
  expect(secrets.filter((secret) => har.includes(secret))).toHaveLength(4);
  const stored = await expectStory(har);
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
}, 120_000);

test('the committed sample tells the same story, and names only made-up hosts', async () => {
  const har = await readFile(new URL('../apps/web/src/pages/query/captures/sample.har', import.meta.url), 'utf8');
  await expectStory(har);
  const hosts = JSON.parse(har).log.entries.map(({ request }) => new URL(request.url).host);
  expect(new Set(hosts)).toEqual(new Set(['shop.test', 'api.shop.test', 'cdn.metrics.test', 'collect.metrics.test']));
});

test('the healthy shop takes an order, and a fault is switched on while it runs', async () => {
  const shop = await startShop({ secure: false });
  onTestFinished(shop.close);
  const browser = await chromium.launch({ executablePath, args: shop.browserArgs });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const refused: string[] = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));

  expect(await buySomething(page, shop.url)).toMatch(/^Thank you/);
  expect(refused).toEqual([]);
  expect(await page.getByText('For shopper@shop.test').count()).toBe(1);

  shop.faults.add('renamed-field');
  await page.reload();
  await page.getByText('For undefined').waitFor();
});
