// Measures the upload link's page against the command, on the same file from a browser.
import path from 'node:path';
import { chromium } from 'playwright-core';
import { ensureBrowser } from '../scripts/browser.mjs';
import { writeBrowserFile } from './browser-file.mjs';
import { check, report, runNode, timed } from './figures.mjs';
import { BIN, withService } from './service.mjs';

const BYTES = 100 * 2 ** 20;
const WATCH_TASKS = `globalThis.longest = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: 'longtask' })`;

async function measure(service, folder, browser) {
  const file = path.join(folder, 'browser.har');
  const count = await writeBrowserFile(file, BYTES);
  const command = await timed(() => runNode(BIN, 'redact', file, '--personal-data', '-o', `${file}.clean`));
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto((await service.tool('create_upload_link', { ticket: 'BENCH' })).url);
  await page.getByLabel('What went wrong?').waitFor();
  await page.evaluate(WATCH_TASKS);
  const inPage = await timed(async () => {
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByText(`${count} requests will be sent`).waitFor();
  });
  await page.getByRole('button', { name: 'Send' }).click();
  await page.getByText('has arrived').waitFor();
  check('The upload', (await service.tool('list_captures', {})).items[0].entryCount, count);
  console.log(`\nA browser's file of 100 MB with ${count} requests, in the upload link's page:`);
  report(
    'Redacting, against the command',
    inPage.ms / command.ms,
    3,
    '×',
    `${Math.round(inPage.ms)} ms against ${Math.round(command.ms)} ms`,
  );
  report('Longest task of the page', await page.evaluate('longest'), 200, ' ms', 'A task under 50 ms counts as 0');
}

export async function withSendPage() {
  const browser = await chromium.launch({
    executablePath: await ensureBrowser(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  await withService((service, folder) => measure(service, folder, browser)).finally(() => browser.close());
}
