// Lets an admin of the service list every account, disable one or make it an admin.
import { listPeople, updatePerson } from '@harken/contract';
import { and, eq, isNull } from 'drizzle-orm';
import { ApiError, type Handler, handle } from '../../operation/index.ts';
import { NOW } from '../../platform/database/columns.ts';
import { people } from '../tables/accounts.ts';
import { revokeCredentials } from './credentials.ts';

interface ListedPerson {
  id: string;
  email: string;
  serviceAdmin: boolean;
  adminByGroup: boolean;
  disabled: boolean;
  hasPassword: boolean;
  hasSingleSignOn: boolean;
  projects: string[];
}

const list = handle(listPeople, async (_input, { services: { sql } }) => ({
  items: [
    ...(await sql<ListedPerson[]>`
      select id, email, service_admin or admin_by_group as "serviceAdmin", admin_by_group as "adminByGroup", disabled_at is not null as disabled,
        password_hash <> '' as "hasPassword", exists (select from identities where person_id = p.id) as "hasSingleSignOn",
        array(select name from memberships join projects on key = project_key where person_id = p.id order by name) as projects
      from people p where service_name is null order by email
    `),
  ],
}));

const update = handle(updatePerson, async ({ id: given, disabled, serviceAdmin }, { services, person, auditIds }) => {
  const id = given.toLowerCase();
  if (id === person.id)
    throw new ApiError(409, 'own_account', 'You cannot change your own account. Ask another admin of the service.');
  await services.db.transaction(async (tx) => {
    const disabledAt = disabled === undefined ? people.disabledAt : disabled ? NOW : null;
    const changed = await tx
      .update(people)
      .set({ disabledAt, serviceAdmin })
      .where(and(eq(people.id, id), isNull(people.serviceName)))
      .returning();
    if (changed.length === 0)
      throw new ApiError(404, 'person_not_found', 'No account has that id. List the people to find the right one.');
    auditIds(id);
    // Delete the credentials, so that none of them works again if the person is enabled later.
    if (disabled) await revokeCredentials(tx, id);
  });
  return {};
});

export const directoryHandlers: readonly Handler[] = [list, update];
