import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { entry, har } from '../packages/analyzer/src/testing.ts';
import { button, expectAccessible, expectText, field, link } from './browser.ts';
import { openCapture, pane } from './requests.ts';
import { useStage } from './stage.ts';

const stage = useStage();
const CAPTURE = har([
  entry({
    url: 'https://api.shop.test/orders/1',
    sent: { authorization: 'Bearer k8Hq2ZpX7vLm4NcR9tYb' },
    body: '{"id":1}',
  }),
  entry({ url: 'https://api.shop.test/orders/2', body: '{"id":2,"gift":true}' }),
  entry({ url: 'https://other.test/ping' }),
]);
const expectCode = (page, part: string) =>
  expect.poll(() => field(page, 'The code').inputValue(), { timeout: 20_000 }).toContain(part);

test('a request is copied as code, in any language', async () => {
  const { page } = await openCapture(stage(), CAPTURE, '/requests/0');
  await button(pane(page, 0), 'Copy as…').click();
  const dialog = page.getByRole('dialog');
  await expectCode(page, "curl 'https://api.shop.test/orders/1'");
  await expectText(dialog.getByRole('table'), 'header authorization');
  await expectAccessible(page);

  await button(dialog, 'Python').click();
  await expectCode(page, 'os.environ');
  await button(dialog, 'Copy').click();
  await expect.poll(() => page.evaluate('navigator.clipboard.readText()')).toContain('import http.client');

  await field(dialog, 'Other languages').selectOption('Rust (reqwest)');
  await expectText(dialog, 'leaves handles in the code');
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await pane(page, 0).isVisible()).toBe(true);
});

test('the endpoints give their types, and OpenAPI for what the filter shows', async () => {
  const { page } = await openCapture(stage(), CAPTURE, '?view=endpoints&filter=orders');
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'OpenAPI').click()]);
  expect(Object.keys(JSON.parse(await text(await download.createReadStream())).paths)).toEqual(['/orders/{id}']);

  await button(page, 'Types for GET api.shop.test/orders/{id}').click();
  await expectCode(page, 'gift?: boolean');
  await button(page, 'zod').click();
  await expectCode(page, 'z.boolean().optional()');
});
