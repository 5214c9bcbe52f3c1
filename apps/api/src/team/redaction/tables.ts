import { bigint, index, integer, pgTable } from 'drizzle-orm/pg-core';
import { projects } from '../../identity/tables/projects.ts';
import { bytea } from '../../platform/database/columns.ts';

/**
 * The secrets that a search of one capture has found. They are kept until every capture has been swept, so that
 * neither a restart nor the deletion of that capture leaves a copy in another one.
 */
export const redactionSearches = pgTable(
  'redaction_searches',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    projectKey: integer('project_key')
      .notNull()
      .references(() => projects.key, { onDelete: 'cascade' }),
    /** The capture's key, or 0 for the project's own texts, such as its saved filters. */
    source: integer().notNull(),
    /** The project's redaction version when the search ran. */
    version: integer().notNull(),
    sealed: bytea().notNull(),
  },
  (table) => [index().on(table.projectKey, table.source)],
);
