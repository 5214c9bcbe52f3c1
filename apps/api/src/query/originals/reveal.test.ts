import { entry, har } from '@harken/analyzer/testing';
import { getRequest, revealSecret } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { deleteExpiredOriginals } from '../../store/handles/originals.ts';
import { startTestApp, type TestApp, type TestCaller, upload } from '../../testing/index.ts';

const SECRET = 'q7Zp2mXv9LcR4tWk8NsB3d';
const fileWith = (token: string) => har([entry({ sent: { Authorization: `Bearer ${token}` } })]);

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

async function uploaded(keepOriginals = true) {
  const project = await app.project();
  const uploader = await project.add('member');
  const { id: capture } = await upload(uploader, fileWith(SECRET), { keepOriginals });
  const [handle = ''] = Object.keys((await uploader.call(getRequest, { capture, index: 0 })).handles ?? {});
  const reveal = (caller: TestCaller, other = {}) => caller.call(revealSecret, { capture, handle, ...other });
  const audited = () => app.services.sql`
    select * from audit_events where operation = 'reveal_secret' and project_key = ${project.key} order by id
  `;
  return { project, uploader, capture, handle, reveal, audited };
}

test('the uploader and an admin reveal a secret, nobody else does, and each try is audited', async () => {
  const { project, uploader, capture, handle, reveal, audited } = await uploaded();
  const colleague = await project.add('member');
  expect(await reveal(uploader)).toEqual({ capture, handle, value: SECRET });
  expect((await reveal(project.admin)).value).toBe(SECRET);
  await expect(reveal(colleague)).rejects.toMatchObject({ status: 403, code: 'not_uploader' });
  const rows = await audited();
  expect([...rows]).toMatchObject([
    { person_id: uploader.id, outcome: 'ok', ids: [capture, handle] },
    { person_id: project.admin.id, outcome: 'ok', ids: [capture, handle] },
    { person_id: colleague.id, outcome: 'not_uploader', ids: [capture, handle] },
  ]);
  expect(JSON.stringify([rows, app.logged])).not.toContain(SECRET);
  await expect(reveal(await uploader.token(project))).rejects.toMatchObject({ code: 'person_required' });
});

test('what is no handle stays out of the audit trail', async () => {
  const { uploader, handle, reveal, audited } = await uploaded();
  await expect(reveal(uploader, { handle: `${handle} ${SECRET}` })).rejects.toMatchObject({ status: 400 });
  expect(JSON.stringify(await audited())).not.toContain(SECRET);
});

test('discarded originals are told from expired ones, before and after the sweep', async () => {
  const discarded = await uploaded(false);
  await expect(discarded.reveal(discarded.uploader)).rejects.toMatchObject({ code: 'originals_not_kept' });

  const { project, uploader, reveal } = await uploaded();
  const { sql } = app.services;
  await sql`update original_keys set expires_at = now() where project_key = ${project.key}`;
  await expect(reveal(uploader)).rejects.toMatchObject({ status: 410, code: 'originals_expired' });
  await sql`update captures set created_at = now() - interval '7 days' where project_key = ${project.key}`;
  await deleteExpiredOriginals(sql);
  await expect(reveal(uploader)).rejects.toMatchObject({ status: 410, code: 'originals_expired' });
});

test("uploading someone else's handle does not open its original", async () => {
  const { project, handle, reveal } = await uploaded();
  const colleague = await project.add('member');
  const { id } = await upload(colleague, fileWith(handle), { keepOriginals: true });
  await expect(reveal(colleague, { capture: id })).rejects.toMatchObject({
    code: 'no_original',
    message: expect.stringContaining('already redacted'),
  });
});
