// These helpers work on a capture's page and its table of requests.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { visit } from './browser.ts';
import { type Stage, upload } from './stage.ts';

export const grid = (page: Page): Locator => page.getByRole('grid', { name: 'Requests' });
export const filterBox = (page: Page): Locator => page.getByRole('combobox', { name: 'Filter requests' });
export const pane = (page: Page, index: number): Locator =>
  page.getByRole('region', { name: `Request ${index}`, exact: true });

export async function openCapture({ app, browser }: Stage, text: string, path = '', refusals: number[] = []) {
  const project = await app.project();
  const url = await upload(project, text);
  return { url, project, ...(await visit(browser, url + path, { cookie: project.admin.cookie, refusals })) };
}

/** Checks the table's rows against their URLs, given without `https://`. */
export async function expectRequests(page: Page, urls: string[]): Promise<void> {
  await expect.poll(() => grid(page).getByRole('link').allTextContents(), { timeout: 20_000 }).toEqual(urls);
}

/** Checks that a row is fully visible between the table's header and its bottom edge. */
export async function expectInView(page: Page, url: string): Promise<void> {
  const row = grid(page)
    .getByRole('row')
    .filter({ has: page.getByText(url, { exact: true }) });
  const isSeen = (): Promise<boolean> =>
    row.evaluate((element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 20, y)));
    });
  await expect.poll(isSeen, { timeout: 20_000 }).toBe(true);
}
