// A service account is stored in `people`, with no password. So tokens, uploads and audit rows need only one kind of
// owner.
import { createServiceAccount, deleteServiceAccount, listServiceAccounts } from '@harken/contract';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { z } from 'zod';
import { ApiError, type FeatureFactory, handle } from '../../operation/index.ts';
import { projectOfId } from '../../operation/project-of-id.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Db } from '../../platform/database/open.ts';
import { people } from '../tables/accounts.ts';
import { memberships, projects } from '../tables/projects.ts';

const MAX_ACCOUNTS = 100;

type ServiceAccountRow = typeof people.$inferSelect;

async function findAll(db: Db, projectKey: number): Promise<ServiceAccountRow[]> {
  const rows = await db
    .select({ account: people })
    .from(memberships)
    .innerJoin(people, eq(people.id, memberships.personId))
    .where(and(eq(memberships.projectKey, projectKey), isNotNull(people.serviceName)))
    .orderBy(people.serviceName);
  return rows.map(({ account }) => account);
}

export async function findServiceAccount(db: Db, projectKey: number, id: string): Promise<ServiceAccountRow> {
  const account = (await findAll(db, projectKey)).find((each) => each.id === id.toLowerCase());
  if (account) return account;
  throw new ApiError(404, 'service_account_not_found', 'This project has no service account with that id.');
}

const toRow = ({ id, serviceName, createdAt }: ServiceAccountRow): z.output<typeof createServiceAccount.output> => ({
  id,
  name: serviceName ?? '',
  createdAt: createdAt.toISOString(),
});

export const serviceAccounts: FeatureFactory = ({ db }) => ({
  projectOf: projectOfId((id) =>
    db.select({ key: memberships.projectKey }).from(memberships).where(eq(memberships.personId, id)),
  ),

  handlers: [
    handle(createServiceAccount, ({ name }, { project, auditIds }) =>
      db.transaction(async (tx) => {
        // Lock the project, so that two admins cannot create accounts with the same name.
        await tx.select().from(projects).where(eq(projects.key, project.key)).for('no key update');
        const others = await findAll(tx, project.key);
        if (others.some(({ serviceName }) => serviceName?.toLowerCase() === name.toLowerCase()))
          throw new ApiError(409, 'name_taken', 'The project has a service account of that name. Choose another.');
        if (others.length >= MAX_ACCOUNTS)
          throw new ApiError(
            422,
            'too_many',
            `A project has at most ${MAX_ACCOUNTS} service accounts. Remove one first.`,
          );
        const values = { serviceName: name, email: `${name} (service account)`, passwordHash: '' };
        const account = onlyRow(await tx.insert(people).values(values).returning());
        await tx.insert(memberships).values({ projectKey: project.key, personId: account.id, role: 'member' });
        auditIds(account.id);
        return toRow(account);
      }),
    ),

    handle(listServiceAccounts, async (_input, { project }) => ({
      items: (await findAll(db, project.key)).map(toRow),
    })),

    // Only the membership is deleted. The row in `people` stays, so that the account's captures and notes keep their
    // author.
    handle(deleteServiceAccount, async (input, { project, auditIds }) => {
      const { id } = await findServiceAccount(db, project.key, input.id);
      await db.delete(memberships).where(eq(memberships.personId, id));
      auditIds(id);
      return {};
    }),
  ],
});
