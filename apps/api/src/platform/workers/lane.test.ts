import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Lane } from './lane.ts';

/** Makes a lane whose jobs keep running until the test ends them. */
function heldLane(width: number, limits = {}) {
  const running = new Map<unknown, (error?: Error) => void>();
  const run = (job: string): Promise<unknown> =>
    new Promise((resolve, reject) => running.set(job, (error) => (error ? reject(error) : resolve(job))));
  const end = async (job: string, error?: Error): Promise<void> => {
    running.get(job)?.(error);
    running.delete(job);
    await setImmediate();
  };
  const lane = new Lane({ width, ...limits });
  return {
    lane,
    start: (job: string, signal?: AbortSignal) => lane.run(() => run(job), { signal }),
    /** In a job such as `1b3`, the first character names the project and the second its member. */
    ask: (job: string, cost?: number) =>
      lane.run(() => run(job), { requester: { projectKey: Number(job[0]), member: job[1] }, cost }),
    running: () => [...running.keys()],
    end,
  };
}

test('runs no more jobs than its width, in order, and frees the place of one that fails', async () => {
  const { lane, start, running, end } = heldLane(2);
  const outcomes = Promise.allSettled(['a', 'b', 'c', 'd'].map((job) => start(job)));
  await setImmediate();
  expect([running(), lane.queueSize]).toEqual([['a', 'b'], 2]);
  await end('b', new Error('failed'));
  expect([running(), lane.queueSize]).toEqual([['a', 'c'], 1]);
  for (const job of ['a', 'c', 'd']) await end(job);
  expect((await outcomes).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
  for (const job of ['e', 'f', 'g']) void start(job);
  await setImmediate();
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

test('keeps a project to its share, and serves other projects and members first', async () => {
  const { ask, running, end } = heldLane(3, { share: 2 });
  for (const job of ['1a1', '1a2', '1a3', '1b1', '2a1', '2a2', '3a1']) void ask(job);
  await setImmediate();
  expect(running()).toEqual(['1a1', '1a2', '2a1']);
  await end('2a1');
  expect(running()).toEqual(['1a1', '1a2', '3a1']);
  await end('1a1');
  expect(running()).toEqual(['1a2', '3a1', '2a2']);
  await end('3a1');
  expect(running()).toEqual(['1a2', '2a2', '1b1']);
});

test('runs a costly job alone, and lets no cheap one overtake it', async () => {
  const { ask, running, end } = heldLane(10);
  for (const [job, cost] of [
    ['1a1', 4],
    ['1a2', 4],
    ['1a3', 50],
    ['1a4', 1],
  ] as const)
    void ask(job, cost);
  await end('none');
  await end('1a1');
  expect(running()).toEqual(['1a2']);
  await end('1a2');
  expect(running()).toEqual(['1a3']);
  await end('1a3');
  expect(running()).toEqual(['1a4']);
});

test("refuses what is beyond a member's short queue, unless it starts soon", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { lane, ask, end } = heldLane(1, { jobs: 'searches' });
  const refusals = new Map();
  const jobs = [...Array.from({ length: 12 }, (_, n) => `1a${n}`), '2a0'];
  for (const job of jobs) ask(job).catch((error) => refusals.set(job, error));
  await end('none');
  for (const job of ['1a0', '2a0', '1a1', '1a2', '1a3', '1a4', '1a5', '1a6', '1a7', '1a8']) await end(job);
  void ask('1b0');
  await vi.advanceTimersByTimeAsync(2000);
  expect([...refusals.keys()]).toEqual(['1a10', '1a11']);
  expect(refusals.get('1a10')).toMatchObject({
    status: 429,
    retryAfter: 5,
    message: expect.stringContaining('searches'),
  });
  expect(lane.queueSize).toBe(1);
});
