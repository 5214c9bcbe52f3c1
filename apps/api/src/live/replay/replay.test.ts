import { entry, har } from '@harken/analyzer/testing';
import {
  decideApproval,
  getBody,
  getRequest,
  listApprovals,
  type ReplayResult,
  replayRequests,
  revokeToken,
  setActionLimits,
} from '@harken/contract';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { ask, startTestApp, type TestApp, upload } from '../../testing/index.ts';
import { type Listener, startListener, tablesHolding } from '../../testing/recording.ts';

const [TOKEN, FRESH_TOKEN] = ['tk9Zq2Lm8Xw4Vb7Nc1Rd5', 'tk3Hy6Pj0Ks9Ft2Gu8Wa4'];
const [COOKIE, FRESH_COOKIE] = ['ck7Qe1Tz5Yx9Bn3Mv6Ld2', 'ck4Jr8Uo2Ip6As0Df5Gh9'];
const [PASSWORD, PIN] = ['sunflower', 'x7#kq'];
const [LOGIN, ORDERS, ECHO, AWAY] = [0, 1, 2, 3];

let app: TestApp;
let shop: Listener;
let other: Listener;

beforeAll(async () => {
  app = await startTestApp({ env: { HARKEN_EGRESS_ALLOW: '127.0.0.1' } });
  other = await startListener();
  shop = await startListener(({ url, headers, body }, response) => {
    response.setHeader('content-type', 'application/json');
    if (url === '/login') response.setHeader('set-cookie', `sid=${FRESH_COOKIE}; Path=/`);
    if (url === '/away') response.writeHead(302, { location: `${other.url}/landed` });
    if (url === '/echo') {
      const login = atob(headers.authorization?.slice('Basic '.length) ?? '');
      const said = `${Object.values(JSON.parse(body)).join(' ')} ${login}`;
      return response.setHeader('x-said', encodeURIComponent(said)).end(JSON.stringify({ said }));
    }
    return response.end(JSON.stringify(url === '/login' ? { access_token: FRESH_TOKEN } : { total: 2 }));
  });
});
beforeEach(() => {
  shop.heard.length = 0;
  other.heard.length = 0;
});
afterAll(async () => {
  shop.close();
  other.close();
  await app.close();
});

async function prepare(limits: object = {}, keepOriginals = true) {
  const project = await app.project();
  const { admin } = project;
  const allow = (more: object) => admin.call(setActionLimits, { project: project.id, ...more });
  await allow({ replay: true, replayHosts: ['127.0.0.1'], waiveApproval: true, ...limits });
  const token = await admin.token(project, ['read', 'write', 'replay']);
  const sent = { Authorization: `Bearer ${TOKEN}`, Cookie: `sid=${COOKIE}; theme=dark` };
  const file = har([
    entry({
      url: `${shop.url}/login`,
      post: JSON.stringify({ user: 'ada', password: PASSWORD }),
      received: { 'Set-Cookie': `sid=${COOKIE}; Path=/` },
      body: JSON.stringify({ access_token: TOKEN }),
    }),
    entry({ url: `${shop.url}/orders?access_token=${TOKEN}`, sent, status: 500, body: '{"total":1}' }),
    entry({
      url: `${shop.url}/echo`,
      sent: { Authorization: `Basic ${btoa(`ada:${PIN}`)}` },
      post: JSON.stringify({ password: PASSWORD, token: TOKEN }),
    }),
    entry({ url: `${shop.url}/away`, sent, status: 302 }),
  ]);
  const { id: capture } = await upload(token, file, { keepOriginals });
  const replay = (input: object, caller = token) => caller.call(replayRequests, { capture, ...input });
  return { project, admin, token, capture, allow, replay };
}

const secretsHeardBy = ({ heard }: Listener) =>
  [TOKEN, FRESH_TOKEN, COOKIE, FRESH_COOKIE].filter((secret) => JSON.stringify(heard.at(-1)).includes(secret));

