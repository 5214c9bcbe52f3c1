import { entry, har } from '@harken/analyzer/testing';
import { getReport } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestApp, type TestApp, upload } from '../../testing/index.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

async function reportOn(sketches: Parameters<typeof entry>[0][]): Promise<string> {
  const { admin } = await app.project();
  await upload(admin, har(sketches.map((sketch) => entry(sketch))));
  return (await admin.call(getReport, {})).markdown;
}

test('a report gives the duration and the count of each status', async () => {
  const report = await reportOn([500, 200, 0, 200].map((status, n) => ({ status, at: n * 500, time: 1000 })));
  expect(report).toContain('The capture lasts 2.5 s. The durations of its requests add up to 4 s.');
  expect(report).toContain('| Status | Requests |\n|---|---:|\n| No response | 1 |\n| 200 | 2 |\n| 500 | 1 |\n\n');
});

test('the rarest of many statuses are counted together', async () => {
  const statuses = [...Array.from({ length: 20 }, (_, n) => 200 + n), 503, 503];
  expect(await reportOn(statuses.map((status) => ({ status })))).toContain('| 503 | 2 |\n| Other | 6 |');
});
