import { changeMemberRole, removeMember, revokeToken } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestApp, type TestApp, type TestProject } from '../../testing/index.ts';
import { link, probes } from '../../testing/probes.ts';

let app: TestApp;
let project: TestProject;
beforeAll(async () => {
  app = await startTestApp({ features: (real) => [...real, probes] });
  project = await app.project();
});
afterAll(() => app.close());

function upload(url: string, filename = 'a.har'): Promise<Response> {
  const body = new FormData();
  body.append('file', new Blob(['abc']), filename);
  return fetch(url, { method: 'POST', body });
}

test("a link's own arguments are the input, whatever the query says", async () => {
  const links = await project.admin.call(link, { name: 'chosen' });
  expect(await (await upload(`${links.upload}?name=other`)).json()).toMatchObject({ name: 'chosen' });
});

test('a download is an inert attachment, and can be repeated', async () => {
  const { download } = await project.admin.call(link, { name: 'a"\r\n/é.html' });
  for (const response of [await fetch(download), await fetch(download)]) {
    expect(await response.text()).toBe('<script></script>');
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-disposition': expect.stringMatching(/^attachment; filename="a\\"___/),
      'content-security-policy': "default-src 'none'; sandbox",
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  }
});

test('of parallel uses of a one-time link, one works', async () => {
  const links = await project.admin.call(link, { name: 'a' });
  const responses = await Promise.all([1, 2, 3, 4].map(() => upload(links.upload)));
  expect(responses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 404, 404, 404]);
});

test('a 503 does not use a link up', async () => {
  const links = await project.admin.call(link, { name: 'a' });
  const busy = await upload(links.upload, 'busy');
  expect([busy.status, busy.headers.get('retry-after')]).toEqual([503, '2']);
  expect((await upload(links.upload)).status).toBe(200);
});

test('a link opens only its own operation, and only until it expires', async () => {
  expect((await upload((await project.admin.call(link, { name: 'a' })).download)).status).toBe(404);
  expect((await fetch((await project.admin.call(link, { name: 'a', seconds: -1 })).download)).status).toBe(404);
});

test("a link dies with its maker's token, role or membership", async () => {
  const member = await project.add('member');
  const token = await member.token(project);
  const byToken = await token.call(link, { name: 'a' });
  const inPerson = await member.call(link, { name: 'a' });
  await member.call(revokeToken, { id: token.id });
  expect((await fetch(byToken.download)).status).toBe(404);
  await project.admin.call(changeMemberRole, { project: project.id, id: member.id, role: 'viewer' });
  expect([(await upload(inPerson.upload)).status, (await fetch(inPerson.download)).status]).toEqual([403, 200]);
  await project.admin.call(removeMember, { project: project.id, id: member.id });
  expect((await fetch(inPerson.download)).status).toBe(404);
});

test('neither the code nor the arguments are stored or logged', async () => {
  const { download } = await project.admin.call(link, { name: 'a-private-value' });
  await fetch(download);
  const rows = await app.services.sql`select encode(code_hash || sealed_arguments, 'escape') from links`;
  for (const secret of ['a-private-value', download.slice(-43)]) {
    expect(JSON.stringify([rows, app.logged])).not.toContain(secret);
  }
});
