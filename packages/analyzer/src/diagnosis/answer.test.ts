import { expect, test } from 'vitest';
import { answerQuestion } from './answer.ts';
import { API, asset, bearer, diagnosisOf, html, nginxError, PAGE, page, redirect, times } from './testing.ts';

const TOKEN = 'k3Jd92LmQx7Vb41ZpTn8Rw';
const checkout = { url: `${API}/checkout`, post: '{}', status: 500 };
const avatar = { url: `${API}/profile/avatar`, method: 'PUT', post: '{}', status: 415 };
const slow = { url: `${API}/report`, time: 4000 };

async function ask(sketches, symptom?, baseSketches?) {
  const diagnosis = await diagnosisOf(sketches);
  const base = baseSketches && (await diagnosisOf(baseSketches));
  return answerQuestion(
    { ...diagnosis, findings: diagnosis.findings.filter(({ quiet }) => !quiet) },
    { symptom, base },
  );
}
const firstEntries = ({ findings }) => findings.map(({ entries }) => entries[0]);

test.each([
  ['nothing', [page()]],
  ['nothing', [page(), slow]],
  ['symptom', [page(), checkout]],
  ['cause', [page(), { ...checkout, body: '{"error":"No space left on device"}' }]],
])('the verdict is %s', async (verdict, sketches) => {
  expect((await ask(sketches)).verdict).toBe(verdict);
});

test('a failed write comes before a background call that keeps failing, and any failure before speed', async () => {
  const banners = times(3, (n) => ({ url: `${API}/banner`, status: 404, at: 9000 + n * 9000 }));
  const picture = { url: `${PAGE}/a.png`, as: 'image', status: 404 };
  expect(firstEntries(await ask([page(), slow, picture, checkout, ...banners]))).toEqual([3, 4, 2, 1]);
});

test('a complaint chooses between faults by its meaning, and is not quoted', async () => {
  const faults = [page(), avatar, checkout, slow];
  const answer = await ask(faults, 'I cannot change my photo, xyzzy');
  expect(firstEntries(answer)).toEqual([1, 2, 3]);
  expect(JSON.stringify(answer)).not.toContain('xyzzy');
  expect(firstEntries(await ask(faults, 'Paying does not work'))).toEqual([2, 1, 3]);
  expect(firstEntries(await ask(faults, 'The report is slow')).at(-1)).toBe(3);
  expect((await ask([page(), slow], 'The report is slow')).verdict).toBe('cause');
});

test('a failure has the facts that decide it', async () => {
  const { findings } = await ask([
    { url: `${API}/orders`, sent: { ...bearer(TOKEN), 'X-Tenant': 'north' } },
    { url: `${API}/old`, status: 307, received: { Location: '/orders' } },
    {
      url: `${API}/orders`,
      ...nginxError(500, 'Internal Server Error'),
      sent: { ...bearer(TOKEN), traceparent: `00-${'4b'.repeat(16)}-00f067aa0ba902b7-01` },
      received: { 'X-Request-Id': 'req-7' },
    },
  ]);
  expect(findings[0].facts).toEqual([
    'Answered by nginx after 20 ms: this is its own error page.',
    'Request 1 (GET api.shop.test/old) redirected here with 307.',
    'Request 0 to the same endpoint got 200, 2 s earlier. This one lacks the header `x-tenant`.',
    `It has the request id \`req-7\` and the trace id \`${'4b'.repeat(16)}\`.`,
  ]);
});

test('a finding keeps the chain from its cause to its effect', async () => {
  const { findings } = await ask([
    redirect('/door', '/cart', {
      post: 'password=plum-orbit-41',
      received: { 'Set-Cookie': `sid=${TOKEN}; Path=/door` },
    }),
    redirect('/cart', '/login'),
    html('/login', '<p>Who are you?</p>'),
  ]);
  expect(findings[0].chain.map(({ role, index }) => `${role} ${index}`)).toEqual(['cause 0', 'subject 1', 'effect 2']);
});

test('leads are what no finding explains, and ordinary things only if they match the complaint', async () => {
  const sketches = [
    html('/', '<p class="error">Your card was declined</p>'),
    { url: `${API}/prices`, received: { Age: '900' } },
  ];
  expect((await ask(sketches)).leads).toEqual([
    { text: expect.stringContaining('Your card was declined'), entries: [0] },
  ]);
  expect((await ask(sketches, 'The prices are old')).leads.map(({ entries }) => entries)).toEqual([[1], [0]]);
});

test('a base says how the request differed when it worked, and demotes what failed there too', async () => {
  const stock = (more) => ({ url: `${API}/stock`, ...more });
  const answer = await ask([page(), checkout, stock({ status: 400 })], '', [
    page(),
    checkout,
    stock({ sent: { 'X-Shop': '7' } }),
  ]);
  expect(answer.findings.map(({ facts }) => facts[0])).toEqual([
    'In the base, request 2 to this endpoint got 200. This one lacks the header `x-shop`.',
    'The base has this finding too, so it is unlikely to be the cause.',
  ]);
});

test('a base gives leads where nothing failed: a missing request and a changed header', async () => {
  const guarded = html('/', '<p>Hello</p>', { received: { 'Content-Security-Policy': "connect-src 'none'" } });
  const { leads } = await ask([guarded, asset('/a.js')], '', [page(), asset('/a.js'), { url: `${API}/cart` }]);
  expect(leads.map(({ text }) => text)).toEqual([
    expect.stringContaining('the base went on to GET /cart, which this capture never requested'),
    expect.stringContaining("adds the response header `content-security-policy: connect-src 'none'`"),
  ]);
});
