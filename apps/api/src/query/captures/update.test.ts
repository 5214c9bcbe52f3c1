import { identityOf } from '@harken/analyzer';
import { entry, har } from '@harken/analyzer/testing';
import { getCapture, getRequest, updateCapture, updateProjectSettings } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const SECRET = 'q7Zp2mXv9LcR4tWk8NsB3d';
const FILE = har([entry({ sent: { authorization: `Bearer ${SECRET}` } })]);

let app;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

test("a member renames, labels and pins anyone's capture, and what is left out stays", async () => {
  const project = await app.project();
  const { id, url } = await upload(project.admin, FILE, { name: 'old', labels: ['ci'] });
  const mcp = await (await (await project.add('member')).token(project, ['write'])).mcp();
  const change = (args) => ask(mcp, 'update_capture', { capture: url, ...args });

  expect(await change({ name: ' new ' })).toMatchObject({ capture: id, name: 'new', labels: ['ci'] });
  expect(await change({ pinned: true })).toMatchObject({ name: 'new', labels: ['ci'], pinned: true });
  expect(await change({ labels: ['a', 'b', 'a'] })).toMatchObject({ labels: ['a', 'b'], pinned: true });
  await change({ labels: [], pinned: false });
  const record = await project.admin.call(getCapture, { capture: 'new' });
  expect([record.id, record.labels, record.pinned]).toEqual([id, undefined, undefined]);

  await expect(change({ name: ' ' })).rejects.toThrow(/name/);
  for (const capture of ['latest', 'new'])
    await expect(change({ capture, pinned: true })).rejects.toThrow(/id or link/);
});

test("a later name or label loses a secret by its name, by its shape, or by being one of the capture's", async () => {
  const { admin, id: project } = await app.project();
  await admin.call(updateProjectSettings, { project, secretNames: ['tenant'] });
  const { id: capture } = await upload(admin, FILE);
  const [handle] = Object.keys((await admin.call(getRequest, { capture, index: 0 })).handles);
  const known = `REDACTED_secret_${identityOf(handle)}`;

  const changed = await admin.call(updateCapture, {
    capture,
    name: `fails with (${SECRET}), since the March release`,
    labels: [SECRET, 'password=hunter2-x9', 'tenant=Zk81mQp0', '4111 1111 1111 1111', 'checkout-regression-eu'],
  });
  expect(changed).toMatchObject({
    name: `fails with (${known}), since the March release`,
    labels: [
      known,
      expect.stringMatching(/^password=REDACTED_\w+$/),
      expect.stringMatching(/^tenant=REDACTED_\w+$/),
      expect.stringMatching(/^REDACTED_card_/),
      'checkout-regression-eu',
    ],
  });
  const { name, labels } = changed;
  expect(await admin.call(updateCapture, { capture, name, labels })).toEqual(changed);
});
