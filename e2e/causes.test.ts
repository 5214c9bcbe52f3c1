// Tests the sign-in and browser rules on real browser traffic, against servers that each have one fault.
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { jwt } from '../packages/analyzer/src/diagnosis/testing.ts';
import { diagnose } from '../packages/analyzer/src/testing.ts';
import { LOW_OVERHEAD } from './browser.ts';
import { certificate } from './shop/index.ts';

const SESSION = '5d1c9e7a40b8f263c7e9a1d4';
const [FIRST, SECOND] = ['c41e8b27d9a6035f7b12', '09fa6d3c81e5b74a2c68'];
const now = () => Math.floor(Date.now() / 1000);
const cors = (origin) => ({ 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' });

/** Each route gives [status, headers, body]. `script` runs in the page at https://app.depot.test/. */
const withCookie = (attributes, target = '/parcels') => ({
  script: `await fetch('/account/enter', { method: 'POST' }); await fetch('${target}', { credentials: 'include' })`,
  routes: {
    '/account/enter': () => [200, { 'set-cookie': `who=${SESSION}; HttpOnly; ${attributes}` }],
    '/parcels': ({ cookie }) => [cookie?.includes(SESSION) ? 200 : 401, cors('https://app.depot.test')],
  },
});

function withTokens(tokens, second) {
  const left = [...tokens];
  return {
    script: `const grant = async () => (await (await fetch('/grant', { method: 'POST' })).json()).accessToken;
      const send = (path, token) => fetch(path, { headers: token ? { authorization: 'Bearer ' + token } : {} });
      const first = await grant(); await send('/depots', first); ${second}`,
    routes: {
      '/grant': () => [200, { 'content-type': 'application/json' }, JSON.stringify({ accessToken: left.shift() })],
      '/depots': () => [200],
      '/parcels': () => [401],
    },
  };
}

const crossOrigin = (headers, init = '{}') => ({
  script: `await fetch('https://rates.depot.test/rates', ${init}).catch(() => {})`,
  routes: { '/rates': () => [200, headers] },
});

const signIn = (back, status) => ({
  script: `location = 'https://id.badge.test/authorize?response_type=code&client_id=depot&state=${FIRST}&redirect_uri=https://app.depot.test/back'`,
  lands: '**/back?*',
  routes: {
    '/authorize': () => [302, { location: `https://app.depot.test/back?${back}` }],
    '/back': () => [status, {}, 'Signed in, or not'],
  },
});

const assertion = btoa(
  '<p:Response xmlns:p="urn:oasis:names:tc:SAML:2.0:protocol" Destination="https://old.depot.test/acs"></p:Response>',
);

/** This server's cookie has no name or attribute that suggests a session, and the server refuses with 403. */
const withPlainCookie = (attributes) => ({
  script: `await fetch('/parcels'); await fetch('/gate/open', { method: 'POST', body: 'password=plum-orbit-41', headers: { 'content-type': 'application/x-www-form-urlencoded' } });
    await fetch('/parcels'); await fetch('/gate/sign-out', { method: 'POST' }); await fetch('/parcels')`,
  routes: {
    '/gate/open': () => [200, { 'set-cookie': `berth=${SESSION}; ${attributes}` }],
    '/gate/sign-out': () => [200, { 'set-cookie': 'berth=; Path=/; Max-Age=0' }],
    '/parcels': ({ cookie }) => [cookie?.includes(SESSION) ? 200 : 403],
  },
});

const SCENES = [
  [undefined, 'probes before sign-in and after sign-out', withPlainCookie('Path=/')],
  ['cookie-not-sent', '`berth`', withPlainCookie('Path=/gate')],
  [undefined, 'a healthy cookie', withCookie('Path=/; Secure')],
  [
    undefined,
    'a healthy call to another origin',
    crossOrigin(cors('https://app.depot.test'), `{ credentials: 'include' }`),
  ],
  [undefined, 'a healthy sign-in', signIn(`code=${SESSION}&state=${FIRST}`, 200)],
  ['cookie-not-sent', 'Path', withCookie('Secure')],
  ['cookie-not-sent', 'Domain', withCookie('Path=/', 'https://rates.depot.test/parcels')],
  ['cookie-rejected', 'SameSite=None without Secure', withCookie('Path=/; SameSite=None')],
  ['cookie-rejected', 'Domain', withCookie('Path=/; Domain=elsewhere.test')],
  ['token-expired', 'expired', withTokens([jwt({ exp: now() - 5 })], `await send('/parcels', first)`)],
  [
    'stale-token',
    'old token',
    withTokens(
      [jwt({ iat: 1 }), jwt({ iat: 2 })],
      `await grant(); await send('/depots'); await send('/parcels', first)`,
    ),
  ],
  ['credentials-missing', 'no credentials', withTokens([jwt({ iat: 1 })], `await send('/parcels')`)],
  [
    'csrf-mismatch',
    'not the current one',
    {
      script: `await fetch('/form'); const token = document.cookie.split('=')[1]; await fetch('/enter', { method: 'POST' });
        await fetch('/parcels', { method: 'POST', headers: { 'x-xsrf-token': token } })`,
      routes: {
        '/form': () => [200, { 'set-cookie': `XSRF-TOKEN=${FIRST}` }],
        '/enter': () => [200, { 'set-cookie': `XSRF-TOKEN=${SECOND}` }],
        '/parcels': (headers) => [headers.cookie.endsWith(headers['x-xsrf-token']) ? 200 : 403],
      },
    },
  ],
  ['oauth-error', 'access_denied', signIn(`error=access_denied&state=${FIRST}`, 200)],
  ['oauth-error', 'state was lost', signIn(`code=${SESSION}`, 400)],
  [
    'saml-error',
    'destination',
    {
      script: `await fetch('/acs', { method: 'POST', body: new URLSearchParams({ SAMLResponse: '${assertion}' }) })`,
      routes: { '/acs': () => [403] },
    },
  ],
  ['cors-blocked', 'rates.depot.test', crossOrigin({})],
  ['cors-blocked', 'rates.depot.test', crossOrigin(cors('*'), `{ credentials: 'include' }`)],
  [
    'cors-blocked',
    'rates.depot.test',
    crossOrigin(cors('https://app.depot.test'), `{ headers: { 'x-depot': 'north' } }`),
  ],
  [
    'mixed-content',
    'plain HTTP',
    { script: `await fetch('http://rates.depot.test/rates').catch(() => {})`, routes: {} },
  ],
  ['wrong-content-type', 'HTML page', { script: `await import('/chunk-7.js').catch(() => {})`, routes: {} }],
];

let [server, browser, folder, routes] = [];
beforeAll(async () => {
  server = createServer(await certificate(), (request, response) => {
    const route = routes[request.url.split('?')[0]];
    const [status, headers, body] = route?.(request.headers) ?? [
      200,
      { 'content-type': 'text/html' },
      '<!doctype html><title>Depot</title>',
    ];
    response.writeHead(status, headers).end(body ?? '{}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  folder = await mkdtemp(join(tmpdir(), 'harken-causes-'));
  const args = [
    `--host-resolver-rules=MAP *.test 127.0.0.1:${server.address().port}, MAP * ~NOTFOUND`,
    '--ignore-certificate-errors',
  ];
  browser = await chromium.launch({
    executablePath: process.env.HARKEN_TEST_BROWSER,
    args: [...args, ...LOW_OVERHEAD],
  });
});
afterAll(async () => {
  await browser?.close();
  server?.close().closeAllConnections();
  await rm(folder, { recursive: true, force: true });
});

test.each(SCENES)('%s: %s', async (rule, words, scene) => {
  ({ routes } = scene);
  const path = join(folder, 'scene.har');
  const context = await browser.newContext({ recordHar: { path } });
  const page = await context.newPage();
  await page.goto('https://app.depot.test/');
  await page.evaluate(`(async () => { ${scene.script} })()`);
  if (scene.lands) await page.waitForURL(scene.lands);
  await page.waitForLoadState('networkidle');
  await context.close();

  const { findings } = await diagnose(await readFile(path));
  const errors = findings.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject(rule ? [{ rule, title: expect.stringContaining(words) }] : []);
});
