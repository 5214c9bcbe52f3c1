import { SCOPES, type Scope, type TokenRow } from '@harken/contract';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import type { Db } from '../../platform/database/open.ts';
import { people } from '../tables/accounts.ts';
import { tokens } from '../tables/tokens.ts';

export const TOKEN_SECONDS = 90 * 24 * 3600;

type ClientTokenRow = TokenRow & { readonly redirectUri: string };

export function toRow(token: typeof tokens.$inferSelect, owner: string): ClientTokenRow {
  return {
    id: token.id,
    name: token.name,
    scopes: token.scopes,
    owner,
    createdAt: token.createdAt.toISOString(),
    expiresAt: token.expiresAt.toISOString(),
    lastUsedAt: token.lastUsedAt?.toISOString() ?? null,
    redirectUri: token.redirectUri ?? '',
  };
}

export async function findRows(db: Db, where: SQL | undefined): Promise<ClientTokenRow[]> {
  const rows = await db
    .select({ token: tokens, owner: people.email })
    .from(tokens)
    .innerJoin(people, eq(people.id, tokens.personId))
    .where(where)
    .orderBy(desc(tokens.createdAt));
  return rows.map(({ token, owner }) => toRow(token, owner));
}

export function visibleTo({ project, person, role }: ProjectContext): SQL | undefined {
  return and(eq(tokens.projectKey, project.key), role === 'admin' ? undefined : eq(tokens.personId, person.id));
}

/**
 * Returns the requested scopes, in the standard order and without repeats. Throws if the caller's role does not have
 * all of them.
 */
export function grantableScopes({ role, scopes: allowed }: ProjectContext, given: readonly Scope[]): Scope[] {
  if (given.every((scope) => allowed.includes(scope))) return SCOPES.filter((scope) => given.includes(scope));
  const message = `A ${role}'s token can have only these scopes: ${allowed.join(', ')}. Ask a project admin for a higher role.`;
  throw new ApiError(403, 'role_required', message);
}
