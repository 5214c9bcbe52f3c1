import { SCOPES } from '@harken/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { pathPrefix, type Settings } from '../../platform/settings/settings.ts';
import { resourceOf } from '../tokens/jwt.ts';
import { AUTH_METHODS, GRANT_TYPES } from './clients.ts';

export const ENDPOINTS = {
  authorization: '/oauth/authorize',
  token: '/oauth/token',
  registration: '/oauth/register',
  revocation: '/oauth/revoke',
  jwks: '/oauth/jwks',
} as const;

/** These routes ignore cookies, so it is safe for a client that runs in a web page on any origin to call them. */
export const OPEN_TO_PAGES = { config: { isOpenToPages: true } };

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

export const isLoopback = ({ hostname }: URL): boolean => LOOPBACK.includes(hostname);

/**
 * Returns the public URL. On loopback it also returns the other loopback names, because a client requires the metadata
 * to match the name that it was configured with.
 */
function ownUrls({ publicUrl }: Settings): string[] {
  const url = new URL(publicUrl);
  return isLoopback(url) ? LOOPBACK.map((name) => publicUrl.replace(url.hostname, name)) : [publicUrl];
}

function urlAsAsked(request: FastifyRequest, settings: Settings): string {
  return ownUrls(settings).find((url) => new URL(url).host === request.host) ?? settings.publicUrl;
}

/**
 * Tells whether an OAuth `resource` parameter means this service. Clients send it with or without `/mcp`, a trailing
 * slash and `?toolsets=`.
 */
export function isOwnResource(resource: string, settings: Settings): boolean {
  const url = URL.parse(resource);
  return url !== null && ownUrls(settings).includes(url.origin + url.pathname.replace(/(\/mcp)?\/*$/, ''));
}

/** Returns the parameters that the MCP endpoint adds to `WWW-Authenticate` in a 401. */
export function challengeParameters(request: FastifyRequest, settings: Settings): string {
  return `resource_metadata="${urlAsAsked(request, settings)}/.well-known/oauth-protected-resource/mcp", scope="read"`;
}

function serverMetadata({ publicUrl, offersClientDocuments }: Settings): object {
  return {
    issuer: publicUrl,
    authorization_endpoint: publicUrl + ENDPOINTS.authorization,
    token_endpoint: publicUrl + ENDPOINTS.token,
    registration_endpoint: publicUrl + ENDPOINTS.registration,
    revocation_endpoint: publicUrl + ENDPOINTS.revocation,
    scopes_supported: SCOPES,
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    token_endpoint_auth_signing_alg_values_supported: ['RS256', 'PS256', 'ES256', 'EdDSA'],
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    authorization_response_iss_parameter_supported: true,
    // A client that is offered metadata documents does not register, even if Harken then cannot fetch its document.
    // Discovery does not say who the client is, so only the operator can know that the fetch will work. A client id
    // that is a document's URL is accepted either way.
    client_id_metadata_document_supported: offersClientDocuments,
    // Harken never issues ID tokens. These fields are still needed: under a path prefix, a client may find only the
    // OpenID discovery document, which requires them.
    jwks_uri: publicUrl + ENDPOINTS.jwks,
    subject_types_supported: ['public'],
    id_token_signing_alg_values_supported: ['ES256'],
  };
}

export function addDiscovery(app: FastifyInstance, settings: Settings): void {
  const prefix = pathPrefix(settings);
  const metadata = serverMetadata(settings);
  for (const suffix of new Set(['', '/mcp', prefix, `${prefix}/mcp`])) {
    app.get(`/.well-known/oauth-protected-resource${suffix}`, OPEN_TO_PAGES, (request) => ({
      resource: resourceOf(urlAsAsked(request, settings)),
      resource_name: 'Harken',
      authorization_servers: [settings.publicUrl],
      // Clients request every scope listed here, so list only the smallest useful one. The person can grant more.
      scopes_supported: ['read'],
      bearer_methods_supported: ['header'],
    }));
    app.get(`/.well-known/oauth-authorization-server${suffix}`, OPEN_TO_PAGES, () => metadata);
    app.get(`/.well-known/openid-configuration${suffix}`, OPEN_TO_PAGES, () => metadata);
  }
  app.get(ENDPOINTS.jwks, OPEN_TO_PAGES, () => ({ keys: [] }));
}
