import * as contract from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestApp, type TestApp, testCaller } from '../../testing/index.ts';
import { OauthClient } from '../../testing/oauth.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

test('disabling a person ends their sign-ins, tokens and connected clients at once, and permanently', async () => {
  const operator = await app.person({ serviceAdmin: true });
  const project = await app.project();
  const member = await project.add('member');
  const client = new OauthClient(app.url);
  await client.register({ token_endpoint_auth_method: 'none' });
  const { body } = await client.exchange(await client.code(member));
  const callers = [
    member,
    await member.token(project),
    testCaller(app.url, { authorization: `Bearer ${String(body.access_token)}` }),
  ];
  const statuses = () =>
    Promise.all(callers.map(async (caller) => (await caller.send(contract.listCaptures, {})).status));
  const signIn = async () =>
    (await app.stranger.send(contract.signIn, { email: member.email, password: member.password })).status;
  expect(await statuses()).toEqual([200, 200, 200]);

  await operator.call(contract.updatePerson, { id: member.id, disabled: true });
  expect([...(await statuses()), await signIn()]).toEqual([401, 401, 401, 403]);
  expect((await operator.call(contract.listPeople, {})).items).toContainEqual(
    expect.objectContaining({ id: member.id, disabled: true, projects: [project.name] }),
  );

  await operator.call(contract.updatePerson, { id: member.id, disabled: false });
  expect(await statuses()).toEqual([401, 401, 401]);
  expect((await client.refresh(body.refresh_token)).body.error).toBe('invalid_grant');
  expect(await signIn()).toBeLessThan(300);
  await expect(operator.call(contract.updatePerson, { id: operator.id, disabled: true })).rejects.toMatchObject({
    code: 'own_account',
  });
});
