import { entry, har } from '@harken/analyzer/testing';
import * as contract from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, exported, startTestApp, type TestApp, tablesHolding, upload } from '../../testing/index.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

const picture = Buffer.concat([Buffer.from([0x89, 0, 0xff]), Buffer.alloc(5000, 'pixels')]);

async function withFixtures(mark = 'plain') {
  const project = await app.project();
  const messages = [{ type: 'receive', time: 1772445600, opcode: 1, data: `frame-${mark}` }];
  const file = har([
    entry({ url: 'https://shop.test/', body: `{"page":"home-${mark}"}` }),
    entry({
      url: 'https://ads.test/pixel',
      status: 503,
      at: 1000,
      body: `{"ad":"advert-${mark}"}`,
      sent: { Authorization: 'Bearer made-up-7Qx2Lm9Zt4Vb8Rc1', 'X-Ad': `header-${mark}` },
    }),
    entry({ url: 'https://shop.test/logo.png', at: 2000, type: 'image/png', body: picture }),
    entry({
      url: 'https://shop.test/orders',
      at: 3000,
      post: `{"note":"order-${mark}"}`,
      body: `{"page":"home-${mark}"}`,
    }),
    entry({ url: 'wss://shop.test/live', status: 101, at: 4000, fields: { _webSocketMessages: messages } }),
  ]);
  const { id: capture } = await upload(project.admin, file, { keepOriginals: true });
  const used = async () => (await project.admin.call(contract.getStorageUsage, {})).totalBytes;
  /** Checks that the dry run agrees with the real deletion, and that both agree with the storage figures afterwards. */
  const remove = async (choice: object) => {
    const before = [await used(), await exported(project.admin, capture)] as const;
    const counted = await project.admin.call(contract.deleteRequests, { capture, ...choice, dryRun: true });
    expect(await exported(project.admin, capture)).toBe(before[1]);
    const done = await project.admin.call(contract.deleteRequests, { capture, ...choice });
    expect(done).toEqual({ ...counted, dryRun: false });
    expect(before[0] - (await used())).toBe(done.freedBytes);
    return done;
  };
  const indexes = async () =>
    (await project.admin.call(contract.searchRequests, { capture })).items.map(({ index }) => index);
  return { project, admin: project.admin, capture, remove, indexes };
}

test('deleted requests really go, the others keep their indexes, and totals and findings follow', async () => {
  const { project, admin, capture, remove, indexes } = await withFixtures('one');
  const evidence = async () =>
    (await admin.call(contract.diagnoseCapture, { capture })).items.flatMap(({ entries }) => entries);
  expect(await evidence()).toContain(1);
  expect(await tablesHolding(app.services, 'advert-one')).toContain('bodies');

  expect(await remove({ filter: 'domain:ads.test' })).toMatchObject({ deletedRequests: 1, remainingRequests: 4 });
  expect(await indexes()).toEqual([0, 2, 3, 4]);
  expect((await admin.call(contract.getRequest, { capture, index: 3 })).url).toBe('https://shop.test/orders');
  await expect(admin.call(contract.getRequest, { capture, index: 1 })).rejects.toMatchObject({ status: 404 });
  expect(await admin.call(contract.getCaptureSummary, { capture })).toMatchObject({ totalRequests: 4 });
  expect((await admin.call(contract.investigateFailures, { capture })).total).toBe(0);
  expect(await evidence()).not.toContain(1);
  for (const text of ['advert-one', 'header-one']) expect(await tablesHolding(app.services, text)).toEqual([]);
  expect(await app.services.sql`select from originals where project_key = ${project.key}`).toHaveLength(0);
});

test('a time range includes its start and not its end, and a body that another request has too stays', async () => {
  const { admin, capture, remove, indexes } = await withFixtures();
  await remove({ after: '2026-03-02T10:00:01Z', before: '2026-03-02T11:00:04+01:00', except: 'logo' });
  expect(await indexes()).toEqual([0, 2, 4]);
  expect(await exported(admin, capture)).toContain('home-plain');
});

