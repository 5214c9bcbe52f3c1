import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeRun } from './run.ts';

test.each([
  ['a push', '', {}, undefined, 'trunk'],
  ['a pull request that names another default', 'trunk', {}, 'other', 'pull/trunk'],
  ["a pull request's comment", '', { issue: { pull_request: {} } }, undefined, 'pull/trunk'],
  ["a run after a branch's", '', { workflow_run: { event: 'push', head_branch: 'fix' } }, undefined, 'fix'],
  [
    "a run after a fork's",
    '',
    { workflow_run: { event: 'pull_request', head_branch: 'trunk' } },
    undefined,
    'pull/trunk',
  ],
])('on GitHub, the branch of %s', async (_, headRef, event, configured, branch) => {
  const folder = await mkdtemp(path.join(tmpdir(), 'harken-run-'));
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await rm(folder, { recursive: true });
  });
  const file = path.join(folder, 'event.json');
  await writeFile(file, JSON.stringify({ repository: { default_branch: 'trunk' }, ...event }));
  const env = { ACTIONS: 'true', EVENT_PATH: file, REF_NAME: 'trunk', REF_TYPE: 'branch', HEAD_REF: headRef };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(`GITHUB_${name}`, value);
  expect((await describeRun({}, configured)).branch).toBe(branch);
});
