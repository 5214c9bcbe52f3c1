// Sets up a member with a paired Chromium and an MCP client.
import type { Page } from 'playwright-core';
import { vi } from 'vitest';
import { ask, PATIENTLY, type TestApp, type TestProject, type TestToken } from '../../apps/api/src/testing/index.ts';
import { listTargets } from '../../packages/contract/src/index.ts';
import { type Paired, pairChromium } from './chromium.ts';

export interface Stage extends Paired {
  readonly project: TestProject;
  readonly token: TestToken;
  /** Calls a tool through the MCP SDK's client. */
  readonly call: (name: string, args?: Record<string, unknown>) => Promise<unknown>;
  readonly connectPage: (title: string) => Promise<[page: Page, target: string]>;
}

export async function stage(at: TestApp, shop: string): Promise<Stage> {
  const project = await at.project();
  const owner = await project.add('member');
  const token = await owner.token(project, ['read', 'record', 'browser']);
  const mcp = await token.mcp();
  const call: Stage['call'] = (name, args) => ask(mcp, name, args);
  const paired = await pairChromium(at.url, owner.cookie);
  const connectPage: Stage['connectPage'] = async (title) => {
    const page = await paired.open(`${shop}/page/${title}`);
    await paired.connect(title);
    const find = async () => (await token.call(listTargets, {})).items.find((target) => target.title === title)?.id;
    return [page, await vi.waitUntil(find, PATIENTLY)];
  };
  return { project, token, call, connectPage, ...paired };
}
