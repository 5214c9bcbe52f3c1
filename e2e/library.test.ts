import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { upload as uploadAs } from '../apps/api/src/testing/index.ts';
import { entry, har } from '../packages/analyzer/src/testing.ts';
import { deleteCapture, listCaptures, updateCapture } from '../packages/contract/src/index.ts';
import { button, dropFile, enter, expectAccessible, expectText, field, link, visit } from './browser.ts';
import { CHECKOUT } from './checkout.ts';
import { upload, useStage } from './stage.ts';

const stage = useStage();
const ONE_REQUEST = har([entry()]);

const heading = (page: Page): Locator => page.getByRole('heading', { level: 1 });
const hasFocus = (locator: Locator): Promise<boolean> => locator.evaluate((element) => element.matches(':focus'));

async function expectCaptures(page: Page, names: string[]): Promise<void> {
  const links = page.getByRole('table', { name: 'Captures' }).locator('a[href*="/captures/"]');
  await expect.poll(() => links.allTextContents(), { timeout: 20_000 }).toEqual(names);
}

async function choose(page: Page, capture: string, action: string): Promise<Locator> {
  await button(page, `Actions for ${capture}`).click();
  await page.getByRole('menuitem', { name: action }).click();
  await page.getByRole('dialog').waitFor();
  return page.getByRole('dialog');
}

test('captures are searched, narrowed and sorted, and the URL keeps all three', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  await upload(project, CHECKOUT, { branch: 'main', labels: ['ci'] });
  await upload(project, ONE_REQUEST, { name: 'account', branch: 'main' });
  await upload(project, ONE_REQUEST, { name: 'search', labels: ['ci'] });
  const { page } = await visit(browser, app.url, { cookie: project.admin.cookie });
  await expectCaptures(page, ['search', 'account', 'checkout']);
  const row = page.getByRole('row', { name: /^checkout/ });
  expect(await row.getByRole('cell').allTextContents()).toEqual(
    expect.arrayContaining(['5', '2', 'main', 'upload', project.admin.email]),
  );
  expect(await row.getByRole('img').getAttribute('aria-label')).toBe('1xx: 1, 2xx: 2, 4xx: 1, 5xx: 1');
  await expectAccessible(page);

  await page.keyboard.press('/');
  await page.keyboard.type('nothing');
  await expectText(page.getByRole('main'), 'No capture matches');
  await field(page, 'Search captures').fill('MAIN');
  await expectCaptures(page, ['account', 'checkout']);
  await button(page, 'Failed').click();
  await expectCaptures(page, ['checkout', 'account']);
  expect(await hasFocus(button(page, 'Failed'))).toBe(true);
  await link(row, 'ci').click();
  await expectCaptures(page, ['checkout']);
  await page.reload();
  await expectCaptures(page, ['checkout']);
  await expectAccessible(page);

  await field(page, 'Search captures').fill('');
  await expectCaptures(page, ['checkout', 'search']);
  await button(page, 'Clear label: ci').click();
  await link(row, 'main').click();
  await button(page, 'Name').click();
  await expectCaptures(page, ['account', 'checkout']);

  await field(page, 'Search captures').fill('status:5xx');
  await expectText(page.getByRole('main'), 'No capture matches');
  await link(page, 'Search requests in all captures').click();
  await expectText(page.getByRole('main'), '/charges');
  await page.goBack();
  expect(await field(page, 'Search captures').inputValue()).toBe('status:5xx');
});

test('a capture is pinned, renamed, labelled and deleted from the list', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  await upload(project, CHECKOUT);
  await upload(project, ONE_REQUEST, { name: 'newer' });
  const { page } = await visit(browser, app.url, { cookie: project.admin.cookie, refusals: [400] });
  await button(page, 'Pin checkout').click();
  await expectCaptures(page, ['checkout', 'newer']);

  await button(page, 'Actions for checkout').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const dialog = await choose(page, 'checkout', 'Rename');
  await expectAccessible(page);
  await page.keyboard.type('payment');
  await page.keyboard.press('Enter');
  await expectCaptures(page, ['payment', 'newer']);
  await expect.poll(() => hasFocus(button(page, 'Actions for payment'))).toBe(true);

  await choose(page, 'payment', 'Edit labels');
  await enter(field(dialog, 'Labels'), 'x'.repeat(51));
  await expectText(dialog.getByRole('alert'), '50');
  await expectAccessible(page);
  await enter(field(dialog, 'Labels'), 'ticket, eu');
  await link(page, 'ticket').waitFor();

  await button(await choose(page, 'newer', 'Delete…'), 'Cancel').click();
  await choose(page, 'newer', 'Delete…');
  await expectAccessible(page);
  await button(dialog, 'Delete').click();
  await expectCaptures(page, ['payment']);
  expect((await project.admin.call(listCaptures, {})).items).toMatchObject([
    { name: 'payment', labels: ['ticket', 'eu'], pinned: true },
  ]);
});

