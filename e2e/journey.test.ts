import { expect, test } from 'vitest';
import { entry, har } from '../packages/analyzer/src/testing.ts';
import { button, expectAccessible, expectNoOverflow, expectText, link, PHONE } from './browser.ts';
import { openCapture, pane } from './requests.ts';
import { useStage } from './stage.ts';

const stage = useStage();

const AUTHORIZE = 'https://id.corp.test/authorize?response_type=code&client_id=shop&state=s1';
const CALLBACK = 'https://shop.test/back?code=7c1e90b4d2a85f36&state=s1';
const MARKUP = '<img src=x onerror=alert(1)>';
const pageLoad = (options) => entry({ type: 'text/html', fields: { _resourceType: 'document' }, ...options });
const FILE = har([
  pageLoad({
    url: 'https://shop.test/account',
    status: 302,
    received: { Location: AUTHORIZE, 'Set-Cookie': 'flow=5d1c9e7a40b8f263; Path=/' },
  }),
  pageLoad({ at: 20, url: AUTHORIZE, status: 302, received: { Location: CALLBACK } }),
  pageLoad({
    at: 40,
    url: CALLBACK,
    body: `<title>Error</title><h1>Error: the sign-in failed ${MARKUP.replace('<', '&lt;')}</h1>`,
  }),
  entry({ at: 70, url: 'https://shop.test/api/banner', status: 500 }),
  ...Array.from({ length: 45 }, (_, nth) =>
    entry({ at: 100 + nth, url: `https://shop.test/likes/${nth}`, post: '{}' }),
  ),
]);

test('the journey shows the hops of a sign-in that failed under 200, and leads to its finding', async () => {
  const { page } = await openCapture(stage(), FILE, '?view=journey');
  const journey = page.getByRole('region', { name: 'Journey' });
  const signIn = journey.getByRole('listitem').first();
  await expectText(signIn, 'Failed despite 200: error page');
  await expectText(signIn.locator('q'), MARKUP);
  expect(await signIn.getByRole('list', { name: 'Hops' }).getByRole('link').allTextContents()).toEqual([
    expect.stringMatching(/^302GET shop.test\/account.*sets flow/),
    expect.stringMatching(/^302GET id.corp.test.*Authorization request/),
    expect.stringMatching(/^200GET shop.test\/back.*Callback/),
  ]);
  await expectText(signIn.getByRole('list', { name: 'Failed during this step' }), '500GET shop.test/api/banner');

  await expectText(journey.getByRole('status'), '40 of 46');
  await button(journey, 'Show more').click();
  await expectText(journey.getByRole('status'), '46 of 46');
  await button(journey, 'Failed steps').click();
  await expectText(journey.getByRole('status'), '1 of 1');
  expect(page.url()).toContain('steps=failed');

  const finding = signIn.getByRole('group').filter({ hasText: 'OAuth sign-in failed' });
  await finding.locator('summary').click();
  await expectText(finding.getByRole('list', { name: 'Other causes' }), 'How to tell');
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await expectNoOverflow(page);
  await signIn.getByRole('list', { name: 'Hops' }).getByRole('link').nth(1).click();
  await pane(page, 1).waitFor();
  await button(page, 'Close the request').click();
  await link(page, 'Journey').click();
  await expectText(journey.getByRole('status'), '1 of 1');
});

test("a finding's chain leads from a wrong redirect to the request that it broke", async () => {
  const target = 'http://app01.internal:8080/docs/';
  const file = har([
    pageLoad({ url: 'https://shop.test/docs', status: 301, received: { Location: target } }),
    pageLoad({
      at: 20,
      url: target,
      status: 0,
      fields: { _resourceType: 'document', _error: 'net::ERR_NAME_NOT_RESOLVED' },
    }),
  ]);
  const { page } = await openCapture(stage(), file, '?view=journey');
  await page.getByRole('group').filter({ hasText: 'redirects to the wrong' }).locator('summary').click();
  await page
    .getByRole('list', { name: 'Chain' })
    .getByRole('link', { name: /app01.internal/ })
    .click();
  await expectText(pane(page, 1), 'app01.internal');
});
