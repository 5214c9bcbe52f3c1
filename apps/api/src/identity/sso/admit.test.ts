import * as contract from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readSettings } from '../../platform/settings/settings.ts';
import { connectBrowser } from '../../testing/browser.ts';
import { startTestApp, type TestApp } from '../../testing/index.ts';
import { Browser, OauthClient } from '../../testing/oauth.ts';
import { describePerson } from '../accounts/people.ts';
import { admit } from './admit.ts';

const issuer = 'https://id.corp.test';
let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
  await Promise.all([app.project('shop'), app.project('blog')]);
});
afterAll(() => app.close());

async function signOn(subject: string, email: string | undefined, { groups = [], env = {}, signedIn = '' } = {}) {
  const { sso } = readSettings({ HARKEN_OIDC_ISSUER: issuer, HARKEN_OIDC_CLIENT_ID: 'harken', ...env });
  return describePerson(app.services, await admit(app.services.db, sso, { issuer, subject, email, groups }, signedIn));
}
const inDomain = { env: { HARKEN_OIDC_ALLOWED_DOMAINS: 'corp.test' } };

test('an account follows its subject, and no other subject gets it by its address', async () => {
  const { id } = await signOn('a', 'one@corp.test', inDomain);
  expect(await signOn('a', 'renamed@corp.test', inDomain)).toMatchObject({ id, email: 'renamed@corp.test' });
  await expect(signOn('b', 'renamed@corp.test', inDomain)).rejects.toMatchObject({ reason: 'taken' });
  await expect(signOn('b', undefined)).rejects.toMatchObject({ reason: 'no_email' });
  for (const email of ['two@other.test', 'two@evilcorp.test', 'two@corp.test.other.test'])
    await expect(signOn('b', email, inDomain)).rejects.toMatchObject({ reason: 'domain' });
});

test('without allowed domains it takes an account, an invite or a mapped group', async () => {
  await expect(signOn('c', 'three@corp.test')).rejects.toMatchObject({ reason: 'unknown' });
  const project = await app.project();
  await project.admin.call(contract.createInvite, { project: project.id, email: 'three@corp.test', role: 'viewer' });
  expect((await signOn('c', 'three@corp.test')).projects).toMatchObject([{ id: project.id, role: 'viewer' }]);
});

test('a password that was set before the address was verified goes, unless this browser knows it', async () => {
  const [squatted, own] = [await app.person(), await app.person()];
  expect(await signOn('d', squatted.email)).toMatchObject({ id: squatted.id, hasPassword: false });
  expect((await squatted.send(contract.getMe, {})).status).toBe(401);
  expect(await signOn('e', own.email, { signedIn: own.id })).toMatchObject({ id: own.id, hasPassword: true });
});

test('roles rise, fall and end with the groups', async () => {
  const env = {
    HARKEN_OIDC_GROUP_ROLES: 'cn=web,ou=teams=shop:member; support=shop:viewer;support=Blog:viewer',
    HARKEN_OIDC_ADMIN_GROUP: 'ops',
  };
  const roles = async (...groups: string[]) => {
    const { projects, serviceAdmin } = await signOn('f', 'four@corp.test', { env, groups });
    return [serviceAdmin, ...projects.map(({ name, role }) => `${name}:${role}`).sort()];
  };
  expect(await roles('support', 'cn=web,ou=teams', 'ops')).toEqual([true, 'blog:viewer', 'shop:member']);
  expect(await roles('support')).toEqual([false, 'blog:viewer', 'shop:viewer']);
  expect(await roles()).toEqual([false]);
});

test('an invite to a higher role than a group gives is not lost', async () => {
  const { id, admin } = await app.project('wiki');
  await admin.call(contract.createInvite, { project: id, email: 'five@corp.test', role: 'admin' });
  const inGroup = { env: { HARKEN_OIDC_GROUP_ROLES: 'all=wiki:viewer' }, groups: ['all'] };
  await signOn('g', 'five@corp.test', inGroup);
  expect((await signOn('g', 'five@corp.test', inGroup)).projects).toMatchObject([{ id, role: 'admin' }]);
});

test('the tokens, clients, paired browsers and invites of a linked account end with its password', async () => {
  const project = await app.project();
  const { admin } = project;
  const token = await admin.token(project);
  const paired = await connectBrowser(app.url, admin, project.id);
  await admin.call(contract.createInvite, { project: project.id, email: 'friend@corp.test', role: 'admin' });
  const client = new OauthClient(app.url);
  await client.register({ token_endpoint_auth_method: 'none' });
  const consent = async () => {
    const browser = new Browser();
    const request = await client.ask(browser);
    const { url } = await admin.call(contract.allowConnection, { project: project.id, request, scopes: ['read'] });
    return async () => new URL(await browser.next(await browser.next(app.url + url))).searchParams.get('code');
  };
  const { body: granted } = await client.exchange(await (await consent())());
  const listAsClient = () =>
    fetch(`${app.url}/api/v1/captures`, { headers: { authorization: `Bearer ${String(granted.access_token)}` } });
  expect((await listAsClient()).status).toBe(200);
  const collectLater = await consent();

  await signOn('h', admin.email);
  expect((await token.send(contract.listCaptures, {})).status).toBe(401);
  expect((await listAsClient()).status).toBe(401);
  expect((await client.refresh(granted.refresh_token)).body.error).toBe('invalid_grant');
  await collectLater().catch(() => undefined);
  expect(await app.services.sql`select from tokens where person_id = ${admin.id}`).toHaveLength(0);
  expect((await paired.report()).status).toBe(404);
  await expect(signOn('i', 'friend@corp.test')).rejects.toMatchObject({ reason: 'unknown' });
  paired.socket.terminate();
});

test('with Google, an allowed domain admits only the accounts that it manages', async () => {
  const google = 'https://accounts.google.com';
  const { sso } = readSettings({ HARKEN_OIDC_ISSUER: google, HARKEN_OIDC_CLIENT_ID: 'harken', ...inDomain.env });
  const identity = { issuer: google, subject: 'j', email: 'six@corp.test', groups: [] };
  const signOnFrom = (hostedDomain?: string) => admit(app.services.db, sso, { ...identity, hostedDomain }, undefined);
  expect(await signOnFrom('corp.test')).toMatchObject({ email: 'six@corp.test' });
  for (const other of [undefined, 'other.test'])
    await expect(signOnFrom(other)).rejects.toMatchObject({ reason: 'domain' });
});