test('a password that comes back as it did is no difference, although its handle is another', async () => {
  const { token } = await prepare();
  const password = 'made-up-Xy9';
  const echo = { url: `${shop.url}/echo`, post: JSON.stringify({ password }), body: `{"said":"${password} "}` };
  const { id: capture } = await upload(
    token,
    har([entry({ ...echo, received: { 'content-type': 'application/json' } })]),
    { keepOriginals: true },
  );
  const { results } = await token.call(replayRequests, { capture, index: 0 });
  expect(shop.heard[0]?.body).toContain(password);
  expect(results).toMatchObject([{ status: 200, differences: [{ path: 'x-said' }], differenceCount: 1 }]);
});

test.each([
  ['far along the same value', (password, state) => ({ said: `${password} ${'and '.repeat(1000)}${state}` }), '$.said'],
  ['after many of them', (password, state) => ({ users: Array(25).fill({ password }), state }), '$.state'],
])('such a password hides no change %s', async (_, answer, path) => {
  const { token } = await prepare();
  const password = 'made-up-Xy9';
  const origin = await startListener((__, response) => response.end(JSON.stringify(answer(password, 'declined'))));
  onTestFinished(() => origin.close());
  const sketch = {
    url: origin.url,
    post: JSON.stringify({ password }),
    body: JSON.stringify(answer(password, 'paid')),
  };
  const { id: capture } = await upload(token, har([entry(sketch)]), { keepOriginals: true });
  const { results } = await token.call(replayRequests, { capture, index: 0 });
  expect(results).toMatchObject([{ differences: [{ path }], differenceCount: 1 }]);
});

test('a request goes again with its secrets and its edits, and the answer has the difference', async () => {
  const { token, capture } = await prepare();
  const args = { capture, index: ORDERS, headers: { 'X-Debug': '1' } };
  const answer = (await ask(await token.mcp(), 'replay_requests', args)) as ReplayResult;
  expect(shop.heard).toMatchObject([
    {
      url: `/orders?access_token=${TOKEN}`,
      headers: { authorization: `Bearer ${TOKEN}`, cookie: `sid=${COOKIE}; theme=dark`, 'x-debug': '1' },
    },
  ]);
  expect(answer.results).toMatchObject([{ index: 0, status: 200, originalIndex: ORDERS, originalStatus: 500 }]);
  expect(answer.results?.[0]?.differences).toContainEqual(expect.objectContaining({ base: '1', head: '2' }));
  const exported = await (await token.fetch(`/api/v1/captures/${answer.capture}/export?format=har`)).json();
  expect(exported).toMatchObject({ log: { entries: [{ _replayOf: { capture, index: ORDERS } }] } });
  const audit = await app.services.sql`
    select outcome, ids from audit_events where token_id = ${token.id} and operation = 'replay_requests'
  `;
  expect(audit).toEqual([{ outcome: 'ok', ids: expect.arrayContaining([capture, answer.capture]) }]);
});

test('fresh cookies and tokens carry on, also at another origin that gave them itself', async () => {
  const { replay } = await prepare();
  await replay({ indexes: [LOGIN, ORDERS] });
  expect(shop.heard[0]?.body).toContain(PASSWORD);
  expect(secretsHeardBy(shop)).toEqual([FRESH_TOKEN, FRESH_COOKIE]);

  const staging = await startListener((_request, response) =>
    response.setHeader('set-cookie', `sid=${FRESH_COOKIE}`).end(JSON.stringify({ access_token: FRESH_TOKEN })),
  );
  await replay({ indexes: [LOGIN, ORDERS], origin: staging.url }).finally(staging.close);
  expect(staging.heard[0]?.body).not.toContain(PASSWORD);
  expect(staging.heard[1]?.url).toBe(`/orders?access_token=${FRESH_TOKEN}`);
  expect(secretsHeardBy(staging)).toEqual([FRESH_TOKEN, FRESH_COOKIE]);
  for (const secret of [TOKEN, FRESH_TOKEN, COOKIE, FRESH_COOKIE, PASSWORD])
    expect(await tablesHolding(app.services, secret)).toEqual([]);
});

