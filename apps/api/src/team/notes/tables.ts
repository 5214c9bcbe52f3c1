import { index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { people } from '../../identity/tables/accounts.ts';
import { captures } from '../../store/tables/captures.ts';

export const notes = pgTable(
  'notes',
  {
    id: uuid().primaryKey().defaultRandom(),
    projectKey: integer('project_key').notNull(),
    captureKey: integer('capture_key')
      .notNull()
      .references(() => captures.key, { onDelete: 'cascade' }),
    /** Null for the whole capture. */
    index: integer(),
    text: text().notNull(),
    author: uuid().references(() => people.id, { onDelete: 'set null' }),
    /** By name, which outlasts the token. */
    token: text(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index().on(table.captureKey, table.createdAt)],
);
