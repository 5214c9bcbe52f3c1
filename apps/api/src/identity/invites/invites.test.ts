import {
  acceptInvite,
  changeMemberRole,
  createInvite,
  inspectInvite,
  listInvites,
  removeMember,
  revokeInvite,
  signIn,
} from '@harken/contract';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startTestApp, type TestApp, type TestProject } from '../../testing/index.ts';

const password = 'a newly chosen password';

let app: TestApp;
let project: TestProject;
beforeAll(async () => {
  app = await startTestApp();
});
beforeEach(async () => {
  project = await app.project();
});
afterAll(() => app.close());

async function invite(email: string, by = project.admin): Promise<{ id: string; code: string }> {
  const { id, url } = await by.call(createInvite, { project: project.id, email, role: 'member' });
  return { id, code: url.replace(`${app.url}/invite#`, '') };
}

const statusOf = async ({ code }: { code: string }) => (await app.stranger.send(inspectInvite, { code })).status;

test('a new person chooses a password, joins once, and is signed in', async () => {
  const email = 'new@example.test';
  const { code } = await invite(email);
  expect(await app.stranger.call(inspectInvite, { code })).toMatchObject({
    email,
    role: 'member',
    projectName: project.name,
    hasAccount: false,
  });
  await expect(app.stranger.call(acceptInvite, { code, password: 'short' })).rejects.toMatchObject({ status: 400 });
  const responses = await Promise.all([1, 2, 3].map(() => app.stranger.send(acceptInvite, { code, password })));
  expect(responses.filter(({ ok }) => ok).map(({ headers }) => headers.has('set-cookie'))).toEqual([true]);
  expect(await app.stranger.call(signIn, { email, password })).toMatchObject({
    serviceAdmin: false,
    projects: [{ id: project.id, role: 'member' }],
  });
  expect(await statusOf({ code })).toBe(404);
});

test('the link alone does not open an existing account, even for its maker', async () => {
  const person = await app.person();
  const { code } = await invite(person.email);
  expect(await app.stranger.call(inspectInvite, { code })).toMatchObject({ hasAccount: true });
  for (const caller of [app.stranger, project.admin]) {
    for (const input of [{ code }, { code, password }]) {
      const response = await caller.send(acceptInvite, input);
      expect([response.status, response.headers.has('set-cookie')]).toEqual([401, false]);
    }
  }
  expect(await app.stranger.call(acceptInvite, { code, password: person.password })).toMatchObject({
    id: person.id,
    joined: project.id,
  });
});

test('someone who is signed in needs no password, and cannot be invited again', async () => {
  const person = await app.person();
  const { code } = await invite(person.email);
  expect(await person.call(acceptInvite, { code })).toMatchObject({ projects: [{ id: project.id }] });
  await expect(invite(person.email)).rejects.toMatchObject({ status: 409 });
});

test('an invite ends when it is replaced, revoked or old', async () => {
  const replaced = await invite('a@example.test');
  const [open, revoked, old] = [
    await invite('a@example.test'),
    await invite('b@example.test'),
    await invite('c@example.test'),
  ];
  await project.admin.call(revokeInvite, { project: project.id, id: revoked.id });
  await app.services.sql`update invites set expires_at = now() where id = ${old.id}`;
  expect(await Promise.all([open, replaced, revoked, old].map(statusOf))).toEqual([200, 404, 404, 404]);
  expect((await project.admin.call(listInvites, { project: project.id })).items).toMatchObject([{ id: open.id }]);
});

test('an invite ends when its maker stops being an admin', async () => {
  const [demoted, removed] = [await project.add('admin'), await project.add('admin')];
  const made = [await invite('a@example.test', demoted), await invite('b@example.test', removed)];
  await project.admin.call(changeMemberRole, { project: project.id, id: demoted.id, role: 'member' });
  await project.admin.call(removeMember, { project: project.id, id: removed.id });
  expect(await Promise.all(made.map(statusOf))).toEqual([404, 404]);
});
