// How Harken's own programs get a token: as any OAuth client does, by a person's approval in the browser.
import * as oauth from 'openid-client';
import { z } from 'zod';
import type { Scope } from './operation.ts';

export interface ApprovalRequest {
  /** The service's address, with no trailing slash. */
  readonly baseUrl: string;
  /** Shown on the consent page, and among the connected clients. */
  readonly clientName: string;
  readonly redirectUri: string;
  readonly scopes: readonly Scope[];
}

export interface Approval {
  /** For the person to open. */
  readonly url: string;
  /** Whether a redirect's query answers this request and not some other. */
  readonly isAnswer: (query: URLSearchParams) => boolean;
  /** Resolves to a token that lasts as long as a pasted one. */
  readonly finish: (query: URLSearchParams) => Promise<string>;
}

const resourceMetadata = z.object({ resource: z.string(), authorization_servers: z.tuple([z.url()]) });

async function discover(baseUrl: string): Promise<{ resource: string; issuer: URL }> {
  const response = await fetch(`${baseUrl}/.well-known/oauth-protected-resource`, { redirect: 'manual' }).catch(() => {
    throw new Error(`Harken did not answer at ${baseUrl}. Check the address, and that it is running.`);
  });
  const metadata = resourceMetadata.safeParse(await response.json().catch(() => undefined)).data;
  if (!metadata) throw new Error(`${baseUrl} offers no approval in the browser. Check the address, or paste a token.`);
  // Otherwise one server could have a person approve a token for another, and be sent it.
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
  // No refresh grant: several processes share the stored token, and would race to rotate it.
  const client = {
    client_name: clientName,
    redirect_uris: [redirectUri],
    grant_types: ['authorization_code'],
    token_endpoint_auth_method: 'none',
  };
  const options = { execute: baseUrl.startsWith('http:') ? [oauth.allowInsecureRequests] : [] };
  const configuration = await oauth.dynamicClientRegistration(issuer, client, oauth.None(), options).catch(explain);
  const [verifier, state] = [oauth.randomPKCECodeVerifier(), oauth.randomState()];
  // The library takes the redirect URI to have no query, and an editor's has one.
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
