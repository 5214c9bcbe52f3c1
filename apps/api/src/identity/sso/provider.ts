// Talks to the company's OpenID provider through openid-client. The egress guard does not apply, because the operator
// configured this address.
import * as oidc from 'openid-client';
import type { AuthMethod, SsoSettings } from '../../platform/settings/sso.ts';
import { type Identity, needsUserinfo, readIdentity } from './claims.ts';
import { isEntra, isGoogle } from './issuers.ts';

const TIMEOUT_SECONDS = 10;

export interface Checks {
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
}

/**
 * Chooses how to send the client secret. Basic is the default of OpenID Connect, and some providers allow a client only
 * the method that it was registered with. OAuth requires Basic credentials to be form-encoded, which changes the `-`
 * and `.` in a client id. Google offers Basic but does not decode them, and Entra ID has had the same fault.
 */
function usualAuthMethod({ issuer, token_endpoint_auth_methods_supported: offered }: oidc.ServerMetadata): AuthMethod {
  const posts = isGoogle(issuer) || isEntra(issuer) || offered?.includes('client_secret_basic') === false;
  return posts ? 'client_secret_post' : 'client_secret_basic';
}

function clientAuthentication({ clientSecret, authMethod }: SsoSettings): oidc.ClientAuth {
  if (clientSecret === undefined) return oidc.None();
  const methods = { client_secret_basic: oidc.ClientSecretBasic, client_secret_post: oidc.ClientSecretPost };
  return (server, ...rest) => methods[authMethod ?? usualAuthMethod(server)](clientSecret)(server, ...rest);
}

export class OpenIdProvider {
  #discovering: Promise<oidc.Configuration> | undefined;

  constructor(
    private readonly settings: SsoSettings,
    private readonly redirectUri: string,
  ) {}

  async authorizationUrl({ state, nonce, verifier }: Checks): Promise<string> {
    return oidc.buildAuthorizationUrl(await this.#configuration(), {
      redirect_uri: this.redirectUri,
      scope: this.settings.scopes,
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    }).href;
  }

  async identify(query: URLSearchParams, { state, nonce, verifier }: Checks): Promise<Identity> {
    const { settings } = this;
    const configuration = await this.#configuration();
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier, idTokenExpected: true };
    const tokens = await oidc.authorizationCodeGrant(
      configuration,
      new URL(`${this.redirectUri}?${query.toString()}`),
      checks,
    );
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider gave no ID token.');
    const userinfo =
      needsUserinfo(claims, settings) && configuration.serverMetadata().userinfo_endpoint
        ? await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub)
        : {};
    return readIdentity(claims, userinfo, settings);
  }

  /**
   * Discovers the provider at the first sign-in instead of at start-up, so that Harken starts and tokens work while the
   * provider is down.
   */
  #configuration(): Promise<oidc.Configuration> {
    const { issuer, clientId } = this.settings;
    const options = {
      timeout: TIMEOUT_SECONDS,
      execute: issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [],
    };
    this.#discovering ??= oidc
      .discovery(new URL(issuer), clientId, undefined, clientAuthentication(this.settings), options)
      .catch((error: unknown) => {
        this.#discovering = undefined;
        throw error;
      });
    return this.#discovering;
  }
}
