import { scopesOfRole } from '@harken/contract';
import { and, eq, gt } from 'drizzle-orm';
import { NOW } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { IS_ENABLED, type Membership, personColumns, projectColumns } from '../projects/memberships.ts';
import { people } from '../tables/accounts.ts';
import { memberships, projects } from '../tables/projects.ts';
import { tokens } from '../tables/tokens.ts';

/** What a token may do at this moment: the scopes that it was given, limited by its owner's current role. */
export interface Grant extends Membership {
  readonly tokenId: string;
  readonly tokenName: string;
  readonly lastUsedAt: Date | null;
}

export async function findGrant(db: Db, tokenId: string): Promise<Grant | undefined> {
  const [row] = await db
    .select({
      person: personColumns,
      project: projectColumns,
      role: memberships.role,
      scopes: tokens.scopes,
      tokenName: tokens.name,
      lastUsedAt: tokens.lastUsedAt,
    })
    .from(tokens)
    .innerJoin(
      memberships,
      and(eq(memberships.projectKey, tokens.projectKey), eq(memberships.personId, tokens.personId)),
    )
    .innerJoin(people, eq(people.id, tokens.personId))
    .innerJoin(projects, eq(projects.key, tokens.projectKey))
    .where(and(eq(tokens.id, tokenId), gt(tokens.expiresAt, NOW), IS_ENABLED));
  return row && { ...row, tokenId, scopes: scopesOfRole(row.role).filter((scope) => row.scopes.includes(scope)) };
}

/**
 * Updates the token's last-used time, at most once a minute, so that the calls of a busy token do not wait for a row
 * lock.
 */
export async function recordUse(db: Db, { tokenId, lastUsedAt }: Grant): Promise<void> {
  if (lastUsedAt && Date.now() - lastUsedAt.getTime() < 60_000) return;
  await db.update(tokens).set({ lastUsedAt: NOW }).where(eq(tokens.id, tokenId));
}
