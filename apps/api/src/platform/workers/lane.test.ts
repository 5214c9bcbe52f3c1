import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Lane } from './lane.ts';

/** Makes a lane whose jobs keep running until the test ends them. */
function heldLane(width: number) {
  const running = new Map<unknown, (error?: Error) => void>();
  const run = (job: string): Promise<unknown> =>
    new Promise((resolve, reject) => running.set(job, (error) => (error ? reject(error) : resolve(job))));
  const end = async (job: string, error?: Error): Promise<void> => {
    running.get(job)?.(error);
    running.delete(job);
    await setImmediate();
  };
  const lane = new Lane(width);
  return {
    lane,
    start: (job: string, signal?: AbortSignal) => lane.run(() => run(job), signal),
    running: () => [...running.keys()],
    end,
  };
}

test('runs no more jobs than its width, in order, and frees the place of one that fails', async () => {
  const { lane, start, running, end } = heldLane(2);
  const outcomes = Promise.allSettled(['a', 'b', 'c', 'd'].map((job) => start(job)));
  expect([running(), lane.queueSize]).toEqual([['a', 'b'], 2]);
  await end('b', new Error('failed'));
  expect([running(), lane.queueSize]).toEqual([['a', 'c'], 1]);
  for (const job of ['a', 'c', 'd']) await end(job);
  expect((await outcomes).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
  for (const job of ['e', 'f', 'g']) void start(job);
  expect(running()).toEqual(['e', 'f']);
});

test('drops a waiting job whose caller has left', async () => {
  const { lane, start, running, end } = heldLane(1);
  const departure = new AbortController();
  void start('a');
  const left = start('b', departure.signal);
  void start('c');
  departure.abort(new Error('left'));
  await expect(left).rejects.toThrow('left');
  await expect(start('d', departure.signal)).rejects.toThrow('left');
  await end('a');
  expect([running(), lane.queueSize]).toEqual([['c'], 0]);
});
