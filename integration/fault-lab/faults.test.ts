// The fault lab: a real wiki behind a real proxy that is misconfigured in one way. Chromium records a person's steps,
// and the built command diagnoses the recording.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort, startTestApp, upload } from '../../apps/api/src/testing/index.ts';
import { LOW_OVERHEAD } from '../../e2e/browser.ts';
import { diagnoseCapture } from '../../packages/contract/src/index.ts';
import { startHaproxy, startNginx, startWiki, USER } from './programs.ts';

const COMMAND = fileURLToPath(new URL('../../bin/harken.mjs', import.meta.url));
const WIKI = 'https://wiki.test';
const HOST = 'proxy_set_header Host $host;';
const SCHEME = 'proxy_set_header X-Forwarded-Proto $scheme;';

let [app, project] = [];
beforeAll(async () => {
  app = await startTestApp();
  project = await app.project();
});
afterAll(() => app.close());

// A page that fails to load is what the lab is after, so these steps go on after it. The body is read first, because
// the recording loses it if the next navigation starts too soon.
const open = (page, path = '/doku.php') =>
  page
    .goto(`${WIKI}${path}`)
    .then((response) => response?.body())
    .catch(() => {});
const submit = (page, button) => Promise.all([page.waitForEvent('load'), page.locator(button).click()]);

async function signIn(page) {
  await open(page);
  await page.locator('[name=u]').fill(USER.name);
  await page.locator('[name=p]').fill(USER.password);
  await submit(page, '#dw__login [type=submit]');
}

async function save(page, text) {
  await open(page, '/doku.php?id=notes&do=edit');
  await page.locator('[name=wikitext]').fill(text);
  await submit(page, '#edbtn__save');
}

const signInAndSave = (text) => async (page) => {
  await signIn(page);
  await save(page, 'A first note.');
  await save(page, text);
};

const nginx =
  (directives, path = '/') =>
  (folder, port) =>
    startNginx(folder, `location ${path} { proxy_pass http://127.0.0.1:${port}/; ${directives} }`);
const haproxy =
  (...lines) =>
  (folder, port) =>
    startHaproxy(folder, [...lines, `server one 127.0.0.1:${port}`]);

async function record(startProxy, steps) {
  const folder = await mkdtemp(join(tmpdir(), 'harken-lab-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const wiki = await startWiki(folder);
  const proxy = await startProxy(folder, wiki.port);
  const browser = await chromium.launch({
    executablePath: process.env.HARKEN_TEST_BROWSER,
    // No other name or address resolves, not even the wiki's own, so the browser reaches nothing but the proxy.
    args: [...LOW_OVERHEAD, `--host-resolver-rules=MAP wiki.test:443 127.0.0.1:${proxy.port}, MAP * ~NOTFOUND`],
  });
  onTestFinished(() => browser.close());
  const path = join(folder, 'recording.har');
  const context = await browser.newContext({ ignoreHTTPSErrors: true, recordHar: { path } });
  await steps(await context.newPage(), wiki);
  await context.close();
  return path;
}

async function diagnose(path) {
  const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, 'analyze', path, '--json']);
  expect(stdout).not.toContain(USER.password);
  return JSON.parse(stdout);
}

test.each([
  ['nginx', nginx(`${HOST} ${SCHEME}`)],
  ['HAProxy', haproxy()],
])('behind a correct %s, nothing fails', async (_name, proxy) => {
  expect(await diagnose(await record(proxy, signInAndSave('A second note.')))).toMatchObject({ verdict: 'nothing' });
});

test.each([
  [
    'nginx limits the body',
    nginx(`${HOST} ${SCHEME} client_max_body_size 4k;`),
    signInAndSave('Long. '.repeat(2000)),
    'request-too-large',
    /client_max_body_size/,
  ],
  ['nginx loses the scheme', nginx(HOST), signIn, 'wrong-public-address', /wrong scheme.*X-Forwarded-Proto/s],
  ['nginx loses the host', nginx(SCHEME), signIn, 'wrong-public-address', /wrong host.*proxy_set_header Host/s],
  [
    'nginx strips a path prefix',
    nginx(`${HOST} ${SCHEME}`, '/wiki/'),
    (page) => open(page, '/wiki/doku.php'),
    'lost-path-prefix',
    /`\/wiki\/`/,
  ],
  [
    'nginx adds a strict policy',
    nginx(`${HOST} ${SCHEME} add_header Content-Security-Policy "default-src 'self'";`),
    (page) => open(page),
    'csp-blocked',
    /inline script.*default-src/s,
  ],
  [
    'nginx rewrites the path of cookies',
    nginx(`${HOST} ${SCHEME} proxy_cookie_path / /wiki/;`),
    signIn,
    'cookie-not-sent',
    /Path=\/wiki\//,
  ],
  [
    'nginx caches private pages',
    nginx(
      `${HOST} ${SCHEME} proxy_cache pages; proxy_cache_valid 200 1m; proxy_ignore_headers Cache-Control Expires Set-Cookie Vary; add_header X-Cache-Status $upstream_cache_status;`,
    ),
    async (page) => {
      await signIn(page);
      await open(page, '/doku.php?id=start');
    },
    'shared-cache-leak',
    /another user.*proxy_no_cache/s,
  ],
  [
    'HAProxy balances to a dead backend',
    // Only pages take turns. If the favicon did too, every page could reach the dead backend by chance.
    async (folder, port) =>
      haproxy('use-server one unless { path /doku.php }', `server two 127.0.0.1:${await freePort()}`)(folder, port),
    async (page) => {
      for (let visit = 0; visit < 6; visit += 1) await open(page);
    },
    'one-bad-backend',
    /is down.*`check` on each `server` line/s,
  ],
  [
    'the wiki behind HAProxy stops',
    haproxy(),
    async (page, wiki) => {
      await open(page);
      await page.waitForLoadState('networkidle');
      wiki.process.kill('SIGKILL');
      await open(page, '/doku.php?id=notes');
      await open(page);
    },
    'upstream-down',
    /HAProxy cannot reach it/,
  ],
  [
    'HAProxy gives up on a wiki that hangs',
    haproxy('timeout server 3s'),
    async (page, wiki) => {
      await open(page);
      await page.waitForLoadState('networkidle');
      wiki.process.kill('SIGSTOP');
      await open(page, '/doku.php?do=search&q=notes');
    },
    'proxy-timeout',
    /HAProxy timed out after 3.*timeout server/s,
  ],
  [
    'HAProxy denies text that looks like SQL',
    haproxy('option http-buffer-request', 'http-request deny if { req.body -m sub -i select }'),
    signInAndSave('Run SELECT name FROM users to list them.'),
    'firewall-blocked',
    /SELECT name FROM/,
  ],
])('%s', async (_name, proxy, steps, rule, says) => {
  const paths = [await record(proxy, steps), await record(proxy, steps)];
  const { verdict, findings } = await diagnose(paths[0]);
  const [{ title, explanation, fix } = {}] = findings;
  expect([verdict, findings[0]?.rule], `${title} ${explanation}`).toEqual(['cause', rule]);
  expect([title, explanation, fix].join('\n')).toMatch(says);

  // Each recording has its own ports, sessions and times, and they must not split the problem.
  const problems = [];
  for (const path of paths) {
    const { id: capture } = await upload(project.admin, await readFile(path, 'utf8'));
    problems.push((await project.admin.call(diagnoseCapture, { capture })).items[0].problem);
  }
  expect(problems).toMatchObject([{ captureCount: 1 }, { id: problems[0].id, captureCount: 2 }]);
});
