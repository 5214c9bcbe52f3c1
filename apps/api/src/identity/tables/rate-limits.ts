import { integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** In Postgres, so that a limit holds across replicas. */
export const rateCounts = pgTable('rate_counts', {
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
});
