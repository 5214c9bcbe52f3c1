import { entry, har } from '@harken/analyzer/testing';
import { binaryCall, trailers } from '@harken/analyzer/testing/binary';
import * as contract from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestApp, type TestApp, upload } from '../../testing/index.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

const HEALTHY = har([entry({ body: '{"id":1,"email":"a"}' })]);
const BROKEN = har([entry({ body: '{"id":1}' })]);

async function newSuite() {
  const project = await app.project();
  const token = await project.admin.token(project, ['read', 'write', 'manage']);
  const check = async (file, branch, { name = 'e2e', ...more } = {}) =>
    token.call(contract.runCheck, {
      capture: (await upload(token, file, { name, branch })).id,
      repository: 'acme/shop',
      ...more,
    });
  return { project, token, check };
}

test('a gRPC call that newly fails under HTTP 200 fails the check', async () => {
  const { check } = await newSuite();
  const fileWith = (status: number): string =>
    har([entry(binaryCall('application/grpc-web+proto', 'GetItem', { received: trailers(status) }))]);
  await check(fileWith(0), 'main');
  expect((await check(fileWith(13), 'fix')).items).toContainEqual(
    expect.objectContaining({ outcome: 'failed', kind: 'status' }),
  );
});

test('accepting lets no partial capture pass, then or later', async () => {
  const { check } = await newSuite();
  const cut = `${HEALTHY.slice(0, -3)},{"req`;
  for (const options of [{ accept: true }, {}])
    expect((await check(cut, 'main', options)).items).toMatchObject([{ outcome: 'failed', subject: 'partial' }]);
});

test("the baseline is the newest that passed on the default branch, and never a branch's run", async () => {
  const { check, token } = await newSuite();
  const early = await check(BROKEN, 'fix', { config: { defaultBranch: 'fix' } });
  const first = await check(HEALTHY, 'main');
  for (const { verdict, baseline, notes } of [early, first])
    expect([verdict, baseline, notes]).toEqual(['passed', undefined, [expect.stringContaining('no baseline yet')]]);

  expect(await check(BROKEN, 'main')).toMatchObject({
    verdict: 'failed',
    items: [{ outcome: 'failed', kind: 'shape' }],
  });
  expect((await check(`${HEALTHY.slice(0, -3)},{"req`, 'main')).items).toMatchObject([
    { outcome: 'failed', kind: 'capture', subject: 'partial' },
  ]);
  await check(HEALTHY, 'fix');
  expect((await check(HEALTHY, 'fix')).baseline).toMatchObject({ capture: first.capture, source: 'default branch' });
  expect((await check(BROKEN, 'fix', { name: 'other' })).baseline).toBeUndefined();
  expect((await check(BROKEN, 'fix', { repository: 'acme/wiki' })).baseline).toBeUndefined();
  expect((await token.call(contract.listCaptures, { branch: 'main' })).items.map(({ check }) => check)).toEqual([
    'failed',
    'failed',
    'passed',
  ]);
});

test('a given baseline comes before the pinned one, and that before the default branch', async () => {
  const { check, token } = await newSuite();
  const main = await check(HEALTHY, 'main');
  const { capture } = await check(BROKEN, 'fix');
  expect(await token.call(contract.pinBaseline, { capture })).toMatchObject({ repository: 'acme/shop', name: 'e2e' });
  const pinned = await check(BROKEN, 'main');
  expect(pinned).toMatchObject({ verdict: 'passed', baseline: { capture, source: 'pinned' } });
  expect(await check(BROKEN, 'fix', { baseline: main.capture })).toMatchObject({
    verdict: 'failed',
    baseline: { source: 'given' },
  });

  await expect(token.call(contract.deleteCapture, { capture })).rejects.toMatchObject({ code: 'pinned_baseline' });
  for (const part of [{ filter: 'ping' }, { bodiesOnly: true }])
    await expect(token.call(contract.deleteRequests, { capture, ...part })).rejects.toMatchObject({
      code: 'pinned_baseline',
    });
  expect((await token.call(contract.deleteCapture, { capture, confirm: true })).notes).toEqual([
    expect.stringContaining('pinned baseline of "e2e"'),
  ]);
  expect((await token.call(contract.getCheck, { capture: pinned.capture })).notes).toEqual([
    expect.stringContaining('deleted'),
  ]);
  const orphaned = await check(BROKEN, 'fix', { accept: true });
  expect([orphaned.baseline, orphaned.items]).toMatchObject([undefined, [{ outcome: 'failed', subject: 'baseline' }]]);
  expect((await token.call(contract.listBaselines, {})).items).toMatchObject([{ capture, deleted: true }]);
  await token.call(contract.unpinBaseline, { capture });
  expect((await check(BROKEN, 'fix')).baseline.source).toBe('default branch');
});

