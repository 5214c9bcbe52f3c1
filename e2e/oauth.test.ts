// Runs the MCP SDK's own OAuth client against the built service, which is served under a path prefix.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type OAuthClientProvider, UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { OAuthClientInformationMixed, OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js';
import { SignJWT } from 'jose';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startCompanyProxy } from '../apps/api/src/testing/company-proxy.ts';
import { OauthClient, Browser as PlainBrowser, REDIRECT } from '../apps/api/src/testing/oauth.ts';
import { openShell } from '../apps/cli/src/testing.ts';
import { createClient } from '../packages/contract/src/client.ts';
import { allowConnection, listConnectedClients } from '../packages/contract/src/index.ts';
import { type Origin, originAuthority, startOrigin } from '../packages/proxy/src/testing.ts';
import { button, expectAccessible, expectText, field, launchBrowser, signIn, visit } from './browser.ts';
import { type Service, serve } from './service.ts';

const ADMIN = { email: 'admin@example.test', password: 'a made-up password' };
const GRANTS = ['authorization_code', 'refresh_token'];
const SIGNER = generateKeyPairSync('rsa', { modulusLength: 2048 });

let service: Service;
let browser: Browser;
let publisher: Origin;
let folder: string;
let cookie: string;

const call = (path: string, body: object) =>
  fetch(`${service.url}/api/v1/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie },
    body: JSON.stringify(body),
  });

const reachPublisher = () => ({ HARKEN_EGRESS_ALLOW: '127.0.0.1', NODE_EXTRA_CA_CERTS: join(folder, 'ca.pem') });

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'harken-oauth-'));
  await writeFile(join(folder, 'ca.pem'), (await originAuthority()).cert);
  publisher = await startOrigin('https', (request, response) => {
    if (request.url === '/keys.json')
      return void response.end(JSON.stringify({ keys: [SIGNER.publicKey.export({ format: 'jwk' })] }));
    const signing = {
      token_endpoint_auth_method: 'private_key_jwt',
      token_endpoint_auth_methods_supported: ['none', 'private_key_jwt'],
      token_endpoint_auth_signing_alg: 'RS256',
      jwks_uri: `${publisher.url}/keys.json`,
      redirect_uris: [REDIRECT],
    };
    const grant_types = [...GRANTS, 'urn:ietf:params:oauth:grant-type:device_code'];
    response.end(
      JSON.stringify({
        client_id: publisher.url + request.url,
        client_name: 'Published',
        redirect_uris: ['http://localhost/callback'],
        grant_types,
        ...(request.url === '/signing.json' && signing),
      }),
    );
  });
  const env = {
    HARKEN_ADMIN_EMAIL: ADMIN.email,
    HARKEN_ADMIN_PASSWORD: ADMIN.password,
    ...reachPublisher(),
  };
  [service, browser] = await Promise.all([serve('/tools/harken', env), launchBrowser()]);
  [cookie] = (await call('sessions', ADMIN)).headers.getSetCookie()[0].split(';');
  await call('projects', { name: 'north' });
});
afterAll(async () => {
  publisher?.close();
  await Promise.all([browser?.close(), service?.stop(), rm(folder, { recursive: true })]);
});

class Agent implements OAuthClientProvider {
  opened = '';
  saved: OAuthTokens | undefined;
  client: OAuthClientInformationMixed | undefined;
  #verifier = '';

  constructor(
    readonly clientMetadata: OAuthClientProvider['clientMetadata'],
    readonly redirectUrl: string,
    readonly clientMetadataUrl?: string,
  ) {}

  state = () => 'a-made-up-state';
  clientInformation = () => this.client;
  saveClientInformation = (client: OAuthClientInformationMixed) => void (this.client = client);
  tokens = () => this.saved;
  saveTokens = (tokens: OAuthTokens) => void (this.saved = tokens);
  invalidateCredentials = () => void (this.saved = undefined);
  redirectToAuthorization = (url: URL) => void (this.opened = url.href);
  saveCodeVerifier = (verifier: string) => void (this.#verifier = verifier);
  codeVerifier = () => this.#verifier;

  transport = () => new StreamableHTTPClientTransport(new URL(`${service.url}/mcp`), { authProvider: this });

  async connect() {
    const client = new Client({ name: 'test', version: '0' });
    onTestFinished(() => client.close());
    await client.connect(this.transport());
    return client;
  }
}

/**
 * Answers the consent page and returns the redirect's URL. The redirect is not followed, because its target is not
 * ours.
 */
async function answer(page: Page, choice: string): Promise<URL> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Fetch.enable', { patterns: [{ urlPattern: '*/oauth/authorize/*', requestStage: 'Response' }] });
  const paused = new Promise<{ requestId: string; responseHeaders?: { name: string; value: string }[] }>((resolve) =>
    devtools.once('Fetch.requestPaused', resolve),
  );
  await button(page, choice).click();
  const { requestId, responseHeaders = [] } = await paused;
  await devtools.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  return new URL(responseHeaders.find(({ name }) => /^location$/i.test(name))?.value ?? 'about:blank');
}

test.each([
  [
    'Claude',
    'https://claude.ai/api/mcp/auth_callback',
    'claude.ai',
    { token_endpoint_auth_method: 'client_secret_post' },
  ],
  ['Claude Code', 'http://localhost:53811/callback', 'a program on the same computer', {}],
  ['Cursor', 'cursor://anysphere.cursor-mcp/oauth/callback', 'the app that opens cursor:// links', {}],
  [
    'VS Code',
    'http://127.0.0.1:50114/',
    'a program on the same computer',
    { redirect_uris: ['https://vscode.dev/redirect', 'http://127.0.0.1:33418/'] },
  ],
  ['VS Code for the Web', 'https://vscode.dev/redirect', 'vscode.dev', { application_type: 'web' }],
  ['Published', 'http://localhost:53812/callback', 'It is published by 127.0.0.1', {}],
])(
  'as %s: from the bare URL through consent to a call, a refresh and a revocation',
  async (name, redirect, shown, more) => {
    const metadata = {
      client_name: name,
      redirect_uris: [redirect],
      grant_types: GRANTS,
      token_endpoint_auth_method: 'none',
      ...more,
    };
    // Each client has a document. Only the one that already uses its URL as its id goes on doing so.
    const agent = new Agent(metadata, redirect, `${publisher.url}/client.json`);
    if (name === 'Published') agent.client = { client_id: `${publisher.url}/client.json` };
    await expect(agent.connect()).rejects.toThrow(UnauthorizedError);
    const { page } = await visit(browser, agent.opened, { cookie });
    for (const text of [`${name} asks`, redirect, shown]) await expectText(page.getByRole('main'), text);
    await field(page, 'Project').selectOption('north');
    const back = await answer(page, 'Allow');
    expect([back.href.split('?')[0], back.searchParams.get('state'), back.searchParams.get('iss')]).toEqual([
      redirect,
      agent.state(),
      service.url,
    ]);
    await agent.transport().finishAuth(String(back.searchParams.get('code')));

    const mcp = await agent.connect();
    const list = () => mcp.callTool({ name: 'list_captures' });
    expect([(await list()).structuredContent, agent.saved?.scope]).toMatchObject([{ total: 0 }, 'read']);
    const first = agent.saved as OAuthTokens;
    agent.saved = { ...first, access_token: 'no.longer.good' };
    expect((await list()).isError).toBeUndefined();
    expect(agent.saved.refresh_token).not.toBe(first.refresh_token);

    const token = String(agent.saved.refresh_token);
    const { client_id = '', client_secret } = agent.client ?? {};
    const body = new URLSearchParams({ token, client_id, ...(client_secret && { client_secret }) });
    expect((await fetch(`${service.url}/oauth/revoke`, { method: 'POST', body })).status).toBe(200);
    await expect(list()).rejects.toThrow(UnauthorizedError);
  },
);

test("a client whose document is shaped as ChatGPT's must sign with its published key, once for each request", async () => {
  const [client, plain] = [new OauthClient(service.url), new PlainBrowser()];
  client.id = `${publisher.url}/signing.json`;
  const signed = async (aud: string) => ({
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion: await new SignJWT({ iss: client.id, sub: client.id, aud, jti: randomUUID() })
      .setProtectedHeader({ alg: 'RS256' })
      .setExpirationTime('5m')
      .sign(SIGNER.privateKey),
  });
  const api = createClient({ baseUrl: service.url, headers: { cookie } });
  const { url } = await api.call(allowConnection, {
    request: await client.ask(plain),
    project: 'north',
    scopes: ['read'],
  });
  const back = await plain.next(await plain.next(new URL(url, service.url).href));
  const code = String(new URL(back).searchParams.get('code'));
  expect((await client.exchange(code)).status).toBe(401);
  const assertion = await signed(`${service.url}/oauth/token`);
  const { body } = await client.exchange(code, assertion);
  expect(body).toMatchObject({ scope: 'read' });
  expect((await client.refresh(body.refresh_token, assertion)).status).toBe(401);
  const { body: fresh } = await client.refresh(body.refresh_token, await signed(service.url));
  expect(fresh).toMatchObject({ scope: 'read' });
  await client.form('revoke', { token: String(fresh.refresh_token), ...(await signed(service.url)) });
  expect((await api.call(listConnectedClients, { project: 'north' })).items).toEqual([]);
});

test("a client's document is fetched through the company's proxy", async () => {
  const proxy = await startCompanyProxy(publisher.url);
  const behind = await serve('', { ...reachPublisher(), HARKEN_UPSTREAM_PROXY: proxy.url });
  onTestFinished(() => behind.stop());
  const client = new OauthClient(behind.url);
  client.id = `${publisher.url}/signing.json`;
  expect(await new PlainBrowser().next(client.authorizationUrl())).toContain(`${behind.url}/connect/`);
  expect(proxy.asked).toEqual([`CONNECT ${new URL(publisher.url).host}`]);
});

test('a denial reaches the client, and its page cannot be used again', async () => {
  const redirect = 'https://client.example.test/callback';
  const agent = new Agent({ client_name: '<img src=x onerror=alert(1)>', redirect_uris: [redirect] }, redirect);
  await expect(agent.connect()).rejects.toThrow(UnauthorizedError);
  const { page } = await visit(browser, agent.opened, { cookie, refusals: [404] });
  await expectText(page.getByRole('main'), '<img src=x onerror=alert(1)> asks');
  expect((await answer(page, 'Deny')).searchParams.get('error')).toBe('access_denied');
  await page.goto(page.url());
  await expectText(page.getByRole('alert'), 'answered already');
});

test('harken login signs in through the browser, and the settings list and revoke it', async () => {
  const shell = await openShell();
  const login = shell.start(['login', service.url, '--no-open', '--json']);
  let said = '';
  login.child.stderr.on('data', (text) => (said += text));
  await expect.poll(() => said).toMatch(/authorize\S+\n/);
  const { page } = await visit(browser, /http\S+/.exec(said)?.[0] ?? '', { refusals: [401, 404] });
  await signIn(page, ADMIN);
  await field(page, 'Project').selectOption('north');
  await button(page, 'Tick what it asked for').click();
  await expectAccessible(page);
  const back = await answer(page, 'Allow');
  expect((await fetch(`${back.origin}/callback?code=planted&state=other`)).status).toBe(404);
  expect(await (await fetch(back)).text()).toContain('logged in');
  const { code, stdout } = await login.ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { project: 'north', scopes: ['read', 'write', 'record'] }]);

  await writeFile(join(shell.home, 'a.har'), '{"log":{"entries":[]}}');
  const [{ url }] = JSON.parse((await shell.run(['push', 'a.har', '--json'])).stdout);
  await page.goto(url);
  await page.getByRole('heading', { name: 'a.har' }).waitFor();
  await page.getByRole('link', { name: 'Connect an agent' }).click();
  await expectText(page.getByRole('table', { name: 'Connected clients' }), 'harken on');
  await expectAccessible(page);
  await button(page.getByRole('table', { name: 'Connected clients' }), 'Revoke').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expectText(page.getByRole('main'), 'No client is connected');
  expect((await shell.run(['push', 'a.har'])).stderr).toContain('revoked');
});
