import { expect, onTestFinished, test, vi } from 'vitest';
import { origin, startProxy } from './test-proxy.ts';

const HOUR = 3_600_000;

test.each(['request', 'response'] as const)('an hour paused at the %s is in none of the timings', async (stage) => {
  const now = performance.now.bind(performance);
  let skipped = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped);
  onTestFinished(() => clock.mockRestore());
  const hold = () => Promise.resolve(void (skipped += HOUR));
  const proxy = await startProxy({}, {}, { holdsAt: (each) => each === stage, hold });
  // Advance the same clock by two hours in the server. That time must be counted.
  await proxy.curl([await origin('http', (_request, response) => ((skipped += 2 * HOUR), response.end('ok')))]);
  const [{ duration, timings }] = await proxy.entries(1);
  const hours = [duration, timings.blocked, timings.wait, timings.receive].map((ms) => Math.round(ms / HOUR));
  expect(hours).toEqual([2, 0, 2, 0]);
});
