import { allowConnection } from '@harken/contract';
import {
  type OAuthClientProvider,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from '@modelcontextprotocol/client';
import { expect, onTestFinished, test } from 'vitest';
import { connect2026, startTestApp } from '../../testing/index.ts';
import { Browser, REDIRECT } from '../../testing/oauth.ts';

type Kept<Name extends keyof OAuthClientProvider> = Awaited<
  ReturnType<Extract<OAuthClientProvider[Name], () => unknown>>
>;

test('the client of 2026-07-28 goes from the bare URL to a call and a refresh', async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  let [opened, verifier] = ['', ''];
  let client: Kept<'clientInformation'>;
  let tokens: Kept<'tokens'>;
  let discovered: Kept<'discoveryState'>;
  const authProvider: OAuthClientProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: { client_name: 'Agent', redirect_uris: [REDIRECT] },
    clientInformation: () => client,
    saveClientInformation: (given) => void (client = given),
    tokens: () => tokens,
    saveTokens: (given) => void (tokens = given),
    discoveryState: () => discovered,
    saveDiscoveryState: (given) => void (discovered = given),
    codeVerifier: () => verifier,
    saveCodeVerifier: (given) => void (verifier = given),
    redirectToAuthorization: (url) => void (opened = url.href),
  };
  const transport = () => new StreamableHTTPClientTransport(new URL(`${app.url}/mcp?toolsets=read`), { authProvider });
  await expect(connect2026(transport())).rejects.toThrow(UnauthorizedError);

  const browser = new Browser();
  const request = (await browser.next(opened)).split('/').at(-1) ?? '';
  const { url } = await (await app.project()).admin.call(allowConnection, { request, scopes: ['read'] });
  await transport().finishAuth(new URL(await browser.next(await browser.next(app.url + url))).searchParams);
  const mcp = await connect2026(transport());
  onTestFinished(() => mcp.close());
  const first = tokens;
  tokens = first && { ...first, access_token: 'no.longer.good' };
  expect((await mcp.callTool({ name: 'list_captures' })).structuredContent).toMatchObject({ total: 0 });
  expect(tokens?.refresh_token).not.toBe(first?.refresh_token);
});
