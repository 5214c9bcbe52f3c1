// Talks to the company's OpenID provider through openid-client. The egress guard does not apply, because the operator
// configured this address.
import { emailArgument } from '@harken/contract';
import * as oidc from 'openid-client';
import { isRecord } from '../../operation/arguments.ts';
import type { SsoSettings } from '../../platform/settings/sso.ts';

const TIMEOUT_SECONDS = 10;

/** Who a person is, according to the provider. */
export interface Identity {
  readonly issuer: string;
  readonly subject: string;
  /** The email address. It is left out unless the provider has verified it. */
  readonly email?: string;
  /** The ID token's `hd` claim, by which Google names the organization that manages the account. */
  readonly hostedDomain?: string;
  readonly groups: readonly string[];
}

export interface Checks {
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
}

/**
 * Reads a claim by its name or by a path with dots. The whole name is tried first, because a claim can be named with a
 * URL, which contains dots.
 */
function claimAt(claims: Record<string, unknown>, path: string): unknown {
  return (
    claims[path] ??
    path.split('.').reduce<unknown>((within, name) => (isRecord(within) ? within[name] : undefined), claims)
  );
}

function verifiedEmail(
  { email, email_verified: verified }: Record<string, unknown>,
  { trustsEmail }: SsoSettings,
): string | undefined {
  const isVerified = verified === undefined ? trustsEmail : verified === true || verified === 'true';
  // Accept only ASCII addresses. Lower-casing turns some other Unicode letters into ASCII ones, which would let one
  // address pass for another.
  return isVerified && typeof email === 'string' && /^[!-~]+$/.test(email)
    ? emailArgument.safeParse(email).data
    : undefined;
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
    const needsGroups = settings.groupRoles.length > 0 || settings.adminGroup !== undefined;
    const lacks =
      claims.email_verified === undefined || (needsGroups && claimAt(claims, settings.groupsClaim) === undefined);
    const more =
      lacks && configuration.serverMetadata().userinfo_endpoint
        ? await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub)
        : {};
    const groups = claimAt(claims, settings.groupsClaim) ?? claimAt(more, settings.groupsClaim);
    return {
      issuer: claims.iss,
      subject: claims.sub,
      // Take `email` and `email_verified` from the same source, either the ID token or the userinfo response.
      email: verifiedEmail('email_verified' in more || claims.email === undefined ? more : claims, settings),
      hostedDomain: typeof claims.hd === 'string' ? claims.hd.toLowerCase() : undefined,
      groups: [groups].flat().filter((group) => typeof group === 'string'),
    };
  }

  /**
   * Discovers the provider at the first sign-in instead of at start-up, so that Harken starts and tokens work while the
   * provider is down.
   */
  #configuration(): Promise<oidc.Configuration> {
    const { issuer, clientId, clientSecret } = this.settings;
    const authentication: oidc.ClientAuth = (server, ...rest) => {
      const posts = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') === false;
      const method =
        clientSecret === undefined
          ? oidc.None()
          : posts
            ? oidc.ClientSecretPost(clientSecret)
            : oidc.ClientSecretBasic(clientSecret);
      return method(server, ...rest);
    };
    const options = {
      timeout: TIMEOUT_SECONDS,
      execute: issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [],
    };
    this.#discovering ??= oidc
      .discovery(new URL(issuer), clientId, undefined, authentication, options)
      .catch((error: unknown) => {
        this.#discovering = undefined;
        throw error;
      });
    return this.#discovering;
  }
}
