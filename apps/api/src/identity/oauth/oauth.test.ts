import * as contract from '@harken/contract';
import { decodeJwt, SignJWT } from 'jose';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startTestApp, type TestApp, testCaller } from '../../testing/index.ts';
import { Browser, OauthClient, REDIRECT } from '../../testing/oauth.ts';
import { tablesHolding } from '../../testing/recording.ts';

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.close());

const bearer = (token: unknown, url = app.url) => testCaller(url, { authorization: `Bearer ${String(token)}` });
const statusOf = async (token: unknown) => (await bearer(token).send(contract.getCurrentToken, {})).status;
const INVALID_GRANT = { status: 400, body: { error: 'invalid_grant' } };

async function registered(metadata?: object) {
  const [project, client] = [await app.project(), new OauthClient(app.url)];
  return { project, client, registration: await client.register(metadata) };
}

async function connected(scopes?: contract.Scope[], metadata?: object) {
  const { project, client } = await registered(metadata);
  const member = await project.add('member');
  const code = await client.code(member, scopes);
  return { project, client, member, code, tokens: (await client.exchange(code)).body };
}

test('an access token is a JWT for this service, with the scopes that the person picked', async () => {
  const { tokens, project, member } = await connected(['write', 'read']);
  expect(tokens).toMatchObject({ token_type: 'Bearer', scope: 'read write', expires_in: 3600 });
  expect(decodeJwt(String(tokens.access_token))).toMatchObject({ iss: app.url, aud: `${app.url}/mcp`, sub: member.id });
  expect(await bearer(tokens.access_token).call(contract.getCurrentToken, {})).toMatchObject({
    name: 'Agent',
    scopes: ['read', 'write'],
    project: { id: project.id },
  });
  expect((await member.call(contract.listConnectedClients, {})).items).toMatchObject([
    { name: 'Agent', redirectUri: REDIRECT },
  ]);
  expect((await member.call(contract.listTokens, {})).items).toEqual([]);
  expect((await (await project.add('member')).call(contract.listConnectedClients, {})).items).toEqual([]);
});

test('no code, refresh token or client secret is stored or logged in the clear', async () => {
  const { project, client, registration } = await registered({ token_endpoint_auth_method: 'client_secret_post' });
  const [secret, code] = [String(registration.body.client_secret), await client.code(project.admin)];
  expect((await client.exchange(code)).status).toBe(401);
  const { body } = await client.exchange(code, { client_secret: secret });
  for (const value of [secret, code, body.refresh_token, body.access_token] as string[]) {
    expect(await tablesHolding(app.services, value)).toEqual([]);
    expect(app.logged.join()).not.toContain(value);
  }
});

test('a token for another audience or from another issuer is refused, although its signature is good', async () => {
  const { tokens } = await connected();
  const forged = (claims: object) =>
    new SignJWT({ ...decodeJwt(String(tokens.access_token)), ...claims })
      .setProtectedHeader({ alg: 'HS256', typ: 'at+jwt', kid: '1' })
      .sign(app.services.keys.signing[0].key);
  expect(await statusOf(await forged({}))).toBe(200);
  for (const claims of [
    { aud: 'https://other.example.test/mcp' },
    { aud: 'harken-api' },
    { iss: 'harken' },
    { exp: 1 },
  ])
    expect(await statusOf(await forged(claims))).toBe(401);
});

test('only this service can be the resource, however it is spelled', async () => {
  const { project, client } = await registered();
  const refused = await new Browser().open(client.authorizationUrl({ resource: 'https://other.example.test/mcp' }));
  expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining(`only for ${app.url}/mcp`)]);
  const code = () => client.code(project.admin, ['read'], { resource: `${app.url}/mcp/?toolsets=read` });
  expect(await client.exchange(await code(), { resource: 'https://other.example.test/mcp' })).toMatchObject({
    body: { error: 'invalid_target' },
  });
  expect((await client.exchange(await code(), { resource: app.url.replace('127.0.0.1', 'localhost') })).status).toBe(
    200,
  );
});

test('a reused code is refused, and ends what it gave', async () => {
  const { client, code, tokens } = await connected();
  expect(await client.exchange(code)).toMatchObject(INVALID_GRANT);
  expect(await statusOf(tokens.access_token)).toBe(401);
});

test('of several requests with one code at once, at most one gets a token', async () => {
  const { project, client } = await registered();
  const code = await client.code(project.admin);
  const statuses = (await Promise.all([1, 2, 3, 4].map(() => client.exchange(code)))).map(({ status }) => status);
  expect(statuses.sort((a, b) => a - b).slice(1)).toEqual([400, 400, 400]);
});

test('an altered redirect, a wrong verifier and another client get nothing', async () => {
  const { project, client } = await registered();
  for (const redirect_uri of [
    `${REDIRECT}/more`,
    `${REDIRECT}?a=1`,
    'https://client.example.test.evil.test/callback',
  ]) {
    const response = await new Browser().open(client.authorizationUrl({ redirect_uri }));
    expect([response.status, response.headers.get('location')]).toEqual([400, null]);
  }
  const code = await client.code(project.admin);
  expect(await client.exchange(code, { redirect_uri: `${REDIRECT}/more` })).toMatchObject(INVALID_GRANT);
  expect(await client.exchange(code, { code_verifier: 'x'.repeat(50) })).toMatchObject(INVALID_GRANT);
  expect(await (await registered()).client.exchange(code)).toMatchObject(INVALID_GRANT);
});

