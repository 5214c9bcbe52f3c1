import type { Scope } from '@harken/contract';
import { decodeProtectedHeader, errors, jwtVerify, SignJWT } from 'jose';
import { z } from 'zod';
import { ApiError } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Keys } from '../../platform/keys/keyring.ts';

// The issuer is not the public URL, so that tokens keep working when the service moves to a new address. The signing
// key already distinguishes one service from another.
const ISSUER = 'harken';
const AUDIENCE = 'harken-api';
export const ALGORITHM = 'HS256';

export interface Claims {
  readonly id: string;
  readonly personId: string;
  readonly projectId: string;
  readonly scopes: readonly Scope[];
  readonly expiresAt: Date;
}

/**
 * Creates a token's JWT. The project and scope claims are only information for people who decode it. Access is decided
 * by the token's row in the database.
 */
export function signToken(keys: Keys, claims: Claims): Promise<string> {
  const { version, key } = onlyRow(keys.signing);
  return new SignJWT({ project: claims.projectId, scope: claims.scopes.join(' ') })
    .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid: String(version) })
    .setIssuer(ISSUER)
    .setAudience(AUDIENCE)
    .setSubject(claims.personId)
    .setJti(claims.id)
    .setIssuedAt()
    .setExpirationTime(claims.expiresAt)
    .sign(key);
}

/** Returns the URL that OAuth calls the resource. It is the audience of access tokens. */
export const resourceOf = (publicUrl: string): string => `${publicUrl}/mcp`;

/**
 * The claim that holds the id of an access token's row in `tokens`. `jti` cannot be used, because it changes with each
 * refresh.
 */
export const ROW_CLAIM = 'connection';

export function isAccessToken(jwt: string): boolean {
  try {
    return decodeProtectedHeader(jwt).typ === 'at+jwt';
  } catch {
    return false;
  }
}

/** Verifies a dashboard token or an OAuth access token, and returns the id of its row in `tokens`. */
export async function verifyToken(keys: Keys, publicUrl: string, jwt: string): Promise<string> {
  const { idClaim, fix, ...names } = isAccessToken(jwt)
    ? { issuer: publicUrl, audience: resourceOf(publicUrl), idClaim: ROW_CLAIM, fix: 'Refresh it, or connect again.' }
    : { issuer: ISSUER, audience: AUDIENCE, idClaim: 'jti', fix: 'Make a new one in the dashboard.' };
  const keyFor = ({ kid }: { kid?: string }): Buffer => {
    const found = keys.signing.find(({ version }) => String(version) === kid);
    if (!found) throw new errors.JWKSNoMatchingKey();
    return found.key;
  };
  try {
    const expected = { algorithms: [ALGORITHM], ...names, requiredClaims: ['exp'] };
    return z.guid().parse((await jwtVerify(jwt, keyFor, expected)).payload[idClaim]);
  } catch (error) {
    const cause =
      error instanceof errors.JWTExpired
        ? 'has expired'
        : 'was not issued by this service, or was not copied completely';
    throw new ApiError(401, 'invalid_token', `This token ${cause}. ${fix}`);
  }
}
