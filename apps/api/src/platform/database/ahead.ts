import { setImmediate } from 'node:timers/promises';

/** Yields each batch while the next is on its way, so that Postgres and this thread work at once. An empty one ends it. */
export async function* readingAhead<Item>(next: () => Promise<Item[]>): AsyncGenerator<Item[]> {
  for (let coming = next(); ; ) {
    const batch = await coming;
    if (batch.length === 0) return;
    coming = next();
    // If the reader fails first, that is the failure to report.
    coming.catch(() => undefined);
    // The driver sends a query at the next turn of the event loop.
    await setImmediate();
    await setImmediate();
    yield batch;
  }
}
