import { createInvite, type InviteRow, listInvites, revokeInvite } from '@harken/contract';
import { and, eq, gt, lt, sql } from 'drizzle-orm';
import { ApiError, type FeatureFactory, handle } from '../../operation/index.ts';
import { startBackgroundTask } from '../../platform/background.ts';
import { NOW, onlyRow, secondsFromNow } from '../../platform/database/columns.ts';
import { hashCode, randomCode } from '../../platform/keys/codes.ts';
import { people } from '../tables/accounts.ts';
import { invites as table } from '../tables/invites.ts';
import { memberships } from '../tables/projects.ts';
import { inviteeHandlers } from './accept.ts';

const INVITE_SECONDS = 7 * 24 * 3600;

function toRow({ id, email, role, expiresAt }: typeof table.$inferSelect): InviteRow {
  return { id, email, role, expiresAt: expiresAt.toISOString() };
}

export const invites: FeatureFactory = ({ db, settings, log }) => ({
  handlers: [
    handle(createInvite, async ({ email, role }, { project, person, auditIds }) => {
      const [member] = await db
        .select({ id: people.id })
        .from(memberships)
        .innerJoin(people, eq(people.id, memberships.personId))
        .where(and(eq(memberships.projectKey, project.key), eq(people.email, email)));
      if (member)
        throw new ApiError(409, 'already_member', `${email} is already in this project. Change their role instead.`);
      const code = randomCode();
      const offer = { codeHash: hashCode(code), invitedBy: person.id, role, expiresAt: secondsFromNow(INVITE_SECONDS) };
      const rows = await db
        .insert(table)
        .values({ ...offer, projectKey: project.key, email })
        .onConflictDoUpdate({ target: [table.projectKey, table.email], set: { ...offer, id: sql`excluded.id` } })
        .returning();
      const invite = toRow(onlyRow(rows));
      auditIds(invite.id);
      return { ...invite, url: `${settings.publicUrl}/invite#${code}` };
    }),

    handle(listInvites, async (_input, { project }) => {
      const rows = await db
        .select()
        .from(table)
        .where(and(eq(table.projectKey, project.key), gt(table.expiresAt, NOW)))
        .orderBy(table.email);
      return { items: rows.map(toRow) };
    }),

    handle(revokeInvite, async ({ id }, { project, auditIds }) => {
      const [revoked] = await db
        .delete(table)
        .where(and(eq(table.projectKey, project.key), eq(table.id, id)))
        .returning({ id: table.id });
      if (!revoked)
        throw new ApiError(
          404,
          'invite_not_found',
          'No open invite has that id. It may have been accepted or replaced.',
        );
      auditIds(revoked.id);
      return {};
    }),

    ...inviteeHandlers,
  ],

  close: startBackgroundTask(log, 3600, () => db.delete(table).where(lt(table.expiresAt, NOW))),
});
