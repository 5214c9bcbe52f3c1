import { setImmediate } from 'node:timers/promises';

/**
 * Yields batches, and fetches the next one while the caller works on the current one. That keeps Postgres and this
 * thread busy at the same time. It stops at the first empty batch.
 */
export async function* readingAhead<Item>(next: () => Promise<Item[]>): AsyncGenerator<Item[]> {
  for (let coming = next(); ; ) {
    const batch = await coming;
    if (batch.length === 0) return;
    coming = next();
    // If the caller throws before awaiting this, its error is the one to report. So this rejection must not count as
    // unhandled.
    coming.catch(() => undefined);
    // Yield to the event loop, because the driver sends the query only on its next turn.
    await setImmediate();
    await setImmediate();
    yield batch;
  }
}
