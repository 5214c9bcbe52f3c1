import { integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** The counters of the rate limits. They are in Postgres, so that a limit applies across all replicas. */
export const rateCounts = pgTable('rate_counts', {
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
});
