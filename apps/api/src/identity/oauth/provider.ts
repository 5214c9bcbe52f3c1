// Configures oidc-provider for OAuth 2.1, as the MCP specification requires it.
import { generateKeyPairSync, hkdfSync } from 'node:crypto';
import { SCOPES } from '@harken/contract';
import { type Configuration, errors, type KoaContextWithOIDC, Provider } from 'oidc-provider';
import { ApiError, toApiError } from '../../platform/api-error.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Services } from '../../platform/services.ts';
import { pathPrefix, type Settings } from '../../platform/settings/settings.ts';
import { networkOf } from '../accounts/throttle.ts';
import { enforceRate } from '../rate-limits/rates.ts';
import { ALGORITHM, ROW_CLAIM, resourceOf } from '../tokens/jwt.ts';
import { TOKEN_SECONDS } from '../tokens/rows.ts';
import { adapterFor } from './adapter.ts';
import { AUTH_METHODS, redirectFault } from './clients.ts';
import { CONSENT_SECONDS, renewConnection } from './connections.ts';
import { ENDPOINTS, isLoopback, isOwnResource } from './discovery.ts';
import { DocumentUnavailable, fetchDocument } from './fetch-document.ts';
import { DOCUMENT_FETCHES } from './rates.ts';

const ACCESS_SECONDS = 3600;
const OFF = { enabled: false };

function features({ db, keys, settings }: Services): Configuration['features'] {
  const { version, key } = onlyRow(keys.signing);
  const resource = resourceOf(settings.publicUrl);
  return {
    devInteractions: OFF,
    dPoP: OFF,
    pushedAuthorizationRequests: OFF,
    rpInitiatedLogout: OFF,
    userinfo: OFF,
    registration: { enabled: true, issueRegistrationAccessToken: false },
    revocation: { enabled: true, allowedPolicy: (_context, client, token) => token.clientId === client.clientId },
    clientIdMetadataDocument: {
      enabled: true,
      ack: 'draft-03',
      // This only limits the rate. The egress guard decides which addresses a document may be fetched from.
      async allowFetch(context) {
        await enforceRate(db, DOCUMENT_FETCHES, networkOf(context?.ip ?? '')).catch((error: unknown) => {
          throw error instanceof ApiError ? new errors.TemporarilyUnavailable(error.message) : error;
        });
        return true;
      },
    },
    resourceIndicators: {
      enabled: true,
      defaultResource: () => resource,
      useGrantedResource: () => true,
      getResourceServerInfo(_context, asked) {
        if (!isOwnResource(asked, settings)) throw new errors.InvalidTarget(`tokens are made only for ${resource}`);
        return {
          audience: resource,
          scope: SCOPES.join(' '),
          accessTokenFormat: 'jwt',
          jwt: { sign: { alg: ALGORITHM, key, kid: String(version) } },
        };
      },
    },
  };
}

function configuration(services: Services): Configuration {
  const prefix = pathPrefix(services.settings);
  const cookieKey = hkdfSync('sha256', onlyRow(services.keys.signing).key, '', 'oauth cookies', 32);
  const unusedKey = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
  return {
    adapter: (model) => adapterFor(services, model),
    routes: Object.fromEntries(Object.entries(ENDPOINTS).map(([name, path]) => [name, prefix + path])),
    features: features(services),
    fetch: (url) => fetchDocument(services, new URL(url instanceof Request ? url.url : url)),
    // The provider does not start without a key for ID tokens, although Harken never issues any.
    jwks: { keys: [unusedKey] },
    cookies: { keys: [Buffer.from(cookieKey).toString('hex')], long: { path: prefix + ENDPOINTS.authorization } },
    clientDefaults: {
      // The provider's rules for native clients match MCP's: a redirect may use HTTPS, loopback on any port, or an
      // app's own scheme.
      application_type: 'native',
      token_endpoint_auth_method: 'none',
      id_token_signed_response_alg: 'ES256',
    },
    extraClientMetadata: {
      properties: ['redirect_uris'],
      validator(_context, _name, uris) {
        const fault = [uris].flat().map(String).map(redirectFault).find(Boolean);
        if (fault) throw new errors.InvalidClientMetadata(`redirect_uris ${fault}`);
      },
    },
    clientAuthMethods: [...AUTH_METHODS],
    clientBasedCORS: () => true,
    responseTypes: ['code'],
    pkce: { required: () => true },
    extraParams: ['asked_scope'],
    interactions: { url: (_context, { uid }) => `${prefix}/connect/${uid}` },
    // A grant is deleted with its person's membership, so the account of any grant exists.
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    expiresWithSession: () => false,
    issueRefreshToken: (_context, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    async extraTokenClaims(_context, token) {
      if (token.kind !== 'AccessToken') return undefined;
      await renewConnection(services, token.grantId);
      return { [ROW_CLAIM]: token.grantId };
    },
    ttl: {
      // A client that cannot refresh gets a long-lived token, or a person would have to reconnect it every hour.
      // Revoking takes effect at once in both cases.
      AccessToken: (_context, _token, client) =>
        client.grantTypeAllowed('refresh_token') ? ACCESS_SECONDS : TOKEN_SECONDS,
      RefreshToken: TOKEN_SECONDS,
      Grant: 40 * TOKEN_SECONDS,
      Interaction: CONSENT_SECONDS,
      Session: 1,
    },
    renderError(context, { error, error_description: description }, { cause }) {
      if (cause instanceof DocumentUnavailable)
        showRefusal(context, `${cause.message}.`, fetchAdvice(services.settings));
      else showRefusal(context, `${description ?? error}.`);
    },
  };
}

function fetchAdvice({ offersClientDocuments }: Settings): string {
  const allow =
    "let Harken reach that host, through HARKEN_UPSTREAM_PROXY if it needs a proxy. The service's log has the reason.";
  return offersClientDocuments
    ? `Ask Harken's admin to set HARKEN_OAUTH_CLIENT_DOCUMENTS=off, so that clients register without this fetch, or to ${allow}`
    : `Remove the server from the client and add it again, so that it registers without this fetch. If the client cannot register, ask Harken's admin to ${allow}`;
}

function showRefusal(
  context: Pick<KoaContextWithOIDC, 'type' | 'body'>,
  cause: string,
  advice = 'Remove the server from the client, and add it again.',
): void {
  context.type = 'text/plain';
  context.body = `Harken cannot connect this client: ${cause}\n${advice}\n`;
}

export function createProvider(services: Services): Provider {
  const provider = new Provider(services.settings.publicUrl, configuration(services));
  // The provider can trust the X-Forwarded headers, because routes.ts sets them itself.
  provider.proxy = true;
  provider.on('server_error', (_context, error) => void toApiError(error, services.log, 'oauth'));
  // The provider's own description of a failed fetch does not name the host.
  provider.on('grant.error', (context, { error, cause }) => {
    if (cause instanceof DocumentUnavailable) context.body = { error, error_description: cause.message };
  });
  // Anyone can register any redirect URI. Show an early error here instead of redirecting, or this endpoint would be an
  // open redirect.
  provider.use(async (context, next) => {
    await next();
    const target = URL.parse(context.response.get('location'));
    if (!context.path.endsWith(ENDPOINTS.authorization) || !target) return;
    if (target.protocol === 'http:' && isLoopback(target)) return;
    context.remove('location');
    context.status = 400;
    showRefusal(context, `${target.searchParams.get('error_description') ?? target.searchParams.get('error')}.`);
  });
  return provider;
}
