import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, exported, startTestApp, type TestApp, tablesHolding } from '../apps/api/src/testing/index.ts';
import { openShell } from '../apps/cli/src/testing.ts';
import { SCOPES } from '../packages/contract/src/index.ts';
import { button, enter, expectAccessible, expectNoOverflow, expectText, field, PHONE, tab } from './browser.ts';
import { SECRETS, startSite } from './extension/site.ts';
import { stage } from './extension/stage.ts';

const LONG = 150_000;
const HANDLE = /REDACTED_[a-z]+_[\da-f]{12}/;

let app: TestApp;
let site;
/** This is the same server under another host name. Harken's cookie is for 127.0.0.1, so it is not sent here. */
let shop: string;
beforeAll(async () => {
  [app, site] = await Promise.all([startTestApp(), startSite()]);
  shop = site.url.replace('127.0.0.1', 'localhost');
});
afterAll(() => Promise.all([app.close(), site.close()]));

test('a person connects two tabs, their agent uses every tool, and a colleague only reads the requests', {
  timeout: LONG,
}, async () => {
  const { project, token, call, connectPage, open, popup, row } = await stage(app, shop);
  await open(`${shop}/page/Private`);
  expect((await call('list_targets')).items).toEqual([]);
  await expect(call('get_console')).rejects.toThrow('press Connect');
  await expect(call('search_requests', { target: 'tab-00000000' })).rejects.toThrow('press Connect');

  const [cart, inCart] = await connectPage('Cart');
  const [, inHelp] = await connectPage('Help');
  const targets = [
    { id: inCart, title: 'Cart', url: `${shop}/page/Cart` },
    { id: inHelp, title: 'Help', url: `${shop}/page/Help` },
  ];
  expect((await call('list_targets')).items).toEqual(targets);
  expect(await call('search_requests', { target: inCart })).toMatchObject({ total: 0, targets });
  const badges = () =>
    popup.evaluate(
      `chrome.tabs.query({}).then((tabs) => Promise.all(tabs.slice(-3).map(({ id }) => chrome.action.getBadgeText({ tabId: id }))))`,
    );
  expect(await badges()).toEqual(['2', 'ON', 'ON']);
  const shell = await openShell();
  const listed = await shell.run(['targets'], { HARKEN_URL: app.url, HARKEN_TOKEN: token.token });
  expect(listed.stdout).toBe(targets.map((target) => `${Object.values(target).join('  ')}\n`).join(''));

  await button(popup, 'Start recording').click();
  await button(popup, 'Stop recording').waitFor();
  await expect.poll(badges).toEqual(['2', 'REC', 'REC']);
  await expect(call('start_recording', { target: inCart })).rejects.toThrow('already');

  const run = async (expression: string, more = {}) => call('evaluate_js', { target: inCart, expression, ...more });
  await expect(run('1')).rejects.toThrow('Allow scripts');
  await expectText(popup.getByRole('main'), 'can read what redaction hides');
  await row('Cart').getByLabel('Allow scripts').click();
  await expect.poll(() => row('Cart').getByLabel('Allow scripts').isChecked()).toBe(true);
  await expectAccessible(popup);
  await expect(call('evaluate_js', { target: inHelp, expression: '1' })).rejects.toThrow('Allow scripts');
  expect(await run(`fetch('/echo/a', { method: 'POST', body: 'é' }).then((reply) => reply.json())`)).toMatchObject({
    type: 'object',
    value: { name: 'a', got: 'é' },
  });
  expect(
    (await run(`const { access_token: given } = await (await fetch('/sign-in')).json(); console.info(given); 7`)).value,
  ).toBe(7);
  expect((await run('[document.cookie, localStorage.accessToken]')).value).toEqual([
    expect.stringMatching(HANDLE),
    expect.stringMatching(HANDLE),
  ]);
  await expect(run('checkOut()')).rejects.toThrow('TypeError: no cart');
  await expect(run(`throw { reason: 'sold out' }`)).rejects.toThrow('sold out');
  await expect(run('new Promise(() => {})', { timeout: 100 })).rejects.toThrow('did not finish');
  expect((await run(`Array(1e5).fill('row')`)).start).toMatch(/^\["row",/);

  await cart.evaluate(`console.warn({ nested: { password: 'hunter-two' } }); setTimeout(checkOut)`);
  const texts = async (args = {}) => (await call('get_console', args)).items.map(({ text }) => text);
  await expect
    .poll(() => texts({ target: inCart }))
    .toEqual([
      'Uncaught TypeError: no cart',
      expect.stringMatching(/^{"nested":{"password":"REDACTED_/),
      expect.stringMatching(HANDLE),
      'loaded Cart',
    ]);
  expect(await texts({ text: 'LOADED' })).toEqual(['loaded Help', 'loaded Cart']);
  const [{ id }] = (await call('get_console', { level: 'error' })).items;
  expect((await call('get_console', { id })).items).toMatchObject([
    { target: inCart, stack: [expect.stringContaining(`checkOut (${shop}/page/Cart:6:`)] },
  ]);
  await call('get_console', { target: inHelp, clear: true });
  expect(await call('get_console', { target: inHelp })).toMatchObject({ total: 0, targets });

  await button(row('Cart'), 'Pick').click();
  await cart.locator('html > div').waitFor({ state: 'attached' });
  await button(cart, 'Buy').click();
  await expect
    .poll(async () => (await call('get_selections')).items)
    .toMatchObject([
      {
        target: inCart,
        selector: 'body > p > button:nth-of-type(1)',
        text: 'Buy',
        attributes: { class: 'buy', 'data-api-key': expect.stringMatching(HANDLE) },
        box: { x: 8 },
        styles: { color: 'rgb(1, 2, 3)' },
      },
    ]);
  expect(await cart.evaluate('window.isBought')).toBeUndefined();

  const go = async (args: object, target = inHelp) => (await call('navigate', { target, ...args })).target.title;
  expect([
    await go({ url: `${shop}/page/Terms` }),
    await go({ action: 'back' }),
    await go({ action: 'forward' }),
    await go({ action: 'reload' }),
  ]).toEqual(['Terms', 'Help', 'Terms', 'Terms']);
  await expect(go({ action: 'forward' })).rejects.toThrow('No web page comes after');
  await expect(go({ url: `${shop}/broken` })).rejects.toThrow('ERR_EMPTY_RESPONSE');
  await go({ url: `${shop}/page/Pay` }, inCart);
  expect((await run('document.title')).value).toBe('Pay');
  await row('Pay').getByLabel('Allow leaving').click();
  await expect.poll(() => row('Pay').getByLabel('Allow leaving').isChecked()).toBe(true);
  await go({ url: `${site.url}/page/Elsewhere` }, inCart);
  await go({ action: 'back' }, inCart);
  await expect(run('1')).rejects.toThrow('Allow scripts');
  await go({ url: app.url }, inCart);

  const colleague = await (await project.admin.token(project, [...SCOPES])).mcp();
  expect((await ask(colleague, 'list_targets')).items).toEqual([]);
  for (const [name, args] of Object.entries({
    get_console: {},
    get_selections: {},
    navigate: { action: 'reload' },
    evaluate_js: { expression: '1' },
  }))
    await expect(ask(colleague, name, { target: inCart, ...args })).rejects.toThrow('no tab connected');

  await button(popup, 'Stop recording').click();
  await expectText(popup.getByRole('status'), 'stopped');
  const all = await call('search_requests');
  await expectText(popup.getByRole('status'), `${all.total} requests`);
  expect(await popup.getByRole('link', { name: 'recording-' }).getAttribute('href')).toBe(
    `${app.url}/captures/${all.capture}`,
  );
  expect(new Set(all.items.map(({ target }) => target))).toEqual(new Set([inCart, inHelp]));
  expect(all.items.filter(({ url }) => url.startsWith(app.url))).toEqual([]);
  expect((await call('search_requests', { target: inHelp, url: 'sign-in' })).total).toBe(0);
  const theirs = await ask(colleague, 'search_requests');
  expect([theirs.total, theirs.targets, theirs.items.filter(({ target }) => target)]).toEqual([all.total, [], []]);
  for (const secret of [...Object.values(SECRETS), 'hunter-two'])
    expect(await tablesHolding(app.services, secret)).toEqual([]);
});

test('a recording has what the browser knew, outlasts its worker and its tab, and is diagnosed by it', {
  timeout: LONG,
}, async () => {
  const { token, call, connectPage, context, open, popup } = await stage(app, shop);
  await (await open(`${site.url}/sign-in`)).close();
  const [page, target] = await connectPage('Cart');
  const [other] = await connectPage('Help');
  const { capture } = await call('start_recording', { target, exclude: ['*/echo/left-out'] });
  await other.evaluate(`fetch('/echo/other')`);
  await page.evaluate(`(async function browse() {
    const get = (...args) => fetch(...args).then((reply) => reply.text(), () => undefined);
    await get('/echo/left-out');
    await get('/old');
    await get('/broken');
    await get('${site.url}/closed', { method: 'PUT' });
    await get('${site.url}/me', { credentials: 'include' });
    const socket = new WebSocket(location.origin.replace('http', 'ws') + '/socket');
    await new Promise((resolve) => Object.assign(socket, { onopen: () => socket.send('hello'), onmessage: resolve }));
    await new Promise((resolve) => new EventSource('/events').addEventListener('stock', resolve));
    const script = 'fetch("' + location.origin + '/echo/worker").then((reply) => reply.text()).then(postMessage)';
    await new Promise((resolve) => (new Worker(URL.createObjectURL(new Blob([script]))).onmessage = resolve));
    await new Promise((onload) => document.body.append(Object.assign(document.createElement('iframe'), { src: '${site.url}/page/Frame', onload })));
    fetch('/never');
  })()`);
  const isStored = (url: string) =>
    expect.poll(async () => (await call('search_requests', { capture, url })).total).toBe(1);
  await isStored('/never');

  const inspector = await context.newCDPSession(popup);
  await inspector.send('ServiceWorker.enable');
  const started = () => context.serviceWorkers()[0].evaluate('performance.timeOrigin');
  const before = await started();
  await inspector.send('ServiceWorker.stopAllWorkers');
  await expect.poll(started).toBeGreaterThan(before);

  await expect.poll(async () => (await call('get_recording_status', { capture })).recorder.connected).toBe(1);
  expect(await call('update_recording', { capture, responseBodies: false })).toMatchObject({
    requestBodies: true,
    responseBodies: false,
  });
  await page.evaluate(`fetch('/echo/unkept', { method: 'POST', body: 'kept' }).then((reply) => reply.text())`);
  await call('update_recording', { capture, responseBodies: true });
  await page.evaluate(
    `fetch('/echo/last').then((reply) => reply.text()).then(() => { fetch('/never/again'); console.log('woken') })`,
  );
  await isStored('/never/again');
  await expect.poll(async () => (await call('get_console', { text: 'woken' })).total).toBe(1);
  await page.close();
  await expect
    .poll(async () => (await call('get_recording_status', { capture })).warnings)
    .toEqual([expect.stringContaining('None of the recorded tabs')]);
  expect(await call('stop_recording', { capture })).toMatchObject({
    pendingRequests: 0,
    gaps: 0,
    warnings: [],
    recorder: { kind: 'Chrome extension' },
  });

  const { entries } = JSON.parse(await exported(token, capture)).log;
  const byPath = Object.fromEntries(
    entries.map((entry) => [`${entry.request.method} ${new URL(entry.request.url).pathname}`, entry]),
  );
  expect(Object.keys(byPath)).toHaveLength(entries.length);
  expect(Object.keys(byPath).filter((name) => /left-out|other/.test(name))).toEqual([]);
  const header = (name: string, value: unknown) => expect.arrayContaining([{ name, value }]);
  expect(byPath).toMatchObject({
    'GET /old': {
      response: { status: 302, headers: header('set-cookie', 'moved=yes') },
      _initiator: { stack: { callFrames: [{ functionName: 'get' }, { functionName: 'browse' }] } },
    },
    'GET /echo/new': {
      request: { headers: header('Cookie', 'moved=yes') },
      response: { content: { text: '{"name":"new","got":""}' } },
    },
    'GET /broken': { response: { status: 0, _error: 'net::ERR_EMPTY_RESPONSE' } },
    'OPTIONS /closed': { _resourceType: 'preflight', response: { status: 200 } },
    'PUT /closed': { response: { _error: 'net::ERR_FAILED (CORS: MethodDisallowedByPreflightResponse PUT)' } },
    'GET /me': {
      _blockedByBrowser: expect.arrayContaining([
        {
          side: 'request',
          name: 'sid',
          httpOnly: false,
          reasons: expect.arrayContaining([expect.stringContaining('SameSite')]),
        },
      ]),
    },
    'GET /socket': {
      response: { status: 101 },
      _webSocketMessages: [
        { type: 'send', data: 'hello' },
        { type: 'receive', data: 'heard hello' },
      ],
    },
    'GET /events': { _eventSourceMessages: [{ eventName: 'stock', data: '3 left' }] },
    'GET /echo/worker': { response: { content: { text: '{"name":"worker","got":""}' } } },
    'GET /page/Frame': { response: { content: { text: expect.stringContaining('<h1>Frame') } } },
    'GET /never': { response: { _error: expect.stringContaining('closed') } },
    'POST /echo/unkept': { request: { postData: { text: 'kept' } }, _harken: { responseBody: 'not captured' } },
    'GET /echo/last': { response: { content: { text: '{"name":"last","got":""}' } } },
  });
  const refused = await call('get_request', { capture, index: entries.indexOf(byPath['GET /me']) });
  expect(refused.blockedCookies).toContainEqual({
    side: 'request',
    name: 'sid',
    reasons: expect.stringContaining('SameSite'),
  });
  const { items } = await call('diagnose_capture', { capture });
  expect(items.map(({ title }) => title)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/blocked the cookie `.*`: .*SameSite/),
      expect.stringMatching(/^CORS blocked.*Allow-Methods/),
    ]),
  );
  expect((await call('search_requests', { capture, target })).total).toBe(entries.length);
});

test('1,000 requests arrive exactly once, though the service restarts among them, and Stop is pressed while it is away', {
  timeout: LONG,
}, async ({ onTestFinished }) => {
  let service = await startTestApp();
  onTestFinished(() => service.close());
  const { token, call, connectPage, popup } = await stage(service, shop);
  const [page, target] = await connectPage('Cart');
  const { capture } = await call('start_recording', { target });
  const send = (from: number, to: number) =>
    page.evaluate(`Promise.all([0, 1, 2, 3].map(async (lane) => {
      for (let at = ${from} + lane; at < ${to}; at += 4) await (await fetch('/echo/' + at)).text();
    }))`);
  const early = send(0, 600);
  await expect.poll(async () => (await call('get_recording_status', { capture })).totalRequests).toBeGreaterThan(100);
  await service.close();
  await early;
  const restart = () =>
    startTestApp({ connection: service.services.connection, port: Number(new URL(service.url).port) });
  [service] = await Promise.all([restart(), send(600, 1000)]);
  await service.close();
  await button(popup, 'Stop recording').click();
  await expectText(popup.getByRole('status'), 'stopping');
  await send(1000, 1004);
  service = await restart();
  await expectText(popup.getByRole('status'), '1,000 requests, stopped');

  const mcp = await token.mcp();
  expect(await ask(mcp, 'get_recording_status', { capture })).toMatchObject({
    state: 'closed',
    totalRequests: 1000,
    failedRequests: 0,
    gaps: 0,
    dropped: 0,
    warnings: [],
  });
  const names = JSON.parse(await exported(token, capture)).log.entries.map(({ response }) =>
    Number(JSON.parse(response.content.text).name),
  );
  expect(names.sort((a, b) => a - b)).toEqual(Array.from({ length: 1000 }, (_, at) => at));
  await mcp.close();
});

test('the dashboard shows a tab, and does what an agent can', { timeout: LONG }, async () => {
  const { dashboard: page, connectPage, popup, row } = await stage(app, shop);
  await expectText(page.getByRole('main'), 'No tab is connected');
  await page.getByText('Get the extension').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'For Firefox' }).click(),
  ]);
  expect([download.suggestedFilename(), await download.failure()]).toEqual(['harken-firefox.zip', null]);

  const [cart] = await connectPage('Cart');
  await row('Cart').getByLabel('Allow scripts').click();
  await button(page, 'Start recording').click();
  await button(page, 'Stop recording').waitFor();
  await enter(field(page, "The tab's address"), `${shop}/page/Pay`);
  await expectText(page.getByRole('table', { name: "The tab's requests" }), `200GET${shop}/page/Pay`);
  await cart.evaluate(`console.error('<img src=x> failed'); setTimeout(checkOut)`);
  const entries = page.getByRole('list', { name: 'Console entries' });
  await expectText(entries, 'error <img src=x> failed');
  await entries.getByText('Uncaught TypeError').click();
  await expectText(entries, 'checkOut (');
  await expectAccessible(page);
  await button(page, 'Clear').click();
  await expectText(page.getByRole('tabpanel'), 'Nothing was logged');

  await tab(page, 'Script').click();
  await field(page, 'Expression').fill('document.title');
  await button(page, 'Run').click();
  await expectText(page.getByRole('tabpanel'), '"Pay"');
  await page.setViewportSize(PHONE);
  await expectNoOverflow(page);

  await button(page, 'Unpair').click();
  await button(page.getByRole('dialog'), 'Unpair').click();
  await button(popup, 'Pair').waitFor();
  expect(await popup.evaluate('chrome.action.getBadgeText({})')).toBe('');
});
