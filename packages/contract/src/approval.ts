// Gets a token for Harken's own programs. They use the same OAuth flow as any client, in which a person approves them
// in the browser.
import * as oauth from 'openid-client';
import { z } from 'zod';
import type { Scope } from './operation.ts';

export interface ApprovalRequest {
  /** The service's address, with no trailing slash. */
  readonly baseUrl: string;
  /** The name shown on the consent page and in the list of connected clients. */
  readonly clientName: string;
  readonly redirectUri: string;
  readonly scopes: readonly Scope[];
}

export interface Approval {
  /** The URL that the person must open. */
  readonly url: string;
  /** Tells whether a redirect's query is the answer to this request. */
  readonly isAnswer: (query: URLSearchParams) => boolean;
  /** Exchanges the answer for a token, which lasts as long as one made in the dashboard. */
  readonly finish: (query: URLSearchParams) => Promise<string>;
}

const resourceMetadata = z.object({ resource: z.string(), authorization_servers: z.tuple([z.url()]) });

async function discover(baseUrl: string): Promise<{ resource: string; issuer: URL }> {
  const response = await fetch(`${baseUrl}/.well-known/oauth-protected-resource`, { redirect: 'manual' }).catch(() => {
    throw new Error(`Harken did not answer at ${baseUrl}. Check the address, and that it is running.`);
  });
  const metadata = resourceMetadata.safeParse(await response.json().catch(() => undefined)).data;
  if (!metadata) throw new Error(`${baseUrl} offers no approval in the browser. Check the address, or paste a token.`);
  // Without this check, one server could get a person to approve a token for another server, and then receive that
  // token.
  if (metadata.resource !== `${baseUrl}/mcp`) {
    throw new Error(`This service calls itself ${metadata.resource.replace(/\/mcp$/, '')}. Use that address.`);
  }
  return { resource: metadata.resource, issuer: new URL(metadata.authorization_servers[0]) };
}

function explain(error: unknown): never {
  if (!(error instanceof oauth.AuthorizationResponseError || error instanceof oauth.ResponseBodyError)) throw error;
  throw new Error(`Harken gave no token: ${error.error_description ?? error.error}`);
}

export async function requestApproval({
  baseUrl,
  clientName,
  redirectUri,
  scopes,
}: ApprovalRequest): Promise<Approval> {
  const { resource, issuer } = await discover(baseUrl);
  // Do not ask for refresh tokens. Several processes share the stored token, and they would race to rotate it.
  const client = {
    client_name: clientName,
    redirect_uris: [redirectUri],
    grant_types: ['authorization_code'],
    token_endpoint_auth_method: 'none',
  };
  const options = { execute: baseUrl.startsWith('http:') ? [oauth.allowInsecureRequests] : [] };
  const configuration = await oauth.dynamicClientRegistration(issuer, client, oauth.None(), options).catch(explain);
  const [verifier, state] = [oauth.randomPKCECodeVerifier(), oauth.randomState()];
  // Send the redirect URI ourselves. The library removes the URI's query, which an editor's redirect URI needs.
  configuration[oauth.customFetch] = (url, init) => {
    if (init.body instanceof URLSearchParams) init.body.set('redirect_uri', redirectUri);
    return fetch(url, init);
  };
  const url = oauth.buildAuthorizationUrl(configuration, {
    redirect_uri: redirectUri,
    scope: scopes.join(' '),
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    resource,
  });
  return {
    url: url.href,
    isAnswer: (query) => query.get('state') === state,
    async finish(query) {
      const answer = new URL(`?${query.toString()}`, baseUrl);
      const checks = { pkceCodeVerifier: verifier, expectedState: state };
      return (await oauth.authorizationCodeGrant(configuration, answer, checks, { resource }).catch(explain))
        .access_token;
    },
  };
}
