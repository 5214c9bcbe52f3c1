import { expect, test } from 'vitest';
import { entry, har } from '../packages/analyzer/src/testing.ts';
import { button, expectAccessible, expectText, link } from './browser.ts';
import { expectRequests, openCapture, pane } from './requests.ts';
import { useStage } from './stage.ts';

const stage = useStage();
const region = (page, name) => page.getByRole('region', { name, exact: true });

const AUTHORIZE = 'https://id.corp.test/authorize?response_type=code&client_id=shop&state=s1';
const CALLBACK = 'https://shop.test/back?error=access_denied&state=s1';
const chat = (at, model) =>
  entry({
    at,
    url: 'https://api.openai.com/v1/chat/completions',
    post: '{"about":"order A-1042"}',
    body: JSON.stringify({ model, usage: { prompt_tokens: 1000, completion_tokens: 100 } }),
  });
const FILE = har([
  entry({ url: 'https://shop.test/account', status: 302, received: { Location: AUTHORIZE }, type: 'text/html' }),
  entry({ at: 20, url: AUTHORIZE, status: 302, received: { Location: CALLBACK }, type: 'text/html' }),
  entry({ at: 40, url: CALLBACK, type: 'text/html' }),
  entry({ at: 70, url: 'https://shop.test/api/report', time: 4000, body: '{"order":"A-1042"}' }),
  chat(9000, 'gpt-4o'),
  chat(9000, '<b>in-house</b>'),
]);

test('the overview prices model calls and traces text', async () => {
  const { page } = await openCapture(stage(), FILE);
  const cost = region(page, 'Cost of model calls');
  await expectText(cost, '$0.0035 for 1 call');
  await expectText(cost.getByRole('row').filter({ hasText: '<b>in-house</b>' }), 'unpriced');

  await page.getByLabel('Value to trace').fill('a-1042');
  await button(page, 'Trace').click();
  await expectText(region(page, 'Trace a value'), 'Occurs in 3 places');
  await expectAccessible(page);
  await page.getByRole('list', { name: 'Places' }).getByRole('link').first().click();
  await expectText(pane(page, 3), 'A-1042');
});

test('the critical path says what is inferred, and can end at any request', async () => {
  const { page } = await openCapture(stage(), FILE, '?view=performance');
  const steps = region(page, 'Critical path').getByRole('listitem').getByRole('link');
  await expectText(steps.nth(3), 'inferred from timing');
  await expectText(region(page, 'What each fix could save'), 'on the critical path');
  await expectAccessible(page);

  await steps.nth(1).click();
  await link(page, 'What did it wait for?').click();
  await expectText(region(page, 'Critical path'), '40 ms in 2 steps, up to request 1');
  await region(page, 'Third parties').getByRole('link', { name: 'corp.test' }).click();
  await expectRequests(page, [AUTHORIZE.replace('https://', '')]);
});

test('an endpoint and a model link to all their requests, however many', async () => {
  const orders = Array.from({ length: 150 }, (_, nth) =>
    entry({ at: nth, url: `https://shop.test/orders/${nth}`, status: nth < 120 ? 200 : 500 }),
  );
  const chats = Array.from({ length: 240 }, (_, nth) => chat(nth, nth % 2 ? 'gpt-4o' : 'gpt-4o-mini'));
  const { page } = await openCapture(
    stage(),
    har([...orders, entry({ url: 'https://shop.test/orders/export' }), ...chats]),
  );
  const expectRows = (count) =>
    expect.poll(() => page.getByRole('grid').getAttribute('aria-rowcount')).toBe(String(count + 1));
  await link(region(page, 'Cost of model calls'), 'gpt-4o').click();
  await expectRows(120);
  await page.goBack();
  await link(page, 'Endpoints').click();
  await link(page, 'GET shop.test/orders/{id}').click();
  await expectRows(150);
});

test('a finding links to all its requests, though others came between them', async () => {
  const calls = Array.from({ length: 1600 }, (_, nth) =>
    entry({ at: nth * 1000, url: `https://shop.test/orders/${nth}`, status: nth % 2 || nth < 200 ? 500 : 200 }),
  );
  const { page } = await openCapture(stage(), har(calls));
  await link(page, 'Show the 900 requests').first().click();
  await expect.poll(() => page.getByRole('grid').getAttribute('aria-rowcount'), { timeout: 15_000 }).toBe('901');
});
