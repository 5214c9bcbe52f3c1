import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { diagnose, entry, har, load } from '../testing.ts';
import { API, bearer, diagnosisOf, findingsOf, jwt, NOW, PAGE, page, times } from './testing.ts';

const [EXPIRED, FRESH] = [jwt({ exp: NOW - 60 }), jwt({ exp: NOW + 600 })];
const issue = { url: `${API}/refresh`, post: '{}', body: JSON.stringify({ access_token: FRESH }) };
const me = (token, status) => ({ url: `${API}/me`, status, sent: token && bearer(token) });

test('the finding for a cause includes its symptoms, and ranks above other failures and slow requests', async () => {
  const findings = await findingsOf([
    { url: `${API}/report`, time: 3000 },
    { url: `${API}/stock`, status: 500 },
    ...times(12, (n) => ({ url: `${API}/orders`, status: 401, sent: bearer(EXPIRED), at: 5000 + n * 30 })),
  ]);
  expect(findings.map(({ rule, entries }) => [rule, entries.length])).toEqual([
    ['token-expired', 12],
    ['request-failed', 1],
    ['slow-server', 1],
  ]);
});

test.each([
  ['a favicon', [{ url: `${PAGE}/favicon.ico?v=2`, status: 404 }]],
  [
    'a probe before sign-in',
    [
      { url: `${API}/cart`, status: 401 },
      { url: `${API}/login`, post: '{"password":"plum-orbit-41"}' },
    ],
  ],
  ['a visitor who never signs in', [me(undefined, 401)]],
  ['a cancelled request', [{ url: `${API}/search`, status: 0, error: 'net::ERR_ABORTED' }, page()]],
  ['a 401 that a refresh repaired', [me(EXPIRED, 401), issue, me(FRESH, 200)]],
  [
    'a Basic challenge',
    [
      { url: `${API}/a`, status: 401, received: { 'WWW-Authenticate': 'Basic' } },
      { url: `${API}/a`, sent: { Authorization: `Basic ${btoa('ci:plum-orbit-41')}` } },
    ],
  ],
])('%s gets only a quiet finding', async (_name, sketches) => {
  expect(await findingsOf(sketches)).toEqual([]);
  const { findings } = await diagnose(
    har(sketches.map(({ error, ...sketch }, at) => entry({ at: at * 1000, fields: { _error: error }, ...sketch }))),
  );
  expect(findings).toMatchObject([{ quiet: true, severity: 'info', entries: [0] }]);
});

test.each([
  [
    'oauth-error',
    [
      { url: 'https://id.keys.test/authorize?client_id=shop&response_type=code', status: 400 },
      { url: `${API}/cart`, status: 401 },
    ],
  ],
  [
    'token-expired',
    [
      { ...me(EXPIRED, 302), received: { Location: '/login' } },
      { ...page(`${API}/login`), as: 'fetch' },
    ],
  ],
  [
    'cookie-not-sent',
    times(8, (n) => ({
      url: `${PAGE}/${n % 2 ? 'cart' : 'login'}`,
      as: 'document',
      status: 302,
      received:
        n % 2 ? { Location: '/login' } : { Location: '/cart', 'Set-Cookie': 'sid=f3a9c1d27b8e4056a1c9; Path=/login' },
    })),
  ],
])('the finding for %s includes the failures that it caused', async (rule, sketches) => {
  const findings = await findingsOf(sketches);
  expect(findings.map((finding) => [finding.rule, finding.entries.toSorted((a, b) => a - b)])).toEqual([
    [rule, [...sketches.keys()]],
  ]);
});

test('a request without a status or error counts as cancelled if the user left the page then', async () => {
  expect(await findingsOf([{ url: `${API}/search`, status: 0 }, page()])).toEqual([]);
});

test('a finding describes one of its own requests, and not one that was found harmless', async () => {
  const findings = await findingsOf([me(undefined, 401), { url: `${API}/login`, post: '{}' }, me(undefined, 401)]);
  expect(findings).toMatchObject([{ entries: [2], explanation: expect.stringMatching(/^Request 2 /) }]);
});

test('a failed beacon is not an error', async () => {
  expect(await findingsOf([page(), { url: 'https://collect.tally.test/e', status: 503 }])).toEqual([]);
});

test('an application is not taken for a tracker because of its name', async () => {
  const call = { url: 'https://metrics.acme.test/api/events', status: 500, sent: { 'Sec-Fetch-Site': 'same-origin' } };
  expect(await findingsOf([page(), call])).toMatchObject([{ severity: 'error' }]);
});

