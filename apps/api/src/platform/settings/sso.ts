import { ROLES, type Role } from '@harken/contract';
import { z } from 'zod';

export interface GroupRole {
  readonly group: string;
  /** The name of the project. */
  readonly project: string;
  readonly role: Role;
}

const AUTH_METHODS = ['client_secret_basic', 'client_secret_post'] as const;
export type AuthMethod = (typeof AUTH_METHODS)[number];

export interface SsoSettings {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret?: string;
  /** How to send the secret, if the operator has chosen. */
  readonly authMethod?: AuthMethod;
  readonly name: string;
  readonly scopes: string;
  readonly domains: readonly string[];
  readonly trustsEmail: boolean;
  readonly groupsClaim: string;
  readonly groupRoles: readonly GroupRole[];
  readonly adminGroup?: string;
}

const onOrOff = z.enum(['on', 'off'], 'must be on or off');
const GROUP_ROLE_RULE =
  'must be GROUP=PROJECT:ROLE with semicolons between them, such as support=shop:viewer;web=shop:member';

function isIssuer(text: string): boolean {
  const url = URL.parse(text);
  return (
    url?.protocol === 'https:' ||
    (url?.protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname))
  );
}

/**
 * Parses `GROUP=PROJECT:ROLE`. It splits at the last `=`, because an LDAP group's name contains `=` and commas itself.
 */
function parseGroupRole(text: string): object {
  const [, group, project, role] = /^(.+)=([^=:]+):([^=:]+)$/.exec(text) ?? [];
  return { group: group?.trim(), project: project?.trim(), role: role?.trim() };
}

const listOf = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
const groupRoles = z.array(z.object({ group: z.string().min(1), project: z.string().min(1), role: z.enum(ROLES) }));
const groupRolesIn = (text: string): GroupRole[] | undefined =>
  groupRoles.safeParse(listOf(text, /[;\n]/).map(parseGroupRole)).data;

export const ssoVariables = z.object({
  HARKEN_OIDC_ISSUER: z
    .string()
    .refine(isIssuer, 'must be an https URL, such as https://login.example.test')
    .optional()
    .describe(
      'Switches on single sign-on with this OpenID provider. Its redirect URI is `HARKEN_PUBLIC_URL/sso/callback`',
    ),
  HARKEN_OIDC_CLIENT_ID: z.string().optional().describe("Harken's client id there"),
  HARKEN_OIDC_CLIENT_SECRET: z.string().optional().describe('Its secret. Default: none, for a public client'),
  HARKEN_OIDC_AUTH_METHOD: z
    .enum(AUTH_METHODS, 'must be client_secret_basic or client_secret_post')
    .optional()
    .describe(
      'How to send that secret: `client_secret_basic` or `client_secret_post`. Default: the second for Google, Entra ID and a provider that does not offer the first',
    ),
  HARKEN_OIDC_NAME: z
    .string()
    .max(60, 'must have at most 60 characters')
    .optional()
    .describe('What the sign-in button calls it. Default `single sign-on`'),
  HARKEN_OIDC_SCOPES: z
    .string()
    .regex(/(^| )openid( |$)/, 'must have openid among them, with spaces between')
    .optional()
    .describe('What to ask for. Default `openid email profile`; some providers need `groups` too'),
  HARKEN_OIDC_ALLOWED_DOMAINS: z
    .string()
    .regex(/^[\s,]*(@?[a-z\d.-]+([\s,]+|$))+$/i, 'must be domains with commas between them, such as example.test')
    .optional()
    .describe(
      'Only addresses at these domains may sign in, and each of them may. Default: whoever has an account, an invite or a mapped group',
    ),
  HARKEN_OIDC_TRUST_EMAIL: onOrOff
    .optional()
    .describe(
      '`on` counts an address as verified where the provider does not say. Only for one in which nobody can choose their own. Default `off`',
    ),
  HARKEN_OIDC_GROUPS_CLAIM: z
    .string()
    .optional()
    .describe('The claim with the groups, or a path with dots to it. Default `groups`'),
  HARKEN_OIDC_GROUP_ROLES: z
    .string()
    .refine(groupRolesIn, GROUP_ROLE_RULE)
    .optional()
    .describe('Roles by group, as `GROUP=PROJECT:ROLE` with semicolons between them. Default: none'),
  HARKEN_OIDC_ADMIN_GROUP: z
    .string()
    .optional()
    .describe('The group whose people are admins of the service. Default: none'),
  HARKEN_PASSWORDS: onOrOff.default('on').describe('`off` leaves single sign-on as the only way in. Default `on`'),
});

export function readSsoSettings(data: z.output<typeof ssoVariables>): SsoSettings | undefined {
  const { HARKEN_OIDC_ISSUER: issuer, HARKEN_OIDC_CLIENT_ID: clientId } = data;
  if (!issuer) {
    const needing =
      data.HARKEN_PASSWORDS === 'off'
        ? 'HARKEN_PASSWORDS=off'
        : Object.keys(data).find((name) => name.startsWith('HARKEN_OIDC_'));
    if (needing) throw new Error(`${needing} needs HARKEN_OIDC_ISSUER.`);
    return undefined;
  }
  if (!clientId) throw new Error('HARKEN_OIDC_ISSUER needs HARKEN_OIDC_CLIENT_ID.');
  if (data.HARKEN_OIDC_AUTH_METHOD && !data.HARKEN_OIDC_CLIENT_SECRET)
    throw new Error('HARKEN_OIDC_AUTH_METHOD needs HARKEN_OIDC_CLIENT_SECRET.');
  return {
    issuer,
    clientId,
    clientSecret: data.HARKEN_OIDC_CLIENT_SECRET,
    authMethod: data.HARKEN_OIDC_AUTH_METHOD,
    name: data.HARKEN_OIDC_NAME ?? 'single sign-on',
    scopes: data.HARKEN_OIDC_SCOPES ?? 'openid email profile',
    domains: listOf((data.HARKEN_OIDC_ALLOWED_DOMAINS ?? '').toLowerCase(), /[\s,@]/),
    trustsEmail: data.HARKEN_OIDC_TRUST_EMAIL === 'on',
    groupsClaim: data.HARKEN_OIDC_GROUPS_CLAIM ?? 'groups',
    groupRoles: groupRolesIn(data.HARKEN_OIDC_GROUP_ROLES ?? '') ?? [],
    adminGroup: data.HARKEN_OIDC_ADMIN_GROUP,
  };
}
