// Measures the dashboard on a large capture in a real browser. Times are ratios to a small capture in the same run.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { ensureBrowser } from '../scripts/browser.mjs';
import { ENTRIES_PER_SESSION, NEEDLE, writeCapture } from './capture.mjs';
import { check, MACHINE, median, report, timed } from './figures.mjs';
import { withService } from './service.mjs';

const [SMALL, LARGE] = [100, 100_000];
const RUNS = 9;
const SCREEN = { viewport: { width: 1440, height: 900 } };
const ROW = '[role="grid"] tbody a';

/**
 * Runs in the page and records when `selector` is first painted. A task queued from a frame callback runs after that
 * frame is painted.
 */
function notePaint(selector) {
  globalThis.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Returns the milliseconds from the start of the navigation to the first paint of the rows. */
async function paintTime(page, url) {
  // Wait until the network is idle, so that this page's requests do not slow down the next one.
  await page.goto(url, { waitUntil: 'networkidle' });
  return page.evaluate(() => globalThis.painted);
}

/** Opens the two pages alternately, so that changes in the machine's speed affect both equally. */
async function comparePaints(name, urls, paint) {
  const times = urls.map(() => []);
  for (let run = 0; run < RUNS; run += 1) for (const [at, url] of urls.entries()) times[at].push(await paint(url));
  const [small, large] = times.map(median);
  report(name, large / small, 2, '×', `${Math.round(large)} ms against ${Math.round(small)} ms`);
}

/**
 * Returns the compressed size of all scripts that the page has loaded by the time it shows every one of `selectors`. An
 * idle network is not enough, because a busy machine pauses between scripts.
 */
async function scriptBytes(page, url, selectors) {
  await page.goto(url, { waitUntil: 'networkidle' });
  for (const selector of selectors) await page.locator(selector).first().waitFor();
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
}

async function measureScrolling(page, url) {
  const counts = [];
  const count = async () => {
    await page.waitForLoadState('networkidle');
    counts.push(
      await page.evaluate(() => {
        const walker = document.createTreeWalker(document);
        let nodes = 0;
        while (walker.nextNode()) nodes += 1;
        return nodes;
      }),
    );
  };
  const rowOf = (index) => page.locator(`${ROW}[href*="/requests/${index}?"]`);
  await page.goto(url);
  await page.getByRole('region', { name: 'By host' }).getByRole('link').first().waitFor();
  await count();
  await page.getByRole('link', { name: /^Requests/ }).click();
  await page.getByRole('slider').first().waitFor({ state: 'attached' });
  await count();
  const jump = await timed(() => Promise.all([page.keyboard.press('End'), rowOf(LARGE - 1).waitFor()]));
  const { y, height } = await rowOf(LARGE - 1).boundingBox();
  check('The last row being on the screen', y > 0 && y + height < SCREEN.viewport.height, true);
  console.log(`${'Jump to the last row'.padEnd(36)}${`${Math.round(jump.ms)} ms`.padStart(8)}`);
  await count();
  for (let tenth = 9; tenth > 0; tenth -= 1) {
    await page
      .locator('.grid-box')
      .evaluate((box, share) => box.scrollTo({ top: box.scrollHeight * share }), tenth / 10);
    await rowOf((LARGE * tenth) / 10 + 10).waitFor();
    await count();
  }
  await rowOf(LARGE / 10 + 10).click();
  await page.getByRole('tabpanel', { name: 'Headers' }).waitFor();
  await count();
  report('Most DOM nodes, text included', Math.max(...counts), 3000, '', 'overview, 11 places in the table, a request');
}

/**
 * Measures the longest main-thread task while viewing a large body. It is compared with parsing that body in the page,
 * which a simple viewer would do.
 */
async function measureBody(page, service, folder) {
  const items = Array.from({ length: 420_000 }, (_, id) => ({ id, title: `parcel ${id}`, cents: id % 9999 }));
  const text = JSON.stringify({ items, mark: NEEDLE });
  const response = { status: 200, headers: [], content: { mimeType: 'application/json', text } };
  const file = path.join(folder, 'body.har');
  await writeFile(
    file,
    JSON.stringify({
      log: { entries: [{ request: { method: 'GET', url: 'https://api.shop.test/all', headers: [] }, response }] },
    }),
  );
  await page.goto(`${(await service.upload(file)).url}/requests/0`, { waitUntil: 'networkidle' });
  await page.evaluate(() => {
    globalThis.tasks = [];
    new PerformanceObserver((list) =>
      globalThis.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  await page.getByRole('tab', { name: 'Response' }).click();
  await page.getByRole('tree').waitFor();
  await page.getByLabel('Find in body').fill(NEEDLE);
  await page.getByRole('tree').getByText(NEEDLE).waitFor();
  // The browser reports no task under 50 ms.
  const longest = await page.evaluate(() => Math.max(50, ...globalThis.tasks));
  const plain = await page.evaluate((body) => {
    const started = performance.now();
    JSON.parse(body);
    return performance.now() - started;
  }, text);
  const name = `Longest task, a ${Math.round(text.length / 1e6)} MB body`;
  report(name, longest / plain, 1, '×', `${Math.round(longest)} ms against ${Math.round(plain)} ms for JSON.parse`);
}

async function measure(service, folder, browser) {
  const urls = [];
  for (const count of [SMALL, LARGE]) {
    const file = path.join(folder, `${count}.har`);
    await writeCapture(file, count, ENTRIES_PER_SESSION);
    const { id, url } = await service.upload(file);
    // Diagnose the capture now, because `npm run bench` measures that separately.
    await service.tool('diagnose_capture', { capture: id });
    urls.push(url);
  }
  console.log(`${LARGE} entries against ${SMALL}; medians of ${RUNS}\n${MACHINE}, Chromium ${browser.version()}\n`);
  const inNewProfile = async (work) => {
    const context = await service.signedIn(browser, SCREEN);
    await context.addInitScript(notePaint, `${ROW}, .overview .lines a`);
    return work(await context.newPage()).finally(() => context.close());
  };

  const tables = urls.map((url) => `${url}?view=requests`);
  await comparePaints('First rows, in a new profile', tables, (url) => inNewProfile((page) => paintTime(page, url)));
  // A warm tab has the least fixed cost for the capture's size to hide behind.
  await inNewProfile(async (page) => {
    await paintTime(page, tables[0]);
    await comparePaints('First rows, in a warm tab', tables, (url) => paintTime(page, url));
    await comparePaints("The overview's, in a warm tab", urls, (url) => paintTime(page, url));
    await measureScrolling(page, urls[1]);
  });
  await inNewProfile((page) => measureBody(page, service, folder));
  for (const [name, url, ...selectors] of [
    ['library', new URL('/', urls[1]).href, 'tbody a'],
    ['overview', urls[1], '.chart .lines a'],
    ['journey', `${urls[1]}?view=journey`, '.journey :is(.step, .state:not(.loading))'],
    ['table', tables[1], '.timeline canvas'],
    ['a request', `${urls[1]}/requests/0`, '.timeline canvas', '.request-findings'],
  ]) {
    const bytes = await inNewProfile((page) => scriptBytes(page, url, selectors));
    report(`First-load JavaScript, ${name}`, bytes / 1000, 250, ' KB');
  }
}

const browser = await chromium.launch({ executablePath: await ensureBrowser() });
await withService((service, folder) => measure(service, folder, browser)).finally(() => browser.close());
