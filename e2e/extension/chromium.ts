// Drives the built extension in Chromium through its popup, as a person would.
import { fileURLToPath } from 'node:url';
import { type BrowserContext, chromium, type Locator, type Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { button, enter, expectText, field, LOOPBACK_ONLY, LOW_OVERHEAD } from '../browser.ts';

const EXTENSION = fileURLToPath(new URL('../../dist/extension/chrome', import.meta.url));

export interface Paired {
  readonly context: BrowserContext;
  /** The popup is opened in a tab, because a test cannot press a toolbar button. */
  readonly popup: Page;
  /** The dashboard, open at its Browser page. */
  readonly dashboard: Page;
  readonly open: (url: string) => Promise<Page>;
  readonly row: (title: string) => Locator;
  readonly connect: (title: string) => Promise<void>;
}

export async function pairChromium(serviceUrl: string, cookie: string): Promise<Paired> {
  const context = await chromium.launchPersistentContext('', {
    executablePath: process.env.HARKEN_TEST_BROWSER,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [...LOW_OVERHEAD, LOOPBACK_ONLY, `--load-extension=${EXTENSION}`],
  });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(20_000);
  const [name = '', value = ''] = cookie.split('=');
  await context.addCookies([{ name, value, url: serviceUrl }]);
  const open = async (url: string): Promise<Page> => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  const popup = await open(worker.url().replace('background.js', 'popup.html'));
  const [dashboard] = await Promise.all([
    context.waitForEvent('page'),
    enter(field(popup, "Harken's address"), `${serviceUrl}/mcp`),
  ]);
  await expectText(dashboard.getByRole('main'), `shows ${await popup.locator('.code').textContent()}`);
  await button(dashboard, 'Approve').click();
  await button(popup, 'Unpair').waitFor();
  const row = (title: string): Locator => popup.getByRole('listitem', { name: title, exact: true });
  const connect = async (title: string): Promise<void> => {
    await button(row(title), 'Connect').click();
    await button(row(title), 'Disconnect').waitFor();
  };
  return { context, popup, dashboard, open, row, connect };
}
