import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { eitherSignal } from './cancellations.ts';

test("a call's signal follows either cause, and is collected if neither came", async () => {
  const cause = new AbortController();
  const signal = eitherSignal(new AbortController().signal, cause.signal);
  cause.abort('left');
  expect([signal.reason, eitherSignal(cause.signal).reason]).toEqual(['left', 'left']);

  const unused = new WeakRef(eitherSignal(new AbortController().signal));
  unused.deref()?.addEventListener('abort', () => undefined);
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const isKept = () => {
    collect();
    return unused.deref() !== undefined;
  };
  await expect.poll(isKept).toBe(false);
});
