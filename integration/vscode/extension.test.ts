// These tests share one window, first with no service configured and then with a team's service. Starting the editor is
// slow, so each test continues from the one before.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import {
  type Listener,
  PATIENTLY,
  sendThrough,
  startListener,
  type TestProject,
  type TestToken,
  upload,
} from '../../apps/api/src/testing/index.ts';
import { button, expectText, signIn } from '../../e2e/browser.ts';
import { useStage } from '../../e2e/stage.ts';
import { createClient } from '../../packages/contract/src/client.ts';
import { getProxy, listCaptures, navigateToRequest } from '../../packages/contract/src/index.ts';
import { CHECKOUT, itemsHar, MARKUP, SECRET } from './captures.ts';
import { type CodeServer, startCodeServer } from './code-server.ts';
import { type PrivateCommand, preparePrivateCommand } from './private-command.ts';
import {
  answer,
  chooseInMenu,
  clipboard,
  expectCursorOn,
  notice,
  openWorkbench,
  output,
  pick,
  row,
  runCommand,
  showView,
  sideBar,
  startMcpServer,
} from './workbench.ts';

const stage = useStage({ env: { HARKEN_EGRESS_ALLOW: '127.0.0.1' } });
let project: TestProject;
let agent: TestToken;
let elsewhere: Listener;
let harken: PrivateCommand;
let editor: CodeServer;
let page: Page;

beforeAll(async () => {
  const { app, browser } = stage();
  project = await app.project('shop');
  agent = await project.admin.token(project);
  elsewhere = await startListener();
  harken = await preparePrivateCommand();
  const settings = JSON.stringify({ 'harken.url': elsewhere.url, 'harken.command': '/bin/true' });
  editor = await startCodeServer({
    files: { 'checkout.har': CHECKOUT, '.hidden/other.har': itemsHar(5), '.vscode/settings.json': settings },
    settings: { 'harken.command': harken.path },
  });
  page = await openWorkbench(browser, editor.url);
});
afterAll(async () => {
  await page?.context().close();
  await editor?.stop();
  elsewhere?.close();
  await vi.waitUntil(async () => !(await harken.isServing()), PATIENTLY);
  await harken.remove();
});

async function openLink(link: string): Promise<void> {
  await runCommand(page, 'Harken: Open a Link to a Request');
  await answer(page, 'A link to a request', link);
}

test("nothing runs in an untrusted workspace, and a trusted one's settings choose no program or service", async () => {
  await showView(page, 'Harken');
  await sideBar(page).getByText('only in a trusted workspace').waitFor();
  await button(sideBar(page), 'Manage Workspace Trust').click();
  await button(page.locator('.workspace-trust-editor'), 'Trust').click();
  await page.locator('.workspace-trust-editor').getByText('You trust this folder').waitFor();
  await runCommand(page, 'View: Close All Editors');
  await sideBar(page).getByText('install the harken command').waitFor();
  await showView(page, 'Explorer');
  await chooseInMenu(page, row(page, 'checkout.har'), 'Upload to Harken');
  await expectText(notice(page, 'harken.command'), `${harken.path}, which is not the absolute path of a program`);
});

test('the editor starts `harken mcp` on the folder, and the extension starts nothing unasked', async () => {
  await harken.install();
  await startMcpServer(page);
  await expectText(output(page), 'Discovered');
  expect(await harken.runs()).toEqual([`mcp --dir ${editor.folder} --private`]);
});

test("a link from another process on the folder opens in the folder's capture", async () => {
  const said = execFileSync(harken.path, ['mcp', '--dir', editor.folder, '--private', '--attach'], { input: '' });
  const { url: baseUrl, token } = JSON.parse(said.toString());
  const { url } = await createClient({ baseUrl, token }).call(navigateToRequest, { index: 3 });
  await openLink(url);
  expect(await expectCursorOn(page, 'checkout (redacted).har', 'https://shop.test/api/orders')).toContain('REDACTED_');
});