test('the open capture is renamed in place, and deleting it leads to the library', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  const { page } = await visit(browser, await upload(project, CHECKOUT), { cookie: project.admin.cookie });
  await enter(field(await choose(page, 'checkout', 'Rename'), 'Name'), 'payment');
  await expectText(heading(page), 'payment');
  await button(await choose(page, 'payment', 'Delete…'), 'Delete').click();
  await expectText(page.getByRole('main'), 'No captures yet');
});

test('each role is offered only what it may do, and is told when that fails', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  const [member, viewer] = [await project.add('member'), await project.add('viewer')];
  const capture = await upload(project, ONE_REQUEST, { name: 'theirs' });
  await project.admin.call(updateCapture, { capture, pinned: true });
  await uploadAs(member, ONE_REQUEST, { name: 'own' });

  const { page: reader } = await visit(browser, app.url, { cookie: viewer.cookie });
  await expectCaptures(reader, ['theirs', 'own']);
  expect(await reader.locator('tbody').getByRole('button').count()).toBe(0);
  expect(await reader.getByRole('img', { name: 'Pinned' }).count()).toBe(1);

  const { page } = await visit(browser, app.url, { cookie: member.cookie, refusals: [404] });
  for (const [name, more] of [
    ['own', ['Delete requests or bodies…', 'Delete…']],
    ['theirs', []],
  ] as const) {
    await button(page, `Actions for ${name}`).click();
    await expect
      .poll(() => page.getByRole('menuitem').allTextContents())
      .toEqual(['Rename…', 'Edit labels…', 'Pin as baseline…', 'Mock this…', 'Compare with…', ...more]);
    await page.keyboard.press('Escape');
  }
  await project.admin.call(deleteCapture, { capture });
  await button(page, 'Pin theirs').click();
  await expectText(page.getByRole('dialog'), 'It may have been deleted');
  await expectAccessible(page);
});

test('markup in a file name, name, branch or label is only text', async () => {
  const { app, browser } = stage();
  const project = await app.project();
  const markup = (mark: string): string => `<img src=x onerror=alert(1)><b>${mark}`;
  await upload(project, ONE_REQUEST, { name: markup('name'), branch: markup('branch'), labels: [markup('label')] });
  const { page } = await visit(browser, app.url, { cookie: project.admin.cookie });
  const expectInert = async (within: Locator, mark: string): Promise<void> => {
    await expectText(within, markup(mark));
    expect(await page.locator('img[src=x], b').count()).toBe(0);
  };
  await dropFile(page, markup('file'), ONE_REQUEST);
  await expectCaptures(page, [markup('file'), markup('name')]);
  await expectInert(page.getByRole('list', { name: 'Uploads' }), 'file');
  for (const mark of ['branch', 'label']) {
    await link(page, markup(mark)).click();
    await expectInert(page.getByRole('search'), mark);
  }
  await expectCaptures(page, [markup('name')]);
  await expectInert(await choose(page, markup('name'), 'Delete…'), 'name');
  await page.keyboard.press('Escape');
  await button(page, 'Commands').click();
  await expectInert(page.getByRole('option'), 'name');
  await page.getByRole('option', { name: markup('name') }).click();
  await expectInert(heading(page), 'name');
});

test("a link opens a capture in any of the person's projects", async () => {
  const { app, browser } = stage();
  const { admin } = await app.project('first');
  const second = await app.project('second', admin);
  const { page } = await visit(browser, await upload(second, CHECKOUT), { cookie: admin.cookie });
  await expectText(heading(page), 'checkout');
  expect(await field(page, 'Project').inputValue()).toBe(second.id);
  await field(page, 'Project').selectOption('first');
  await expectText(page.getByRole('main'), 'No captures yet');
});
