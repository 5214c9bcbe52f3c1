import type { Operation } from '@harken/contract';
import { findSession, type Session } from '../../identity/accounts/sessions.ts';
import type { AuditRecord } from '../../identity/audit/trail.ts';
import { findLink, type Link } from '../../identity/links/links.ts';
import { findGrant, type Grant, recordUse } from '../../identity/tokens/grants.ts';
import { verifyToken } from '../../identity/tokens/jwt.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';

/** The credentials that a request sent. They have not been checked yet. */
export interface Credentials {
  readonly authorization?: string;
  readonly session?: string;
  readonly link?: string;
}

export type Caller =
  | { readonly kind: 'stranger' }
  | ({ readonly kind: 'session' } & Session)
  | ({ readonly kind: 'token' } & Grant)
  | ({ readonly kind: 'link' } & Link);

type Actor = Pick<AuditRecord, 'personId' | 'tokenId' | 'tokenName' | 'projectKey'>;

const BEARER = /^Bearer +(\S+)$/i;

/**
 * Checks a bearer token. The token's id is written to `actor` as soon as its signature is verified, so that the use of
 * a revoked token is audited.
 */
export async function authenticateToken(
  services: Services,
  authorization: string | undefined,
  actor: Actor = {},
): Promise<Grant> {
  const jwt = BEARER.exec(authorization ?? '')?.[1];
  if (jwt === undefined) {
    const message = `No token was sent. Make one at ${services.settings.publicUrl} and send it as \`Authorization: Bearer <token>\`.`;
    throw new ApiError(401, 'unauthenticated', message);
  }
  actor.tokenId = await verifyToken(services.keys, services.settings.publicUrl, jwt);
  const grant = await findGrant(services.db, actor.tokenId);
  if (!grant)
    throw new ApiError(401, 'invalid_token', 'This token was revoked, or its owner left the project. Make a new one.');
  await recordUse(services.db, grant);
  return grant;
}

async function identify(
  services: Services,
  operation: Operation,
  credentials: Credentials,
  actor: Actor,
): Promise<Caller> {
  const { by } = operation.access;
  if (by === 'link') return { kind: 'link', ...(await findLink(services.db, operation, credentials.link ?? '')) };
  // A bad bearer token never falls back to the session cookie. Other schemes are ignored, because they are meant for an
  // ingress, such as one with Basic authentication.
  if (by === 'token' || (by !== 'anyone' && /^Bearer\b/i.test(credentials.authorization ?? ''))) {
    return { kind: 'token', ...(await authenticateToken(services, credentials.authorization, actor)) };
  }
  const session = credentials.session === undefined ? undefined : await findSession(services.db, credentials.session);
  if (session) return { kind: 'session', ...session };
  if (by === 'anyone') return { kind: 'stranger' };
  const cause = credentials.session === undefined ? 'You are not signed in.' : 'Your session has ended.';
  const fix = by === 'project' ? 'Sign in, or send a token as `Authorization: Bearer <token>`.' : 'Sign in.';
  throw new ApiError(401, 'unauthenticated', `${cause} ${fix}`);
}

/**
 * Identifies the caller. It reads the database on every call, so that revoking a token or changing a role takes effect
 * at once on every replica.
 */
export async function authenticate(
  services: Services,
  operation: Operation,
  credentials: Credentials,
  actor: Actor,
): Promise<Caller> {
  const caller = await identify(services, operation, credentials, actor);
  if (caller.kind !== 'stranger') actor.personId = caller.person.id;
  if (caller.kind === 'token' || caller.kind === 'link') {
    actor.tokenId = caller.tokenId;
    actor.tokenName =
      caller.kind === 'link' ? `link${caller.tokenName ? ` of ${caller.tokenName}` : ''}` : caller.tokenName;
    actor.projectKey = caller.project.key;
  }
  return caller;
}