test.each([
  { code_challenge: '', code_challenge_method: '' },
  { code_challenge_method: 'plain' },
  { response_type: 'token' },
])('%j is refused, and nobody is sent to the site for it', async (changes) => {
  const response = await new Browser().open((await registered()).client.authorizationUrl(changes));
  expect([response.status, response.headers.get('location')]).toEqual([400, null]);
});

test('a refresh token rotates, keeps the picked scopes, and ends the connection when it is used again', async () => {
  const { client, tokens, project } = await connected(['read', 'record']);
  const { body: fresh } = await client.refresh(tokens.refresh_token, { scope: 'read write' });
  expect(fresh.scope).toBe('read record');
  expect(fresh.refresh_token).not.toBe(tokens.refresh_token);
  expect(await statusOf(fresh.access_token)).toBe(200);
  expect(await client.refresh(tokens.refresh_token)).toMatchObject(INVALID_GRANT);
  expect(await statusOf(fresh.access_token)).toBe(401);
  expect(await client.refresh(fresh.refresh_token)).toMatchObject(INVALID_GRANT);
  expect(
    await app.services
      .sql`select from audit_events where operation = 'end_connection' and project_key = ${project.key}`,
  ).toHaveLength(1);
});

test('a client that cannot refresh gets a token for 90 days', async () => {
  const { tokens } = await connected(['read'], { grant_types: undefined });
  expect([tokens.expires_in, tokens.refresh_token]).toEqual([90 * 24 * 3600, undefined]);
});

type Connected = Awaited<ReturnType<typeof connected>>;

test.each<[string, (connection: Connected) => Promise<unknown>]>([
  [
    'its refresh token is revoked',
    ({ client, tokens }) => client.form('revoke', { token: String(tokens.refresh_token) }),
  ],
  [
    'its access token is revoked',
    ({ client, tokens }) => client.form('revoke', { token: String(tokens.access_token) }),
  ],
  [
    'its person leaves the project',
    ({ project, member }) => project.admin.call(contract.removeMember, { project: project.id, id: member.id }),
  ],
  [
    'an admin revokes it',
    async ({ project: { admin } }) =>
      admin.call(contract.revokeToken, { id: (await admin.call(contract.listConnectedClients, {})).items[0].id }),
  ],
])('a client is out at once when %s', async (_name, end) => {
  const connection = await connected();
  expect(await statusOf(connection.tokens.access_token)).toBe(200);
  await end(connection);
  expect(await statusOf(connection.tokens.access_token)).toBe(401);
  expect(await connection.client.refresh(connection.tokens.refresh_token)).toMatchObject(INVALID_GRANT);
});

test("a viewer can give only read, and a demotion narrows a member's client", async () => {
  const { project, client, member, tokens } = await connected(['read', 'write']);
  await project.admin.call(contract.changeMemberRole, { project: project.id, id: member.id, role: 'viewer' });
  expect((await bearer(tokens.access_token).call(contract.getCurrentToken, {})).scopes).toEqual(['read']);
  await expect(client.code(member, ['write'])).rejects.toThrow(/only these scopes: read\./);
});

test('a consent page that was forwarded gives neither side a code', async () => {
  const { project, client } = await registered();
  const [sender, receiver] = [new Browser(), new Browser()];
  const request = await client.ask(sender);
  const { url } = await project.admin.call(contract.allowConnection, { request, scopes: ['read'] });
  expect((await receiver.open(app.url + url)).status).toBe(404);
  expect((await sender.open(`${app.url}/connect/${request}/answer?code=guess`)).status).toBe(404);
  expect(await sender.next(`${app.url}/oauth/authorize/${request}`)).toContain(`${app.url}/connect/`);
  expect(await app.services.sql`select from tokens where project_key = ${project.key}`).toEqual([]);
});

test.each([
  'http://client.example.test/callback',
  'javascript:alert(1)',
  'data:text/html,a',
  `${REDIRECT}#a`,
  'https://good.example.test@client.example.test/',
  'ftp://client.example.test/',
  'ws://client.example.test/',
])('%s cannot be registered', async (uri) => {
  const { registration } = await registered({ redirect_uris: [uri], application_type: 'web' });
  expect(registration).toMatchObject({ status: 400, body: { error: 'invalid_redirect_uri' } });
});

