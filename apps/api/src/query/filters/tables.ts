import { sql } from 'drizzle-orm';
import { boolean, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { people } from '../../identity/tables/accounts.ts';
import { projects } from '../../identity/tables/projects.ts';

const projectKey = () =>
  integer('project_key')
    .notNull()
    .references(() => projects.key, { onDelete: 'cascade' });

export const savedFilters = pgTable(
  'saved_filters',
  {
    id: uuid().primaryKey().defaultRandom(),
    projectKey: projectKey(),
    name: text().notNull(),
    filter: text().notNull(),
    createdBy: uuid('created_by').references(() => people.id, { onDelete: 'set null' }),
  },
  (table) => [uniqueIndex('saved_filters_name_unique').on(table.projectKey, sql`lower(${table.name})`)],
);

export const noiseFilters = pgTable(
  'noise_filters',
  {
    projectKey: projectKey(),
    position: integer().notNull(),
    name: text().notNull(),
    filter: text().notNull(),
    enabled: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectKey, table.position] })],
);
