import { expect, onTestFinished, test } from 'vitest';
import { startCompanyProxy } from '../../testing/company-proxy.ts';
import { startTestApp } from '../../testing/index.ts';
import { Browser, OauthClient } from '../../testing/oauth.ts';

/** Starts the service, and sends it a client whose document is at `host`. */
async function tryDocument(host: string, env: Record<string, string> = {}) {
  const app = await startTestApp({ env });
  onTestFinished(() => app.close());
  const client = new OauthClient(app.url);
  client.id = `https://${host}/client.json`;
  const response = await new Browser().open(client.authorizationUrl());
  expect(response.status).toBe(400);
  const discovery = await (await app.stranger.fetch('/.well-known/oauth-authorization-server')).json();
  return { app, client, page: await response.text(), discovery };
}

test('by default clients are told to register, and a document on a private address is not fetched', async () => {
  const { host } = new URL((await startCompanyProxy()).url);
  const { page, discovery } = await tryDocument(host);
  expect(discovery).toMatchObject({ client_id_metadata_document_supported: false });
  expect(page).toContain(`fetched from ${host}, because the egress guard refused`);
  expect(page).toContain('add it again');
});

test("a company's proxy is no way around the egress guard", async () => {
  const proxy = await startCompanyProxy();
  const { page } = await tryDocument(new URL(proxy.url).host, { HARKEN_UPSTREAM_PROXY: proxy.url });
  expect([page, proxy.asked]).toEqual([expect.stringContaining('egress guard refused'), []]);
});

test("when the company's proxy refuses, the page, the token endpoint and the log name the host", async () => {
  const proxy = await startCompanyProxy();
  const { host } = new URL((await startCompanyProxy()).url);
  const { app, client, page, discovery } = await tryDocument(host, {
    HARKEN_OAUTH_CLIENT_DOCUMENTS: 'on',
    HARKEN_EGRESS_ALLOW: '127.0.0.1',
    HARKEN_UPSTREAM_PROXY: proxy.url.replace('//', '//ann:made-up-password@'),
  });
  expect(discovery).toMatchObject({ client_id_metadata_document_supported: true });
  expect(new Set(proxy.asked)).toEqual(new Set([`CONNECT ${host} ann:made-up-password`]));
  expect(page).toContain(`fetched from ${host}.\nAsk Harken's admin to set HARKEN_OAUTH_CLIENT_DOCUMENTS=off`);
  expect((await client.refresh('made-up')).body).toEqual({
    error: 'invalid_client',
    error_description: expect.stringContaining(host),
  });
  expect(app.logged.find((line) => line.includes(`"host":"${host}"`))).toContain('ERR_TUNNEL_CONNECTION_FAILED');
  expect(app.logged.join()).not.toContain('made-up-password');
});
