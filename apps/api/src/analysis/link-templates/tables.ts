import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { projects } from '../../identity/tables/projects.ts';

/** A project that has no row here has no templates. */
export const linkTemplates = pgTable('link_templates', {
  projectKey: integer('project_key')
    .primaryKey()
    .references(() => projects.key, { onDelete: 'cascade' }),
  logs: text(),
  trace: text(),
});
