import { setTimeout as sleep } from 'node:timers/promises';
import { counted } from '@harken/analyzer';
import { CallError } from '@harken/contract/client';
import { printable, printNote } from './terminal.ts';

/** No answer, too many calls, or an ingress whose service is away. */
const PASSING = [0, 429, 502, 503, 504];
/** The waits in seconds where the service names none. */
const BACK_OFF = [1, 2, 4, 8];
const PATIENCE_MS = 10 * 60 * 1000;

/** For a call that does no harm when it is made twice. */
export async function withRetries<Result>(call: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  const waits = [...BACK_OFF];
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof CallError) || !PASSING.includes(error.status)) throw error;
      const seconds = error.retryAfter ?? waits.shift();
      if (seconds === undefined || Date.now() + seconds * 1000 > deadline) throw error;
      const cause = error.status === 0 ? printable(error.message) : `Harken is busy or away (${error.status}).`;
      printNote(`${cause} Trying again in ${counted(seconds, 'second')}.`);
      await sleep(Math.max(seconds * 1000, 100));
    }
  }
}