test('when there are too many findings, the least harmful are dropped', async () => {
  const pictures = times(520, (n) => ({ url: `https://host${n}.test/a`, status: 404, at: n }));
  const [first] = await findingsOf([page(), ...pictures, { url: `${API}/checkout`, post: '{}', status: 500 }]);
  expect(first.title).toContain('checkout');
});

test('the next rule explains the requests of a muted rule', async () => {
  const { findings } = await diagnosisOf([me(EXPIRED, 401)], { muted: ['token-expired'] });
  expect(findings.map(({ rule, muted }) => [rule, muted])).toEqual([
    ['token-expired', true],
    ['request-failed', undefined],
  ]);
});

test.each([
  ['the same request', `${API}/stock?sku=1&_=1772445600000`, [], 'warning'],
  ['another query', `${API}/stock?sku=2`, [], 'error'],
  [
    'the same request after a sign-in',
    `${API}/stock?sku=1`,
    [{ url: `${API}/door`, post: '{"password":"plum-orbit-41"}' }],
    'error',
  ],
])('a failure followed by a success of %s', async (_name, url, between, severity) => {
  expect(await findingsOf([{ url: `${API}/stock?sku=1`, status: 500 }, ...between, { url }])).toMatchObject([
    { severity },
  ]);
});

test("a service worker's pass-through is one request", async () => {
  const call = { url: `${PAGE}/pay`, post: '{"sum":5}', status: 500, at: 0 };
  const findings = await findingsOf([{ ...call, response: { _fetchedViaServiceWorker: true } }, call]);
  expect(findings).toMatchObject([{ entries: [0] }]);
});

test("the browser's cancellation of an error's body is not quoted as the server's message", async () => {
  const [{ explanation }] = await findingsOf([
    { url: `${PAGE}/a.js`, as: 'script', status: 500, error: 'net::ERR_ABORTED' },
  ]);
  expect(explanation).toMatch(/got 500\. /);
});

test('the note about sanitized exports needs a refusal, and a browser that sanitizes', async () => {
  const notesOf = async (status, sent) =>
    (await diagnosisOf([{ url: `${API}/orders`, status, sent, fields: { _priority: 'High' } }])).notes;
  expect(await notesOf(401, {})).toHaveLength(1);
  expect(await notesOf(500, {})).toEqual([]);
  expect(await notesOf(401, { 'User-Agent': 'Chrome/120.0' })).toEqual([]);
});

test('a body that the browser left compressed is noticed, although the import decompresses it', async () => {
  const script = entry({
    url: `${PAGE}/a.js`,
    type: 'text/javascript',
    body: gzipSync('go()'),
    received: { 'Content-Encoding': 'gzip' },
  });
  const rulesFrom = async (name) =>
    (await diagnose(har([script], { creator: { name } }))).findings.map(({ rule }) => rule);
  expect(await rulesFrom('Playwright')).toEqual(['broken-response']);
  expect(await rulesFrom('mitmproxy')).toEqual([]);
});

test("Chrome's sanitized export does not prove that no credentials were sent", async () => {
  const fields = { _priority: 'High' };
  const { findings, notes } = await diagnose(
    har([entry({ ...issue, fields }), entry({ url: `${API}/orders`, status: 401, at: 1000, fields })]),
  );
  expect(findings).toMatchObject([
    { rule: 'request-failed', confidence: 'low', fix: expect.stringContaining('sensitive data') },
  ]);
  expect(notes).toEqual([expect.stringContaining('Export HAR (with sensitive data)')]);

  const late = await diagnose(
    har([entry({ ...issue, fields }), entry({ url: `${API}/orders`, status: 401, at: 700_000, fields })]),
  );
  expect(late.findings).toMatchObject([{ rule: 'token-expired', confidence: 'medium', entries: [1, 0] }]);
});

test('a redacted export gives the findings of its original', async () => {
  const original = har([entry(me(EXPIRED, 401))]);
  const diagnosis = await diagnose(original);
  expect(diagnosis.findings).toMatchObject([{ rule: 'token-expired' }]);
  expect(await diagnose(await (await load(original)).exported())).toEqual(diagnosis);
});

test('a note names the rules that reached their memory limit', async () => {
  const { findings, notes } = await diagnose(
    har(times(2500, (n) => entry({ url: `https://host${n}.test/`, status: 500, at: n }))),
  );
  expect(findings).toHaveLength(500);
  expect(notes).toEqual([expect.stringMatching(/may have missed a finding.*request-failed/)]);
});
