/** The approximate number of bytes that one batch may take in memory. */
export const BATCH_WEIGHT = 2 * 2 ** 20;

/**
 * Splits a list into batches. A batch ends when it has `most` items, or when their weights add up to `BATCH_WEIGHT`.
 */
export function* inBatches<Item>(
  items: readonly Item[],
  most: number,
  weightOf: (item: Item, at: number) => number,
): Generator<Item[], undefined> {
  let [start, weight] = [0, 0];
  for (const [at, item] of items.entries()) {
    weight += weightOf(item, at);
    if (at + 1 - start < most && weight < BATCH_WEIGHT && at + 1 < items.length) continue;
    yield items.slice(start, at + 1);
    [start, weight] = [at + 1, 0];
  }
}
