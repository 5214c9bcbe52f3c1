import { expect, test } from 'vitest';
import { smallHar } from '../apps/api/src/testing/index.ts';
import { listCaptures } from '../packages/contract/src/index.ts';
import { button, enter, expectAccessible, expectNoOverflow, expectText, field, link, PHONE, visit } from './browser.ts';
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
  for (const text of ['mine.har has arrived, with 2 requests', 'cut short', 'no cookies'])
    await expectText(customer.getByRole('status'), text);
  await expectAccessible(customer);
  await expectNoOverflow(customer);
  expect(await answers()).not.toContain(project.name);
  expect((await project.admin.call(listCaptures, {})).items).toMatchObject([
    { name: 'SUP-7 mine.har', labels: ['SUP-7'] },
  ]);

  await button(page, 'End').click();
  await expectText(page.getByRole('main'), 'No link is open');
  await customer.reload();
  await expectText(customer.getByRole('main'), 'This link has expired');
});

test('an admin deletes requests, sets a policy and a quota, and finds it all in the audit trail', async () => {
  const { app, browser } = stage();
  const project = await app.project(undefined, await app.person({ serviceAdmin: true }));
  const { page } = await visit(browser, await upload(project, smallHar(200, 401, 500)), {
    cookie: project.admin.cookie,
  });
  await button(page, 'Actions for checkout').click();
  await page.getByRole('menuitem', { name: 'Delete requests or bodies…' }).click();
  const dialog = page.getByRole('dialog');
  await enter(field(dialog, 'Filter'), 'status:>=400');
  await expectText(dialog.getByRole('status'), 'This deletes 2 requests');
  await enter(field(dialog, 'Except'), 'status:500');
  await expectText(dialog.getByRole('status'), 'This deletes 1 request ');
  await button(dialog, 'Delete').click();
  await expectText(page.getByRole('main'), '2 requests');

  await app.services.sql`update captures set created_at = now() - interval '9 days' where project_key = ${project.key}`;
  await link(page, 'Settings').click();
  await link(page, 'Storage').click();
  await enter(field(page, 'Delete captures after (days)'), '7');
  await expectText(page.getByRole('main'), 'would delete 1 capture and 2 requests');
  await expectAccessible(page);
  await field(page, 'Clean up automatically').check();
  await button(page, 'Save').click();
  await expectText(dialog, 'Its next run deletes 1 capture');
  await button(dialog, 'Cancel').click();
  await button(page, 'Clean up now').click();
  await button(dialog, 'Clean up now').click();
  await expectText(page.getByRole('main'), 'Nothing is stored');

  await link(page, 'Audit').click();
  await enter(field(page, 'Operation'), 'cleanup');
  await expect
    .poll(() => page.getByRole('table').locator('tbody tr').allTextContents())
    .toEqual([expect.stringContaining('cleanup_expired')]);
  await expectAccessible(page);
  const csv = await page.request.get((await link(page, 'Export CSV').getAttribute('href')) ?? '');
  expect((await csv.text()).trim().split('\n')).toEqual([
    expect.stringContaining('operation'),
    expect.stringContaining(project.admin.email),
  ]);

  await link(page, 'Service').click();
  await link(page, 'Quotas').click();
  const row = page.getByRole('row', { name: project.name });
  await button(row, 'Change').click();
  await enter(field(dialog, 'Quota in MiB'), '2048');
  await expectText(row, '2 GiB');
});
