// Runs the shell commands of the CI templates as their runners do. Small scripts stand in for npm, npx and `harken`.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { type Origin, startOrigin } from '../packages/proxy/src/testing.ts';

const HARKEN = `console.log('ran', process.argv[2]); process.exitCode = Number(process.argv[2] === process.env.FAILING);`;
const NPM = '#!/bin/sh\n[ "$2" != "$FAILING" ]\n';

const template = async (name: string) => parse(await readFile(new URL(`../infra/${name}`, import.meta.url), 'utf8'));
const SCRIPTS = {
  GitHub: (await template('github-workflow.yml')).jobs.check.steps.at(-1).run,
  GitLab: (await template('gitlab-ci.yml')).harken.script.join('\n'),
};
const FORK = { IS_FORK: 'true', CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '2', CI_MERGE_REQUEST_PROJECT_ID: '1' };

let service: Origin;
beforeAll(async () => {
  const checksum = `${createHash('sha256').update(HARKEN).digest('hex')}  harken.mjs\n`;
  service = await startOrigin('http', ({ url }, response) => response.end(url?.endsWith('.mjs') ? HARKEN : checksum));
});
afterAll(() => service.close());

async function run(script: string, variables: Record<string, string>) {
  const cwd = await mkdtemp(path.join(tmpdir(), 'harken-ci-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  for (const name of ['npm', 'npx']) await writeFile(path.join(cwd, name), NPM, { mode: 0o755 });
  const env = { PATH: `${cwd}:${process.env.PATH}`, RUNNER_TEMP: cwd, FAILING: 'nothing', ...variables };
  return new Promise((resolve) =>
    execFile('bash', ['-eo', 'pipefail', '-c', script], { cwd, env }, (error, stdout, stderr) =>
      resolve({ passed: !error, ran: stdout.match(/(?<=^ran )\w+/gm) ?? [], output: stdout + stderr }),
    ),
  );
}

describe.each(Object.entries(SCRIPTS))('the %s template', (name, script) => {
  // On GitHub, the tests are an earlier step.
  const failures = name === 'GitLab' ? ['test', 'push', 'check'] : ['push', 'check'];

  test.each(['nothing', ...failures])('runs the check when %s fails', async (FAILING) => {
    expect(await run(script, { HARKEN_URL: service.url, HARKEN_TOKEN: 'made-up', FAILING })).toMatchObject({
      passed: FAILING === 'nothing',
      ran: ['push', 'check'],
    });
  });

  test('lets a fork pass without variables, and holds it to the budgets if it has the address', async () => {
    expect(await run(script, FORK)).toMatchObject({ passed: true, output: expect.stringContaining('not checked') });
    expect(await run(script, { ...FORK, HARKEN_URL: service.url })).toMatchObject({ passed: true, ran: ['check'] });
  });

  test('fails elsewhere if the address is missing', async () => {
    expect(await run(script, {})).toMatchObject({
      passed: false,
      output: expect.stringContaining('Set this variable'),
    });
  });
});

test('the GitLab template fails a fork whose tests fail', async () => {
  expect(await run(SCRIPTS.GitLab, { ...FORK, FAILING: 'test' })).toMatchObject({ passed: false, ran: [] });
});
