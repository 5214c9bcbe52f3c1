// Starts the service, with the built dashboard, and a browser for one test file.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { startTestApp, type TestApp, type TestOptions, type TestProject } from '../apps/api/src/testing/index.ts';
import { uploadCapture } from '../packages/contract/src/index.ts';
import { launchBrowser } from './browser.ts';

export interface Stage {
  readonly app: TestApp;
  readonly browser: Browser;
}

export function useStage(options?: TestOptions): () => Stage {
  let app: TestApp;
  let browser: Browser;
  beforeAll(async () => {
    [app, browser] = await Promise.all([startTestApp(options), launchBrowser()]);
  });
  afterAll(async () => {
    await browser?.close();
    await app?.close();
  });
  return () => ({ app, browser });
}

/** Uploads a file and returns the capture's URL. */
export async function upload(
  project: TestProject,
  body: string,
  options: { name?: string; branch?: string; labels?: string[] } = {},
): Promise<string> {
  return (await project.admin.call(uploadCapture, { project: project.id, name: 'checkout', ...options }, { body })).url;
}