test.each([
  [`${REDIRECT}\0a`, `${REDIRECT}%00a`],
  [`${REDIRECT}\u202Ea`, `${REDIRECT}%E2%80%AEa`],
  ['https://cl\u0456ent.example.test/', 'https://xn--clent-o2e.example.test/'],
])('the redirect %j is shown and listed as the browser reads it', async (redirect_uri, redirectUri) => {
  const { project, client } = await registered({ redirect_uris: [redirect_uri] });
  const request = await client.ask(new Browser(), { redirect_uri });
  expect(await project.admin.call(contract.getConnectionRequest, { request })).toMatchObject({ redirectUri });
  await client.code(project.admin, ['read'], { redirect_uri });
  expect((await project.admin.call(contract.listConnectedClients, {})).items).toMatchObject([{ redirectUri }]);
});

test.each([
  ['http://localhost/callback', 303],
  ['app://localhost/callback', 400],
])('an error from before consent is sent to %s only if that is loopback', async (redirect_uri, status) => {
  const { client } = await registered({ redirect_uris: [redirect_uri] });
  const response = await new Browser().open(client.authorizationUrl({ redirect_uri, code_challenge_method: 'plain' }));
  expect(response.status).toBe(status);
});

test('an empty name, and a signing algorithm that a public client has no use for, are passed over', async () => {
  const metadata = { client_name: '', token_endpoint_auth_method: 'none', token_endpoint_auth_signing_alg: 'RS256' };
  expect((await connected(['read'], metadata)).tokens.scope).toBe('read');
});

test('behind HTTPS and a path prefix, cookies are secure and every address is the public one', async () => {
  const publicUrl = 'https://harken.example.test/tools/harken';
  const behind = await startTestApp({ env: { HARKEN_PUBLIC_URL: publicUrl }, connection: app.services.connection });
  onTestFinished(() => behind.close());
  const { origin } = new URL(behind.url);
  const [client, browser] = [new OauthClient(origin), new Browser()];
  await client.register();
  const asked = await browser.open(client.authorizationUrl({ resource: `${publicUrl}/mcp` }));
  for (const line of asked.headers.getSetCookie()) expect(line).toMatch(/path=\/tools\/harken\/.*; secure/i);
  const request = String(asked.headers.get('location')).replace('/tools/harken/connect/', '');
  const { url } = await (await behind.project()).admin.call(contract.allowConnection, { request, scopes: ['read'] });
  const resume = await browser.next(origin + url);
  expect(resume).toBe(`${publicUrl}/oauth/authorize/${request}`);
  const back = new URL(await browser.next(resume.replace(publicUrl, origin))).searchParams;
  expect(back.get('iss')).toBe(publicUrl);
  const { body } = await client.exchange(String(back.get('code')));
  expect(decodeJwt(String(body.access_token))).toMatchObject({ iss: publicUrl, aud: `${publicUrl}/mcp` });
});

test('what a client says of other servers is passed over, and its name cannot reorder the page', async () => {
  const grant_types = ['authorization_code', 'urn:ietf:params:oauth:grant-type:device_code'];
  const { project, client } = await registered({
    grant_types,
    scope: 'openid mcp:tools',
    logo_uri: null,
    client_name: 'A\u202Eb\nc',
  });
  const request = await client.ask(new Browser(), { scope: 'openid write', nonce: 'a', prompt: 'consent' });
  expect(await project.admin.call(contract.getConnectionRequest, { request })).toEqual({
    name: 'A b c',
    publisher: null,
    redirectUri: REDIRECT,
    askedScopes: ['write'],
  });
});

test('each step may reach another replica, and registrations are limited across them', async () => {
  const env = { HARKEN_PUBLIC_URL: 'http://127.0.0.1:9' };
  const first = await startTestApp({ env });
  const second = await startTestApp({ env, connection: first.services.connection });
  try {
    const [one, other, browser] = [new OauthClient(first.url), new OauthClient(second.url), new Browser()];
    await one.register();
    other.id = one.id;
    const request = await other.ask(browser);
    const { url } = await (await first.project()).admin.call(contract.allowConnection, { request, scopes: ['read'] });
    const resume = new URL(await browser.next(second.url + url)).pathname;
    const code = new URL(await browser.next(first.url + resume)).searchParams.get('code');
    const { body } = await one.refresh((await other.exchange(String(code))).body.refresh_token);
    expect((await bearer(body.access_token, second.url).send(contract.getCurrentToken, {})).status).toBe(200);

    for (let count = 1; count < 60; count += 1) expect((await one.register()).status).toBe(201);
    expect(await other.register()).toMatchObject({
      status: 429,
      body: { error_description: expect.stringContaining('Try again') },
    });
  } finally {
    await Promise.all([first.close(), second.close()]);
  }
});

test.each(['', '/mcp'])('discovery answers with the suffix %j, also to a page', async (suffix) => {
  const read = (name: string) =>
    app.stranger.fetch(`/.well-known/${name}${suffix}`, { headers: { origin: 'https://page.example.test' } });
  const resource = await read('oauth-protected-resource');
  expect(resource.headers.get('access-control-allow-origin')).toBe('*');
  expect(await resource.json()).toMatchObject({ resource: `${app.url}/mcp`, authorization_servers: [app.url] });
  for (const name of ['oauth-authorization-server', 'openid-configuration'])
    expect(await (await read(name)).json()).toMatchObject({
      issuer: app.url,
      code_challenge_methods_supported: ['S256'],
    });
});
