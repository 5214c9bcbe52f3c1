import { expect, test } from 'vitest';
import { exported, startTestApp } from '../apps/api/src/testing/index.ts';
import { startSite } from './extension/site.ts';
import { stage } from './extension/stage.ts';

test('a command takes a tab to another origin only with permission, and the person goes where they like', {
  timeout: 150_000,
}, async ({ onTestFinished }) => {
  const [app, site, other] = await Promise.all([startTestApp(), startSite(), startSite()]);
  for (const server of [app, site, other]) onTestFinished(() => server.close());
  const shop = site.url.replace('127.0.0.1', 'localhost');
  const mail = `${other.url}/page/Mail`;
  const { call, connectPage, open, row, token } = await stage(app, shop);
  const [page, target] = await connectPage('Cart');
  const { capture } = await call('start_recording', { target });
  const go = (url: string) => call('navigate', { target, url });
  const tick = async (label: string) => {
    await row('Cart').getByLabel(label).click();
    await expect.poll(() => row('Cart').getByLabel(label).isChecked()).toBe(true);
  };
  /** Resolves when the browser has aborted a request to the other site. */
  const refusal = () => page.waitForEvent('requestfailed', (request) => request.url() === mail);

  for (const url of [
    mail,
    mail.replace('http', 'HTTP'),
    mail.replace('//', `//${new URL(shop).host}@`),
    `${shop}/redirect?to=${mail}`,
  ])
    await expect(go(url)).rejects.toThrow(`take it to ${other.url}. The browser's user may be signed in`);
  expect(page.url()).toBe(`${shop}/page/Cart`);
  await tick('Allow scripts');
  const expression = `setTimeout(() => (location = '${mail}'), 300)`;
  await Promise.all([refusal(), call('evaluate_js', { target, expression })]);
  await Promise.all([refusal(), go(`${shop}/refresh?to=${mail}`)]);
  await Promise.all([refusal(), expect(go(`${shop}/script?to=${mail}`)).rejects.toThrow('Allow leaving')]);
  expect(other.heard).toEqual([]);

  await go(`${shop}/link?to=${other.url}/page/Clicked`);
  await page.getByRole('link').click();
  await expect.poll(async () => (await call('list_targets')).items).toMatchObject([{ title: 'Clicked' }]);
  await expect(go(mail)).rejects.toThrow('Allow leaving');
  await expect(call('navigate', { target, action: 'reload' })).rejects.toThrow('Allow leaving');
  await go(`${shop}/page/Cart`);
  await expect(call('navigate', { target, action: 'back' })).rejects.toThrow('Allow leaving');
  await page.goto(`${shop}/redirect?to=${other.url}/page/Typed`);
  await expect.poll(async () => (await call('list_targets')).items).toMatchObject([{ title: 'Typed' }]);

  await go(`${shop}/page/Cart`);
  await tick('Allow leaving');
  expect((await go(`${shop}/redirect?to=${other.url}/page/Allowed`)).target.title).toBe('Allowed');
  await go(`${shop}/page/Cart`);
  await row('Cart').getByLabel('Allow leaving').click();
  await expect.poll(() => row('Cart').getByLabel('Allow leaving').isChecked()).toBe(false);

  // A service worker answers without a network request, so the extension has no request to block.
  const installer = await open(`${other.url}/page/Installer`);
  await installer.evaluate(
    `navigator.serviceWorker.register('/worker').then(() => navigator.serviceWorker.ready).then(() => 1)`,
  );
  await expect(go(`${shop}/redirect?to=${mail}`)).rejects.toThrow(/without permission|Allow leaving/);
  await call('stop_recording', { capture });
  const har = await exported(token, capture);
  expect(
    ['<h1>Clicked', '<h1>Typed', '<h1>Allowed', '<h1>Mail', 'Offline'].filter((text) => har.includes(text)),
  ).toEqual(['<h1>Clicked', '<h1>Typed', '<h1>Allowed']);
});
