import type { Page, Request } from 'playwright-core';
import { SHOPPER } from './store.ts';

/**
 * Returns a function that waits until no request is pending. Leaving a page earlier would abort requests and lose their
 * bodies.
 */
function watchRequests(page: Page): () => Promise<void> {
  const open = new Set<Request>();
  page.on('request', (request) => open.add(request));
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  return async () => {
    do await page.waitForTimeout(150);
    while (open.size > 0);
  };
}

interface Options {
  readonly isStockLive?: boolean;
  /** Runs just before the shopper leaves the first page. */
  readonly beforeLeaving?: () => Promise<unknown>;
}

/** Fills a cart, signs in and places the order. Returns the message that the shop then shows. */
export async function buySomething(
  page: Page,
  url: string,
  { isStockLive = true, beforeLeaving }: Options = {},
): Promise<string> {
  const settle = watchRequests(page);
  await page.goto(url);
  if (isStockLive) await page.getByText('Stock is live').waitFor();
  for (const [position, name] of ['Stoneware mug', 'Round teapot'].entries()) {
    const product = page.getByRole('article', { name });
    await product.getByRole('button', { name: 'Reviews' }).click();
    await product.getByText('out of 5').waitFor();
    await product.getByRole('button', { name: 'Add to cart' }).click();
    await page.getByText(`${position + 1} in your cart`).waitFor();
  }
  await page.getByLabel('Email').fill(SHOPPER.email);
  await page.getByLabel('Password').fill(SHOPPER.password);
  await settle();
  await beforeLeaving?.();

  await page.getByRole('button', { name: 'Sign in and check out' }).click();
  await page.getByRole('button', { name: 'Place the order' }).click();
  const outcome = await page.locator('#outcome:not(:empty)').innerText();
  await settle();
  return outcome;
}
