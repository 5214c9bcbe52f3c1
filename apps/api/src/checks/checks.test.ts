import { entry, har } from '@harken/analyzer/testing';
import * as contract from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestApp, type TestApp, upload } from '../testing/index.ts';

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

  await token.call(contract.deleteCapture, { capture });
  expect((await token.call(contract.getCheck, { capture: pinned.capture })).notes).toEqual([
    expect.stringContaining('deleted'),
  ]);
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
