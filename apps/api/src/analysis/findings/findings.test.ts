import { shownFinding } from '@harken/analyzer';
import { diagnose, entry, har } from '@harken/analyzer/testing';
import { deleteCapture, diagnoseCapture, listRules, muteRules, setLinkTemplates } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const EXPIRED = `${base64url({ alg: 'HS256' })}.${base64url({ exp: 1772445000 })}.c2lnbmF0dXJlLTAxMjM0NTY3`;
const closing = { type: 'receive', opcode: 8, data: '1011 overloaded' };
// These entries are out of time order, and fill more than one batch.
const BROKEN = har([
  ...Array.from({ length: 600 }, (_, n) =>
    entry({
      url: `https://api.shop.test/orders`,
      status: 401,
      at: 9e6 - n * 2000,
      sent: { Authorization: `Bearer ${EXPIRED}` },
    }),
  ),
  entry({ url: 'https://api.shop.test/report', time: 3000 }),
  entry({ url: 'https://shop.test/favicon.ico', status: 404 }),
  entry({ url: 'https://api.shop.test/coupon', post: '{}', body: '{"ok":false,"error":"a\\u0000b"}' }),
  entry({ url: 'wss://api.shop.test/live', status: 101, fields: { _webSocketMessages: [closing] } }),
  entry({ url: 'https://api.shop.test/ping', fields: { startedDateTime: null } }),
]);

let app;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

async function brokenProject() {
  const project = await app.project();
  const { id } = await upload(project.admin, BROKEN);
  return { id, admin: project.admin, mcp: await (await project.admin.token(project, ['read'])).mcp() };
}
const rulesOf = ({ items }) => items.map(({ rule }) => rule);

/** Only a stored capture's findings belong to problems. */
const withoutProblem = ({ problem: _problem, ...finding }) => finding;

test('a stored capture gives the findings of its file, to all who ask at once', async () => {
  const { admin, mcp } = await brokenProject();
  const [brief, whole] = await Promise.all([ask(mcp, 'diagnose_capture'), admin.call(diagnoseCapture, {})]);
  const plain = (findings) => JSON.parse(JSON.stringify(findings).replace(/_[\da-f]{12}/g, ''));
  const local = (await diagnose(BROKEN)).findings.filter(({ quiet }) => !quiet).map(shownFinding);
  expect(plain(whole.items.map(withoutProblem))).toEqual(plain(local));
  expect(rulesOf(whole)).toEqual(['error-in-success', 'token-expired', 'websocket-failure', 'slow-server']);
  expect(rulesOf(brief)).toEqual(['error-in-success', 'token-expired', 'websocket-failure']);
  expect(rulesOf(await ask(mcp, 'diagnose_capture', { cursor: brief.nextCursor }))).toEqual(['slow-server']);
  expect([brief.items[1].entries.length, brief.items[1].entries[0], brief.items[1].entryCount]).toEqual([20, 599, 600]);
  expect(Object.values(brief.handles)).toMatchObject([{ jwt: { exp: 1772445000 } }]);
  expect(brief.notes).toEqual([
    expect.stringContaining('1 more finding (1 warning)'),
    expect.stringContaining('1 of the failed requests are harmless'),
  ]);
});

test('an index or a filter narrows it, and then a harmless failure is explained too', async () => {
  const { mcp } = await brokenProject();
  expect((await ask(mcp, 'diagnose_capture', { index: 3 })).items).toMatchObject([
    { rule: 'token-expired', entries: expect.arrayContaining([3]) },
  ]);
  expect((await ask(mcp, 'diagnose_capture', { index: 601 })).items).toMatchObject([
    { severity: 'info', title: 'An optional file is missing' },
  ]);
  expect(rulesOf(await ask(mcp, 'diagnose_capture', { filter: 'duration:>1s OR index:602,604' }))).toEqual([
    'error-in-success',
    'slow-server',
  ]);
  expect(await ask(mcp, 'diagnose_capture', { index: 604 })).toMatchObject({
    verdict: 'nothing',
    items: [{ rule: 'request-facts', entries: [604], facts: ['It shows no cookie or credential header.'] }],
  });
  await expect(ask(mcp, 'diagnose_capture', { index: 605 })).rejects.toThrow(/no request 605/);
});

test('a filter that matches nothing is told apart from healthy requests', async () => {
  const { mcp } = await brokenProject();
  expect((await ask(mcp, 'diagnose_capture', { filter: 'domain:none.test' })).notes[0]).toMatch(/No request matches/);
  expect((await ask(mcp, 'diagnose_capture', { filter: 'path:/ping' })).notes).toBeUndefined();
});

test('a muted rule is left out and counted, in its project alone', async () => {
  const { admin, mcp } = await brokenProject();
  await admin.call(muteRules, { muted: ['slow-server'] });
  await expect(admin.call(muteRules, { muted: ['slow'] })).rejects.toThrow(/no rule "slow".*slow-server/);
  expect((await admin.call(listRules, {})).items.filter(({ muted }) => muted)).toMatchObject([{ name: 'slow-server' }]);
  expect(await ask(mcp, 'diagnose_capture')).toMatchObject({
    total: 3,
    notes: expect.arrayContaining([expect.stringMatching(/muted slow-server.* 1 of/)]),
  });
  expect((await ask((await brokenProject()).mcp, 'diagnose_capture')).total).toBe(4);
});