test('an origin that repeats what it is sent shows no secret, however short', async () => {
  const { token, replay } = await prepare();
  const answer = await replay({ index: ECHO });
  expect(shop.heard).toMatchObject([{ body: JSON.stringify({ password: PASSWORD, token: TOKEN }) }]);
  const shown = JSON.stringify(await token.call(getBody, { capture: answer.capture, index: 0, side: 'response' }));
  expect(shown).toMatch(/REDACTED_password_\w+ REDACTED_\w+ ada:REDACTED_/);
  for (const secret of [TOKEN, PASSWORD, PIN, encodeURIComponent(PIN)])
    expect(await tablesHolding(app.services, secret)).toEqual([]);
});

test('no secret, recorded or fresh, follows a moved handle, an edited host or a redirect elsewhere', async () => {
  const { token, capture, replay } = await prepare();
  const [handle] = /REDACTED_\w+/.exec(JSON.stringify(await token.call(getRequest, { capture, index: ORDERS }))) ?? [];
  const second = { indexes: [LOGIN, ORDERS], editIndex: ORDERS };
  const moved = await replay({ ...second, headers: { 'X-Note': handle } });
  expect(moved.notes?.join()).toContain('a handle was moved');
  expect(secretsHeardBy(shop)).toEqual([]);
  await replay({ ...second, headers: { Host: 'other.test' } });
  expect(secretsHeardBy(shop)).toEqual([]);
  await replay({ ...second, url: `${other.url}/orders` });
  expect(secretsHeardBy(other)).toEqual([]);
  await replay({ indexes: [LOGIN, AWAY], followRedirects: true });
  expect(other.heard.at(-1)?.url).toBe('/landed');
  expect(secretsHeardBy(other)).toEqual([]);
  await expect(replay({ index: AWAY, url: `${shop.url}\\@${new URL(other.url).host}/away` })).rejects.toMatchObject({
    code: 'host_not_listed',
  });

  await replay({ index: ORDERS, url: `${shop.url}/other?access_token=${handle}` });
  expect(shop.heard.at(-1)).toMatchObject({
    url: `/other?access_token=${handle}`,
    headers: { authorization: `Bearer ${TOKEN}` },
  });
});

test("someone else's capture, and one that kept no originals, go with handles", async () => {
  const { project, replay } = await prepare();
  const colleague = await (await project.add('member')).token(project, ['replay']);
  expect((await replay({ index: ORDERS }, colleague)).notes?.join()).toContain('uploader');
  expect(secretsHeardBy(shop)).toEqual([]);
  expect((await (await prepare({}, false)).replay({ index: ORDERS })).notes?.join()).toContain('did not keep');
  expect(secretsHeardBy(shop)).toEqual([]);
});

test('it is off by default, goes only to listed hosts, and is limited for each token', async () => {
  const { project, admin, token, allow, replay } = await prepare();
  await app.services.sql`delete from action_limits where project_key = ${project.key}`;
  await expect(replay({ index: ORDERS })).rejects.toMatchObject({ status: 403, code: 'replay_off' });
  await expect(token.call(setActionLimits, { replay: true })).rejects.toMatchObject({ status: 403 });
  await allow({ replay: true, replayHosts: [new URL(other.url).host] });
  await expect(replay({ index: ORDERS })).rejects.toMatchObject({ code: 'host_not_listed' });
  await expect(replay({ index: ORDERS, capture: 'latest' })).rejects.toMatchObject({ status: 400 });
  expect(shop.heard).toEqual([]);

  await allow({ replayHosts: [new URL(shop.url).host] });
  expect((await replay({ index: AWAY, followRedirects: true })).notes?.join()).toContain('not followed');
  expect(other.heard).toEqual([]);
  await app.services
    .sql`update replay_counts set count = 100, expires_at = now() + interval '1 hour' where caller = ${token.id}`;
  await expect(replay({ index: ORDERS })).rejects.toMatchObject({ status: 429, retryAfter: expect.any(Number) });
  expect((await replay({ index: ORDERS }, await admin.token(project, ['replay']))).status).toBe('done');
});

