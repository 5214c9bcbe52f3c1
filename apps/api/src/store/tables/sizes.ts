import { doublePrecision, index, integer, pgTable } from 'drizzle-orm/pg-core';
import { captures } from './captures.ts';

const bytes = () => doublePrecision().notNull();

/** The size of a capture's rows at one revision. It is measured on demand. */
export const captureSizes = pgTable(
  'capture_sizes',
  {
    projectKey: integer('project_key').notNull(),
    captureKey: integer('capture_key')
      .primaryKey()
      .references(() => captures.key, { onDelete: 'cascade' }),
    revision: integer().notNull(),
    requests: bytes(),
    headers: bytes(),
    bodies: bytes(),
    messages: bytes(),
    other: bytes(),
  },
  (table) => [index().on(table.projectKey)],
);
