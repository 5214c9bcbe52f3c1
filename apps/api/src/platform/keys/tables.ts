import { integer, pgTable, primaryKey, timestamp } from 'drizzle-orm/pg-core';
import { projects } from '../../identity/tables/projects.ts';
import { bytea } from '../database/columns.ts';

/** One row: the key that wraps all others, itself under HARKEN_SECRET. So a new secret changes this row alone. */
export const rootKeys = pgTable('root_keys', { version: integer().primaryKey(), wrapped: bytea().notNull() });

export const signingKeys = pgTable('signing_keys', {
  version: integer().primaryKey(),
  wrapped: bytea().notNull(),
  createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
});

export const handleKeys = pgTable(
  'handle_keys',
  {
    projectKey: integer('project_key')
      .notNull()
      .references(() => projects.key, { onDelete: 'cascade' }),
    version: integer().notNull(),
    wrapped: bytea().notNull(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.version] })],
);
