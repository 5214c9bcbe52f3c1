// Takes the README's screenshot of the sample capture in the built dashboard.
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { withService } from '../bench/service.mjs';
import { ensureBrowser } from './browser.mjs';
import { root } from './run.mjs';

const browser = await chromium.launch({ executablePath: await ensureBrowser() });

await withService(async (service) => {
  const { id, url } = await service.upload(join(root, 'apps/web/src/pages/query/captures/sample.har'), {
    name: 'Sample: a checkout that fails',
  });
  const [{ index }] = (await service.tool('find_authorization_failures', { capture: id })).items;
  const context = await service.signedIn(browser, { viewport: { width: 1440, height: 810 }, deviceScaleFactor: 1.5 });
  const page = await context.newPage();
  await page.goto(`${url}/requests/${index}`);
  await page
    .getByText(/expired .* before this request/)
    .first()
    .scrollIntoViewIfNeeded();
  await page.getByRole('group', { name: 'Timeline' }).locator('canvas').waitFor();
  await page.getByRole('group', { name: 'Findings about this request' }).waitFor();
  await page.getByRole('grid').getByRole('note').first().waitFor();
  await page.screenshot({ path: join(root, 'docs/dashboard.png') });
}).finally(() => browser.close());
