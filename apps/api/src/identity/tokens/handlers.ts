import { createToken, getCurrentToken, listTokens, revokeToken } from '@harken/contract';
import { and, eq, isNull } from 'drizzle-orm';
import { ApiError, type FeatureFactory, handle } from '../../operation/index.ts';
import { projectOfId } from '../../operation/project-of-id.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { findServiceAccount } from '../service-accounts/handlers.ts';
import { tokens as table } from '../tables/tokens.ts';
import { signToken } from './jwt.ts';
import { findRows, grantableScopes, TOKEN_SECONDS, toRow, visibleTo } from './rows.ts';

function expiryOf(given: string | undefined): Date {
  // A JWT's expiry is in whole seconds.
  const time = Math.floor((given === undefined ? Date.now() + TOKEN_SECONDS * 1000 : Date.parse(given)) / 1000) * 1000;
  if (time > Date.now() && time < Date.UTC(9999, 0)) return new Date(time);
  throw new ApiError(
    400,
    'invalid_argument',
    '`expiresAt` must be in the future, before the year 9999. Leave it out for 90 days.',
  );
}

export const tokens: FeatureFactory = ({ db, keys }) => ({
  projectOf: projectOfId((id) => db.select({ key: table.projectKey }).from(table).where(eq(table.id, id))),

  handlers: [
    handle(createToken, async (input, context) => {
      const { project, person, role, auditIds } = context;
      const scopes = grantableScopes(context, input.scopes);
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
      auditIds(row.id);
      return { ...toRow(row, owner.email), token: await signToken(keys, { ...row, projectId: project.id }) };
    }),

    handle(listTokens, async (_input, context) => ({
      items: await findRows(db, and(visibleTo(context), isNull(table.redirectUri))),
    })),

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
      context.auditIds(revoked.id);
      return {};
    }),

    handle(getCurrentToken, async (_input, { tokenId, project, role, scopes }) => ({
      ...onlyRow(await findRows(db, eq(table.id, tokenId))),
      scopes: [...scopes],
      project: { ...project, role },
    })),
  ],
});
