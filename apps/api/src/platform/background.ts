import { explainFullDatabase } from './api-error.ts';
import { isOutage } from './database/outage.ts';
import type { Log } from './log.ts';

/**
 * Runs a background task now and then at an interval, but never twice at once. The returned function stops it: it
 * aborts the task's signal and waits for a run that is in progress.
 */
export function startBackgroundTask(
  log: Log,
  seconds: number,
  task: (stopping: AbortSignal) => Promise<unknown>,
): () => Promise<void> {
  const stopping = new AbortController();
  const run = async (): Promise<void> => {
    try {
      await task(stopping.signal);
    } catch (error) {
      // `DatabaseWatch` has already logged an outage, so do not log it again for each task.
      if (isOutage(error)) return;
      const isFull = explainFullDatabase(error) !== error;
      log.error({ error }, `a background task failed${isFull ? ", because the database's disk is full" : ''}`);
    }
  };
  let current: Promise<void> | undefined;
  const tick = (): void => {
    current ??= run().finally(() => (current = undefined));
  };
  tick();
  const timer = setInterval(tick, seconds * 1000).unref();
  return async () => {
    stopping.abort();
    clearInterval(timer);
    await current;
  };
}
