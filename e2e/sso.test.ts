import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { smallHar, startTestApp, type TestApp, type TestProject } from '../apps/api/src/testing/index.ts';
import { listMembers, signIn } from '../packages/contract/src/index.ts';
import { button, enter, expectAccessible, expectText, field, launchBrowser, link, visit } from './browser.ts';
import { type OpenIdProvider, reserveProvider } from './openid-provider.ts';
import { upload } from './stage.ts';

let [provider, app, browser, shop]: [OpenIdProvider?, TestApp?, Browser?, TestProject?] = [];
beforeAll(async () => {
  provider = await reserveProvider();
  const env = {
    ...provider.env,
    HARKEN_PASSWORDS: 'off',
    HARKEN_OIDC_ALLOWED_DOMAINS: 'corp.test,example.test',
    HARKEN_OIDC_GROUP_ROLES: 'web=shop:member',
  };
  [app, browser] = await Promise.all([startTestApp({ env }), launchBrowser()]);
  shop = await app.project('shop', await app.person({ serviceAdmin: true }));
  await provider.admit(`${app.url}/sso/callback`);
});
afterAll(async () => {
  await browser?.close();
  provider?.close();
  await app?.close();
});

async function signOn(subject: string, claims?: object, url = app.url) {
  if (claims) provider.users.set(subject, claims);
  const { page } = await visit(browser, url, { refusals: [401], partner: provider.issuer });
  await link(page, 'Continue with Corp ID').click();
  await enter(field(page, 'User'), subject);
  return page;
}

test('a link survives signing on, the group gives the role, and disabling the person ends it', async () => {
  const url = `${await upload(shop, smallHar(200, 500))}/requests/1`;
  const claims = { email: 'Dev@corp.test', email_verified: true, groups: ['web'] };
  const page = await signOn('dev', claims, url);
  await link(page, 'dev@corp.test').waitFor();
  expect(page.url()).toBe(url);
  expect((await shop.admin.call(listMembers, { project: shop.id })).items).toContainEqual(
    expect.objectContaining({ email: 'dev@corp.test', role: 'member', fromGroup: true }),
  );

  const { page: people } = await visit(browser, `${app.url}/service/people`, { cookie: shop.admin.cookie });
  await button(people.getByRole('row', { name: 'dev@corp.test' }), 'Disable').click();
  await button(people.getByRole('dialog'), 'Disable').click();
  await button(people, 'Enable').waitFor();
  await expectAccessible(people);
  await page.reload();
  await link(page, 'Continue with Corp ID').waitFor();
  expect(await field(page, 'Password').count()).toBe(0);
  await expectAccessible(page);
  await link(page, 'Continue with Corp ID').click();
  await expectText(page.getByRole('alert'), 'Your account is disabled');
});

test('an unverified address opens no account, nor does another domain, a refusal or a password', async () => {
  await expectText(
    (await signOn('thief', { email: shop.admin.email, email_verified: false })).getByRole('alert'),
    'has not verified',
  );
  await expectText(
    (await signOn('guest', { email: 'guest@other.test', email_verified: true, groups: ['web'] })).getByRole('alert'),
    'your email domain cannot sign in',
  );
  await expectText((await signOn('nobody')).getByRole('alert'), 'denied access');
  await expect(
    app.stranger.call(signIn, { email: shop.admin.email, password: shop.admin.password }),
  ).rejects.toMatchObject({ code: 'passwords_off' });
});

test("the provider's answer counts only in the browser that asked", async () => {
  const begun = await fetch(`${app.url}/sso/start`, { redirect: 'manual' });
  provider.users.set('lure', { email: 'lure@corp.test', email_verified: true });
  const { page } = await visit(browser, begun.headers.get('location') ?? '', { partner: app.url });
  await enter(field(page, 'User'), 'lure');
  await expectText(page.getByRole('alert'), 'began in another browser');
});
