// Stand-ins for OpenID providers, which follow what each provider documents or is reported to do. Harken recognises a
// provider by its issuer, so a stand-in keeps the real issuer, and `fetch` is redirected to its server on loopback.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { generateKeyPair, SignJWT } from 'jose';
import { onTestFinished, vi } from 'vitest';
import { Browser } from './oauth.ts';

type Claims = Readonly<Record<string, unknown>>;

export interface Behaviour {
  readonly issuer: string;
  readonly clientId: string;
  /** Whether it decodes Basic credentials, as OAuth requires. */
  readonly decodesBasic: boolean;
  readonly acceptsPost: boolean;
  /** Turns the claims of a person into those of their ID token. */
  readonly issue?: (claims: Claims) => Claims;
}

export const GOOGLE: Behaviour = {
  issuer: 'https://accounts.google.com',
  clientId: '1234-made-up.apps.googleusercontent.com',
  decodesBasic: false,
  acceptsPost: true,
};

/** Entra ID sends no `email_verified`, and replaces more than 200 groups with a pointer to its Graph API. */
export const ENTRA: Behaviour = {
  issuer: 'https://login.microsoftonline.com/00000000-0000-4000-8000-000000000001/v2.0',
  clientId: '00000000-0000-4000-8000-000000000002',
  decodesBasic: false,
  acceptsPost: true,
  issue({ email_verified: _never, groups, ...claims }) {
    if (!Array.isArray(groups) || groups.length <= 200) return { ...claims, groups };
    const endpoint = 'https://graph.example.test/v1.0/users/1/getMemberObjects';
    return { ...claims, _claim_names: { groups: 'src1' }, _claim_sources: { src1: { endpoint } } };
  },
};

export interface StandIn {
  /** The settings that make Harken use this provider. */
  readonly env: Record<string, string>;
  /** Signs a person on to the Harken at `url`. Returns the reason for a refusal, or `admitted`. */
  readonly signOn: (url: string, claims: Claims, userinfo?: Claims) => Promise<string>;
}

const SECRET = 'made-up_client.secret~';
const signing = generateKeyPair('RS256');

function isAuthenticated(behaviour: Behaviour, { headers }: IncomingMessage, form: URLSearchParams): boolean {
  const expected = `${behaviour.clientId}:${SECRET}`;
  if (!headers.authorization)
    return behaviour.acceptsPost && `${form.get('client_id')}:${form.get('client_secret')}` === expected;
  const basic = atob(headers.authorization.replace('Basic ', ''));
  return (behaviour.decodesBasic ? decodeURIComponent(basic) : basic) === expected;
}

/** Sends this process's requests for `origin` to `local`, and refuses any other that would leave loopback. */
function redirectFetch(origin: string, local: string): void {
  const real = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation((input, init) => {
    const url = new URL((input instanceof Request ? input.url : input.toString()).replace(origin, local));
    return url.hostname === '127.0.0.1' ? real(url, init) : Promise.reject(new Error(`${url.host} is not loopback.`));
  });
  onTestFinished(() => spy.mockRestore());
}

/** Starts a stand-in for the current test. */
export async function startStandIn(behaviour: Behaviour): Promise<StandIn> {
  const { issuer, clientId, issue = (claims) => claims } = behaviour;
  let current: { token: Claims; userinfo: Claims } = { token: {}, userinfo: {} };
  const answer = async (request: IncomingMessage): Promise<[number, object]> => {
    if (request.url?.endsWith('/userinfo')) return [200, current.userinfo];
    if (request.url?.endsWith('/openid-configuration')) {
      const discovery = {
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        userinfo_endpoint: `${issuer}/userinfo`,
        token_endpoint_auth_methods_supported: ['client_secret_post', 'client_secret_basic'],
      };
      return [200, discovery];
    }
    if (!isAuthenticated(behaviour, request, new URLSearchParams(await text(request))))
      return [401, { error: 'invalid_client' }];
    const idToken = await new SignJWT({ ...current.token, iss: issuer, aud: clientId })
      .setProtectedHeader({ alg: 'RS256' })
      .setIssuedAt()
      .setExpirationTime('5m')
      .sign((await signing).privateKey);
    return [200, { access_token: 'made-up', token_type: 'Bearer', id_token: idToken }];
  };
  const server = createServer((request, response) => {
    void answer(request).then(([status, body]) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  redirectFetch(new URL(issuer).origin, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  return {
    env: { HARKEN_OIDC_ISSUER: issuer, HARKEN_OIDC_CLIENT_ID: clientId, HARKEN_OIDC_CLIENT_SECRET: SECRET },
    async signOn(url, claims, userinfo) {
      const browser = new Browser();
      const { searchParams: asked } = new URL(await browser.next(`${url}/sso/start`));
      current = { token: { ...issue(claims), nonce: asked.get('nonce') }, userinfo: { sub: claims.sub, ...userinfo } };
      const end = await browser.next(`${url}/sso/callback?code=made-up&state=${asked.get('state')}`);
      return new URL(end).hash.slice(1) || 'admitted';
    },
  };
}
