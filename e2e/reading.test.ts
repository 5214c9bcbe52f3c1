// Tests what the dashboard shows to save a reader from opening raw headers and bodies.
import { test } from 'vitest';
import { entry, har } from '../packages/analyzer/src/testing.ts';
import { button, expectAccessible, expectText, field, visit } from './browser.ts';
import { upload, useStage } from './stage.ts';

const stage = useStage();

async function open(path: string, ...sketches: Parameters<typeof entry>[0][]) {
  const { app, browser } = stage();
  const project = await app.project();
  const url = await upload(project, har(sketches.map((sketch) => entry(sketch))));
  return (await visit(browser, url + path, { cookie: project.admin.cookie })).page;
}

test('the table shows where each redirect leads', async () => {
  const page = await open(
    '?view=requests',
    { url: 'https://shop.test/account', status: 302, received: { Location: '/login' } },
    { url: 'https://shop.test/login', status: 302, received: { Location: 'https://id.test/authorize' } },
  );
  await expectText(page.getByTitle('Redirects to https://shop.test/login'), '→ /login');
  await expectText(page.getByTitle('Redirects to https://id.test'), '→ https://id.test/authorize');
  await expectText(page.getByTitle('→ https://id.test/authorize'), 'shop.test/login');
  await expectAccessible(page);
});

test('an HTML response is read and searched as text', async () => {
  const body = '<title>Sign in</title><script>track()</script><h1>Welcome</h1><p role="alert">Account <b>locked</b>';
  const page = await open('/requests/0?tab=response', { body, type: 'text/html' });
  await button(page, 'Readable').click();
  await expectText(field(page, 'Text of the body'), 'Title: Sign in# WelcomeAlert: Account locked');
  await field(page, 'Find in body').fill('account locked');
  await expectText(page.getByRole('search').getByRole('status'), '1 of 1');
  await expectAccessible(page);
});

test("a SAML handle's popover has the message's attribute names", async () => {
  const xml = '<Response InResponseTo="_r1"><Assertion><Attribute Name="mail"/><Attribute Name="groups"/></Assertion>';
  const url = `https://sp.test/acs?SAMLResponse=${encodeURIComponent(Buffer.from(xml).toString('base64'))}`;
  const page = await open('/requests/0?tab=query', { url });
  await page.getByRole('tabpanel').getByRole('button', { name: 'REDACTED_saml_' }).click();
  await expectText(page.getByRole('dialog'), 'inResponseTo_r1attributesmail, groups');
});
