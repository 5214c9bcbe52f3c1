// Records the journey with Chromium's DevTools, so the HAR is the same as "Export HAR (with sensitive data)" saves.
// Playwright's `recordHar` has no initiators, priorities or preflights, and puts all loads of a tab into one page.
import { type Browser, chromium, type Page } from 'playwright-core';
import { reservePort } from '../../apps/api/src/testing/ports.ts';
import type { Shop } from './index.ts';
import { buySomething } from './journey.ts';

export interface Recording {
  readonly har: string;
  /** The message that the shop showed at the end. */
  readonly outcome: string;
}

// These scripts run inside DevTools and use its modules, for which we have no types.
const START = `(async () => {
  const { NetworkLog } = await import('./models/logs/logs.js');
  const log = NetworkLog.NetworkLog.instance();
  // The browser forgets a page's bodies when it leaves the page, and DevTools keeps those that it has read.
  setInterval(() => log.requests().forEach((request) => request.finished && request.requestContentData()), 25);
})()`;

// On a busy machine, DevTools falls behind the page. The reply to a call of its own arrives after all earlier events,
// so wait for one.
const READ_BODIES = `(async () => {
  const [{ NetworkLog }, { TargetManager }] = await Promise.all(
    ['./models/logs/logs.js', './core/sdk/sdk.js'].map((path) => import(path)),
  );
  await TargetManager.TargetManager.instance().primaryPageTarget().runtimeAgent().invoke_evaluate({ expression: '0' });
  const finished = NetworkLog.NetworkLog.instance().requests().filter((request) => request.finished);
  await Promise.all(finished.map((request) => request.requestContentData()));
})()`;

const EXPORT = `(async () => {
  const [{ NetworkLog }, { Writer }, { Progress }] = await Promise.all(
    ['./models/logs/logs.js', './models/har/har.js', './core/common/common.js'].map((path) => import(path)),
  );
  let text = '';
  const file = { write: async (part) => void (text += part), close: async () => {} };
  const requests = NetworkLog.NetworkLog.instance().requests().filter((request) => /^(http|ws)/.test(request.url()));
  await Writer.Writer.write(file, requests, { sanitize: false }, new Progress.Progress());
  return text;
})()`;

async function openNetworkPanel(browser: Browser, page: Page, address: string): Promise<Page> {
  const session = await page.context().newCDPSession(page);
  const { targetId } = (await session.send('Target.getTargetInfo')).targetInfo;
  const panel = await browser.newPage();
  await panel.goto(
    `http://${address}/devtools/devtools_app.html?ws=${address}/devtools/page/${targetId}&panel=network`,
  );
  await panel.getByRole('checkbox', { name: /^(Preserve|Keep) log/ }).check();
  await panel.evaluate(START);
  return panel;
}

export async function recordShop(shop: Shop, executablePath: string | undefined): Promise<Recording> {
  const { port, release } = await reservePort();
  const address = `127.0.0.1:${port}`;
  await release();
  const debugging = [`--remote-debugging-port=${port}`, `--remote-allow-origins=http://${address}`];
  const browser = await chromium.launch({ executablePath, args: [...shop.browserArgs, ...debugging] });
  try {
    const page = await browser.newPage();
    const panel = await openNetworkPanel(browser, page, address);
    const outcome = await buySomething(page, shop.url, { beforeLeaving: () => panel.evaluate(READ_BODIES) });
    await panel.evaluate(READ_BODIES);
    return { har: JSON.stringify(JSON.parse(await panel.evaluate<string>(EXPORT))), outcome };
  } finally {
    await browser.close();
  }
}
