// Records the sample shop with Playwright in Chromium, as a team's CI would, and runs `harken check` on the result.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { startTestApp, upload } from '../apps/api/src/testing/index.ts';
import { openShell } from '../apps/cli/src/testing.ts';
import { compareCaptures } from '../packages/contract/src/index.ts';
import { startShop } from './shop/index.ts';
import { buySomething } from './shop/journey.ts';

const HEALTHY_RUNS = inject('fuzzing').times > 1 ? 10 : 4;

test('healthy runs pass against one another, and a broken one fails', { timeout: 300_000 }, async () => {
  const [app, shop, shell] = await Promise.all([startTestApp(), startShop(), openShell()]);
  const browser = await chromium.launch({ executablePath: process.env.HARKEN_TEST_BROWSER, args: shop.browserArgs });
  onTestFinished(async () => {
    await Promise.all([browser.close(), shop.close(), app.close()]);
  });
  const record = async (name: string) => {
    const file = path.join(shell.home, `${name}.har`);
    const context = await browser.newContext({ recordHar: { path: file } });
    await buySomething(await context.newPage(), shop.url);
    await context.close();
    return file;
  };
  const project = await app.project();
  const token = await project.admin.token(project);
  const check = (file: string, branch: string) =>
    shell.run(['check', file, '--name', 'shop', '--branch', branch], {
      HARKEN_URL: app.url,
      HARKEN_TOKEN: token.token,
    });

  const healthy: string[] = [];
  for (let run = 0; run < HEALTHY_RUNS; run += 1) healthy.push(await record(`healthy-${run}`));
  const ids: string[] = [];
  for (const file of healthy) ids.push((await upload(token, await readFile(file))).id);
  const regressions = [];
  for (const base of ids)
    for (const head of ids.filter((id) => id !== base))
      regressions.push(
        ...(await token.call(compareCaptures, { base, head })).items.filter(({ regression }) => regression),
      );
  expect(regressions).toEqual([]);

  expect(await check(healthy[0], 'main')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('no baseline yet'),
  });
  expect(await check(healthy[1], 'topic')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('passed against the default branch'),
  });

  for (const fault of ['renamed-field', 'recommendations-down', 'slow-shipping'] as const) shop.faults.add(fault);
  const { code, stdout } = await check(await record('broken'), 'topic');
  expect([
    code,
    Array.from(stdout.matchAll(/FAILED +(\w+) +GET (\S+)/g), ([, kind, endpoint]) => `${kind} ${endpoint}`),
  ]).toEqual([
    1,
    [
      'status api.shop.test/v1/recommendations',
      'shape api.shop.test/v1/me',
      'latency api.shop.test/v1/shipping/quotes',
    ],
  ]);
  expect([...shop.secrets].filter((secret) => stdout.includes(secret))).toEqual([]);
});
