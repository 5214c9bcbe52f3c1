import { entry, har } from '@harken/analyzer/testing';
import * as contract from '@harken/contract';
import { expect, onTestFinished, test } from 'vitest';
import { startTestApp, testCaller, upload } from '../../testing/index.ts';

test("a service account's token outlives the admin who made it, and ends with the account", async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const { id: project, admin, add } = await app.project();
  const [maker, member] = [await add('admin'), await add('member')];
  const { id } = await maker.call(contract.createServiceAccount, { name: 'ci' });
  const asked = { name: 'job', scopes: ['read', 'write'], serviceAccount: id };
  const { token, owner } = await maker.call(contract.createToken, asked);
  const job = testCaller(app.url, { authorization: `Bearer ${token}` });

  await admin.call(contract.removeMember, { project, id: maker.id });
  await upload(job, har([entry()]));
  expect(owner).toBe('ci (service account)');
  await expect(member.call(contract.createToken, asked)).rejects.toMatchObject({ status: 403 });
  await expect(admin.call(contract.createToken, { ...asked, serviceAccount: member.id })).rejects.toMatchObject({
    status: 404,
  });
  await expect(admin.call(contract.createServiceAccount, { name: 'CI' })).rejects.toMatchObject({ status: 409 });
  await expect(admin.call(contract.changeMemberRole, { project, id, role: 'admin' })).rejects.toMatchObject({
    status: 404,
  });
  expect((await admin.call(contract.listMembers, { project })).items).toHaveLength(2);

  const other = await app.project();
  await other.admin.call(contract.createServiceAccount, { name: 'ci' });
  await expect(other.admin.call(contract.createToken, asked)).rejects.toMatchObject({ status: 404 });

  await admin.call(contract.deleteServiceAccount, { id });
  await expect(job.call(contract.listCaptures, {})).rejects.toMatchObject({ status: 401 });
  expect((await admin.call(contract.listCaptures, {})).items).toMatchObject([{ createdBy: owner }]);
});
