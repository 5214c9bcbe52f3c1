// Connects Claude Code's own command to the service, as the README tells a new user to.
import { expect, onTestFinished, test } from 'vitest';
import { startCompanyProxy } from '../apps/api/src/testing/company-proxy.ts';
import { startTestApp } from '../apps/api/src/testing/index.ts';
import { Browser } from '../apps/api/src/testing/oauth.ts';
import { allowConnection, listConnectedClients } from '../packages/contract/src/index.ts';
import { openClaudeCode } from './claude-code.ts';

test('Claude Code signs in and connects, and neither it nor Harken asks for an outside host', async () => {
  // Both programs are told that this proxy is the way out. It refuses every request, and notes it.
  const outside = await startCompanyProxy();
  const app = await startTestApp({ env: { HARKEN_UPSTREAM_PROXY: outside.url } });
  onTestFinished(() => app.close());
  const { admin } = await app.project();
  const claude = await openClaudeCode({
    HTTPS_PROXY: outside.url,
    HTTP_PROXY: outside.url,
    NO_PROXY: '127.0.0.1,localhost',
  });

  await claude('mcp', 'add', '--transport', 'http', '--scope', 'user', 'harken', `${app.url}/mcp`);
  const login = claude('mcp', 'login', '--no-browser', 'harken');
  await expect.poll(login.printed).toMatch(/\/oauth\/authorize\S+\s/);
  const address = new URL(/http:[!-~]+\/oauth\/authorize[!-~]+/.exec(login.printed())?.[0] ?? '');
  // Check this before opening the address, because Harken would look up the host of a metadata document.
  expect(address.searchParams.get('client_id')).toMatch(/^[\w-]+$/);

  const browser = new Browser();
  const request = (await browser.next(address.href)).split('/').at(-1) ?? '';
  const { url } = await admin.call(allowConnection, { request, scopes: ['read'] });
  await browser.open(await browser.next(await browser.next(app.url + url)));
  expect(await login).toMatchObject({ failed: false });

  expect((await claude('mcp', 'list')).output).toMatch(/harken: .* Connected/);
  expect((await admin.call(listConnectedClients, {})).items).toMatchObject([
    { name: expect.stringContaining('Claude Code'), scopes: ['read'] },
  ]);
  expect(outside.asked).toEqual([]);
});
