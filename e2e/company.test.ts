import { expect, test } from 'vitest';
import { smallHar } from '../apps/api/src/testing/index.ts';
import * as contract from '../packages/contract/src/index.ts';
import { createAuthority } from '../packages/proxy/src/certificates.ts';
import {
  button,
  enter,
  expectAccessible,
  expectNoOverflow,
  expectText,
  field,
  link,
  openSettings,
  PHONE,
  visit,
} from './browser.ts';
import { upload, useStage } from './stage.ts';

const stage = useStage();

test('a customer sends a file through a link, and hears at once what is wrong with it', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  const { page } = await visit(browser, app.url, { cookie: project.admin.cookie });
  await link(page, 'Ask a customer').click();
  await enter(field(page, 'Ticket'), 'SUP-7');
  const url = await page.getByRole('group', { name: 'Upload link' }).locator('pre').innerText();

  const { page: customer, answers } = await visit(browser, url, { refusals: [404] });
  await customer.setViewportSize(PHONE);
  await expectText(customer.getByRole('main'), 'How to save a HAR file');
  const buffer = Buffer.from(smallHar(200, 401, 500).slice(0, -60));
  await customer.locator('input[type=file]').setInputFiles({ name: 'mine.har', mimeType: 'application/json', buffer });
  for (const text of ['is incomplete', 'no cookies']) await expectText(customer.getByRole('main'), text);
  await button(customer, 'Send').click();
  await expectText(customer.getByRole('main'), 'has arrived, with 2 requests');
  await expectAccessible(customer);
  await expectNoOverflow(customer);
  expect(await answers()).not.toContain(project.name);
  expect((await project.admin.call(contract.listCaptures, {})).items).toMatchObject([
    { name: 'SUP-7', labels: ['SUP-7'] },
  ]);

  await button(page, 'End').click();
  await button(page.getByRole('dialog'), 'End').click();
  await expectText(page.getByRole('main'), 'No active upload links');
  await customer.reload();
  await expectText(customer.getByRole('main'), 'This link has expired');
});

test('an admin deletes requests, sets a policy and a quota, and finds it all in the audit trail', async () => {
  const { app, browser } = stage();
  const project = await app.project(undefined, await app.person({ serviceAdmin: true }));
  const { page } = await visit(browser, await upload(project, smallHar(200, 401, 500)), {
    cookie: project.admin.cookie,
    refusals: [409],
  });
  await button(page, 'Actions for checkout').click();
  await page.getByRole('menuitem', { name: 'Delete requests or bodies…' }).click();
  const dialog = page.getByRole('dialog');
  await enter(field(dialog, 'Filter'), 'status:>=400');
  await expectText(dialog.getByRole('status'), 'This deletes 2 requests');
  await enter(field(dialog, 'Except'), 'url:*/carts/*');
  await expectText(dialog.getByRole('alert'), 'it protects nothing');
  await enter(field(dialog, 'Except'), 'url:*/orders/2*');
  await expectText(dialog.getByRole('status'), 'This deletes 1 request ');
  await button(dialog, 'Delete').click();
  await expectText(page.getByRole('main'), '2 requests');

  await app.services.sql`update captures set created_at = now() - interval '9 days' where project_key = ${project.key}`;
  await openSettings(page, 'Storage');
  await enter(field(page, 'Delete captures after (days)'), '7');
  await expectText(page.getByRole('main'), 'would delete 1 capture and 2 requests');
  await expectAccessible(page);
  await field(page, 'Clean up automatically').check();
  await button(page, 'Save').click();
  await expectText(dialog, 'Its next run deletes 1 capture');
  await button(dialog, 'Cancel').click();
  await expectText(page.getByRole('main'), 'Save your changes to the policy before you clean up');
  expect(await button(page, 'Clean up now').count()).toBe(0);
  await field(page, 'Clean up automatically').uncheck();

  const addOldCapture = async () => {
    await upload(project, smallHar(200));
    await app.services
      .sql`update captures set created_at = now() - interval '9 days' where project_key = ${project.key}`;
  };
  await addOldCapture();
  await button(page, 'Clean up now').click();
  await expectText(dialog, 'This deletes 2 captures');
  await addOldCapture();
  await button(dialog, 'Clean up now').click();
  await expectText(dialog.getByRole('alert'), 'more than you confirmed');
  await expectText(dialog, 'This deletes 3 captures');
  expect((await project.admin.call(contract.listCaptures, { project: project.id })).total).toBe(3);
  await button(dialog, 'Clean up now').click();
  await expectText(page.getByRole('main'), 'Nothing is stored');

  await link(page, 'Audit').click();
  await enter(field(page, 'Operation'), 'Cleanup expired');
  // The four calls are the count, the refused clean-up, the second count and the clean-up.
  const four = (text: string) => Array(4).fill(expect.stringContaining(text));
  await expect
    .poll(() => page.getByRole('table').locator('tbody tr').allTextContents())
    .toEqual(four('Cleanup expired'));
  await expectAccessible(page);
  const csv = await page.request.get((await link(page, 'Export CSV').getAttribute('href')) ?? '');
  expect((await csv.text()).trim().split('\n')).toEqual([
    expect.stringContaining('operation'),
    ...four(project.admin.email),
  ]);

  await link(page, 'Service').click();
  await link(page, 'Quotas').click();
  const row = page.getByRole('row', { name: project.name });
  await button(row, 'Change').click();
  await enter(field(dialog, 'Quota in MiB'), '2048');
  await expectText(row, '2 GiB');
});