test("the tree has the folder's file once, and an upload of one that the service passes over", async () => {
  await chooseInMenu(page, row(page, 'checkout.har'), 'Upload to Harken');
  await notice(page, 'checkout.har is already a capture').waitFor();
  await row(page, '.hidden').click();
  await row(page, 'other.har').click();
  await page.locator('.tab.active').getByText('other.har').waitFor();
  await chooseInMenu(page, page.locator('.editor-instance'), 'Upload to Harken');
  await notice(page, 'Uploaded other.har').waitFor();
  await showView(page, 'Harken');
  await expect
    .poll(() => row(page, '5 requests').locator('.label-name').allTextContents())
    .toEqual(['other.har', 'checkout.har']);
});

test('a pasted token signs in, and a missing scope says what to do', async () => {
  await runCommand(page, 'View: Close All Editors');
  await runCommand(page, 'Harken: Sign In with a Token');
  await answer(page, "Harken's address", `${stage().app.url}/mcp`);
  await answer(page, 'A token for', (await project.admin.token(project, ['read'])).token);
  await notice(page, 'The token lacks write and record').waitFor();
  await sideBar(page).getByText('No captures yet').waitFor();

  await showView(page, 'Explorer');
  await chooseInMenu(page, row(page, 'checkout.har'), 'Upload to Harken');
  await notice(page, 'This needs the write scope').waitFor();
  expect((await agent.call(listCaptures, {})).total).toBe(0);
});

test('signing in through the browser gives the scopes that were ticked', async () => {
  const opened = page.context().waitForEvent('page');
  await button(notice(page, 'This needs the write scope'), 'Sign In').click();
  await answer(page, "Harken's address", stage().app.url);
  const consent = await opened;
  await signIn(consent, project.admin);
  await button(consent, 'Tick what it asked for').click();
  await button(consent, 'Allow').click();
  await consent.getByText('You can close this page now').waitFor();
  await consent.close();
  await expect.poll(() => page.getByText('Signed in to the project shop.', { exact: true }).count()).toBeGreaterThan(0);
});

test('a file uploaded from its context menu is in the tree, with its finding and the request that proves it', async () => {
  await chooseInMenu(page, row(page, 'checkout.har'), 'Upload to Harken');
  await notice(page, 'Uploaded checkout.har: 5 requests').waitFor();
  await showView(page, 'Harken');
  await row(page, /checkout\.har.*5 requests, 1 failed/).click();
  await row(page, 'request-failed').click();
  await row(page, '500 GET /api/orders').click();
  const rest = await expectCursorOn(page, 'checkout (redacted).har', 'https://shop.test/api/orders');
  expect(rest).toContain('sid=REDACTED_');
  expect(rest).not.toContain(SECRET);
  await page.keyboard.type('x');
  await page.getByText('Cannot edit in read-only editor').first().waitFor();
});

test('a report opens as a preview in which captured text stays text', async () => {
  await chooseInMenu(page, row(page, 'checkout.har').first(), 'Open Report');
  const report = page.frameLocator('iframe.webview').frameLocator('#active-frame').locator('body');
  await report.getByRole('heading', { name: 'checkout.har' }).waitFor();
  expect(await report.innerText()).toContain(MARKUP);
  expect(await report.locator('img, b').count()).toBe(0);
  expect(await report.locator('a').allTextContents()).toEqual([(await agent.call(listCaptures, {})).items[0]?.url]);
});

test('the editor starts the registered server with the stored token', async () => {
  // The log is kept by the server's label, so it still has the private server's lines.
  await runCommand(page, 'View: Clear Output');
  await expect.poll(() => output(page).innerText()).not.toContain('Discovered');
  await startMcpServer(page);
  await expectText(output(page), 'Discovered');
});

test("an agent's editor link puts the cursor on that entry", async () => {
  const { editorUrl } = await agent.call(navigateToRequest, { index: 4 });
  await runCommand(page, 'Developer: Open URL');
  await answer(page, 'URL to open', editorUrl);
  await page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
  expect(await expectCursorOn(page, 'checkout (redacted).har', 'https://shop.test/after')).not.toContain('orders');
});

