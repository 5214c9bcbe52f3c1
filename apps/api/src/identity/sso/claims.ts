// Reads who a person is from the claims of an ID token, and of the userinfo response if the token lacks some.
import { emailArgument, type SsoRefusal } from '@harken/contract';
import { isRecord } from '../../operation/arguments.ts';
import type { SsoSettings } from '../../platform/settings/sso.ts';

type Claims = Readonly<Record<string, unknown>>;

/** Who a person is, according to the provider. */
export interface Identity {
  readonly issuer: string;
  readonly subject: string;
  /** The email address. It is left out unless the provider has verified it. */
  readonly email?: string;
  /** Why the address that the provider sent was left out. */
  readonly emailFault?: Extract<SsoRefusal, 'unverified' | 'verification_unknown' | 'bad_email'>;
  /** The ID token's `hd` claim, by which Google names the organization that manages the account. */
  readonly hostedDomain?: string;
  readonly groups: readonly string[];
  /** True if roles depend on groups, and the provider says that the person has groups but did not list them. */
  readonly groupsOmitted?: boolean;
}

/**
 * Reads a claim by its name or by a path with dots. The whole name is tried first, because a claim can be named with a
 * URL, which contains dots.
 */
function claimAt(claims: Claims, path: string): unknown {
  return (
    claims[path] ??
    path.split('.').reduce<unknown>((within, name) => (isRecord(within) ? within[name] : undefined), claims)
  );
}

const usesGroups = ({ groupRoles, adminGroup }: SsoSettings): boolean =>
  groupRoles.length > 0 || adminGroup !== undefined;

/**
 * Tells whether the provider put a pointer in place of the groups. Entra ID does that for a person in more than 200
 * groups. It uses OpenID Connect's distributed claims, or its own `hasgroups`.
 */
function pointsToGroups({ _claim_names: distributed, hasgroups }: Claims, { groupsClaim }: SsoSettings): boolean {
  if (isRecord(distributed) && distributed[groupsClaim] !== undefined) return true;
  return groupsClaim === 'groups' && (hasgroups === true || hasgroups === 'true');
}

function readEmail(token: Claims, userinfo: Claims, settings: SsoSettings): Pick<Identity, 'email' | 'emailFault'> {
  if (!token.email && !userinfo.email) return {};
  // Take `email` and `email_verified` from the same source, either the ID token or the userinfo response.
  const { email, email_verified: verified } = 'email_verified' in userinfo || !token.email ? userinfo : token;
  if (verified === undefined && !settings.trustsEmail) return { emailFault: 'verification_unknown' };
  if (!email || (verified !== undefined && verified !== true && verified !== 'true'))
    return { emailFault: 'unverified' };
  // Accept only ASCII addresses. Lower-casing turns some other Unicode letters into ASCII ones, which would let one
  // address pass for another.
  const address = typeof email === 'string' && /^[!-~]+$/.test(email) ? emailArgument.safeParse(email).data : undefined;
  return address === undefined ? { emailFault: 'bad_email' } : { email: address };
}

export function needsUserinfo(token: Claims, settings: SsoSettings): boolean {
  if (!token.email || token.email_verified === undefined) return true;
  return usesGroups(settings) && claimAt(token, settings.groupsClaim) === undefined;
}

export function readIdentity(
  token: Claims & { readonly iss: string; readonly sub: string },
  userinfo: Claims,
  settings: SsoSettings,
): Identity {
  const groups = claimAt(token, settings.groupsClaim) ?? claimAt(userinfo, settings.groupsClaim);
  const hasPointer = [token, userinfo].some((claims) => pointsToGroups(claims, settings));
  return {
    issuer: token.iss,
    subject: token.sub,
    ...readEmail(token, userinfo, settings),
    hostedDomain: typeof token.hd === 'string' ? token.hd.toLowerCase() : undefined,
    groups: [groups].flat().filter((group) => typeof group === 'string'),
    groupsOmitted: usesGroups(settings) && groups === undefined && hasPointer,
  };
}
