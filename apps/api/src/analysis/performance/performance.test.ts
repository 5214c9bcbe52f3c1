import { entry, har } from '@harken/analyzer/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, startTestApp, type TestApp, upload } from '../../testing/index.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

async function analyzer(entries) {
  const project = await app.project();
  await upload(project.admin, har(entries));
  const mcp = await (await project.admin.token(project, ['read'])).mcp();
  return (args = {}) => ask(mcp, 'analyze_performance', args);
}
const stepsOf = ({ criticalPath }) => criticalPath.steps.map(({ index }) => index);

test('the longest burst has the critical path, and streams and third parties do not lengthen it', async () => {
  const analyze = await analyzer([
    entry({ url: 'https://shop.test/', type: 'text/html', time: 100, fields: { timings: { dns: 30, wait: 70 } } }),
    entry({
      url: 'https://shop.test/app.js',
      type: 'text/javascript',
      at: 110,
      time: 50,
      body: 'x'.repeat(500),
      fields: { _initiator: { type: 'parser', url: 'https://shop.test/' } },
    }),
    entry({ url: 'https://shop.test/api/report', at: 170, time: 4000 }),
    entry({ url: 'https://shop.test/live', type: 'text/event-stream', at: 170, time: 60_000 }),
    entry({ url: 'https://a.ads.test/collect', at: 200, time: 9000, body: 'ab' }),
    entry({ url: 'https://b.ads.test/collect', at: 200, time: 10, body: 'abc' }),
    entry({ url: 'https://shop.test/api/cart', at: 20_000, time: 30 }),
  ]);
  const answer = await analyze();
  expect(answer).toMatchObject({
    totalRequests: 7,
    totalDuration: 13_190,
    phases: { dns: 30, wait: 13_160, connect: null },
    criticalPath: {
      duration: 4170,
      steps: [
        { index: 0, start: 0, longestPhase: 'wait' },
        { index: 1, start: 110, link: 'initiator' },
        { index: 2, start: 170, link: 'timing', inferred: true },
      ],
    },
    thirdParties: { requests: 2, totalBytes: 5, sites: [{ site: 'ads.test', requests: 2, totalDuration: 9010 }] },
  });
  expect(answer.criticalPath.steps[1].inferred).toBeUndefined();
  expect([answer.slowest[0].index, answer.largest[0].index]).toEqual([4, 1]);
  expect(answer.savings).toContainEqual(
    expect.objectContaining({ rule: 'slow-server', entries: [2], onCriticalPath: true }),
  );

  expect(stepsOf(await analyze({ index: 1 }))).toEqual([0, 1]);
  expect(stepsOf(await analyze({ filter: 'cart' }))).toEqual([6]);
  await expect(analyze({ index: 99 })).rejects.toThrow('no request 99');
});

test('a long path keeps its longest steps within the budget', async () => {
  const url = (n) => `https://shop.test/${'long/'.repeat(50)}${n}`;
  const analyze = await analyzer(
    Array.from({ length: 150 }, (_, n) => entry({ url: url(n), at: n * 100, time: n === 7 ? 99 : 90 })),
  );
  const answer = await analyze();
  expect(answer.criticalPath).toMatchObject({ stepCount: 150, duration: 14_990 });
  expect(stepsOf(answer)).toContain(7);
  expect(answer.notes.join()).toContain('longest');
});

test('a file with no times has no path, and says so', async () => {
  const analyze = await analyzer([entry({ time: null })]);
  expect(await analyze()).toMatchObject({
    totalDuration: null,
    criticalPath: null,
    notes: [expect.stringContaining('no timings')],
  });
});

test('a step whose transfer broke says so, whatever its status', async () => {
  const analyze = await analyzer([entry({ response: { _error: 'net::ERR_CONNECTION_RESET' } })]);
  expect((await analyze()).criticalPath.steps).toMatchObject([{ status: 200, error: 'net::ERR_CONNECTION_RESET' }]);
});
