import { bigint, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { links } from '../../identity/tables/links.ts';

/**
 * The settings of an upload link. Each also has a row in `links`, so it stops working when its creator loses access.
 */
export const uploadLinks = pgTable('upload_links', {
  id: uuid()
    .primaryKey()
    .references(() => links.id, { onDelete: 'cascade' }),
  ticket: text().notNull(),
  maxBytes: bigint('max_bytes', { mode: 'number' }).notNull(),
  maxUploads: integer('max_uploads').notNull(),
  /** The number of files received, including uploads that are still in progress. */
  received: integer().notNull().default(0),
  createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
});
