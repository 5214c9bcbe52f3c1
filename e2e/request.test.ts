import { EventEmitter, once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { entry, har } from '../packages/analyzer/src/testing.ts';
import { uploadCapture } from '../packages/contract/src/index.ts';
import { button, enter, expectAccessible, expectText, field, link, visit } from './browser.ts';
import { SECRETS, secretsIn } from './checkout.ts';
import { HOSTILE, indexOf, LONG_HEADER, MARKUP, SHOP } from './request-fixtures.ts';
import { useStage } from './stage.ts';

const stage = useStage();

async function open(
  file: string,
  index: number,
  query = '',
  { keepOriginals = false, refusals = [] as number[] } = {},
) {
  const { app, browser } = stage();
  const project = await app.project();
  const { url } = await project.admin.call(uploadCapture, { keepOriginals }, { body: file });
  const visited = await visit(browser, `${url}/requests/${index}?${query}`, { cookie: project.admin.cookie, refusals });
  const { page } = visited;
  const pane = page.getByRole('region', { name: /^Request \d+$/ });
  return {
    ...visited,
    project,
    url,
    pane,
    panel: pane.getByRole('tabpanel'),
    code: pane.getByRole('textbox', { name: 'Text of the body' }),
    show: (name: string) => pane.getByRole('tab', { name }).click(),
    go: (next: number, tab: string) => page.goto(`${url}/requests/${next}?tab=${tab}`),
  };
}

const clipboard = (page: Page) => page.evaluate('navigator.clipboard.readText()');
const chip = (within: Locator, kind: string) => within.getByRole('button', { name: `REDACTED_${kind}_` });
const found = (pane: Locator) => pane.getByRole('search').getByRole('status');
const expectFewNodes = async (pane: Locator) => expect(await pane.locator('*').count()).toBeLessThan(1000);

test('each tab shows its part of a request, and the URL keeps the tab', async () => {
  const { page, pane, panel, show, url } = await open(SHOP, indexOf('cart'));
  const parts = {
    Headers: 'AuthorizationBearer REDACTED_jwt_',
    Query: 'qred shoespage2',
    Cookies: 'themedarksessionREDACTED_',
    Payload: 'The body is empty',
    Timing: 'Connecting10 ms10%TLS handshake15 ms15%',
    Initiator:
      'loadCarthttps://shop.test/app.js:12:5#1setTimeout (async)(anonymous)https://cdn.test/absent.js:12:5Referer',
  };
  for (const [name, text] of Object.entries(parts)) {
    await show(name);
    await expectText(panel, text);
    await expectAccessible(page);
  }
  await show('Timing');
  await expectText(panel, 'db42 ms');
  await show('Initiator');
  await page.reload();
  await expectText(pane.getByRole('region', { name: 'Redirects that led here' }), `/basket#${indexOf('moved')}`);
  await link(pane, '#1').click();
  await expectText(panel, 'The file does not say what started this request');
  await button(pane, 'Copy link').click();
  expect(await clipboard(page)).toBe(`${url}/requests/1?view=requests&tab=initiator`);
  expect(await pane.locator('a', { hasText: 'VS Code' }).getAttribute('href')).toBe(
    `vscode://harken.harken/open?url=${encodeURIComponent(`${url}/requests/1`)}`,
  );
  await page.keyboard.press('Escape');
  await page.waitForURL((next) => next.href.startsWith(`${url}?`) && next.searchParams.get('view') === 'requests');
});

test("a long header is whole, a cookie has its attributes, and no note is an agent's", async () => {
  const { page, panel, go } = await open(SHOP, indexOf('page'));
  await expectText(panel, LONG_HEADER);
  await go(indexOf('login'), 'cookies');
  await expectText(panel, 'Path=/authMax-Age=3600HttpOnlySameSite=LaxLasts 60 min');
  await expectAccessible(page);
  await go(indexOf('socket'), 'headers');
  await expectText(panel, 'Request headers');
  expect(await panel.textContent()).not.toContain('list_messages');
});

test('the last request stays until the next has loaded', async () => {
  const { page, pane, panel } = await open(SHOP, indexOf('cart'), 'tab=initiator');
  const events = new EventEmitter();
  const asked = once(events, 'asked');
  await page.route('**/requests/1/initiator*', async (route) => {
    events.emit('asked');
    await once(events, 'answer');
    await route.continue();
  });
  await link(pane, '#1').click();
  await asked;
  expect(await panel.innerText()).toContain('loadCart');
  events.emit('answer');
  await expectText(panel, 'The file does not say');
});

test('JSON is a tree of what was sent, whose paths the service accepts', async () => {
  const { page, pane, panel, code } = await open(SHOP, indexOf('cart'), 'tab=response');
  const tree = pane.getByRole('tree');
  await expectText(tree, 'id: 90071992547409932: 1.10line items');
  await enter(field(pane, 'Find in body'), 'zoë');
  await expectText(tree.getByRole('treeitem', { selected: true }), 'by: "Zoë"');
  await expectAccessible(page);
  await tree.press('ArrowUp');
  await button(pane, 'Copy path').click();
  const path = String(await clipboard(page));
  expect(path).toBe('$["line items"][1].sku');
  await tree.press('ArrowLeft');
  await tree.press('ArrowLeft');
  await expectText(tree.getByRole('treeitem', { expanded: false }), '{"sku":"red-9"');

  await button(pane, 'Extract').click();
  await enter(field(pane, 'JSONPath'), path);
  await expectText(field(pane, 'Results'), '"red-9"');
  await expectAccessible(page);
  await button(pane, 'Outline').click();
  await expectText(panel, '$.gift: null');
  await button(pane, 'Pattern').click();
  await enter(field(pane, 'Pattern'), '/red-\\d/');
  await pane.getByRole('button', { name: /^at \d+$/ }).click();
  await expectText(code, '"by":"Zo\\u00eb"');
  expect(await code.locator('.found.current').textContent()).toBe('r');

  const [download] = await Promise.all([page.waitForEvent('download'), link(pane, 'Download').click()]);
  expect(download.suggestedFilename()).toBe(`${indexOf('cart')}-response.json`);
  expect((await buffer(await download.createReadStream())).toString()).toMatch(/^\{"id":9007199254740993,.*null\}$/);
});

test.each([
  ['page', 'title', 'shop', 2],
  ['script', 'const', 'cart', 2],
  ['style', 'color', 'cart', 1],
  ['feed', 'feed', 'feed', 2],
] as const)('the %s is highlighted and searched', async (name, token, wanted, count) => {
  const { page, pane, code } = await open(SHOP, indexOf(name), 'tab=response');
  await code.locator('span[class]', { hasText: token }).first().waitFor();
  await field(pane, 'Find in body').fill(wanted);
  await expectText(found(pane), `1 of ${count}`);
  await button(pane, 'Previous match').click();
  await expectText(found(pane), `${count} of ${count}`);
  expect((await code.locator('.found.current').textContent())?.toLowerCase()).toBe(wanted);
  await expectAccessible(page);
});

test('forms, GraphQL, broken JSON, images and bytes each have their view', async () => {
  const { page, pane, panel, code, show, go } = await open(SHOP, indexOf('login'), 'tab=payload&find=%2Fcart');
  await expectText(field(pane, 'Fields'), 'userZoë QpasswordREDACTED_password_');
  await expectText(panel.locator('mark'), '/cart');
  await expectAccessible(page);
  await go(indexOf('receipt'), 'payload');
  await expectText(field(pane, 'Fields'), 'notefor the cartreceiptmarch.txt text/plain · 12 Bpaid in full');
  await go(indexOf('graphql'), 'payload');
  await expectText(code, 'query Cart($id: ID!) {  cart(id: $id) {    total  }}# variables{  "id": "c-1"}');
  await expectAccessible(page);
  await show('Response');
  await expectText(panel, 'not one complete JSON value');
  await expectText(code, '{"data":{"cart":{"total":');
  await go(indexOf('pixel'), 'response');
  await expectText(panel, '1 × 1');
  await expectAccessible(page);
  await button(pane, 'Hex').click();
  await field(pane, 'Find in body').fill('gif');
  await expectText(panel.locator('mark'), '47 49 46 \nGIF');
  await expectAccessible(page);
  await go(indexOf('unsaved'), 'response');
  await expectText(panel, 'The body was not capturedIt was 2 KiB');
});

test('large bodies are searched to their ends with few elements, and one over the limit says so', async () => {
  const rows = JSON.stringify([...Array.from({ length: 100_000 }, (_, id) => ({ id })), { id: 'needle' }]);
  const file = har([
    entry({ body: rows }),
    entry({ type: 'text/javascript', body: `${'add(1);'.repeat(200_000)}needle()` }),
    entry({ type: 'font/woff2', body: Buffer.concat([Buffer.alloc(2 ** 20 + 8, 0xfe), Buffer.from('needle')]) }),
    entry({ type: 'text/plain', body: 'a b '.repeat(2 ** 23 + 1) }),
  ]);
  const { pane, panel, go } = await open(file, 0, 'tab=response');
  for (const index of [0, 1, 2]) {
    await go(index, 'response');
    await field(pane, 'Find in body').fill('needle');
    await expectText(panel.locator('.found.current'), 'needle');
    await expectFewNodes(pane);
  }
  await expectText(panel, 'Part 3 of 3');
  await go(3, 'response');
  await expectText(panel, 'The body is too large');
});

test('thousands of messages scroll, are searched, and open whole', async () => {
  const { page, pane, code } = await open(SHOP, indexOf('socket'), 'tab=messages&message=0');
  const list = pane.getByRole('grid', { name: 'Messages' });
  await expectText(pane.getByRole('tree'), 'expired 5 min before this request');
  await expectAccessible(page);
  await list.press('ArrowDown');
  await expectText(pane.getByRole('region', { name: 'Message 1' }), '00 ff 10');
  await list.press('ArrowDown');
  await code.waitFor();
  await field(pane, 'Find in body').fill('tail');
  await expectText(code.locator('.found'), 'tail');
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expectText(list, 'tick 4999');
  await expectFewNodes(pane);
  await enter(field(pane, 'Find in messages'), '/tick 12.$/');
  await expectText(pane.getByRole('status'), '10 matches');
  await list.getByText('tick 123').click();
  await expectText(code, 'tick 123');
});

test('a handle tells its claims and leads to where else it occurs', async () => {
  const { page, pane, code, go } = await open(SHOP, indexOf('cart'));
  const popover = page.getByRole('dialog');
  await chip(pane, 'jwt').click();
  await expectText(popover, 'expired 5 min before this request');
  await expectText(popover, 'Occurs in 3 places');
  await expectText(popover, 'keeps no originals');
  await expectAccessible(page);
  await popover.getByRole('link', { name: /response body/ }).click();
  await expectText(pane.getByRole('treeitem', { selected: true }), 'access_token: "REDACTED_jwt_');
  await chip(pane, 'jwt').click();
  await popover.getByRole('link', { name: /message 0/ }).click();
  await pane.getByRole('region', { name: 'Message 0' }).waitFor();

  await go(indexOf('page'), 'response');
  await chip(code, 'token').press('Enter');
  await expectText(popover, `A secret of ${SECRETS.apiKey.length} characters`);
  await page.keyboard.press('Escape');
  await popover.waitFor({ state: 'detached' });
  expect(await chip(code, 'token').and(page.locator(':focus')).count()).toBe(1);
});

test('an admin reveals a kept secret until the popover closes, and a colleague cannot', async () => {
  const { page, pane, project, answers } = await open(SHOP, indexOf('login'), 'tab=payload', { keepOriginals: true });
  const popover = page.getByRole('dialog');
  await chip(pane, 'password').click();
  await button(popover, 'Reveal').waitFor();
  expect(secretsIn(await answers())).toEqual([]);
  await button(popover, 'Reveal').click();
  await expectText(field(popover, 'Original'), SECRETS.password);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await chip(pane, 'password').click();
  await button(popover, 'Reveal').waitFor();
  const kept = await page.evaluate('JSON.stringify([localStorage, sessionStorage, history.state, location.href])');
  expect(secretsIn(`${await page.content()}${String(kept)}`)).toEqual([]);

  const other = await visit(stage().browser, page.url(), { cookie: (await project.add('member')).cookie });
  await chip(other.page.locator('.pane'), 'password').click();
  await expectText(other.page.getByRole('dialog'), 'Only the uploader or a project admin');
});

test('a body that fails to load says so, and loads on another try', async () => {
  const { page, pane, panel, show } = await open(SHOP, indexOf('pixel'), '', { refusals: [503] });
  const error = { code: 'busy', message: 'The service is busy.' };
  await page.route('**/download*', (route) => route.fulfill({ status: 503, json: { error } }), { times: 1 });
  await show('Response');
  await expectText(pane.getByRole('alert'), error.message);
  await button(pane, 'Try again').click();
  await expectText(panel, '1 × 1');
});

async function expectInert(pane: Locator): Promise<void> {
  await pane.getByRole('tabpanel').getByText(MARKUP).first().waitFor();
  expect(await pane.locator('img, script, iframe, a:not([href^="/"], [download], .in-editor)').count()).toBe(0);
}

test('markup in any part stays text', async () => {
  const { pane, show } = await open(HOSTILE, 0);
  for (const name of ['Headers', 'Query', 'Cookies', 'Payload', 'Response', 'Initiator', 'Messages']) {
    await show(name);
    await pane.getByRole('tabpanel', { name }).waitFor();
    await expectInert(pane);
  }
});

test.each([1, 2, 3, 4, 5, 6, 7])('markup in body %i stays text', async (index) => {
  await expectInert((await open(HOSTILE, index, 'tab=response')).pane);
});

test('an SVG runs nothing, fetches nothing, and in a tab of its own has no origin', async () => {
  const { page, pane, panel } = await open(HOSTILE, 8, 'tab=response');
  await expectText(panel, '40 × 30');
  const address = (await pane.getByRole('img').getAttribute('src')) ?? '';
  const alone = await (await stage().browser.newContext({ javaScriptEnabled: false, offline: true })).newPage();
  await alone.goto(address);
  expect(await alone.evaluate('origin')).toBe('null');
  await alone.context().close();
  expect(await page.locator('svg script').count()).toBe(0);
});