test('accepted changes fail no later check of their suite, until they are withdrawn', async () => {
  const { check, token, project } = await newSuite();
  const { capture: baseline } = await check(HEALTHY, 'main');
  const failed = await check(BROKEN, 'fix');
  const member = await project.add('member');
  expect(await member.call(contract.acceptChanges, { capture: failed.capture })).toMatchObject({
    verdict: 'passed',
    items: [{ outcome: 'accepted', acceptedBy: member.email }],
  });
  expect((await check(BROKEN, 'other')).verdict).toBe('passed');
  expect((await check(har([entry({ body: '{}' })]), 'other')).items.map(({ outcome }) => outcome)).toEqual([
    'failed',
    'accepted',
  ]);
  expect((await check(BROKEN, 'fix', { name: 'smoke', baseline })).verdict).toBe('failed');

  const [{ id }] = (await token.call(contract.listAcceptedChanges, {})).items;
  await token.call(contract.withdrawAcceptedChange, { id });
  expect((await check(BROKEN, 'fix')).verdict).toBe('failed');
  const accepted = await check(BROKEN, 'fix', { accept: true, actor: 'octo', config: { budgets: [{ count: 0 }] } });
  expect(accepted).toMatchObject({
    verdict: 'failed',
    items: [{ kind: 'budget' }, { acceptedBy: `${project.admin.email}, for octo` }],
  });
});

test('an empty capture, a token that cannot read and a secret in the configuration are all kept out', async () => {
  const { check, project, token } = await newSuite();
  await expect(check(har([]), 'main')).rejects.toThrow('no requests');
  const secret = 'a1B2c3D4e5F6g7H8i9J0';
  const file = har([entry({ sent: { Authorization: `Bearer ${secret}` } })]);
  const result = await check(file, 'main', {
    runUrl: `https://ci.test/1?token=${secret}`,
    config: { budgets: [{ filter: `-header:${secret}`, count: 5 }] },
  });
  expect(JSON.stringify(await token.call(contract.getCheck, { capture: result.capture }))).not.toContain(secret);
  const uploader = await project.admin.token(project, ['write']);
  await expect(uploader.call(contract.runCheck, { capture: result.capture })).rejects.toMatchObject({ status: 403 });
});

test('accepting 1 failure in 40 accepts no more than that', async () => {
  const { check } = await newSuite();
  const payments = (failures) =>
    har(Array.from({ length: 40 }, (_, nth) => entry({ post: '{}', at: nth, status: nth < failures ? 500 : 200 })));
  await check(payments(0), 'main');
  await check(payments(1), 'fix', { accept: true });
  const verdicts = async () => [(await check(payments(1), 'fix')).verdict, (await check(payments(40), 'fix')).verdict];
  expect(await verdicts()).toEqual(['passed', 'failed']);
  await app.services.sql`update accepted_changes set level = null`;
  expect(await verdicts()).toEqual(['passed', 'failed']);
});

const graphql = (name, body, at = 0) =>
  entry({
    url: 'https://api.shop.test/graphql',
    post: JSON.stringify({ query: `query ${name}{a}` }),
    body: JSON.stringify(body),
    at,
  });
const ERRORS = { errors: [{ message: 'boom' }] };

test.each([
  ['GraphQL errors', (fails) => graphql('Cart', fails ? ERRORS : { data: { a: 1 } })],
  ['GraphQL errors', (fails) => graphql('Cart', { data: { a: 'long '.repeat(8000) }, ...(fails && ERRORS) })],
  [
    'GraphQL errors',
    (fails) =>
      entry({ post: '[{"query":"{a b}"}]', body: JSON.stringify([{ data: {} }, fails ? ERRORS : { data: {} }]) }),
  ],
  ['`ok: false`', (fails) => entry({ body: `\n {"ok": ${!fails}}` })],
  [
    'a SOAP fault',
    (fails) =>
      entry({ type: 'text/xml', body: `<s:Envelope><s:Body><s:${fails ? 'Fault' : 'Done'}/></s:Body></s:Envelope>` }),
  ],
])('%s in calls that are not sampled fail a check, case %#', async (kind, call) => {
  const { check } = await newSuite();
  const calls = (from) => har(Array.from({ length: 50 }, (_, nth) => call(nth >= from)));
  await check(calls(50), 'main');
  expect((await check(calls(40), 'fix')).items[0]).toMatchObject({
    outcome: 'failed',
    detail: `Newly fails: 200 ×50 before, 200 ×40, 200 with ${kind} ×10 now.`,
  });
});

