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
    /** The request that the note is about. It is null for a note on the whole capture. */
    index: integer(),
    text: text().notNull(),
    author: uuid().references(() => people.id, { onDelete: 'set null' }),
    /** The name of the token that wrote the note. It is copied here, because the token may be deleted later. */
    token: text(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index().on(table.captureKey, table.createdAt)],
);
