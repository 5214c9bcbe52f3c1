import * as contract from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, exported, smallHar, startTestApp, type TestApp, upload } from '../../testing/index.ts';
import { deleteOldEvents } from './handlers.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp({ env: { HARKEN_AUDIT_DAYS: '30' } });
});
afterAll(() => app.close());

test('it says who did what through which token, and filters and exports without a value', async () => {
  const project = await app.project();
  const [{ admin }, member] = [project, await project.add('member')];
  const { id: capture } = await upload(member, smallHar(200));
  const token = await member.token(project, ['read']);
  await app.services.sql`update tokens set name = '=cmd()' where id = ${token.id}`;
  await ask(await token.mcp(), 'search_requests', { url: 'typed-in-private' });
  await expect(token.call(contract.deleteCapture, { capture })).rejects.toMatchObject({ status: 403 });
  await exported(member, capture);
  await member.call(contract.listCaptures, {});
  const operations = async (filter: contract.AuditFilter) =>
    (await admin.call(contract.listAuditEvents, filter)).items.map(({ operation }) => operation);

  expect((await admin.call(contract.listAuditEvents, { channel: 'mcp' })).items).toMatchObject([
    {
      operation: 'search_requests',
      person: member.email,
      tokenId: token.id,
      token: '=cmd()',
      outcome: 'ok',
      argumentNames: ['url'],
      ids: [capture],
    },
  ]);
  expect(await operations({ outcome: 'failed' })).toEqual(['delete_capture']);
  expect(await operations({ token: token.id })).toEqual(['delete_capture', 'search_requests']);
  expect(await operations({ subject: capture, channel: 'rest' })).toEqual(['download_capture', 'upload_capture']);
  expect(await operations({ person: member.email })).toContain('list_captures');
  expect(await operations({ person: member.email, skipBrowsing: true })).not.toContain('list_captures');
  expect(await operations({ before: '2020-01-01T00:00:00Z' })).toEqual([]);

  const first = await admin.call(contract.listAuditEvents, { token: token.id, limit: 1 });
  const second = await admin.call(contract.listAuditEvents, {
    token: token.id,
    limit: 1,
    cursor: first.nextCursor ?? '',
  });
  expect([first.total, second.items[0]?.operation, second.nextCursor]).toEqual([2, 'search_requests', null]);
  const csv = await (await admin.send(contract.downloadAuditEvents, {})).text();
  expect(csv).toContain("'=cmd()");
  expect(csv).not.toContain('typed-in-private');
});

test('a call to a tool that `toolsets` switched off is in it too', async () => {
  const project = await app.project();
  const token = await project.admin.token(project, ['read', 'manage']);
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'cleanup_expired' } });
  await token.fetch('/mcp?toolsets=read', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  expect((await project.admin.call(contract.listAuditEvents, { channel: 'mcp' })).items).toMatchObject([
    { operation: 'cleanup_expired', outcome: 'toolset_off' },
  ]);
});

test("sign-ins are in the service's trail, which only its admins read", async () => {
  const [operator, { admin }] = await Promise.all([app.person({ serviceAdmin: true }), app.project()]);
  await app.stranger.send(contract.signIn, { email: admin.email, password: 'not the password' });
  await app.stranger.call(contract.signIn, { email: admin.email, password: admin.password });
  const { items } = await operator.call(contract.listServiceAuditEvents, { operation: 'sign_in', person: admin.email });
  expect(items.map(({ outcome }) => outcome)).toEqual(['ok', 'wrong_password']);
  for (const operation of contract.operations.filter(({ access }) => 'serviceAdmin' in access))
    expect((await admin.send(operation, { id: operator.id })).status, operation.name).toBe(403);
});

test('rows go after the set number of days', async () => {
  const { sql } = app.services;
  for (const days of [29, 31])
    await sql`insert into audit_events (at, operation, channel, outcome, argument_names, ids) values (now() - make_interval(days => ${days}), ${`aged ${days}`}, 'job', 'ok', '{}', '{}')`;
  await deleteOldEvents(app.services);
  expect(await sql`select operation from audit_events where operation like 'aged%'`).toEqual([
    { operation: 'aged 29' },
  ]);
});
