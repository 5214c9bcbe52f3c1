import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { entry, har } from '../packages/analyzer/src/testing.ts';
import { button, expectAccessible, expectText, field, link, signIn, tab, visit } from './browser.ts';
import { CHECKOUT, SECRETS, secretsIn } from './checkout.ts';
import { expectRequests, filterBox, grid, openCapture, pane } from './requests.ts';
import { upload, useStage } from './stage.ts';

const stage = useStage();
const card = (page, name) => page.getByRole('region', { name, exact: true });

test('a capture opens on its overview, and a click on any part of it filters the requests', async () => {
  const { page, answers } = await openCapture(stage(), CHECKOUT);
  await expectText(page.getByRole('list', { name: 'Totals' }), '5 requests2 failed');
  // Both failures have a finding, so no other card repeats them until the user asks.
  await expectText(card(page, 'Failures'), 'Hidden: 2 failed requests like those in the findings.');
  expect(await card(page, 'Failures').getByRole('link').or(card(page, 'Refused credentials')).count()).toBe(0);
  await button(page, 'Show all failures and refused credentials').click();
  await expectText(card(page, 'Refused credentials'), 'expired 5 min before this request');
  await expectText(card(page, 'Slowest').getByRole('link').first(), '1.5 s200GET api.shop.test/cart');
  await expectText(card(page, 'By type'), 'websocket');
  await expectAccessible(page);

  for (const [part, name, urls] of [
    [page.getByRole('list', { name: 'Totals' }), /failed/, ['api.shop.test/orders', 'pay.shop.test/charges']],
    [card(page, 'Failures'), /card declined/, ['pay.shop.test/charges']],
    [card(page, 'Refused credentials'), /orders/, ['api.shop.test/orders']],
    [card(page, 'By status'), /^502/, ['pay.shop.test/charges']],
    [card(page, 'By duration'), /^1 s to 5 s/, ['api.shop.test/cart']],
    [card(page, 'By host'), /^pay/, ['pay.shop.test/charges']],
    [card(page, 'By type'), /^websocket/, ['wss://api.shop.test/live']],
  ]) {
    await part.getByRole('link', { name }).click();
    await expectRequests(page, urls);
    await page.goBack();
  }
  await card(page, 'By size').getByRole('link').first().click();
  await expect.poll(() => filterBox(page).inputValue()).toBe('size:<1KiB');
  expect(secretsIn(await answers())).toEqual([]);
});

test('the slowest and the largest open among their like, and the overview follows a filter', async () => {
  const entries = Array.from({ length: 8 }, (_, at) =>
    entry({ url: `https://a.test/${at}`, at, time: 100 + at + 0.96, body: 'x'.repeat(9 - at) }),
  );
  const { page } = await openCapture(stage(), har(entries));
  await card(page, 'Slowest').getByRole('link').nth(1).click();
  await pane(page, 6).waitFor();
  await expectRequests(
    page,
    [7, 6, 5, 4, 3].map((at) => `a.test/${at}`),
  );
  await link(page, 'Overview').click();
  await expectText(page.getByRole('list', { name: 'Totals' }), '5 matching requests');
  await card(page, 'Largest').getByRole('link').first().click();
  await pane(page, 3).waitFor();
});

test('the filter, the sort, the request and its tab survive signing in', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  const url = `${await upload(project, CHECKOUT)}/requests/2?filter=status%3A%3E%3D400&sort=-status&tab=timing`;
  const { page } = await visit(browser, url, { refusals: [401] });
  await signIn(page, project.admin);
  await expectRequests(page, ['pay.shop.test/charges', 'api.shop.test/orders']);
  await expectText(grid(page).getByRole('row', { selected: true }), 'orders');
  expect(await tab(page, 'Timing').getAttribute('aria-selected')).toBe('true');
  expect([page.url(), await filterBox(page).inputValue()]).toEqual([url, 'status:>=400']);
});

test('a shared link is usable on a phone', async () => {
  const { page } = await openCapture(stage(), CHECKOUT, '/requests/3');
  await page.setViewportSize({ width: 390, height: 800 });
  const overflow = () =>
    page.evaluate(() =>
      Math.max(
        ...['html', 'main', '.grid-box', '.scroll']
          .flatMap((selector) => [...document.querySelectorAll(selector)])
          .map((box) => box.scrollWidth - box.clientWidth),
      ),
    );
  await expect.poll(async () => (await pane(page, 3).boundingBox()).width).toBe(390);
  await expectAccessible(page);
  await button(page, 'Close the request').click();
  await grid(page).getByRole('link', { name: '/orders' }).waitFor();
  await expect.poll(overflow).toBe(0);
  await expectAccessible(page);
  await link(page, 'Overview').click();
  await expectText(card(page, 'By host'), 'pay.shop.test');
  expect(await overflow()).toBe(0);
  await link(card(page, 'Findings').getByRole('group').filter({ hasText: 'had expired' }), 'Show the request').click();
  await pane(page, 2).waitFor();
});