test("an agent's bulk or unsafe replay waits for a person, who approves or denies it once", async () => {
  const { project, admin, token, capture, replay } = await prepare({ waiveApproval: false });
  const decide = (id = '', approve = true, by = admin) => by.call(decideApproval, { id, approve });
  const bulk = await replay({ indexes: [ORDERS, ORDERS] });
  const unsafe = await replay({ index: LOGIN, body: '{"password":"typed-Secret-91"}' });
  const disguised = await replay({ index: ORDERS, headers: { 'X-HTTP-Method-Override': 'DELETE' } });
  for (const { status, approval, approvalUrl } of [bulk, unsafe, disguised])
    expect([status, approvalUrl]).toEqual(['awaiting approval', expect.stringContaining(`#${approval}`)]);
  expect((await replay({ approval: bulk.approval })).status).toBe('awaiting approval');
  expect(await tablesHolding(app.services, 'typed-Secret-91')).toEqual([]);
  await expect(token.call(decideApproval, { id: bulk.approval ?? '', approve: true })).rejects.toMatchObject({
    status: 403,
  });
  await expect(decide(bulk.approval, true, await project.add('member'))).rejects.toMatchObject({ status: 404 });
  expect((await admin.call(listApprovals, { project: project.id })).items).toHaveLength(3);

  expect((await decide(unsafe.approval, false)).state).toBe('denied');
  await expect(replay({ approval: unsafe.approval })).rejects.toMatchObject({ code: 'not_approved' });
  expect(shop.heard).toEqual([]);
  const approved = await decide(bulk.approval);
  expect(await replay({ approval: bulk.approval })).toMatchObject({ capture: approved.result, results: [{}, {}] });
  await expect(decide(bulk.approval)).rejects.toMatchObject({ code: 'already_decided' });
  expect(
    await app.services.sql`select from audit_events where token_id = ${token.id} and channel = 'approval'`,
  ).toHaveLength(1);

  await admin.call(revokeToken, { id: token.id });
  expect((await decide(disguised.approval)).state).toBe('failed');
  expect(shop.heard).toHaveLength(2);
  expect((await admin.call(replayRequests, { capture, index: LOGIN })).status).toBe('done');
});

test('secrets are sent with the escapes that they had, and a missing body is not said to be the same', async () => {
  const { token } = await prepare();
  const secret = `${TOKEN}+a/b=`;
  const sent = { cookie: `XSRF-TOKEN=${encodeURIComponent(secret)}`, 'x-xsrf-token': secret };
  const post = 'password=two+made-up+words%21';
  const file = har([
    entry({
      url: `${shop.url}/orders`,
      sent,
      post,
      postType: 'application/x-www-form-urlencoded',
      body: '{"total":2}',
    }),
    entry({ url: `${shop.url}/orders`, response: { content: { size: 11, mimeType: 'application/json' } } }),
  ]);
  const { id: capture } = await upload(token, file, { keepOriginals: true });
  const { results, notes } = await token.call(replayRequests, { capture, indexes: [0, 1] });
  expect(shop.heard[0].headers).toMatchObject(sent);
  expect(new URLSearchParams(shop.heard[0].body).get('password')).toBe('two made-up words!');
  expect(results.map(({ bodyCompared }) => bodyCompared)).toEqual([true, false]);
  expect(notes).toEqual([expect.stringContaining('Only the status and headers were compared for request 1')]);
});
