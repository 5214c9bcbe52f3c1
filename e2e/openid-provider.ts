// Runs an OpenID provider on loopback, with a sign-in form of one field.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import { reservePort } from '../apps/api/src/testing/ports.ts';

export interface OpenIdProvider {
  /** The settings that make Harken use this provider. */
  readonly env: Record<string, string>;
  readonly issuer: string;
  /** Each user's claims, by subject. */
  readonly users: Map<string, object>;
  readonly admit: (redirectUri: string) => Promise<void>;
  readonly close: () => void;
}

export async function reserveProvider(): Promise<OpenIdProvider> {
  const { port, release } = await reservePort();
  // Use localhost while Harken uses 127.0.0.1, so that Harken's cookies are tested across sites.
  const issuer = `http://localhost:${port}`;
  const users = new Map<string, object>();
  const server = createServer();
  const admit = async (redirectUri: string): Promise<void> => {
    const { privateKey } = await generateKeyPair('RS256', { extractable: true });
    const provider = new Provider(issuer, {
      clients: [{ client_id: 'harken', client_secret: 'made-up client secret', redirect_uris: [redirectUri] }],
      jwks: { keys: [await exportJWK(privateKey)] },
      cookies: { keys: ['made-up'] },
      claims: { email: ['email', 'email_verified'], profile: ['groups'] },
      features: { devInteractions: { enabled: false } },
      ttl: Object.fromEntries(['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'].map((kind) => [kind, 600])),
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...users.get(sub) }) }),
    });
    const serve = provider.callback();
    const answer = async (request: IncomingMessage, response: ServerResponse): Promise<unknown> => {
      const { pathname, searchParams } = new URL(request.url ?? '', issuer);
      if (pathname === '/favicon.ico') return response.end();
      if (!pathname.startsWith('/interaction/')) return serve(request, response);
      const accountId = searchParams.get('user');
      if (accountId === null)
        return response
          .setHeader('content-type', 'text/html')
          .end('<form><label>User <input name="user"></label></form>');
      if (!users.has(accountId)) return provider.interactionFinished(request, response, { error: 'access_denied' });
      const grant = new provider.Grant({ accountId, clientId: 'harken' });
      grant.addOIDCScope('openid email profile');
      return provider.interactionFinished(request, response, {
        login: { accountId },
        consent: { grantId: await grant.save() },
      });
    };
    server.on('request', (request, response) => void answer(request, response));
    await release();
    await once(server.listen(port, '127.0.0.1'), 'listening');
  };
  const env = {
    HARKEN_OIDC_ISSUER: issuer,
    HARKEN_OIDC_CLIENT_ID: 'harken',
    HARKEN_OIDC_CLIENT_SECRET: 'made-up client secret',
    HARKEN_OIDC_NAME: 'Corp ID',
  };
  return { env, issuer, users, admit, close: () => server.close().closeAllConnections() };
}