const withCart = (cart) =>
  har([graphql('Cart', { data: { cart } }), graphql('Offers', ERRORS, 1), graphql('Offers', { data: { a: [] } }, 2)]);
const STRICT = {
  config: { failOn: { kinds: ['status', 'shape', 'added', 'removed'], severities: ['error', 'warning'] } },
};

test('a baseline still serves after its bodies are deleted, and keeps none of their values', async () => {
  const { check, token } = await newSuite();
  const cart = { id: 1, owner: 'Private Person', byMail: { 'someone@shop.test': 1 } };
  const { capture } = await check(withCart(cart), 'main');
  await token.call(contract.deleteRequests, { capture, bodiesOnly: true });
  expect(await check(withCart(cart), 'fix', STRICT)).toMatchObject({
    verdict: 'passed',
    baseline: { capture },
    items: [],
  });
  expect((await check(withCart({ ...cart, owner: undefined }), 'fix', STRICT)).items).toMatchObject([
    {
      outcome: 'failed',
      subject: 'POST api.shop.test/graphql Cart',
      detail: expect.stringContaining('`$.data.cart.owner` vanished'),
    },
  ]);
  const kept = await app.services
    .sql`select fields from extras join captures on key = capture_key where id = ${capture}`;
  expect(kept).toHaveLength(3);
  expect(JSON.stringify(kept)).not.toMatch(/Private|someone|boom/);
});

test('a baseline whose bodies went without a summary fails the check for that, and shows no regression', async () => {
  const { check, token } = await newSuite();
  const { id: baseline } = await upload(token, withCart({ id: 1 }));
  await token.call(contract.deleteRequests, { capture: baseline, bodiesOnly: true });
  const { capture, items } = await check(withCart({ id: 1 }), 'fix', { baseline, ...STRICT });
  expect(items).toMatchObject([{ outcome: 'failed', kind: 'capture', subject: 'baseline' }]);
  expect((await token.call(contract.compareCaptures, { base: baseline, head: capture })).total).toBe(0);
});

test('retention keeps the baseline of any default branch, and no other run', async () => {
  const { check, token } = await newSuite();
  const config = { defaultBranch: 'trunk' };
  await check(HEALTHY, 'trunk', { config });
  await check(HEALTHY, 'fix', { config });
  const { capture } = await check(HEALTHY, 'trunk', { config });
  await token.call(contract.setRetentionPolicy, { maxAgeDays: 1e-9 });
  expect((await token.call(contract.cleanupExpired, {})).deletedCaptures).toBe(2);
  expect((await token.call(contract.cleanupExpired, {})).deletedCaptures).toBe(0);
  expect(await check(BROKEN, 'fix', { config })).toMatchObject({ verdict: 'failed', baseline: { capture } });
});

test('a budget and a history count an error in the body of a 200 as a failure', async () => {
  const { check, token } = await newSuite();
  const call = (name, body, status = 200) =>
    entry({ method: 'POST', post: `{"query":"query ${name}{a}"}`, body, status });
  const error = '{"errors":[{"message":"boom"}]}';
  const file = har([
    call('Cart', error),
    call('Cart', error, 500),
    call('Cart', '{"data":{}}'),
    call('Cart', '{"data":{}}'),
    call('Me', error),
  ]);
  const endpoint = 'POST api.shop.test/ping Cart';
  const budgets = [{ failures: 2 }, { filter: `endpoint:"${endpoint}"`, failures: 2 }];
  const { capture, items } = await check(file, 'main', { config: { budgets } });
  expect(items.map(({ detail }) => detail)).toEqual([
    'It is 3, over the limit of 2.',
    'It is 2, within the limit of 2.',
  ]);

  const errorRate = async () => (await token.call(contract.getEndpointHistory, { endpoint })).items[0].errorRate;
  const markStale = () => app.services.sql`update captures set summary_revision = null where id = ${capture}`;
  expect(await errorRate()).toBe(0.5);
  await markStale();
  expect(await errorRate()).toBe(0.5);
  await markStale();
  await token.call(contract.deleteRequests, { capture, bodiesOnly: true });
  expect(await errorRate()).toBe(0.5);
});