test.each([
  ['HAR', 'None', /\.har$/],
  ['CSV', 'None', /\.csv$/],
  ['JSON Lines', 'gzip', /\.jsonl\.gz$/],
])('an export as %s holds what the filters match, and no secret', async (format, compression, filename) => {
  const { page } = await openCapture(stage(), CHECKOUT, '?filter=shop.test&only=failed');
  await button(page, 'Export').click();
  await field(page, 'Format').selectOption(format);
  await field(page, 'Compression').selectOption(compression);
  await page.getByLabel('Include bodies').uncheck();
  await link(page, 'Download 2 requests').waitFor();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download 2 requests').click()]);
  const bytes = await buffer(await download.createReadStream());
  const text = (compression === 'gzip' ? gunzipSync(bytes) : bytes).toString();
  expect(download.suggestedFilename()).toMatch(filename);
  expect(text).toContain('/charges');
  expect(text).not.toMatch(/\/cart|card declined/);
  expect(secretsIn(text)).toEqual([]);
});

test('an empty capture and a missing one say so', async () => {
  const { page, url } = await openCapture(stage(), har([]), '', [404]);
  await expectText(page.getByRole('main'), 'This capture has no requests');
  await link(page, 'Requests 0').click();
  await expectText(page.getByRole('status'), '0 requests');
  await page.goto(url.replace(/.{12}$/, '0'.repeat(12)));
  await expectText(page.getByRole('alert'), 'It may have been deleted');
});

test('markup in a capture stays text in its overview, table and completions, under a strict policy', async () => {
  const { app, browser } = stage();
  const markup = '<img src=x onerror=alert(1)><script>alert(2)</script>';
  const hostile = [
    entry({
      url: `javascript:alert(3)//${markup}`,
      method: markup,
      status: 500,
      body: JSON.stringify({ message: markup }),
      fields: { _resourceType: markup },
    }),
    entry({
      url: 'https://tracker.test/pixel.gif',
      status: 401,
      type: 'image/gif',
      received: { 'WWW-Authenticate': markup },
    }),
    entry({ url: 'https://api.shop.test/orders', status: 500, body: JSON.stringify({ message: markup }) }),
  ];
  const project = await app.project();
  const url = await upload(project, har(hostile), { name: markup, branch: markup, labels: ['<img src=x>'] });
  const { page } = await visit(browser, `${url}?failures=all`, { cookie: project.admin.cookie });
  const expectInert = async () =>
    expect(await page.locator('main :is(img, script, iframe, a:not([href^="/"]))').count()).toBe(0);

  for (const name of ['Findings', 'Failures', 'Refused credentials', 'Slowest', 'By type'])
    await expectText(card(page, name), markup);
  await expectText(page.getByRole('heading', { level: 1 }), markup);
  await expectInert();
  await card(page, 'By type').getByRole('link', { name: markup }).click();
  await expectRequests(page, [`javascript:alert(3)//${markup}`]);
  await filterBox(page).fill('method:');
  await expectText(page.getByRole('listbox', { name: 'Suggestions' }), markup);
  await expectInert();

  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toMatch(/default-src 'none'.*script-src 'self';.*style-src 'self';/);
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test('a handle on the overview lists its places, and a long or reversed URL stays in its card as it is written', async () => {
  const url = `https://api.shop.test/\u202egnp.exe?${'x'.repeat(300)}`;
  const { page } = await openCapture(
    stage(),
    har([entry({ url, status: 401, sent: { Authorization: `Bearer ${SECRETS.jwt}` } })]),
    '?failures=all',
  );
  await expectText(card(page, 'Refused credentials').getByRole('link'), '/<U+202E>gnp.exe');
  await expect.poll(() => page.locator('.scroll').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await card(page, 'Refused credentials').getByRole('button', { name: /jwt/ }).click();
  await page.getByRole('list', { name: 'Places' }).getByRole('link').click();
  await tab(page, 'Response').waitFor();
});

test('Ctrl+F goes to Find in an open body', async () => {
  const { page } = await openCapture(stage(), CHECKOUT, '/requests/1?tab=response');
  await page.getByRole('tree').waitFor();
  await page.keyboard.press('Control+f');
  await page.keyboard.type('red');
  expect(await field(page, 'Find in body').inputValue()).toBe('red');
});
