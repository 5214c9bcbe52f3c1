import { deleteSavedFilter, listSavedFilters, saveFilter } from '@harken/contract';
import { and, eq, sql } from 'drizzle-orm';
import { withProjectLock } from '../../identity/projects/lock.ts';
import { people } from '../../identity/tables/accounts.ts';
import { ApiError, type Handler, handle, isOwnerOrAdmin, requireUnchanged } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { checkedFilters } from './check.ts';
import { savedFilters } from './tables.ts';

const MAX_SAVED = 100;

export const savedHandlers: readonly Handler[] = [
  handle(listSavedFilters, async (_input, { services, project }) => {
    const rows = await services.db
      .select({ saved: savedFilters, email: people.email })
      .from(savedFilters)
      .leftJoin(people, eq(people.id, savedFilters.createdBy))
      .where(eq(savedFilters.projectKey, project.key))
      .orderBy(sql`lower(${savedFilters.name})`);
    return { items: rows.map(({ saved, email }) => ({ ...saved, createdBy: email ?? undefined })) };
  }),

  handle(saveFilter, async ({ expected, ...given }, context) => {
    const { project, person, auditIds } = context;
    const { db } = context.services;
    const input = onlyRow(await checkedFilters(context, [given]));
    const named = and(
      eq(savedFilters.projectKey, project.key),
      sql`lower(${savedFilters.name}) = lower(${input.name})`,
    );
    const isOwn = and(named, eq(savedFilters.createdBy, person.id));
    const [own] = await withProjectLock(db, project.key, async (tx) => {
      const [earlier] = await tx.select().from(savedFilters).where(isOwn);
      requireUnchanged(expected, { filter: earlier?.filter });
      return earlier ? tx.update(savedFilters).set(input).where(isOwn).returning() : [];
    });
    if (own) {
      auditIds(own.id);
      return { ...own, createdBy: person.email };
    }
    if ((await db.$count(savedFilters, eq(savedFilters.projectKey, project.key))) >= MAX_SAVED)
      throw new ApiError(422, 'too_many', `A project keeps at most ${MAX_SAVED} saved filters. Delete one first.`);
    const [saved] = await db
      .insert(savedFilters)
      .values({ ...input, projectKey: project.key, createdBy: person.id })
      .onConflictDoNothing()
      .returning();
    if (!saved)
      throw new ApiError(409, 'name_taken', `Someone else saved a filter named "${input.name}". Choose another name.`);
    auditIds(saved.id);
    return { ...saved, createdBy: person.email };
  }),

  handle(deleteSavedFilter, async ({ id }, context) => {
    const { project, auditIds } = context;
    const { db } = context.services;
    const where = and(eq(savedFilters.projectKey, project.key), eq(savedFilters.id, id));
    const [saved] = await db.select().from(savedFilters).where(where);
    if (!saved)
      throw new ApiError(
        404,
        'filter_not_found',
        'This project has no saved filter with that id. It may have been deleted.',
      );
    auditIds(id);
    if (!isOwnerOrAdmin(context, saved.createdBy))
      throw new ApiError(
        403,
        'not_yours',
        "Someone else saved this filter. Ask them or one of the project's admins to delete it.",
      );
    await db.delete(savedFilters).where(where);
    return {};
  }),
];