test('muting a rule lets the next one explain its requests, until it is unmuted', async () => {
  const { admin } = await brokenProject();
  const ruleOfFirst = async () => (await admin.call(diagnoseCapture, { index: 0 })).items[0].rule;
  expect(await ruleOfFirst()).toBe('token-expired');
  await admin.call(muteRules, { muted: ['token-expired'] });
  expect(await ruleOfFirst()).toBe('repeated-error');
  await admin.call(muteRules, {});
  expect(await ruleOfFirst()).toBe('token-expired');
});

test('a stored capture is read as deeply as its file: pages, pictures, messages and service workers', async () => {
  const { admin } = await app.project();
  const frames = [...Array(60).fill('{}'), '{"type":"error","message":"No such room"}', ...Array(60).fill('{}')];
  const pay = { url: 'https://shop.test/pay', post: '{}', status: 500 };
  const file = har([
    entry({
      url: 'https://shop.test/',
      type: 'text/html',
      body: `<style>${'a{}'.repeat(20_000)}</style><b>Fatal error</b>: Uncaught Error`,
    }),
    entry({ url: 'https://shop.test/logo', type: 'image/png', body: Buffer.from('0a89504e470d0a1a0a00', 'hex') }),
    entry({
      url: 'wss://shop.test/live',
      status: 101,
      fields: { _webSocketMessages: frames.map((data) => ({ type: 'receive', opcode: 1, data })) },
    }),
    entry({ ...pay, response: { _fetchedViaServiceWorker: true } }),
    entry(pay),
    entry({
      url: 'https://shop.test/a.B/C',
      post: '',
      type: 'application/grpc-web',
      body: Buffer.from(`${'\0'.repeat(5000)}\x80\0\0\0\x0fgrpc-status:7\r\n`, 'latin1'),
    }),
  ]);
  await upload(admin, file);
  const { items } = await admin.call(diagnoseCapture, {});
  expect(items.map(withoutProblem)).toEqual((await diagnose(file)).findings.map(shownFinding));
  expect(
    items
      .filter(({ saving }) => !saving)
      .map(({ rule, entries }) => `${rule} ${entries}`)
      .sort(),
  ).toEqual(['error-in-success 5', 'request-failed 3', 'server-exception 0', 'stray-output 1', 'websocket-failure 2']);
});

test('a complaint, a base and link templates each add to the answer', async () => {
  const project = await app.project();
  const { admin } = project;
  const mcp = await (await admin.token(project, ['read'])).mcp();
  const avatar = (more) => entry({ url: 'https://shop.test/avatar', method: 'PUT', post: '{}', ...more });
  const { id: base } = await upload(admin, har([avatar({ sent: { 'X-Shop': '7' } })]));
  const checkout = entry({ url: 'https://shop.test/checkout', post: '{}', status: 500, at: 900 });
  const { id } = await upload(admin, har([avatar({ status: 400, received: { 'X-Request-Id': 'a b' } }), checkout]));
  await admin.call(setLinkTemplates, { logs: 'https://logs.test/?q={requestId}' });
  expect((await ask(mcp, 'diagnose_capture')).items[0].entries).toEqual([1]);
  expect(await ask(mcp, 'diagnose_capture', { symptom: 'My picture stays the same', base })).toMatchObject({
    verdict: 'symptom',
    items: [
      {
        facts: expect.arrayContaining([expect.stringMatching(/^In the base.*`x-shop`/)]),
        links: [{ label: 'Logs', url: 'https://logs.test/?q=a%20b' }],
      },
      { entries: [1] },
    ],
  });
  await expect(ask(mcp, 'diagnose_capture', { base: id })).rejects.toThrow(/the capture itself/);
  const { id: foreign } = await upload((await app.project()).admin, har([avatar({})]));
  await expect(ask(mcp, 'diagnose_capture', { base: foreign })).rejects.toThrow(/List the captures/);
});

test('findings are kept until the rules or the capture change, and go with it', async () => {
  const { id, admin } = await brokenProject();
  const { sql } = app.services;
  const total = async () => (await admin.call(diagnoseCapture, {})).total;
  await total();
  const [{ key }] = await sql`select key from captures where id = ${id}`;
  for (const change of [
    () => sql`update diagnoses set rules_version = 0 where capture_key = ${key}`,
    () => sql`update captures set revision = revision + 1 where key = ${key}`,
  ]) {
    await sql`delete from findings where capture_key = ${key} and rank = 0`;
    expect(await total()).toBe(3);
    await change();
    expect(await total()).toBe(4);
  }
  await admin.call(deleteCapture, { capture: id });
  expect(
    await sql`select from findings where capture_key = ${key} union all select from diagnoses where capture_key = ${key}`,
  ).toHaveLength(0);
});
