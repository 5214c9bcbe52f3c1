import { isOutage } from './database/outage.ts';
import type { Log } from './log.ts';

/** Runs a background task now and then at an interval, but never twice at once. Returns the function that stops it. */
export function startSweep(log: Log, seconds: number, sweep: () => Promise<unknown>): () => Promise<void> {
  const run = async (): Promise<void> => {
    try {
      await sweep();
    } catch (error) {
      // `DatabaseWatch` has already logged an outage, so do not log it again for each task.
      if (!isOutage(error)) log.error({ error }, 'housekeeping failed');
    }
  };
  let last: Promise<void> | undefined;
  const tick = (): void => {
    last ??= run().finally(() => (last = undefined));
  };
  tick();
  const timer = setInterval(tick, seconds * 1000).unref();
  return async () => {
    clearInterval(timer);
    await last;
  };
}