test('bodies go by size and type, with exceptions, and their requests stay', async () => {
  const { admin, capture, remove, indexes } = await withFixtures('two');
  expect(await remove({ bodiesOnly: true, minSize: 1000, mimeTypes: ['image/*'] })).toMatchObject({
    deletedRequests: 0,
    deletedBodies: 1,
  });
  expect(await admin.call(contract.getBody, { capture, index: 2 })).toMatchObject({ state: 'deleted' });
  expect(await remove({ bodiesOnly: true, exceptMimeTypes: ['application/json'] })).toMatchObject({ deletedBodies: 0 });
  expect(await remove({ bodiesOnly: true, except: 'is:failed' })).toMatchObject({ deletedBodies: 4 });
  for (const text of ['home-two', 'order-two', 'frame-two'])
    expect(await tablesHolding(app.services, text)).toEqual([]);
  expect(await indexes()).toEqual([0, 1, 2, 3, 4]);
  const again = await upload(admin, await exported(admin, capture));
  expect(again).toMatchObject({ entryCount: 5, partial: false });
  const { notes } = await admin.call(contract.compareCaptures, { base: capture, head: again.id });
  expect(notes?.join()).toContain('The base has had bodies deleted');
});

test('a warning that an earlier release stored in other words is still recognised, and is not repeated', async () => {
  const { admin, capture, remove } = await withFixtures('old');
  const stored = 'Some of its bodies were deleted, so what only they showed is not found.';
  await app.services.sql`update captures set warnings = array['Another warning.', ${stored}] where id = ${capture}`;
  const { notes } = await admin.call(contract.compareCaptures, { base: capture, head: capture });
  expect(notes?.join()).toContain('The base has had bodies deleted');
  await remove({ bodiesOnly: true, filter: 'is:failed' });
  const [{ warnings }] = await app.services.sql`select warnings from captures where id = ${capture}`;
  expect(warnings).toEqual(['Another warning.', expect.stringContaining('problems that showed only in those bodies')]);
});

test('a stream’s events go with its body, though each is under the size', async () => {
  const { admin } = await app.project();
  const stream = entry({ type: 'text/event-stream', body: 'data: streamed-word\n\n'.repeat(50) });
  const { id: capture } = await upload(admin, har([stream]));
  await admin.call(contract.deleteRequests, { capture, bodiesOnly: true, minSize: 500 });
  expect(await tablesHolding(app.services, 'streamed-word')).toEqual([]);
});

test('it takes no alias, no empty choice and nobody else’s capture, and an agent must confirm', async () => {
  const { project, admin, capture, indexes } = await withFixtures();
  const member = await project.add('member');
  await expect(member.call(contract.deleteRequests, { capture, filter: 'ads' })).rejects.toMatchObject({ status: 403 });
  for (const wrong of [
    { capture },
    { capture, filter: ' ' },
    { capture: 'latest', filter: 'ads' },
    { capture, filter: 'ads', minSize: 1 },
  ])
    await expect(admin.call(contract.deleteRequests, wrong)).rejects.toMatchObject({ status: 400 });
  const agent = await (await admin.token(project, ['manage'])).mcp();
  await expect(ask(agent, 'delete_requests', { capture, filter: 'ads' })).rejects.toThrow('confirm');
  expect(await ask(agent, 'delete_requests', { capture, filter: 'ads', dryRun: true })).toMatchObject({
    deletedRequests: 1,
  });
  expect(await indexes()).toHaveLength(5);
  await ask(agent, 'delete_requests', { capture, filter: 'ads', confirm: true });
  expect(await indexes()).toHaveLength(4);
});

test('a capture that has lost every request still opens', async () => {
  const { admin, capture, remove } = await withFixtures();
  await remove({ filter: 'test' });
  expect(JSON.parse(await exported(admin, capture)).log.entries).toEqual([]);
  expect((await admin.call(contract.diagnoseCapture, { capture })).items).toEqual([]);
});
