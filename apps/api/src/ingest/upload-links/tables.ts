import { bigint, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { links } from '../../identity/tables/links.ts';

/** It is a link like any other, so it ends with its maker's access. */
export const uploadLinks = pgTable('upload_links', {
  id: uuid()
    .primaryKey()
    .references(() => links.id, { onDelete: 'cascade' }),
  ticket: text().notNull(),
  maxBytes: bigint('max_bytes', { mode: 'number' }).notNull(),
  maxUploads: integer('max_uploads').notNull(),
  /** With those that are under way. */
  received: integer().notNull().default(0),
  createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
});
