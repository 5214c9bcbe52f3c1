import { entry, har } from '@harken/analyzer/testing';
import { listSignIns } from '@harken/contract';
import { expect, onTestFinished, test } from 'vitest';
import { startTestApp, upload } from '../../testing/index.ts';

const AUTHORIZE = 'https://id.corp.test/authorize?response_type=code&client_id=shop&state=s1';
const CALLBACK = 'https://shop.test/back?code=Zq81mXw04LpT7rKe93Vb&state=s1';
const form = { postType: 'application/x-www-form-urlencoded' };
const page = (at, url, more = {}) => entry({ at, url, type: 'text/html', ...more });
const redirect = (at, url, Location, more = {}) =>
  page(at, url, { status: 302, ...more, received: { Location, ...more.received } });

test('each sign-in is its steps, with the redirects that led in and out', async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const { admin, id: project } = await app.project();
  await upload(
    admin,
    har([
      page(0, 'https://shop.test/'),
      redirect(1000, 'https://shop.test/account', AUTHORIZE),
      page(1100, AUTHORIZE),
      entry({ at: 1200, url: 'https://id.corp.test/logo.png', type: 'image/png' }),
      redirect(40_000, 'https://id.corp.test/check', CALLBACK, { ...form, post: 'user=a&password=tulip-Mango-77' }),
      redirect(40_100, CALLBACK, '/account', { received: { 'Set-Cookie': 'sid=abc' } }),
      entry({ at: 40_110, url: 'https://id.corp.test/token', ...form, post: 'grant_type=authorization_code' }),
      page(40_200, 'https://shop.test/account'),
      entry({ at: 41_000, url: 'https://shop.test/api/orders?state=open&code=7' }),
      page(42_000, 'https://shop.test/help'),
      page(50_000, 'https://idp.corp.test/sso?SAMLRequest=abc'),
      page(50_500, 'https://wiki.test/acs', { ...form, post: 'SAMLResponse=abc', status: 403 }),
    ]),
  );
  const { items } = await admin.call(listSignIns, { project, capture: 'latest' });
  expect(items.map(({ hops }) => hops.map(({ index, step }) => `${index} ${step ?? ''}`.trim()))).toEqual([
    ['1', '2 Authorization request', '4 Password sent', '5 Callback', '6 Code exchanged for tokens', '7'],
    ['10 SAML request', '11 SAML response'],
  ]);
  expect(items[0].hops[3]).toMatchObject({ host: 'shop.test', path: '/back', status: 302, cookies: ['sid'] });
});
