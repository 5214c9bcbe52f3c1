import { createToken, getCurrentToken, listTokens, revokeToken, SCOPES, type TokenRow } from '@harken/contract';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { people } from '../accounts/tables.ts';
import { onlyRow } from '../database/columns.ts';
import type { Db } from '../database/open.ts';
import { ApiError, type FeatureFactory, handle, type ProjectContext } from '../operations/index.ts';
import { findServiceAccount } from '../service-accounts/handlers.ts';
import { signToken } from './jwt.ts';
import { tokens as table } from './tables.ts';

const DEFAULT_LIFETIME = 90 * 24 * 3600 * 1000;

function toRow(token: typeof table.$inferSelect, owner: string): TokenRow {
  return {
    id: token.id,
    name: token.name,
    scopes: token.scopes,
    owner,
    createdAt: token.createdAt.toISOString(),
    expiresAt: token.expiresAt.toISOString(),
    lastUsedAt: token.lastUsedAt?.toISOString() ?? null,
  };
}

async function findRows(db: Db, where: SQL | undefined): Promise<TokenRow[]> {
  const rows = await db
    .select({ token: table, owner: people.email })
    .from(table)
    .innerJoin(people, eq(people.id, table.personId))
    .where(where)
    .orderBy(desc(table.createdAt));
  return rows.map(({ token, owner }) => toRow(token, owner));
}

function visibleTo({ project, person, role }: ProjectContext): SQL | undefined {
  return and(eq(table.projectKey, project.key), role === 'admin' ? undefined : eq(table.personId, person.id));
}

function expiryOf(given: string | undefined): Date {
  // A JWT counts in whole seconds.
  const time = Math.floor((given === undefined ? Date.now() + DEFAULT_LIFETIME : Date.parse(given)) / 1000) * 1000;
  if (time > Date.now() && time < Date.UTC(9999, 0)) return new Date(time);
  throw new ApiError(
    400,
    'invalid_argument',
    '`expiresAt` must be in the future, before the year 9999. Leave it out for 90 days.',
  );
}

export const tokens: FeatureFactory = ({ db, keys }) => ({
  projectOf: async (args) => {
    const id = z.guid().safeParse(args.id);
    if (!id.success) return undefined;
    const [row] = await db.select({ key: table.projectKey }).from(table).where(eq(table.id, id.data));
    return row?.key ?? null;
  },

  handlers: [
    handle(createToken, async (input, { project, person, role, scopes: allowed, touch }) => {
      const scopes = SCOPES.filter((scope) => input.scopes.includes(scope));
      if (scopes.some((scope) => !allowed.includes(scope))) {
        const message = `A ${role}'s token may hold only ${allowed.join(', ')}. Ask a project admin for a higher role.`;
        throw new ApiError(403, 'role_required', message);
      }
      if (input.serviceAccount && role !== 'admin')
        throw new ApiError(
          403,
          'role_required',
          "Only the project's admins can make a service account's token. Ask one.",
        );
      const owner = input.serviceAccount ? await findServiceAccount(db, project.key, input.serviceAccount) : person;
      const values = {
        projectKey: project.key,
        personId: owner.id,
        name: input.name,
        scopes,
        expiresAt: expiryOf(input.expiresAt),
      };
      const row = onlyRow(await db.insert(table).values(values).returning());
      touch(row.id);
      return { ...toRow(row, owner.email), token: await signToken(keys, { ...row, projectId: project.id }) };
    }),

    handle(listTokens, async (_input, context) => ({ items: await findRows(db, visibleTo(context)) })),

    handle(revokeToken, async ({ id }, context) => {
      const [revoked] = await db
        .delete(table)
        .where(and(eq(table.id, id), visibleTo(context)))
        .returning({ id: table.id });
      if (!revoked)
        throw new ApiError(
          404,
          'token_not_found',
          'No token that you can revoke has that id. It may be revoked already.',
        );
      context.touch(revoked.id);
      return {};
    }),

    handle(getCurrentToken, async (_input, { tokenId, project, role, scopes }) => ({
      ...onlyRow(await findRows(db, eq(table.id, tokenId))),
      scopes: [...scopes],
      project: { ...project, role },
    })),
  ],
});
