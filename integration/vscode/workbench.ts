// These helpers operate the editor's window as a person would.
import type { Browser, Locator, Page } from 'playwright-core';
import { expect, vi } from 'vitest';

export async function openWorkbench(browser: Browser, url: string): Promise<Page> {
  const context = await browser.newContext({
    permissions: ['clipboard-read', 'clipboard-write'],
    viewport: { width: 1280, height: 800 },
  });
  context.setDefaultTimeout(30_000);
  await context.route(/^https?:\/\/(?!127\.0\.0\.1:)/, (route) => route.abort());
  const page = await context.newPage();
  await page.goto(url, { waitUntil: 'commit' });
  await page.getByRole('tab', { name: 'Harken' }).waitFor({ timeout: 90_000 });
  return page;
}

const quickInput = (page: Page): Locator => page.locator('.quick-input-widget');

const choice = (page: Page, label: string): Locator =>
  quickInput(page).locator('.label-name').getByText(label, { exact: true }).first();

export const pick = (page: Page, label: string): Promise<void> => choice(page, label).click();

/**
 * Runs a command from the palette. The palette closes if a view that is still opening takes the focus, so this retries.
 */
export async function runCommand(page: Page, title: string): Promise<void> {
  await vi.waitFor(async () => {
    await page.keyboard.press('F1');
    await quickInput(page).locator('.quick-input-box input').fill(`>${title}`, { timeout: 4000 });
    await choice(page, title).hover({ timeout: 4000 });
  }, 30_000);
  await pick(page, title);
}

/** Fills in the input box that shows this text. */
export async function answer(page: Page, question: string, text: string): Promise<void> {
  await quickInput(page).getByText(question).first().waitFor();
  const input = quickInput(page).locator('.quick-input-box input');
  await input.fill(text);
  await input.press('Enter');
}

export async function showView(page: Page, name: 'Harken' | 'Explorer'): Promise<void> {
  const tab = page.locator('.activitybar').getByRole('tab', { name });
  if ((await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
}

export const sideBar = (page: Page): Locator => page.locator('.part.sidebar');
export const row = (page: Page, text: string | RegExp): Locator =>
  sideBar(page).getByRole('treeitem').filter({ hasText: text });
export const notice = (page: Page, text: string): Locator =>
  page.locator('.notification-list-item').filter({ hasText: text });

export async function chooseInMenu(page: Page, target: Locator, name: string): Promise<void> {
  await target.click({ button: 'right' });
  // A menu ignores clicks just after it opens, but always accepts keys.
  await page.getByRole('menuitem', { name }).hover();
  await page.keyboard.press('Enter');
}

export const clipboard = (page: Page): Promise<string> => page.evaluate<string>('navigator.clipboard.readText()');

/** Copies the text from the cursor to the end, and checks that it begins with the entry that has this URL. */
export async function expectCursorOn(page: Page, tab: string, url: string): Promise<string> {
  await page.locator('.tab.active').filter({ hasText: tab }).waitFor();
  await page
    .locator('.statusbar')
    .getByText(/, Col 7$/)
    .waitFor();
  await page.evaluate('navigator.clipboard.writeText("")');
  await page.keyboard.press('Control+Shift+End');
  await page.keyboard.press('Control+C');
  await expect.poll(() => clipboard(page)).not.toBe('');
  const rest = await clipboard(page);
  expect(JSON.parse(rest.slice(0, rest.indexOf('\n      }') + 8)).request.url).toBe(url);
  return rest;
}

export const output = (page: Page): Locator => page.locator('.output-view .view-lines');

/** Starts the server from the editor's own list of MCP servers, which then shows the server's log as output. */
export async function startMcpServer(page: Page): Promise<void> {
  await runCommand(page, 'MCP: List Servers');
  await pick(page, 'Harken');
  await pick(page, 'Start Server');
}