test('a form saves only what was edited, and never over what someone else changed', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  const other = await project.add('admin');
  const meanwhile = (operation, input = {}) => other.call(operation, { project: project.id, ...input });
  const { page } = await visit(browser, `${app.url}/projects/${project.id}/settings/security`, {
    cookie: project.admin.cookie,
    refusals: [409],
  });
  const section = (name: string) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
  const expectConflict = (within) => expectText(within.getByRole('alert'), 'Someone changed this after you opened it');
  const [secrets, limits] = [section('Secrets'), section('Replays and breakpoints')];

  await field(limits, 'Allow replays').check();
  await meanwhile(contract.setActionLimits, { replayHosts: ['a.test'] });
  await button(limits, 'Set the limits').click();
  await button(limits, 'Keep new ones for 7 days').click();
  await expect.poll(() => secrets.getByLabel('Keep originals').isChecked()).toBe(true);
  expect(await meanwhile(contract.getActionLimits)).toMatchObject({ replay: true, replayHosts: ['a.test'] });
  await meanwhile(contract.updateProjectSettings, { secretNames: ['x-pin'] });
  await enter(field(secrets, 'Exempt names'), 'page_token');
  await expectText(secrets.getByRole('status'), 'Saved.');
  expect(await meanwhile(contract.getProjectSettings)).toMatchObject({
    secretNames: ['x-pin'],
    exemptNames: ['page_token'],
    keepOriginals: true,
  });

  await meanwhile(contract.updateProjectSettings, { secretNames: ['x-pin', 'x-theirs'] });
  await secrets.getByLabel('Hide email addresses').check();
  await enter(field(secrets, 'Added names'), 'x-pin, x-mine');
  await expectConflict(secrets);
  await expectAccessible(page);
  await button(secrets, 'Show their change').click();
  await expect.poll(() => field(secrets, 'Added names').inputValue()).toBe('x-pin, x-theirs');
  await enter(field(secrets, 'Added names'), 'x-pin, x-theirs, x-mine');
  await expectText(secrets.getByRole('status'), 'Saved.');
  expect(await meanwhile(contract.getProjectSettings)).toMatchObject({
    secretNames: ['x-pin', 'x-theirs', 'x-mine'],
    redactEmails: true,
  });

  await link(page, 'Analysis').click();
  await field(page, 'Find a rule').fill('uncompressed');
  await page.getByRole('checkbox', { name: /^uncompressed / }).check();
  await section('Noise filters').locator('.chip').first().click();
  await meanwhile(contract.muteRules, { muted: ['slow-server'] });
  await meanwhile(contract.setNoiseFilters, { filters: [{ name: 'Theirs', filter: 'path:/up' }] });
  await button(page, 'Save muted rules').click();
  await expectConflict(section('Muted rules'));
  await button(page, 'Save noise filters').click();
  await expectConflict(section('Noise filters'));

  await link(page, 'Storage').click();
  await field(page, 'Delete bodies after (days)').fill('20');
  await meanwhile(contract.setRetentionPolicy, { keepUrlPatterns: ['/pay'] });
  await button(page, 'Save').click();
  await expectText(page.getByRole('status'), 'Saved.');
  await meanwhile(contract.setRetentionPolicy, { bodyAgeDays: 90 });
  await enter(field(page, 'Delete bodies after (days)'), '10');
  await expectConflict(page);
  expect((await meanwhile(contract.setRetentionPolicy)).policy).toMatchObject({
    bodyAgeDays: 90,
    keepUrlPatterns: ['/pay'],
  });
});

