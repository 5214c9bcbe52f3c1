import { readdir, stat } from 'node:fs/promises';
import { startTestApp, type TestApp } from '@harken/api/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openShell } from '../testing.ts';

let app: TestApp;
let token: string;
beforeAll(async () => {
  app = await startTestApp();
  const project = await app.project('north');
  ({ token } = await project.admin.token(project));
});
afterAll(() => app.close());

test('a good token is stored for its owner alone, and never printed', async () => {
  const { run } = await openShell();
  const { code, stdout, stderr } = await run(['login', `${app.url}/mcp/`, '--json'], {}, `${token}\n`);
  const result = JSON.parse(stdout);
  expect([code, result]).toMatchObject([0, { url: app.url, project: 'north', scopes: ['read', 'write'] }]);
  expect((await stat(result.file)).mode & 0o777).toBe(0o600);
  expect(stdout + stderr).not.toContain(token);
});

test.each(['', 'made.up.token', 'two\nlines'])('%j is refused and not stored', async (input) => {
  const { run, home } = await openShell();
  expect(await run(['login', app.url], {}, input)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/token.*dashboard/),
  });
  expect(await readdir(home)).toEqual([]);
});

test('a stored token goes to no other address', async () => {
  const { run } = await openShell();
  await run(['login', app.url], {}, token);
  const refused = {
    code: 2,
    stderr: expect.stringContaining(`The stored token is for ${app.url}, not ${app.url}/other.`),
  };
  expect(await run(['push', 'a.har'], { HARKEN_URL: `${app.url}/other` })).toMatchObject(refused);
  expect(await run(['push', 'a.har', '--url', `${app.url}/other`])).toMatchObject(refused);
});

test('the advice names only the scopes that the token lacks', async () => {
  const project = await app.project();
  const recording = await project.admin.token(project, ['read', 'record']);
  const { stdout } = await (await openShell()).run(['login', app.url], {}, recording.token);
  expect(stdout).toContain('need `write`. Log in again');
});