test('a link in a document or in the terminal opens its request', async () => {
  const { url } = await agent.call(navigateToRequest, { index: 2 });
  await runCommand(page, 'File: New Untitled Text File');
  await page.locator('.tab.active').getByText('Untitled-1').waitFor();
  await page.keyboard.insertText(url);
  // The editor redraws a link under the pointer, and Playwright's click then reports a miss.
  const link = await vi.waitUntil(() => page.locator('.detected-link').first().boundingBox(), 20_000);
  await page.keyboard.down('Control');
  await page.mouse.move(link.x + 50, link.y + 5, { steps: 3 });
  await page.locator('.detected-link-active').first().waitFor();
  await page.mouse.click(link.x + 50, link.y + 5);
  await page.keyboard.up('Control');
  expect(await expectCursorOn(page, 'checkout (redacted).har', 'https://shop.test/long')).toContain('orders');

  await runCommand(page, 'Terminal: Create New Terminal');
  const terminal = page.locator('.xterm-rows');
  await expectText(terminal, 'shop');
  await page.keyboard.insertText(`clear; echo ${url.replace(/2$/, '1')}`);
  await page.keyboard.press('Enter');
  const line = await terminal.locator('> div').filter({ hasText: /^http/ }).first().boundingBox();
  await page.mouse.move((line?.x ?? 0) + 50, (line?.y ?? 0) + 5, { steps: 3 });
  await page.getByText('Open the request in the editor').click();
  await expectCursorOn(page, 'checkout (redacted).har', 'https://shop.test/unicode');
});

test('of a huge capture, the part around the request opens', async () => {
  const { url } = await upload(agent, itemsHar(2500), { name: 'many' });
  await openLink(`${url}/requests/2345`);
  await expectCursorOn(page, 'many (requests 2200 to 2399).har', 'https://shop.test/items/2345');
  await row(page, /many.*2,500 requests/).waitFor();
  await openLink(`${url}/requests/2500`);
  await expect.poll(() => notice(page, 'no request').count()).toBe(1);
});

test("neither a link nor the workspace's settings send anything to another service", async () => {
  const { capture } = await agent.call(navigateToRequest, { index: 0 });
  await openLink(`${elsewhere.url}/captures/${capture}/requests/0`);
  await notice(page, `This link is for ${elsewhere.url}`).waitFor();
  expect(elsewhere.heard).toEqual([]);
});

test('a recording counts in the status bar, and stops', async () => {
  const shop = await startListener();
  onTestFinished(shop.close);
  await runCommand(page, 'Harken: Start Recording');
  await answer(page, 'Name the recording', 'live run');
  const count = page.locator('.statusbar').getByText(/Recording: \d/);
  await count.click();
  await pick(page, 'Copy the Proxy URL');
  await expect.poll(() => clipboard(page)).toMatch(/^http:\/\/.*@127/);
  const proxyUrl = await clipboard(page);
  await sendThrough({ proxyUrl }, `${shop.url}/first`);
  await expect.poll(() => count.innerText()).toContain('Recording: 1 request');

  await count.click();
  await pick(page, 'Save the CA Certificate');
  await button(page.locator('.quick-input-widget'), 'OK').click();
  await notice(page, 'harken-ca.pem').waitFor();
  expect(await readFile(join(editor.home, 'harken-ca.pem'), 'utf8')).toBe(
    (await agent.call(getProxy, {})).caCertificate,
  );

  await sendThrough({ proxyUrl }, `${shop.url}/second`);
  await count.filter({ hasText: '2 requests' }).click();
  await pick(page, 'Stop Recording');
  await notice(page, 'Recorded live run: 2 requests').waitFor();
  expect(await count.count()).toBe(0);
});

test('signing out empties the tree', async () => {
  await runCommand(page, 'Harken: Sign Out');
  await sideBar(page).getByText("Sign in to see the project's captures").waitFor();
  expect(await row(page, 'checkout.har').count()).toBe(0);
});
