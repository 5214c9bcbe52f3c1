import { setTimeout as sleep } from 'node:timers/promises';
import { counted } from '@harken/analyzer';
import { CallError } from '@harken/contract/client';
import { printable, printNote } from './terminal.ts';

/** The statuses that are worth retrying: no response, a rate limit, or a gateway whose service is down. */
const TEMPORARY_STATUSES = [0, 429, 502, 503, 504];
/** The seconds to wait between attempts, if the service sends no Retry-After. */
const BACK_OFF = [1, 2, 4, 8];
const GIVE_UP_MS = 10 * 60 * 1000;

/** Retries a call after a temporary failure. The call must be safe to make twice. */
export async function withRetries<Result>(call: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + GIVE_UP_MS;
  const waits = [...BACK_OFF];
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof CallError) || !TEMPORARY_STATUSES.includes(error.status)) throw error;
      const seconds = error.retryAfter ?? waits.shift();
      if (seconds === undefined || Date.now() + seconds * 1000 > deadline) throw error;
      const cause = error.status === 0 ? printable(error.message) : `Harken is busy or unavailable (${error.status}).`;
      printNote(`${cause} Trying again in ${counted(seconds, 'second')}.`);
      await sleep(Math.max(seconds * 1000, 100));
    }
  }
}