test("a capture's dialogs notice what was renamed or pinned meanwhile, and a deleted baseline stays listed", async () => {
  const { app, browser } = stage();
  const project = await app.project();
  const capture = await upload(project, smallHar(200));
  const { page } = await visit(browser, capture, { cookie: project.admin.cookie, refusals: [409] });
  const dialog = page.getByRole('dialog');
  await button(page, 'Actions for checkout').click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await project.admin.call(contract.updateCapture, { project: project.id, capture, name: 'theirs' });
  await enter(field(dialog, 'Name'), 'mine');
  await button(dialog, 'Show their change').click();
  await expect.poll(() => field(dialog, 'Name').inputValue()).toBe('theirs');
  await button(dialog, 'Cancel').click();

  await project.admin.call(contract.pinBaseline, { project: project.id, capture });
  await button(page, 'Actions for theirs').click();
  await page.getByRole('menuitem', { name: /^Delete…?$/ }).click();
  await button(dialog, 'Delete').click();
  await expectText(dialog.getByRole('alert'), 'This capture is a pinned baseline');
  await button(dialog, 'Delete the baseline').click();
  await dialog.waitFor({ state: 'detached' });
  await openSettings(page, 'Checks');
  await expectText(page.getByRole('table', { name: 'Pinned baselines' }), 'Its capture was deleted');
  await button(page, 'Unpin').click();
  await button(dialog, 'Unpin').click();
  await expectText(page.getByRole('main'), 'No baseline is pinned');
});

test('an admin trusts an authority from a file, after a private key was refused, and removes it', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  const { page } = await visit(browser, `${app.url}/projects/${project.id}/settings/security`, {
    cookie: project.admin.cookie,
    refusals: [400],
  });
  const section = page.locator('section', { hasText: 'Trusted certificate authorities' });
  const { key, cert } = await createAuthority('Shop Root');
  await field(section, 'Certificates in PEM format').fill(key);
  await button(section, 'Trust').click();
  await expectText(section.getByRole('alert'), 'contains a private key');

  const buffer = Buffer.from(`\ufeff${cert}`, 'utf16le');
  await field(section, 'Or read them from a file').setInputFiles({ name: 'ca.crt', mimeType: 'text/plain', buffer });
  await expect.poll(() => field(section, 'Certificates in PEM format').inputValue()).not.toBe(key);
  await button(section, 'Trust').click();
  await expectText(section.getByRole('table'), 'Shop Root');
  await page.setViewportSize(PHONE);
  await expectNoOverflow(page);
  await expectAccessible(page);
  await button(section, 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expectText(section, 'has added none');
});
